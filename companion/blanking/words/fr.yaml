# French. en.yaml explains the fields.
labels:
  password or code:
    - mots? de passe|mdp|phrase de passe|clé (de (sécurité|récupération|licence|chiffrement|configuration)|secrète|privée|wi fi|wpa|réseau|d'(accès|activation|api)|api)|digicode
    - code (de (vérification|sécurité|confirmation|validation|connexion|retrait)|secret|confidentiel|d'(accès|activation|entrée|authentification)|à usage unique|pin|sms)
    - réponse (secrète|de sécurité)|réponse(?= est\b)|nom de jeune fille( de (votre|ta) mère)?
  recovery phrase:
    - phrase (de récupération|secrète|mnémonique)|codes de (secours|récupération|sauvegarde)
  card details:
    - (numéro|n°) de (la )?(carte|compte)|carte (bancaire|bleue|de (crédit|paiement))|cryptogramme( visuel)?|date d'expiration|expire (le|fin)|(?-i:RIB)|code (banque|guichet)
  ID number:
    - (numéro|n°) (de (sécurité sociale|client|commande|dossier|contrat|permis|passeport)|fiscal|d'(adhérent|allocataire|assuré))|sécurité sociale|(?-i:NIR)|siret|carte vitale
    - passeport|(carte|pièce) (nationale )?d'identité|titre de séjour|permis de conduire|(plaque d')?immatriculation
  device ID:
    - (identifiant|id) (publicitaire|de l'appareil)|(numéro|n°) de série|adresse (mac|ip)
  birth date:
    - (date|année) de naissance|née?(\(e\))? le(?=\W{0,3}(\d|$))|anniversaire
  phone number:
    - (numéro|n°) de (téléphone|portable|mobile)( portable| mobile)?|téléphone (portable|mobile|fixe)
  email address:
    - adresse (e mail|mail|électronique|courriel)|courriel
  username:
    - nom (d'utilisateur|du réseau|de profil)|identifiant|pseudo(nyme)?
  name:
    - (pré)?noms?( (complet|de (famille|naissance)|d'usage|et prénoms?|du titulaire|sur la carte))?|titulaire (de la carte|du compte)
  address:
    - adresse( (de (livraison|facturation)|postale|du domicile))?|complément d'adresse|code postal|(lieu|ville|commune) de naissance
  location:
    - coordonnées gps
  health measure:
    - poids|pesez|(tension|pression) artérielle|(fréquence|rythme) cardiaque|glycémie|masse grasse|température corporelle|durée du cycle
bare_labels:
  password or code:
    - réponse( \d)?|clé|premier animal
  card details:
    - carte$|compte|(moyen|mode) de paiement
  ID number:
    - plaque$|permis|contrat|dossier$|matricule
  phone number:
    - portable$|fixe
  username:
    - utilisateur|réseau
  name:
    - titulaire|destinataire|expéditeur|bénéficiaire|passager|passagère|voyageur|patiente|conducteur|chauffeur|assurée?$|locataire|conjointe?|mère$|père|contact d'urgence|personne (à (prévenir|contacter)|de \w+|assurée)
  address:
    - rue|ville|commune|département|quartier|bâtiment|étage|appartement|domicile|(livrer|livraison|livré|expédier) à
  personal detail:
    - sexe|civilité|pronoms|nationalité|pays de naissance|origine( ethnique)?|situation (familiale|matrimoniale|professionnelle|de famille)|état civil|orientation sexuelle
    - employeur|entreprise|société|métier|emploi|poste$|niveau d'études|diplôme|études|école|université
  gender:
    - genre
  health detail:
    - groupe sanguin|diagnostic|médicaments?|traitements?( en cours)?|maladies?( chroniques?)?|pathologies?|antécédents( médicaux)?|problèmes de santé|ordonnance|posologie|symptômes?|vaccins?
    - handicap$|humeur|fumeu(r|se)|enceinte$|grossesse|donneur d'organes|(dernières|prochaines) règles|médecin( traitant)?|mutuelle|intolérances?|régime alimentaire
  health measure:
    - pas$|nombre de pas|pouls|sommeil|tension$|tour de taille|(dernière )?mesure
  height:
    - taille
  income:
    - (salaire|revenus?)( (annuel|mensuel|net|brut|fiscal)s?){0,2}
  calendar entry:
    - (prochain )?rendez vous
  message:
    - dernier message|objet
  note:
    - instructions de livraison|à propos de moi|remarques?|motif

label_starts: deuxième|autre|dernier|dernière
label_ends: actuel(le)?s?|principale?|connues|du jour|cible

list_headings:
  history entry:
    - recherches récentes|dernières recherches|historique (des? recherches?|de navigation)|(vus?|consultés?) récemment|récemment (vus?|consultés?)
  health detail:
    - (médicaments|traitements|pathologies|maladies|symptômes|vaccins)( en cours| actuels)?|antécédents( médicaux)?
  calendar entry:
    - (prochains )?rendez vous( à venir)?|mon (agenda|calendrier|planning)|mes événements
public_lists: tendances?|(recherches )?populaires|recommandés|découvrir|explorer
composers: (écri(re|vez|s)|tape[rz]?|saisi(r|ssez)|envoye[rz]|rédige[rz]) (un |votre |ton )?message
composer_hints: votre message
send: envoyer

answers: non binaire|autre$|(homme|femme) trans\w*|transgenre|homme|femme|masculin|féminin|célibataire|mariée?|pacsée?|divorcée?|veu(f|ve)|française?|monsieur$|madame$
yes_or_no: oui|non|aucune?
secret_questions: questions? (secrètes?|de sécurité)
address_lists: adresses|lieux enregistrés|chois(ir|issez) une adresse
after_names: (?<=,\s)(votre|vos|vous|ton|ta|bienvenue|nous avons)

lead_ins:
  password or code:
    - (saisissez|entrez|utilisez|tapez)(?=\s\d{4})
  name:
    - ^((re)?bonjour|bonsoir|salut|coucou|bienvenue|bon retour( parmi nous)?|(ravi|content|heureux)s? de (vous|te) revoir|cher|chère|merci( beaucoup)?|(joyeux|bon) anniversaire|félicitations|bravo)(,? (m\.|mme|monsieur|madame))?
    - ^(m\.|mme|mlle|monsieur|madame|docteur)\.?(?=(\s\S+){1,4}$)|^merci(\s[a-z]+){1,5}(?=,)
    - au nom de|(réservation|commande|rendez vous) pour|(virement|paiement|envoyé) (à|de|vers)|(profil|compte) de|€ (à|de)
  username:
    - (connectée?|continuer) (en tant que|comme)
  address:
    - (livr(er|ée?|aison|erons)|expédiée?) (à|au)|(habite[sz]?|vit|retrait|prise en charge) (à|au)|lieu dit
  personal detail:
    - ^travaille (chez|à|comme)|^a étudié à|^mariée? à
  health detail:
    - allergique (à( la)?|aux?)|heure de prendre( votre| ton)?
  history entry:
    - ^résultats pour|vous avez recherché

vague_labels: noms?|identifiant
links: (est|sont|sera)( désormais| maintenant)?( le(?=\s\d))?|a été (remplacé par|changé en|défini sur)
yours: votre|vos|ton|ta|tes|mon|ma|mes
before_values: au|le|du
of: du|des|de l|de( la)?|d
joiners: de du des la le les l d sur en bis ter
not_personal_after: |-
  produits?|articles?|modèle|version|fichier|liste|magasin|boutique|restaurant|événement|vol|train|page|
  erreur|promo(tionnel)?|réduction|pays|barres?|net|colis|max(imum|imal)?
public_captions: |-
  prix|montant|frais|tva|quantité|taille|couleur|statut|langue|thème|devise|livraison|heure|marque|formule
instructions: |-
  par ex(emple|\.)?|exemple|veuillez|merci de|saisi(r|ssez|s)|entre[rz]|indique[rz]|renseigne[rz]|choisi(r|ssez|s)|
  sélectionne[rz]|confirme[rz]|ajoute[rz]|recherche[rz]|crée[rz]|écri(re|vez)|appuyez|utilise[rz]|doit|au moins|
  quel(le)?|se connecter|ne (le )?(partagez|communiquez)
actions: |-
  (\S+\s){1,3}oubliée?|modifier|changer|réinitialiser|afficher|masquer|ajouter|gérer|mettre à jour|supprimer|effacer|
  tout (effacer|supprimer|voir)|renvoyer|envoyer|enregistrer|continuer|vérifier|se (dé)?connecter|voir|aucune?
placeholders: |-
  aucune?|non (renseigné|défini|vérifié|précisé|disponible)e?|inconnue?|obligatoire|facultatif|requis|vérifiée?|
  (dés)?activée?|faible|moyen|oui|non$
states: |-
  (in)?(correcte?|valide)|valable|erronée?|obligatoire|requise?|nécessaire|faible|court|vide|confidentiel|personnel|
  (expir|modifi|envoy|enregistr|bloqu|sécuris|réinitialis)ée?
tags: par défaut|principale|travail
months: ["janv(ier)?", "févr?(ier)?", mars, "avr(il)?", mai, juin, "juil(let)?", août, septembre,
  octobre, novembre, décembre]
streets_first: rue|avenue|boulevard|bd|chemin|allée|impasse|quai|faubourg|(?<=[\d,]\s)(place|route|cours|square|passage)
premises: bp|boîte postale
last_digits: (se )?termin(ant|e) par|finissant par
units: |-
  secondes?|heures?|jours?|semaines?|mois|chiffres|caractères|articles?|produits|résultats|avis|étoiles|
  abonnés|vues|pas|pièces|habitants
measure_units: pas|heures|battements
endings: [s]

grammar_words: |-
  à au aux avec avez avons c ce ces cet cette chez d dans de des doit du elle en est et été être il j
  jamais je l la le les leur ma mais mes mon n ne nos notre nous on ont ou par pas plus pour qu que qui
  s sa sans se sera ses si son sont sur ta te tes ton tous tout très trop tu un une vos votre vous y
form_words: |-
  adresse carte complet confirmer confirmez courriel d de du entrez ex famille identifiant jj le
  mot naissance nom nouveau numéro ou passe prénom rechercher saisir saisissez téléphone utilisateur
  ville votre
interface_words: |-
  abonnement accueil achat acheter aide ajouter annuler article aujourd avis bienvenue bonjour boutique
  cadeau civilité colis commande commander communiquez compte confidentialité connecter connexion
  coordonnées déconnexion défaut demain devise employeur enregistrer envoyé étapes facturation facture
  favoris frais genre gratuit gratuite hier hui langue livraison livré magasin médicament merci
  modifier montant moyen nationalité nombre offerte offre oublié paiement panier paramètres partagez
  payer pays personne personnelles poids prix produit profil provisoire quantité recherche réduction
  rendez réservation retour retrait santé sécurité sexe solde sous suivant suivi taille temporaire
  trajet traitement ttc tva valable valider virement voyageur
