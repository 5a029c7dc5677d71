"""From a policy's claims to what users see: quotes by data type, facts, rights and topics."""
