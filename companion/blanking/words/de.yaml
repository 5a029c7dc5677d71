# German. en.yaml explains the fields.
labels:
  password or code:
    - \w{0,20}(passwort|kennwort)(e?s)?|\w{0,20}passwörter|geheim(zahl|nummer|wort)|losungswort|(sicherheits|geheim)antwort|(geburts|mädchen)name der mutter
    - (bestätigungs|sicherheits|verifizierungs|einmal|zugangs|anmelde|aktivierungs|freischalt|abhol|prüf|entsperr|tür|authentifizierungs|kopplungs|sms)(code|pin)s?|(sms|push|photo|chip|m)tan
    - (sicherheits|netzwerk|wlan|wiederherstellungs|lizenz|produkt|api|zugangs|einrichtungs|privater|geheimer) schlüssel|antwort(?= (ist|lautet)\b)
  recovery phrase:
    - wiederherstellungs(phrase|satz|wörter|codes)|(ersatz|notfall|sicherungs) codes
  card details:
    - (kredit)?karten (nummer|nr\.?|prüf(nummer|ziffer|wert))|konto (nummer|nr\.?)|bankleitzahl|blz|bankverbindung|prüf(nummer|ziffer)|gültig bis|ablaufdatum|(kredit|debit|giro|ec) karte
  ID number:
    - (?!artikel|produkt|modell|versions|build|zug|flug|haus|telefon|handy|mobil|ruf)(\w{3,30})?(nummer|nr\.?)
    - (personal)?ausweis|reisepass|führerschein|aufenthaltstitel|(kfz |auto)?kennzeichen|nummernschild|steuer id|(ust )?idnr\.?|buchungscode|aktenzeichen
  device ID:
    - (werbe|geräte) (id|kennung)|serien (nummer|nr\.?)|(mac|ip) adresse
  birth date:
    - geburts(datum|tag|jahr)|geboren( am)?|geb\.( am| datum)?
  phone number:
    - (telefon|handy|mobil(funk)?|ruf|festnetz) (nummer|nr\.?)|telefon
  email address:
    - (e )?mail adresse
  username:
    - (benutzer|nutzer|spitz|anmelde|profil|netzwerk|wlan) (namen?|kennung)
  name:
    - (vor und nach|vor|nach|familien|geburts|anzeige|ruf)namen?|(vollständige[rn]|deinen|ihren) namen?|(karten|konto)inhaber(in)?|name auf der karte|name de[sr] (karten|konto)inhaber(s|in)
  address:
    - (liefer|rechnungs|wohn|post|versand|privat|melde|heim)?(adresse|anschrift)|adresszusatz|postleitzahl|plz( (und|/) ort)?|(wohn|geburts)ort|wohnsitz|haus (nummer|nr\.?)
  location:
    - koordinaten|(breiten|längen)grad
  health measure:
    - (körper|ziel|start)?gewicht|wiegst|wiegen|blut(druck|zucker)|herzfrequenz|(ruhe)?puls|körper(fett|temperatur)|sauerstoffsättigung|zykluslänge
  height:
    - körper(größe|länge)

bare_labels:
  password or code:
    - antwort( \d)?|schlüssel|(erstes )?haustier|lieblings\w+
  card details:
    - karte$|konto|zahlungs(art|methode|mittel)
  ID number:
    - pass$|mitglied|buchung|police$
  phone number:
    - handy$|mobil|festnetz
  username:
    - benutzer|nutzer|netzwerk|wlan
  birth date:
    - alter(?=$|\s\d)
  name:
    - (empfänger|absender|inhaber|fahrer|mieter|ansprechpartner|auftraggeber|zahlungsempfänger|halter|ehepartner|versicherungsnehmer)(in)?|patientin|kund(e|in)|gast|fahrgast|passagier|reisende[r]?|versicherte[r]?|begünstigter|notfallkontakt|\w{1,30} person|mutter$|vater|kind$|(?-i:Von|An)$
  address:
    - straße( (und|&|/) (haus)?(nummer|nr\.?))?|ort|stadt|bundesland|stadtteil|wohnung|etage|standort|(abhol|ziel)ort|zuhause|(liefer(n|ung)|versand) (an|nach)
  personal detail:
    - geschlecht|anrede|pronomen|staatsangehörigkeit|staatsbürgerschaft|nationalität|(ethnische )?herkunft|geburtsland|konfession|religionszugehörigkeit|familienstand|beziehungsstatus|sexuelle orientierung
    - arbeitgeber(in)?|beruf(sbezeichnung)?|tätigkeit|firma$|(aus)?bildung|(schul|bildungs)?abschluss|schule$|hochschule|universität|steuerklasse
  health detail:
    - blutgruppe|allergien?|unverträglichkeiten|diagnosen?|befund|\w{0,20}(medikamente?|medikation|therapie)|ernährung(sform|sweise)|arzneimittel|(vor)?erkrankung(en)?|krankheit(en)?|dosi(s|erung)|symptome|beschwerden|behandlung|impfung(en)?
    - behinderung|pflegegrad|stimmung|raucher(in)?|schwanger(schaft)?|organspender(in)?|(letzte|nächste) periode|eisprung|(haus)?(arzt|ärztin)|kranken(kasse|versicherung)
  health measure:
    - schritte|schlaf(dauer)?|kalorien|taillenumfang|cholesterin|zyklustag|(letzte )?messung|messwert
  height:
    - größe
  income:
    - (jahres|monats|netto|brutto|haushalts)?(gehalt|einkommen|lohn)
  calendar entry:
    - nächster termin|termin$
  message:
    - (letzte )?nachricht$|betreff
  note:
    - notiz(en)?|(liefer|zustell)(hinweise?|anweisung(en)?)|über mich|verwendungszweck

