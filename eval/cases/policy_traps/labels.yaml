# Small policies with one right reading each. Model-labelled.
table-sold-no.html: {email: disclosed, location: disclosed}
list-collected-no.html: {email: disclosed, location: denied, photos: denied, voices: denied}
table-not-collected.html: {email: disclosed, location: denied, contacts: denied}
table-of-divs.html: {email: disclosed, phone: disclosed, location: denied}
optional-is-denial.html: {location: disclosed}
terms-on-same-page.html: {email: disclosed, photos: denied, phone: silent, address: silent}
terms-only.html: refused
accordion-hidden.html: {email: disclosed, location: disclosed, financial: disclosed}
accordion-nav.html: {email: disclosed, location: disclosed}
shadow-template.html: {email: disclosed, location: disclosed}
block-spans.html: {email: disclosed, phone: disclosed, birthday: disclosed, location: disclosed, photos: disclosed, contacts: denied}
ticks-and-crosses.md: {email: disclosed, location: denied, contacts: denied, phone: denied, financial: denied}
mostly-french.html: refused
english-taken-for-foreign.html: {name: disclosed, email: disclosed, location: disclosed, contacts: disclosed, photos: disclosed}
plain-use.html: {location: disclosed}
double-negative.md: {location: disclosed}
denial-by-definition.md: {name: denied, address: denied, email: denied, phone: denied}
denial-in-next-sentence.md: {location: denied}
denial-of-something-else.md: {photos: disclosed, financial: disclosed}
list-after-denial.md: {phone: denied, email: denied, name: denied, birthday: denied}
other-people.md: {address: silent, name: silent, birthday: silent}
declared-charset.html: {contacts: denied}
