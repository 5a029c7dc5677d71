# Italian. en.yaml explains the fields.
labels:
  password or code:
    - parola d'ordine|chiave (di (sicurezza|rete|accesso|recupero|licenza)|segreta|privata|api)|risposta (segreta|di sicurezza)|risposta(?= è)|cognome da nubile
    - codic[ei]( (di (verifica|sicurezza|accesso|conferma|attivazione|sblocco|ritiro)|segreto|monouso|temporaneo|otp|pin|sms))?
  recovery phrase:
    - frase (di recupero|segreta)|codici di (backup|recupero|riserva|emergenza)
  card details:
    - numero (di |della |del )?(carta|conto)|carta di (credito|debito)|conto corrente|(data di )?scadenza|valida fino al?
  ID number:
    - codice (fiscale|cliente|prenotazione)|c\.f\.|partita iva|p\. iva|tessera sanitaria|carta d(i |')identità|passaporto|patente di guida|permesso di soggiorno|targa|matricola
  device ID:
    - id (pubblicitario|pubblicità|(del )?dispositivo)|numero di serie|indirizzo (mac|ip)
  birth date:
    - (data|anno) di nascita|nat[oa](/a)? il|compleanno
  phone number:
    - (numero di )?cellulare|numero di telefono|recapito telefonico
  email address:
    - indirizzo (e mail|di posta( elettronica)?)|posta elettronica|(?-i:PEC)
  username:
    - nome (utente|(della )?rete)|soprannome
  name:
    - nome (e cognome|sulla carta|del titolare)|cognome( e nome)?|nominativo|intestatari[oa]|titolare (della carta|del conto)
  address:
    - indirizzo( di (spedizione|consegna|fatturazione|residenza|casa))?|codice postale|(?-i:CAP)|residenza|(luogo|comune) di nascita|numero civico|nat[oa] a(?=\s\D)
  location:
    - latitudine|longitudine
  health measure:
    - peso (corporeo|attuale)|pressione (arteriosa|sanguigna)|frequenza cardiaca|battito( cardiaco)?|massa grassa|temperatura corporea|durata del ciclo
  height:
    - altezza|statura
bare_labels:
  password or code:
    - risposta( \d)?|chiave
  card details:
    - carta|conto|metodo di pagamento
  ID number:
    - tessera|polizza|prenotazione
  phone number:
    - fisso
  username:
    - utente|rete
  birth date:
    - (?-i:Et[a]|ETA(?=$))(?<!ETA)
  name:
    - titolare|mittente|passegger[oa]|viaggiatore|ospite|paziente|conducente|autista|assicurat[oa]|coniuge|contatto di emergenza|persona (di \w+|da contattare|assicurata)|(?-i:Da)$
  address:
    - via( e numero( civico)?|/piazza|$)|città|comune|località|frazione|civico|posizione|destinazione|(spedisci|consegna|invia) a
  personal detail:
    - identità di genere|sesso|pronomi|nazionalità|cittadinanza|religione|stato civile|orientamento sessuale
    - datore di lavoro|azienda|professione|occupazione|lavoro$|impiego|mansione|titolo di studio|istruzione|università
  gender:
    - genere
  health detail:
    - gruppo sanguigno|diagnosi|farmac[oi]|medicinali|terapi[ae]( in corso)?|patologi[ae]|malatti[ae]|condizioni mediche|dosaggio|sintom[oi]|vaccin(o|i|azioni)
    - (dis|in)(abilità|validità)|esenzion[ei]|umore|intolleranz[ae]|fumat(ore|rice)|gravidanza|donatore di organi|(ultim|prossim)[oa] (ciclo|mestruazione)|medico (di base|curante)
  health measure:
    - passi|sonno|calorie|pressione|girovita|colesterolo|(ultima )?misurazione
  income:
    - (reddito|stipendio)( (annuo|annuale|mensile|netto|lordo)){0,2}|(?-i:RAL|ISEE)
  calendar entry:
    - (prossimo )?appuntamento
  message:
    - (ultimo )?messaggio$|oggetto
  note:
    - istruzioni (di|per la) consegna|su di me|causale

label_starts: (il|la|i|le) (tu[oae]|tuoi|mi[oae]|miei)|secondo|altr[oa]
label_ends: attual[ei]|principale|note|di oggi

list_headings:
  history entry:
    - ricerche recenti|ultime ricerche|cronologia (delle |di )?(ricerche|ricerca|navigazione)|visti di recente
  health detail:
    - (i (miei|tuoi) )?(farmaci|medicinali|sintomi|vaccini)|patologie|terapie( in corso)?
  calendar entry:
    - (i (miei|tuoi) |prossimi )?(appuntamenti|impegni)|la mia agenda|i miei eventi
public_lists: di tendenza|tendenze|(ricerche )?popolari|più cercati|suggerimenti|consigliati|scopri|esplora|categorie
composers: (scrivi|digita|invia) (un |il tuo )?messaggio|messaggio di testo
composer_hints: messaggio
send: invia

answers: non binari[oa]|altro$|maschi(o|le)|femmin(a|ile)|uomo|donna|celibe|nubile|(sposat|coniugat|divorziat|vedov)[oa]|italian[oa]
yes_or_no: nessun[oa]
secret_questions: domand[ae] (segret[ae]|di sicurezza)
address_lists: indirizzi|luoghi salvati|(scegli|seleziona) (un |l')?indirizzo
after_names: (?<=,\s)((il|la) tu[oa]|benvenut[oa]|abbiamo)

lead_ins:
  password or code:
    - (inserisci|digita)(?=\s\d{4})
  name:
    - ^(ciao|salve|buongiorno|buonasera|buon (pomeriggio|compleanno)|ben(venut|tornat)[oa](/a)?|gentile|egregio|grazie( mille)?|(tanti )?auguri|complimenti)(,? (sig\.(ra)?|signora?))?
    - ^(sig\.ra|sig|signora?|dott\.ssa|dott)\.?(?=(\s\S+){1,4}$)|^grazie(\s[a-z']+){1,5}(?=,)
    - a (nome|favore) di|intestat[oa] a|(prenotazione|ordine|appuntamento) per|(bonifico|pagamento|inviato|ricevuto) (a|da)|(profilo|account) di|€ (a|da)
  username:
    - (accesso( effettuato| eseguito)?|conness[oa]|continua|accedi) come
  address:
    - (consegn(a|ato|eremo)|spedi(to|sci|zione|remo))( il tuo \w+)? (a|in|presso)|(abita|abiti|vive|residente|ritiro) (a|in)
  personal detail:
    - ^(lavora|ha studiato) (presso|da|per|come)|^sposat[oa] con
  health detail:
    - allergic[oa] (a|al|alla|alle|ai)|ora di prendere( il| la)?
  history entry:
    - ^risultati per|hai cercato

vague_labels: codic[ei]
# With its accent lost, "è" is "e" (and). sentences.py tells the two apart.
links: è stat[oa] (cambiat|modificat|impostat)[oa] (in|su)|(è|e'?(?=\s))( ora| il(?=\s\d))?
yours: ((il|la|i|le) )?(tu[oae]|tuoi|su[oa]|mi[oa])
before_values: il|allo
of: di|dell[aoe']?|dei|degli
joiners: di della delle dei degli dell
not_personal_after: |-
  prodott[oi]|articol[oi]|modello|versione|file|cartella|negozio|ristorante|volo|treno|errore|promozionale|
  sconto|paese|a barre|netto|pacco|massimo
public_captions: |-
  (sub)?totale|prezzo|importo|spese|quantità|taglia|colore|stato|lingua|valuta|consegna|spedizione|ora|orario
instructions: |-
  es\.|ad es(empio|\.)?|esempio|inseri(sci|re)|digita|scrivi|scegli|seleziona|conferma|aggiungi|cerca|ripeti|tocca|
  almeno|dove|accedi|non condivider(e|lo)
actions: |-
  hai dimenticato|\S+ dimenticat[ao]|modifica|cambia|reimposta|recupera|mostra|nascondi|aggiungi|gestisci|aggiorna|
  elimina|rimuovi|cancella|(re|ri)?invia|salva|ricorda|continua|verifica|accedi|esci|vedi|nessun[oa]?
placeholders: |-
  nessun[oa]|non (impostat|specificat|verificat|indicat)[oa]|non disponibile|sconosciut[oa]|obbligatori[oa]|
  facoltativ[oa]|verificat[oa]|(dis)?attiv(at)?[oa]|debole
states: |-
  (errat|sbagliat|corrett|scadut|obbligatori|richiest|sicur|vuot|segret|inviat|modificat|aggiornat|bloccat)[oa]|debole|personale
tags: predefinit[oa]|lavoro|ufficio
months: ["gennaio|(?<=\\d\\s)gen", febbraio, marzo, aprile, "maggio|(?<=\\d\\s)mag", "giu(gno)?",
  "lug(lio)?", agosto, settembre, "ott(obre)?", novembre, dicembre]
streets_first: via|viale|v\.le|corso|c\.so|piazza(le)?|p\.zz?a|vicolo|strada|lungomare|contrada|borgo
premises: casella postale
last_digits: (che )?(termina|finisce) (con|per|in)|terminante (con|in)
units: |-
  secondi|minuti|or[ae]|giorn[oi]|settiman[ae]|mes[ei]|cifre|caratteri|articol[oi]|prodotti|risultati|recensioni|
  punti|pezzi|stelle|visualizzazioni|passi|abitanti
measure_units: passi|ore|minuti|battiti

grammar_words: |-
  abbiamo ad agli ai alla alle anche che chi ci come con cui dal dalla degli dei dell della delle deve
  di dove ed fra gli hai ho i il lo miei mio nei nel nella nessuno non nostra nostro per più può puoi
  qui quando questa questo sei senza sono stata stato sua sul sulla suo ti tra troppo tue tuo tuoi uno
form_words: |-
  cap carta cellulare cerca città codice cognome conferma di fiscale gg il indirizzo inserisci messaggio
  nascita nuova ripeti scrivi tua tuo utente
interface_words: |-
  abbonamento accedi accesso acquista acquisti aggiungi aiuto annulla appuntamento assistenza avanti
  benvenuto bonifico carrello ciao cittadinanza condividerlo consegna conto dati dimenticata
  dimenticato domani due esci fattori fattura fatturazione gratuita grazie ieri importo impostazioni
  indietro indirizzi inviato lingua metodi modifica negozio notifiche offerta offerte oggi ordine ordini
  paese pagamento pagamenti personali predefinito preferiti prenota prenotazione prezzo prodotti
  prodotto professione profilo quantità registrati resi salute salva sconto sesso sicurezza spedizione
  subtotale temporanea totale viaggio