label_starts: aktuelle[rs]?|bekannte|letzte[rs]?|private?|geschäftliche?|weitere[rs]?|zweite[rs]?
label_ends: heute|privat|geschäftlich

list_headings:
  history entry:
    - (letzte|bisherige) such(en|anfragen|begriffe)|zuletzt (gesucht|angesehen|besucht)|(such|browser|wiedergabe)verlauf
  health detail:
    - (aktuelle )?(medikamente|allergien|diagnosen|(vor)?erkrankungen|symptome|impfungen)|medikationsplan
  calendar entry:
    - ((nächste|anstehende|kommende|heutige) )?termine
public_lists: beliebte?|trends?|im trend|vorschläge|empfohlen|empfehlungen|entdecken|kategorien
composers: (eine |deine )?(nachricht|antwort) (schreiben|eingeben|verfassen)|schreibe? eine nachricht
composer_hints: (text)?nachricht( an \S+)?
send: (ab)?senden

answers: männlich|weiblich|divers|ledig|verheiratet|geschieden|verwitwet|deutsch|herr$|frau$|mann
yes_or_no: ja|nein|keine
secret_questions: (sicherheits|geheim)fragen?
address_lists: (liefer)?adressen|adressbuch|gespeicherte orte|(liefer)?adresse (aus)?wählen
after_names: (?<=,\s)(deine?|ihre?|du|willkommen|wir haben)

lead_ins:
  password or code:
    - (gib|geben sie|verwende|nutze|nenne)(?=\s\d{4})
  name:
    - ^(hallo|moin|servus|grüß (dich|gott)|guten (morgen|tag|abend)|liebe[r]?|sehr geehrte[r]?|(herzlich )?willkommen( zurück)?|(vielen )?danke?|alles gute( zum geburtstag)?|(herzlichen )?glückwunsch)(,? (herr|frau))?
    - ^(herrn?|frau)(?=(\s\S+){1,4}$)|^(danke|vielen dank|schön|super|gut gemacht)(,?\s\w+){1,5}(?=,)
    - (buchung|reservierung|bestellung|termin) für|(überweisung|zahlung|gesendet|überwiesen) (an|von)|(profil|konto) von|€ (an|von)|bei (deinem |ihrem )?nachbar(n|in)?
  username:
    - (angemeldet|eingeloggt|weiter|fortfahren|anmelden) als
  address:
    - (liefer(n|ung)|geliefert|versand|zustellung|unterwegs) (an|nach)|(abholung|abholen|ankunft) (in|bei|an)|(wohnt|wohnhaft|wohnst) in
  personal detail:
    - ^(arbeitet|beschäftigt) bei|^verheiratet mit
  health detail:
    - allergisch (gegen|auf)|^zeit für(?=\s\w+\s\d+\s?mg)
  history entry:
    - ^(such)?ergebnisse für

vague_labels: nummer|nr
links: (ist|sind|lautet|lauten)( jetzt| nun)?|wurde( geändert)? (auf|zu|in)
yours: (dein|ihr|mein)(e[mnrs]?)?
before_values: an|am|auf
joiners: am an der den dem im von vom zu zum zur ob
not_personal: artikel|produkt|datei|ordner|gutschein|rabatt|aktions|fehler|filiale|paket
public_captions: |-
  (zwischen|gesamt)?summe|gesamt\w*|preis|betrag|kosten|gebühr(en)?|mwst|menge|anzahl|farbe|sprache|
  währung|liefer(ung|zeit)|versand\w*|datum|uhrzeit|bewertung|marke|modell|hinweis|tarif|design
instructions: |-
  z\. b\.|bitte|gib|geben sie|wähle|wählen sie|tippe|tippen sie|mindestens|muss|suche|wie|wo|was|warum|
  (\S+\s){0,5}(eingeben|(aus)?wählen|hinzufügen|bestätigen|wiederholen|erstellen|festlegen|suchen|angeben|anmelden|senden|speichern|hochladen|scannen|verwalten|ändern|bearbeiten)
actions: |-
  (\S+\s){0,4}(vergessen|ändern|zurücksetzen|anzeigen|ausblenden|verbergen|hinzufügen|bearbeiten|verwalten|
  aktualisieren|entfernen|löschen|senden|anfordern|speichern|merken|anmelden|abmelden|(aus)?wählen|bestätigen)|keine?|weiter
placeholders: |-
  keine( angabe)?|nicht (festgelegt|angegeben|hinterlegt|verfügbar|bestätigt|verifiziert)|unbekannt|
  erforderlich|pflichtfeld|bestätigt|verifiziert|(de)?aktiviert|aus$|ein$|schwach|mittel|stark$|ja|nein
states: |-
  falsch|(un)?gültig|(in)?korrekt|richtig|abgelaufen|(un)?sicher|erforderlich|leer|kurz|lang|schwach|
  geändert|gespeichert|gesendet|gesperrt|zurückgesetzt|unterwegs|geheim|vergeben|aktualisiert
tags: standard(adresse)?|privat|geschäftlich|arbeit|bestätigt
months: ["januar|jänner", februar, "märz|mrz", april, mai, juni, juli, august, september,
  "okt(ober)?", november, "dez(ember)?"]
street_endings: straße|str|weg|allee|platz|gasse|damm|ufer|chaussee|steig|pfad|graben|(?<=[s-])ring
premises: postfach
last_digits: endet (auf|mit)|endend auf|endziffern?|endung
units: |-
  uhr|sek(unden?)?|minuten|std|stunden?|tage?n?|wochen?|monate?n?|zeichen|ziffern|stellig\w*|artikel|
  ergebnisse|treffer|bewertungen|punkte|stück|sterne|aufrufe|schritte|beiträge|abonnenten|einwohner|mio
measure_units: schritte|std|stunden|minuten|schläge
endings: [s, "n"]

grammar_words: |-
  ab aber alle als am an auch auf aus bei beim bis bitte da damit das dass dein deine deinem deinen
  deiner deines dem den der des dich die diese diesem diesen dieser dieses dir du durch ein eine einem
  einen einer eines es für gegen haben hast hat hier ich ihnen ihr ihre ihrem ihren ihrer ihres im in
  ins ist jetzt kann kannst kein keine können mein meine mich mir mit muss musst nach nicht nie noch
  nur ob oder ohne sich sie sind so über um und uns unser unsere unter vom von vor war was wenn werden
  wie wir wird wo wurde wurden zu zum zur
form_words: |-
  adresse angeben antwort auswählen b benutzername bestätigen betrag bitte dein deine deinen der die
  ein eingeben erneut geben geburtsdatum gib handynummer hausnummer ihr ihre ihren jj jjjj karte
  karteninhaber kartennummer kennwort mobilnummer nach nachname nachricht neues nr nummer oder ort
  passwort plz postleitzahl schreiben sie stadt straße suche suchen telefon telefonnummer tt und
  vollständiger vorname wiederholen wohin z
interface_words: |-
  abbrechen abholung abmelden abo abonnement absender agb aktuell aktuelle allergien allgemein alter
  angaben angebot angebote anmelden anmeldung anrede ansehen arbeit arbeitgeber artikel arzt ausweis
  bearbeiten beliebt beliebte benachrichtigungen beruf bestellen bestellt bestellung bestellungen
  bewertung bewertungen bezahlen bezahlt blutgruppe buchen buchung buchungen datenschutz
  datenschutzerklärung datum diagnose dunkel einkaufen einkommen einloggen einstellungen empfänger
  ende entdecken erforderlich fahrt fahrten falsch familienstand farbe favoriten fertig filiale
  gebühr gehalt geld gesamt gesamtsumme geschlecht gesendet gespeicherte gestern gesundheit gilt
  gratis größe gültig guthaben gutschein gutscheincode gutscheine hallo heute hilfe impressum inkl ja
  kasse kategorien kaufen konto kontostand kostenlos kunde kundenservice land lautet letzte lieferung
  liefern lieferzeit löschen medikamente mehr menge merkliste mindestens mitglied morgen mwst nein
  neu neue neuen neuer niemals niemandem nutzungsbedingungen persönliche preis rabatt rechnung
  rechnungen registrieren rücksendung rücksendungen schritte sicher sicherheit sofort sparen sprache
  staatsangehörigkeit standardadresse startseite stellige stelligen summe teile termin termine
  überweisung überweisen umsätze unterwegs vergessen versand versandkosten vertrag warenkorb weiter
  weitergeben willkommen woche wunschliste zahlung zahlungsart zahlungsarten zahlungsmethoden zurück
  zweistufige zwischensumme
