<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>About Wardnote</source>
        <translation>À propos de Wardnote</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Version {0}</translation>
    </message>
    <message>
        <source>Offline clinical dictation that restores medical terms.</source>
        <translation>Dictée clinique hors ligne qui rétablit les termes médicaux.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Wardnote is not clinically validated. Read every note before you sign it. The EMR stays the legal record.</source>
        <translation>Wardnote n’est pas validé cliniquement. Relisez chaque note avant de la signer. Le DPI reste le dossier légal.</translation>
    </message>
</context>
<context>
    <name>AccountForm</name>
    <message>
        <source>Name, as it should appear on notes</source>
        <translation>Nom, tel qu’il figurera sur les notes</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>Au moins {0} caractères</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Confirmer le mot de passe</translation>
    </message>
    <message>
        <source>Let them type it, or have them change it in Settings.</source>
        <translation>Laissez la personne le saisir, ou demandez-lui de le changer dans les Paramètres.</translation>
    </message>
    <message>
        <source>Nurse: dictates, reads and signs notes</source>
        <translation>Infirmier&#xa0;: dicte, lit et signe les notes</translation>
    </message>
    <message>
        <source>Annotator: keeps the dictionary, and sees sentences from notes</source>
        <translation>Annotateur&#xa0;: gère le dictionnaire et voit des phrases des notes</translation>
    </message>
    <message>
        <source>Administrator: accounts, policy, audit log and backups</source>
        <translation>Administrateur&#xa0;: comptes, règles, journal d’audit et sauvegardes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
</context>
<context>
    <name>AccountsSection</name>
    <message>
        <source>Accounts</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>One for each person. An account is disabled and never deleted, so notes keep their author.</source>
        <translation>Un par personne. Un compte est désactivé, jamais supprimé&#xa0;: les notes gardent ainsi leur auteur.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Droits</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Rights…</source>
        <translation>Droits…</translation>
    </message>
    <message>
        <source>Reset password…</source>
        <translation>Mot de passe…</translation>
    </message>
    <message>
        <source>Disable…</source>
        <translation>Désactiver…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>Nouveau code de secours…</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Enable…</source>
        <translation>Activer…</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Ajouter un compte</translation>
    </message>
    <message>
        <source>The account has been added.</source>
        <translation>Le compte a été ajouté.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Rights of {0}</source>
        <translation>Droits de {0}</translation>
    </message>
    <message>
        <source>The rights are saved.</source>
        <translation>Les droits sont enregistrés.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Enable {0}, with a new password</source>
        <translation>Activer {0}, avec un nouveau mot de passe</translation>
    </message>
    <message>
        <source>A new password for {0}</source>
        <translation>Nouveau mot de passe pour {0}</translation>
    </message>
    <message>
        <source>{0} can sign in with the new password.</source>
        <translation>{0} peut se connecter avec le nouveau mot de passe.</translation>
    </message>
    <message>
        <source>Disable the account of {0}?</source>
        <translation>Désactiver le compte de {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Its password stops working. Its notes stay, and it can be enabled again.</source>
        <translation>Son mot de passe ne fonctionnera plus. Ses notes sont conservées et le compte peut être réactivé.</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>{0} can no longer sign in.</source>
        <translation>{0} ne peut plus se connecter.</translation>
    </message>
    <message>
        <source>Make a new recovery code?</source>
        <translation>Créer un nouveau code de secours&#xa0;?</translation>
    </message>
    <message>
        <source>The old code stops working here. Earlier backups still need it. Have a pen ready.</source>
        <translation>L’ancien code ne fonctionnera plus ici. Il reste nécessaire pour les sauvegardes antérieures. Munissez-vous d’un stylo.</translation>
    </message>
    <message>
        <source>Make a new code</source>
        <translation>Créer un code</translation>
    </message>
</context>
<context>
    <name>Addenda</name>
    <message>
        <source>Addenda</source>
        <translation>Addenda</translation>
    </message>
    <message>
        <source>Addendum · {0} · {1} · Reason: {2}</source>
        <translation>Addendum · {0} · {1} · Motif&#xa0;: {2}</translation>
    </message>
</context>
<context>
    <name>AddendumForm</name>
    <message>
        <source>Such as: late entry, wrong dose</source>
        <translation>Ex.&#xa0;: saisie tardive, dose erronée</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>Ajouter un addendum</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>It is signed in your name, and cannot be changed afterwards.</source>
        <translation>Il est signé en votre nom et ne pourra plus être modifié.</translation>
    </message>
    <message>
        <source>Sign the addendum</source>
        <translation>Signer l’addendum</translation>
    </message>
    <message>
        <source>Finish later</source>
        <translation>Finir plus tard</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>AppearanceSection</name>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>These choices are for your account only.</source>
        <translation>Ces choix ne valent que pour votre compte.</translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation>Comme l’ordinateur</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Apply to the sign-in screen too</source>
        <translation>Appliquer aussi à l’écran de connexion</translation>
    </message>
    <message>
        <source>The Korean, Vietnamese and French texts are model-translated. No native speaker has checked them. The language of your notes does not change.</source>
        <translation>Les textes coréens, vietnamiens et français ont été traduits par un modèle. Aucun locuteur natif ne les a vérifiés. La langue de vos notes ne change pas.</translation>
    </message>
    <message>
        <source>Language of the interface</source>
        <translation>Langue de l’interface</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Non enregistré. {0}</translation>
    </message>
</context>
<context>
    <name>AuditDetails</name>
    <message>
        <source>Disabled</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>Une phrase</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Dictated more</source>
        <translation>Dictée complétée</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversations</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Ligne de commande</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Code de secours</translation>
    </message>
    <message>
        <source>Made administrator</source>
        <translation>Nommé administrateur</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>Back in the queue</source>
        <translation>De retour dans la file</translation>
    </message>
    <message>
        <source>Draft discarded</source>
        <translation>Brouillon supprimé</translation>
    </message>
    <message>
        <source>Consent withdrawn</source>
        <translation>Consentement retiré</translation>
    </message>
    <message>
        <source>After a crash or a restore</source>
        <translation>Après un plantage ou une restauration</translation>
    </message>
    <message>
        <source>Automatic backup</source>
        <translation>Sauvegarde automatique</translation>
    </message>
    <message>
        <source>Speech corpus</source>
        <translation>Corpus de parole</translation>
    </message>
    <message>
        <source>Whole note</source>
        <translation>Note entière</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>De-identified</source>
        <translation>Désidentifié</translation>
    </message>
    <message>
        <source>Change {0}</source>
        <translation>Modification {0}</translation>
    </message>
    <message>
        <source>Rolled back change {0}</source>
        <translation>Modification {0} révoquée</translation>
    </message>
    <message>
        <source>Patients: {0}</source>
        <translation>Patients&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Name of patient no. {0}</source>
        <translation>Nom du patient n° {0}</translation>
    </message>
    <message>
        <source>To patient no. {0}</source>
        <translation>Vers le patient n° {0}</translation>
    </message>
    <message>
        <source>From patient no. {0}</source>
        <translation>Depuis le patient n° {0}</translation>
    </message>
    <message>
        <source>After {0} days</source>
        <translation>Après {0} jours</translation>
    </message>
    <message>
        <source>Backup of {0}</source>
        <translation>Sauvegarde du {0}</translation>
    </message>
    <message>
        <source>Notes lost: {0}</source>
        <translation>Notes perdues&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Not carried over: {0}</source>
        <translation>Non repris&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Idle lock (min): {0}</source>
        <translation>Verrouillage auto (min)&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Recording behind the lock (min): {0}</source>
        <translation>Dictée sous verrouillage (min)&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Clipboard (s): {0}</source>
        <translation>Presse-papiers (s)&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Patient above copies: {0}</source>
        <translation>Patient en tête des copies&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Audio erased after (days): {0}</source>
        <translation>Audio effacé après (jours)&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Language model: {0}</source>
        <translation>Modèle de langage&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Adresse&#xa0;: {0}</translation>
    </message>
    <message>
        <source>On-premises server: {0}</source>
        <translation>Serveur sur site&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Passes: {0}</source>
        <translation>Passes&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>Speech model for {0}: {1}</source>
        <translation>Modèle vocal ({0})&#xa0;: {1}</translation>
    </message>
</context>
<context>
    <name>AuditSection</name>
    <message>
        <source>Audit log</source>
        <translation>Journal d’audit</translation>
    </message>
    <message>
        <source>Who did what, and when. It holds no text from any note.</source>
        <translation>Qui a fait quoi, et quand. Il ne contient le texte d’aucune note.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date et heure</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>IPP</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Who heard this note?</source>
        <translation>Qui a écouté cette note&#xa0;?</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Plus récent</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Plus ancien</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Every row that matches is in {0}. The file has patient IDs, and is not encrypted.</source>
        <translation>Toutes les lignes correspondantes sont dans {0}. Le fichier contient des IPP et n’est pas chiffré.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Note number</source>
        <translation>N° de note</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <translation>Aucun résultat dans le journal.</translation>
    </message>
    <message>
        <source>Rows {0} to {1}</source>
        <translation>Lignes {0} à {1}</translation>
    </message>
    <message>
        <source>Checking every row…</source>
        <translation>Vérification de chaque ligne…</translation>
    </message>
    <message>
        <source>The log is intact. Rows: {0}. The last row&apos;s hash starts with {1}.</source>
        <translation>Le journal est intact. Lignes&#xa0;: {0}. L’empreinte de la dernière ligne commence par {1}.</translation>
    </message>
    <message>
        <source>Export the audit log</source>
        <translation>Exporter le journal d’audit</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
</context>
<context>
    <name>AuditWords</name>
    <message>
        <source>Nurse</source>
        <translation>Infirmier</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotateur</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>Administrateur</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Listened</source>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Reading and searching</source>
        <translation>Lecture et recherche</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>Consultation</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Writing and signing</source>
        <translation>Rédaction et signature</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Added an addendum</source>
        <translation>Ajout d’un addendum</translation>
    </message>
    <message>
        <source>Moved the note</source>
        <translation>Déplacement de la note</translation>
    </message>
    <message>
        <source>Changed the event&apos;s time</source>
        <translation>Heure de l’événement modifiée</translation>
    </message>
    <message>
        <source>Copies and exports</source>
        <translation>Copies et exports</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Exported the audit log</source>
        <translation>Export du journal d’audit</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Erasures and holds</source>
        <translation>Effacements et gels</translation>
    </message>
    <message>
        <source>Erased the audio</source>
        <translation>Effacement de l’audio</translation>
    </message>
    <message>
        <source>Erased the note</source>
        <translation>Effacement de la note</translation>
    </message>
    <message>
        <source>Placed a hold</source>
        <translation>Gel de la note</translation>
    </message>
    <message>
        <source>Released a hold</source>
        <translation>Levée du gel</translation>
    </message>
    <message>
        <source>Sign-ins</source>
        <translation>Connexions</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Failed sign-in</source>
        <translation>Échec de connexion</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillage</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Déverrouillage</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Déconnexion</translation>
    </message>
    <message>
        <source>Used the recovery code</source>
        <translation>Code de secours utilisé</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>Added an account</source>
        <translation>Ajout d’un compte</translation>
    </message>
    <message>
        <source>Changed an account</source>
        <translation>Compte modifié</translation>
    </message>
    <message>
        <source>Changed a password</source>
        <translation>Mot de passe modifié</translation>
    </message>
    <message>
        <source>Changed settings</source>
        <translation>Paramètres modifiés</translation>
    </message>
    <message>
        <source>Changed the dictionary</source>
        <translation>Dictionnaire modifié</translation>
    </message>
    <message>
        <source>Imported a ward list</source>
        <translation>Import d’une liste de patients</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Sauvegarde restaurée</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Effacé</translation>
    </message>
</context>
<context>
    <name>BackupSection</name>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>A backup is one file with every note, recording and account, and the ward&apos;s dictionary. Notes and recordings stay encrypted in it. Keep it on another disk.</source>
        <translation>Une sauvegarde est un fichier unique contenant l’ensemble des notes, enregistrements et comptes, ainsi que le dictionnaire du service. Les notes et les enregistrements y restent chiffrés. Conservez-la sur un autre disque.</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Verify the workspace</source>
        <translation>Vérifier l’espace de travail</translation>
    </message>
    <message>
        <source>It needs an administrator&apos;s password or the recovery code. It checks the backup, says how many later notes would be lost, and asks before it changes anything.</source>
        <translation>La commande demande le mot de passe d’un administrateur ou le code de secours. Elle vérifie la sauvegarde, indique combien de notes plus récentes seraient perdues et demande confirmation avant toute modification.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration</translation>
    </message>
    <message>
        <source>Close Wardnote, then run this with the backup in place of FILE</source>
        <translation>Fermez Wardnote, puis lancez cette commande en remplaçant FILE par la sauvegarde</translation>
    </message>
    <message>
        <source>Backed up to {0}</source>
        <translation>Sauvegardé dans {0}</translation>
    </message>
    <message>
        <source>Backing up. You can go on working.</source>
        <translation>Sauvegarde en cours. Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>Last backup: {0}, by {1}</source>
        <translation>Dernière sauvegarde&#xa0;: {0}, par {1}</translation>
    </message>
    <message>
        <source>No backup has been made yet.</source>
        <translation>Aucune sauvegarde n’a encore été faite.</translation>
    </message>
    <message>
        <source>Wardnote backup (*{0})</source>
        <translation>Sauvegarde Wardnote (*{0})</translation>
    </message>
    <message>
        <source>Save the backup</source>
        <translation>Enregistrer la sauvegarde</translation>
    </message>
    <message>
        <source>Nothing is damaged or changed. Signed notes: {0}. Rows of the audit log: {1}.</source>
        <translation>Rien n’est endommagé ni modifié. Notes signées&#xa0;: {0}. Lignes du journal d’audit&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>Verifying. You can go on working.</source>
        <translation>Vérification en cours. Vous pouvez continuer à travailler.</translation>
    </message>
</context>
<context>
    <name>BrowseTab</name>
    <message>
        <source>Search by term, heard form or sound</source>
        <translation>Terme, forme entendue ou son</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>Rechercher dans le dictionnaire</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Toutes les langues</translation>
    </message>
    <message>
        <source>Which entries</source>
        <translation>Entrées à afficher</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Toutes les entrées</translation>
    </message>
    <message>
        <source>The ward&apos;s</source>
        <translation>Celles du service</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Fournies</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirées</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Forme entendue</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forme écrite</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Try a sentence, as the recogniser would write it</source>
        <translation>Testez une phrase, telle que la reconnaissance vocale l’écrirait</translation>
    </message>
    <message>
        <source>Try a sentence</source>
        <translation>Tester une phrase</translation>
    </message>
    <message>
        <source>Retired {0}.</source>
        <translation>Retiré&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Restored {0}.</source>
        <translation>Restauré&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Aucune entrée ne correspond.</translation>
    </message>
    <message>
        <source>The first {0}</source>
        <translation>Les {0} premières</translation>
    </message>
    <message>
        <source>{0} found</source>
        <translation>Résultats&#xa0;: {0}</translation>
    </message>
    <message>
        <source>sure</source>
        <translation>sûre</translation>
    </message>
    <message>
        <source>check</source>
        <translation>à vérifier</translation>
    </message>
    <message>
        <source>Nothing would be proposed.</source>
        <translation>Rien ne serait proposé.</translation>
    </message>
</context>
<context>
    <name>CheckupSheet</name>
    <message>
        <source>Microphone</source>
        <translation>Microphone</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Polices</translation>
    </message>
    <message>
        <source>Input method</source>
        <translation>Méthode de saisie</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de données</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Checking. Say a few words into the microphone.</source>
        <translation>Vérification en cours. Dites quelques mots dans le micro.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Problems to fix: {0}</source>
        <translation>Problèmes à corriger&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Wardnote can run. Warnings to read: {0}</source>
        <translation>Wardnote peut fonctionner. Avertissements à lire&#xa0;: {0}</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Aucun problème n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>{0} is needed for typing. Choose a function key, or hold Ctrl or Alt.</source>
        <translation>{0} sert à la saisie. Choisissez une touche de fonction, ou maintenez Ctrl ou Alt.</translation>
    </message>
    <message>
        <source>{0} is already the key for “{1}”. Change that one first.</source>
        <translation>{0} est déjà le raccourci de «&#xa0;{1}&#xa0;». Modifiez d’abord celui-ci.</translation>
    </message>
    <message>
        <source>Dictation</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Record, or stop recording</source>
        <translation>Dicter ou arrêter la dictée</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pause ou reprise</translation>
    </message>
    <message>
        <source>Dictate more</source>
        <translation>Dicter la suite</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Next suggestion</source>
        <translation>Suggestion suivante</translation>
    </message>
    <message>
        <source>Previous suggestion</source>
        <translation>Suggestion précédente</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Leave as heard</source>
        <translation>Laisser tel quel</translation>
    </message>
    <message>
        <source>Take the first choice</source>
        <translation>Prendre le premier choix</translation>
    </message>
    <message>
        <source>Take the second choice</source>
        <translation>Prendre le deuxième choix</translation>
    </message>
    <message>
        <source>Take the third choice</source>
        <translation>Prendre le troisième choix</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Ressaisir</translation>
    </message>
    <message>
        <source>Accept all sure</source>
        <translation>Accepter les sûres</translation>
    </message>
    <message>
        <source>Leave the rest as heard</source>
        <translation>Laisser le reste tel quel</translation>
    </message>
    <message>
        <source>List refused edits</source>
        <translation>Voir les corrections refusées</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Écoute</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>Lire plus vite</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>Lire moins vite</translation>
    </message>
    <message>
        <source>I have checked this</source>
        <translation>J’ai vérifié</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Repère suivant</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Sign and copy</source>
        <translation>Signer et copier</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>Copie désidentifiée</translation>
    </message>
    <message>
        <source>Import audio</source>
        <translation>Importer un audio</translation>
    </message>
    <message>
        <source>Next note</source>
        <translation>Note suivante</translation>
    </message>
    <message>
        <source>Previous note</source>
        <translation>Note précédente</translation>
    </message>
    <message>
        <source>Stop or resume transcribing</source>
        <translation>Arrêter ou reprendre la transcription</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Changer de langue</translation>
    </message>
    <message>
        <source>Search notes</source>
        <translation>Rechercher une note</translation>
    </message>
    <message>
        <source>Filter notes</source>
        <translation>Filtrer les notes</translation>
    </message>
    <message>
        <source>This note</source>
        <translation>Cette note</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Add an addendum</source>
        <translation>Ajouter un addendum</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Heure de l’événement</translation>
    </message>
    <message>
        <source>Move to another patient</source>
        <translation>Déplacer vers un autre patient</translation>
    </message>
    <message>
        <source>Hold or release</source>
        <translation>Geler ou lever le gel</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversations</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>Confirmer les rôles</translation>
    </message>
    <message>
        <source>Change roles</source>
        <translation>Modifier les rôles</translation>
    </message>
    <message>
        <source>Change speaker</source>
        <translation>Changer de locuteur</translation>
    </message>
    <message>
        <source>Split turn</source>
        <translation>Scinder le tour</translation>
    </message>
    <message>
        <source>Merge with previous</source>
        <translation>Fusionner au précédent</translation>
    </message>
    <message>
        <source>Copy turns</source>
        <translation>Copier les tours</translation>
    </message>
    <message>
        <source>Skip finding speakers</source>
        <translation>Ne pas séparer les locuteurs</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Dismiss or retire</source>
        <translation>Écarter ou retirer</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Ambigu</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Voir les écartés</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Hear next</source>
        <translation>Écouter la suivante</translation>
    </message>
    <message>
        <source>Open note</source>
        <translation>Ouvrir la note</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Copyable</name>
    <message>
        <source>Nothing was copied. {0}</source>
        <translation>Rien n’a été copié. {0}</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>A complete unit after a number.</source>
        <translation>Une unité complète après un nombre.</translation>
    </message>
    <message>
        <source>A dose or an amount.</source>
        <translation>Une dose ou une quantité.</translation>
    </message>
    <message>
        <source>A draft needs no addendum.</source>
        <translation>Un brouillon n’a pas besoin d’addendum.</translation>
    </message>
    <message>
        <source>A drug name.</source>
        <translation>Un nom de médicament.</translation>
    </message>
    <message>
        <source>A negation.</source>
        <translation>Une négation.</translation>
    </message>
    <message>
        <source>A note can hold {0} hours at most.</source>
        <translation>Une note ne peut pas dépasser {0} heures.</translation>
    </message>
    <message>
        <source>A note needs both the patient&apos;s name and ID.</source>
        <translation>Une note exige à la fois le nom et l’IPP du patient.</translation>
    </message>
    <message>
        <source>A part of the note was too long for the LLM.</source>
        <translation>Une partie de la note était trop longue pour le LLM.</translation>
    </message>
    <message>
        <source>A rollback cannot be rolled back.</source>
        <translation>Une révocation ne peut pas être révoquée.</translation>
    </message>
    <message>
        <source>A side.</source>
        <translation>Un côté du corps.</translation>
    </message>
    <message>
        <source>A signed note cannot be changed.</source>
        <translation>Une note signée ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>A signed note cannot be discarded.</source>
        <translation>Une note signée ne peut pas être supprimée.</translation>
    </message>
    <message>
        <source>A word on its own, not heard clearly.</source>
        <translation>Un mot isolé, mal entendu.</translation>
    </message>
    <message>
        <source>Add an addendum.</source>
        <translation>Ajoutez un addendum.</translation>
    </message>
    <message>
        <source>An addendum needs its text and a reason.</source>
        <translation>Un addendum exige un texte et un motif.</translation>
    </message>
    <message>
        <source>An administrator must release it first.</source>
        <translation>Un administrateur doit d’abord lever le gel.</translation>
    </message>
    <message>
        <source>An edit of more than {0} characters is a rewrite.</source>
        <translation>Une correction de plus de {0} caractères est une réécriture.</translation>
    </message>
    <message>
        <source>Ask an administrator.</source>
        <translation>Adressez-vous à un administrateur.</translation>
    </message>
    <message>
        <source>Ask another administrator to do this, so that the ward always has one.</source>
        <translation>Demandez à un autre administrateur de le faire, pour que le service en ait toujours un.</translation>
    </message>
    <message>
        <source>Background work failed ({0} in {1}).</source>
        <translation>Une tâche d’arrière-plan a échoué ({0} dans {1}).</translation>
    </message>
    <message>
        <source>Cannot use {0}:</source>
        <translation>Impossible d’utiliser {0}&#xa0;:</translation>
    </message>
    <message>
        <source>Cannot write to {0}:</source>
        <translation>Impossible d’écrire dans {0}&#xa0;:</translation>
    </message>
    <message>
        <source>Change its text.</source>
        <translation>Modifiez son texte.</translation>
    </message>
    <message>
        <source>Check the name and the ID.</source>
        <translation>Vérifiez le nom et l’IPP.</translation>
    </message>
    <message>
        <source>Check what is missing.</source>
        <translation>Vérifiez ce qui manque.</translation>
    </message>
    <message>
        <source>Check who said it.</source>
        <translation>Vérifiez qui l’a dit.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Confirm who is speaking first.</source>
        <translation>Confirmez d’abord qui parle.</translation>
    </message>
    <message>
        <source>Connect one and try again.</source>
        <translation>Branchez-en un et réessayez.</translation>
    </message>
    <message>
        <source>Delete it, then choose again with: wardnote models use NAME</source>
        <translation>Supprimez-le, puis choisissez de nouveau avec&#xa0;: wardnote models use NAME</translation>
    </message>
    <message>
        <source>Delete that folder and install it again.</source>
        <translation>Supprimez ce dossier et réinstallez le modèle.</translation>
    </message>
    <message>
        <source>Doubtful places still to check: {0}.</source>
        <translation>Passages douteux restant à vérifier&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>Saisissez un nom.</translation>
    </message>
    <message>
        <source>Enter your name.</source>
        <translation>Saisissez votre nom.</translation>
    </message>
    <message>
        <source>Finding the speakers stopped unexpectedly.</source>
        <translation>La séparation des locuteurs s’est arrêtée de façon inattendue.</translation>
    </message>
    <message>
        <source>Finding the speakers was cancelled.</source>
        <translation>La séparation des locuteurs a été annulée.</translation>
    </message>
    <message>
        <source>Give the reason for moving a signed note.</source>
        <translation>Indiquez le motif du déplacement de cette note signée.</translation>
    </message>
    <message>
        <source>IU is misread as IV or 10.</source>
        <translation>UI (ou IU) peut être lu à tort IV ou 10.</translation>
    </message>
    <message>
        <source>If it is open in another program, close it.</source>
        <translation>S’il est ouvert dans un autre programme, fermez-le.</translation>
    </message>
    <message>
        <source>If the point is missed, .5 reads as 5.</source>
        <translation>Si la virgule passe inaperçue, «&#xa0;,5&#xa0;» se lit «&#xa0;5&#xa0;».</translation>
    </message>
    <message>
        <source>If the point is missed, 1.0 reads as 10.</source>
        <translation>Si la virgule passe inaperçue, «&#xa0;1,0&#xa0;» se lit «&#xa0;10&#xa0;».</translation>
    </message>
    <message>
        <source>In the dictionary.</source>
        <translation>Figure dans le dictionnaire.</translation>
    </message>
    <message>
        <source>Is it running?</source>
        <translation>Est-il démarré&#xa0;?</translation>
    </message>
    <message>
        <source>It adds a number.</source>
        <translation>Cela ajoute un nombre.</translation>
    </message>
    <message>
        <source>It adds or drops a word.</source>
        <translation>Cela ajoute ou supprime un mot.</translation>
    </message>
    <message>
        <source>It adds, drops or changes content.</source>
        <translation>Cela ajoute, supprime ou modifie du contenu.</translation>
    </message>
    <message>
        <source>It cannot recognise speech.</source>
        <translation>Il ne peut pas reconnaître la parole.</translation>
    </message>
    <message>
        <source>It changes a hesitation.</source>
        <translation>Cela modifie une hésitation.</translation>
    </message>
    <message>
        <source>It changes a negation, side, route or time.</source>
        <translation>Cela modifie une négation, un côté, une voie d’administration ou une indication de temps.</translation>
    </message>
    <message>
        <source>It changes a number, unit, negation, side, route or time.</source>
        <translation>Cela modifie un nombre, une unité, une négation, un côté, une voie d’administration ou une indication de temps.</translation>
    </message>
    <message>
        <source>It changes a number.</source>
        <translation>Cela modifie un nombre.</translation>
    </message>
    <message>
        <source>It changes a part of a valid term.</source>
        <translation>Cela modifie une partie d’un terme valide.</translation>
    </message>
    <message>
        <source>It changes a unit.</source>
        <translation>Cela modifie une unité.</translation>
    </message>
    <message>
        <source>It changes only case or spacing.</source>
        <translation>Cela ne modifie que la casse ou les espaces.</translation>
    </message>
    <message>
        <source>It could turn a term into its opposite, such as hypo into hyper.</source>
        <translation>Cela pourrait changer un terme en son contraire, comme hypo en hyper.</translation>
    </message>
    <message>
        <source>It does not sound like what was heard.</source>
        <translation>Cela ne ressemble pas à ce qui a été entendu.</translation>
    </message>
    <message>
        <source>It drops a prefix that negates.</source>
        <translation>Cela supprime un préfixe de négation.</translation>
    </message>
    <message>
        <source>It ends at {0}.</source>
        <translation>Il s’arrête à {0}.</translation>
    </message>
    <message>
        <source>It is only a part of the word.</source>
        <translation>Ce n’est qu’une partie du mot.</translation>
    </message>
    <message>
        <source>It is the name of a patient or a colleague.</source>
        <translation>C’est le nom d’un patient ou d’un collègue.</translation>
    </message>
    <message>
        <source>It joins or splits a prefix that negates.</source>
        <translation>Cela accole ou détache un préfixe de négation.</translation>
    </message>
    <message>
        <source>It rewrites a number or a unit.</source>
        <translation>Cela réécrit un nombre ou une unité.</translation>
    </message>
    <message>
        <source>It says the same in other letters.</source>
        <translation>Cela dit la même chose avec d’autres lettres.</translation>
    </message>
    <message>
        <source>It sounds like this.</source>
        <translation>La prononciation est proche.</translation>
    </message>
    <message>
        <source>It takes away a part of the body or a symptom.</source>
        <translation>Cela supprime une partie du corps ou un symptôme.</translation>
    </message>
    <message>
        <source>Keep only what they meant.</source>
        <translation>Ne gardez que ce qu’elle voulait dire.</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>Réexaminez-la.</translation>
    </message>
    <message>
        <source>Make the change again instead.</source>
        <translation>Refaites plutôt la modification.</translation>
    </message>
    <message>
        <source>Memory may be short.</source>
        <translation>La mémoire est peut-être insuffisante.</translation>
    </message>
    <message>
        <source>More text has just arrived.</source>
        <translation>Du texte vient de s’ajouter.</translation>
    </message>
    <message>
        <source>Morphine and magnesium are mistaken for each other.</source>
        <translation>La morphine et le magnésium peuvent être confondus.</translation>
    </message>
    <message>
        <source>No LLM is chosen.</source>
        <translation>Aucun LLM n’est choisi.</translation>
    </message>
    <message>
        <source>No listed abbreviation has these letters.</source>
        <translation>Aucune abréviation répertoriée ne correspond à ces lettres.</translation>
    </message>
    <message>
        <source>No microphone was found</source>
        <translation>Aucun microphone n’a été trouvé</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus d’espace disponible sur le périphérique</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Nobody has approved this yet.</source>
        <translation>Personne ne l’a encore approuvé.</translation>
    </message>
    <message>
        <source>Nothing can be played: no speaker or headphones were found.</source>
        <translation>Lecture impossible&#xa0;: aucun haut-parleur ni casque n’a été trouvé.</translation>
    </message>
    <message>
        <source>Nothing was erased:</source>
        <translation>Rien n’a été effacé&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing was heard, so there is no passage to score.</source>
        <translation>Rien n’a été entendu&#xa0;: il n’y a aucun passage à évaluer.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local model.</source>
        <translation>Ollama répond à l’adresse {0}, avec {1} modèle local.</translation>
    </message>
    <message>
        <source>Ollama answers at {0}, with {1} local models.</source>
        <translation>Ollama répond à l’adresse {0}, avec {1} modèles locaux.</translation>
    </message>
    <message>
        <source>Ollama does not answer at {0}.</source>
        <translation>Ollama ne répond pas à l’adresse {0}.</translation>
    </message>
    <message>
        <source>Format the column as Text and type it again.</source>
        <translation>Mettez la colonne au format Texte et ressaisissez la valeur.</translation>
    </message>
    <message>
        <source>A note can have at most 1,000,000 characters.</source>
        <translation>Une note compte au plus 1 000 000 de caractères.</translation>
    </message>
    <message>
        <source>A part of {0} is damaged.</source>
        <translation>Une partie de {0} est endommagée.</translation>
    </message>
    <message>
        <source>A patient needs both a name and an ID.</source>
        <translation>Chaque patient doit avoir un nom et un IPP.</translation>
    </message>
    <message>
        <source>A recording was erased during the export, so no corpus was made.</source>
        <translation>Un enregistrement a été effacé pendant l&apos;export&#xa0;: aucun corpus n&apos;a été créé.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned an ID or a bed into {0}.</source>
        <translation>Un tableur a transformé un IPP ou un lit en {0}.</translation>
    </message>
    <message>
        <source>A spreadsheet may have dropped their leading zeros.</source>
        <translation>Un tableur a peut-être supprimé leurs zéros initiaux.</translation>
    </message>
    <message>
        <source>Add memory, or use the speech model “small”, which needs less.</source>
        <translation>Ajoutez de la mémoire, ou utilisez le modèle vocal «&#xa0;small&#xa0;», moins exigeant.</translation>
    </message>
    <message>
        <source>Add the language in the system&apos;s settings, then start Wardnote again.</source>
        <translation>Ajoutez la langue dans les paramètres du système, puis relancez Wardnote.</translation>
    </message>
    <message>
        <source>Another backup, restore or check is under way.</source>
        <translation>Une autre sauvegarde, restauration ou vérification est en cours.</translation>
    </message>
    <message>
        <source>Ask an administrator to restore a backup.</source>
        <translation>Demandez à un administrateur de restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>Both databases, the audit chain and every signed note are whole.</source>
        <translation>Les deux bases, le journal d’audit et toutes les notes signées sont intacts.</translation>
    </message>
    <message>
        <source>Cannot restore: {0}:</source>
        <translation>Restauration impossible&#xa0;: {0}&#xa0;:</translation>
    </message>
    <message>
        <source>Check again when no note is being transcribed and there is memory to spare.</source>
        <translation>Revérifiez quand aucune note n’est en transcription et qu’il reste de la mémoire.</translation>
    </message>
    <message>
        <source>Check its mute switch and the system&apos;s input volume, then speak while you check again.</source>
        <translation>Vérifiez son bouton de sourdine et le volume d’entrée, puis parlez pendant une nouvelle vérification.</translation>
    </message>
    <message>
        <source>Check the ID.</source>
        <translation>Vérifiez l’IPP.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>Choisissez-y un fichier.</translation>
    </message>
    <message>
        <source>Choose a new name for the corpus.</source>
        <translation>Choisissez un nouveau nom pour le corpus.</translation>
    </message>
    <message>
        <source>Close other programs to free memory.</source>
        <translation>Fermez d’autres programmes pour libérer de la mémoire.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Fermez d’autres programmes.</translation>
    </message>
    <message>
        <source>Copy its folder to this computer and run “wardnote models add FOLDER --name {0}”.</source>
        <translation>Copiez son dossier sur cet ordinateur et lancez «&#xa0;wardnote models add FOLDER --name {0}&#xa0;».</translation>
    </message>
    <message>
        <source>Delete that folder and install the model again.</source>
        <translation>Supprimez ce dossier et réinstallez le modèle.</translation>
    </message>
    <message>
        <source>Dictation works without it.</source>
        <translation>La dictée fonctionne sans lui.</translation>
    </message>
    <message>
        <source>Enter the patient&apos;s name.</source>
        <translation>Saisissez le nom du patient.</translation>
    </message>
    <message>
        <source>Free some space, or have an administrator shorten the period for keeping audio.</source>
        <translation>Libérez de l’espace, ou faites raccourcir la conservation de l’audio par un administrateur.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Libérez de l’espace, puis réessayez.</translation>
    </message>
    <message>
        <source>French and English need neither.</source>
        <translation>Le français et l’anglais n’en ont pas besoin.</translation>
    </message>
    <message>
        <source>Give this system account the right to change it.</source>
        <translation>Donnez à ce compte système le droit de le modifier.</translation>
    </message>
    <message>
        <source>Give this system account the right to write there, or set WARDNOTE_HOME to another folder.</source>
        <translation>Donnez à ce compte système le droit d’y écrire, ou faites pointer WARDNOTE_HOME vers un autre dossier.</translation>
    </message>
    <message>
        <source>IBus is running, but Wardnote is not set to use it.</source>
        <translation>IBus est lancé, mais Wardnote n’est pas réglé pour l’utiliser.</translation>
    </message>
    <message>
        <source>If it is plugged in, check that the system lets programs use the microphone.</source>
        <translation>S’il est branché, vérifiez que le système autorise les programmes à utiliser le micro.</translation>
    </message>
    <message>
        <source>If that does not help, install the model again.</source>
        <translation>Si cela ne suffit pas, réinstallez le modèle.</translation>
    </message>
    <message>
        <source>If this persists, copy the workspace&apos;s folder, then have an administrator restore a backup.</source>
        <translation>Si cela persiste, copiez le dossier de l’espace de travail, puis faites restaurer une sauvegarde par un administrateur.</translation>
    </message>
    <message>
        <source>Install Wardnote again.</source>
        <translation>Réinstallez Wardnote.</translation>
    </message>
    <message>
        <source>Install that version.</source>
        <translation>Installez cette version-là.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-cjk, then start Wardnote again.</source>
        <translation>Installez le paquet système fonts-noto-cjk, puis relancez Wardnote.</translation>
    </message>
    <message>
        <source>Install the system package fonts-noto-core, then start Wardnote again.</source>
        <translation>Installez le paquet système fonts-noto-core, puis relancez Wardnote.</translation>
    </message>
    <message>
        <source>Install the system package libportaudio2.</source>
        <translation>Installez le paquet système libportaudio2.</translation>
    </message>
    <message>
        <source>It needs twice the workspace&apos;s size for a moment.</source>
        <translation>Il faut temporairement le double de la taille de l’espace de travail.</translation>
    </message>
    <message>
        <source>Keep the backup outside the workspace&apos;s folder, on another disk if you can.</source>
        <translation>Conservez la sauvegarde hors du dossier de l’espace de travail, si possible sur un autre disque.</translation>
    </message>
    <message>
        <source>Keep the corpus outside the workspace&apos;s folder.</source>
        <translation>Gardez le corpus hors du dossier de l&apos;espace de travail.</translation>
    </message>
    <message>
        <source>List one ward.</source>
        <translation>Limitez la liste à un seul service.</translation>
    </message>
    <message>
        <source>Move that folder away, and restore again.</source>
        <translation>Déplacez ce dossier, puis relancez la restauration.</translation>
    </message>
    <message>
        <source>Name another, or a new one.</source>
        <translation>Indiquez-en un autre, ou un nouveau.</translation>
    </message>
    <message>
        <source>Neither IBus nor Fcitx is running.</source>
        <translation>Ni IBus ni Fcitx n’est lancé.</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <translation>Aucune sauvegarde n’a été faite.</translation>
    </message>
    <message>
        <source>No corpus was made:</source>
        <translation>Aucun corpus n&apos;a été créé&#xa0;:</translation>
    </message>
    <message>
        <source>No font has Hangul, so Korean shows as boxes.</source>
        <translation>Aucune police n’a le hangeul, le coréen s’affiche donc en carrés.</translation>
    </message>
    <message>
        <source>No font has all the Vietnamese letters.</source>
        <translation>Aucune police n’a toutes les lettres vietnamiennes.</translation>
    </message>
    <message>
        <source>No speaker model is installed.</source>
        <translation>Aucun modèle de locuteurs n’est installé.</translation>
    </message>
    <message>
        <source>Not all of {0} was kept.</source>
        <translation>{0} n’a pas été conservé en entier.</translation>
    </message>
    <message>
        <source>Notes are still being transcribed.</source>
        <translation>Des notes sont encore en transcription.</translation>
    </message>
    <message>
        <source>Nothing that was stored has been lost.</source>
        <translation>Aucune donnée déjà enregistrée n’a été perdue.</translation>
    </message>
    <message>
        <source>Ollama is installed, and was not contacted.</source>
        <translation>Ollama est installé, et n’a pas été contacté.</translation>
    </message>
    <message>
        <source>Ollama is not installed.</source>
        <translation>Ollama n’est pas installé.</translation>
    </message>
    <message>
        <source>Only a conversation has consent to withdraw.</source>
        <translation>Le retrait du consentement ne concerne que les conversations.</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>Seul un compte infirmier peut travailler sur les notes.</translation>
    </message>
    <message>
        <source>Only an administrator can do that.</source>
        <translation>Seul un administrateur peut le faire.</translation>
    </message>
    <message>
        <source>Only an administrator can restore a backup.</source>
        <translation>Seul un administrateur peut restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>Only an annotator can work on the dictionary.</source>
        <translation>Seul un annotateur peut travailler sur le dictionnaire.</translation>
    </message>
    <message>
        <source>Only conversations need one.</source>
        <translation>Seules les conversations en ont besoin.</translation>
    </message>
    <message>
        <source>Only its author can discard a draft.</source>
        <translation>Seul son auteur peut supprimer un brouillon.</translation>
    </message>
    <message>
        <source>Only part of the unit was said.</source>
        <translation>Seule une partie de l’unité a été prononcée.</translation>
    </message>
    <message>
        <source>Or use the recovery code.</source>
        <translation>Sinon, utilisez le code de secours.</translation>
    </message>
    <message>
        <source>Other drugs sound much like this one.</source>
        <translation>D’autres médicaments ont un nom très proche à l’oreille.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>Playback stopped: the speaker or headphones are no longer available.</source>
        <translation>Lecture arrêtée&#xa0;: le haut-parleur ou le casque n’est plus disponible.</translation>
    </message>
    <message>
        <source>Plug it in again, and close any other program that uses it.</source>
        <translation>Rebranchez-le, et fermez tout autre programme qui l’utilise.</translation>
    </message>
    <message>
        <source>Plug it in, or choose another in Settings.</source>
        <translation>Branchez-le, ou choisissez-en un autre dans les Paramètres.</translation>
    </message>
    <message>
        <source>Put a zero before the point.</source>
        <translation>Mettez un zéro avant la virgule.</translation>
    </message>
    <message>
        <source>Put it back from a backup, or move that folder away to start anew.</source>
        <translation>Récupérez-le depuis une sauvegarde, ou déplacez ce dossier pour repartir de zéro.</translation>
    </message>
    <message>
        <source>Put it back, or restore a backup.</source>
        <translation>Remettez-le en place, ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>Put the caret inside a turn, where the next person starts to speak.</source>
        <translation>Placez le curseur dans un tour de parole, là où la personne suivante commence à parler.</translation>
    </message>
    <message>
        <source>QD and QOD are mistaken for each other and for QID.</source>
        <translation>QD et QOD peuvent être confondus entre eux et avec QID.</translation>
    </message>
    <message>
        <source>Read it, then sign.</source>
        <translation>Lisez-le, puis signez.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Système de fichiers en lecture seule</translation>
    </message>
    <message>
        <source>Recognisers invent this phrase when nobody speaks.</source>
        <translation>La reconnaissance vocale invente cette phrase quand personne ne parle.</translation>
    </message>
    <message>
        <source>Recording stopped at {0}.</source>
        <translation>L’enregistrement s’est arrêté à {0}.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>Restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>Restore it into an empty folder.</source>
        <translation>Restaurez-la dans un dossier vide.</translation>
    </message>
    <message>
        <source>Reviewers often reject this.</source>
        <translation>Les relecteurs rejettent souvent cette suggestion.</translation>
    </message>
    <message>
        <source>Roll the later change back first.</source>
        <translation>Révoquez d’abord la modification plus récente.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log has been changed.</source>
        <translation>La ligne {0} du journal d’audit a été modifiée.</translation>
    </message>
    <message>
        <source>Row {0} of the audit log is missing.</source>
        <translation>La ligne {0} du journal d’audit est manquante.</translation>
    </message>
    <message>
        <source>Run “wardnote models get {0}”.</source>
        <translation>Lancez «&#xa0;wardnote models get {0}&#xa0;».</translation>
    </message>
    <message>
        <source>Run: wardnote models get community-1</source>
        <translation>Lancez&#xa0;: wardnote models get community-1</translation>
    </message>
    <message>
        <source>Run: wardnote models {0}</source>
        <translation>Lancez&#xa0;: wardnote models {0}</translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <translation>Réenregistrez-le au format .xlsx.</translation>
    </message>
    <message>
        <source>Save it again as CSV UTF-8.</source>
        <translation>Réenregistrez-le au format CSV UTF-8.</translation>
    </message>
    <message>
        <source>Save it again.</source>
        <translation>Réenregistrez-le.</translation>
    </message>
    <message>
        <source>Save it as .xlsx or CSV.</source>
        <translation>Enregistrez-le au format .xlsx ou CSV.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Save the list as .xlsx or as CSV UTF-8.</source>
        <translation>Enregistrez la liste au format .xlsx ou CSV UTF-8.</translation>
    </message>
    <message>
        <source>Set WARDNOTE_HOME to choose the folder.</source>
        <translation>Définissez WARDNOTE_HOME pour choisir le dossier.</translation>
    </message>
    <message>
        <source>Some IDs are shorter than the others, such as {0}.</source>
        <translation>Certains IPP sont plus courts que les autres, par exemple {0}.</translation>
    </message>
    <message>
        <source>Something went wrong ({0}).</source>
        <translation>Une erreur s’est produite ({0}).</translation>
    </message>
    <message>
        <source>Sound arrives from the microphone.</source>
        <translation>Le son du micro arrive bien.</translation>
    </message>
    <message>
        <source>Speakers were not told apart, because no speaker model is installed.</source>
        <translation>Les locuteurs n’ont pas été séparés, car aucun modèle de locuteurs n’est installé.</translation>
    </message>
    <message>
        <source>Speech was heard here, but no words were recognised.</source>
        <translation>Des paroles ont été entendues ici, mais aucun mot n’a été reconnu.</translation>
    </message>
    <message>
        <source>Spelled-out letters.</source>
        <translation>Lettres épelées.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Scindez-le.</translation>
    </message>
    <message>
        <source>Start Ollama, and check the address and the model&apos;s name.</source>
        <translation>Lancez Ollama, et vérifiez l’adresse et le nom du modèle.</translation>
    </message>
    <message>
        <source>Start Wardnote with QT_IM_MODULE=ibus.</source>
        <translation>Lancez Wardnote avec QT_IM_MODULE=ibus.</translation>
    </message>
    <message>
        <source>Stop the recording first.</source>
        <translation>Arrêtez d’abord l’enregistrement.</translation>
    </message>
    <message>
        <source>Stop the recording that is under way first.</source>
        <translation>Arrêtez d’abord l’enregistrement en cours.</translation>
    </message>
    <message>
        <source>Subtitles need times, and some of this text was not dictated.</source>
        <translation>Les sous-titres exigent un minutage, et une partie de ce texte n’a pas été dictée.</translation>
    </message>
    <message>
        <source>Suggestions still to accept or reject: {0}.</source>
        <translation>Suggestions restant à accepter ou à rejeter&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Switch it, and enter the ID again.</source>
        <translation>Changez de langue, puis ressaisissez l’IPP.</translation>
    </message>
    <message>
        <source>Switch to IBus, or with Fcitx 5 start Wardnote with QT_IM_MODULE=ibus and IBUS_USE_PORTAL=1.</source>
        <translation>Passez à IBus ou, avec Fcitx 5, lancez Wardnote avec QT_IM_MODULE=ibus et IBUS_USE_PORTAL=1.</translation>
    </message>
    <message>
        <source>The ID {0} belongs to {1}.</source>
        <translation>L’IPP {0} appartient à {1}.</translation>
    </message>
    <message>
        <source>The ID {0} differs from {1}, which belongs to {2}, only by leading zeros.</source>
        <translation>L’IPP {0} ne diffère de {1}, qui appartient à {2}, que par des zéros initiaux.</translation>
    </message>
    <message>
        <source>The ID {0} is listed twice, with different beds.</source>
        <translation>L’IPP {0} figure deux fois, avec des lits différents.</translation>
    </message>
    <message>
        <source>The LLM answered about the wrong speakers.</source>
        <translation>La réponse du LLM ne porte pas sur les bons locuteurs.</translation>
    </message>
    <message>
        <source>The LLM gave an answer that could not be read.</source>
        <translation>Le LLM a donné une réponse illisible.</translation>
    </message>
    <message>
        <source>The LLM listed more names than the note can hold.</source>
        <translation>Le LLM a listé plus de noms que la note ne peut en contenir.</translation>
    </message>
    <message>
        <source>The LLM says: {0}.</source>
        <translation>Selon le LLM&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>The LLM takes this for a mishearing.</source>
        <translation>Le LLM y voit une erreur de reconnaissance.</translation>
    </message>
    <message>
        <source>The LLM took too long to answer.</source>
        <translation>Le LLM a mis trop de temps à répondre.</translation>
    </message>
    <message>
        <source>The LLM&apos;s address must be a host and a port, such as 127.0.0.1:11434.</source>
        <translation>L’adresse du LLM doit comporter un hôte et un port, par exemple 127.0.0.1:11434.</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer was cut short.</source>
        <translation>La réponse du LLM a été tronquée.</translation>
    </message>
    <message>
        <source>The app makes one when it first opens.</source>
        <translation>L’application en crée un à sa première ouverture.</translation>
    </message>
    <message>
        <source>The audio fits this best.</source>
        <translation>C’est ce qui correspond le mieux à l’audio.</translation>
    </message>
    <message>
        <source>The audio is not fully transcribed yet.</source>
        <translation>L’audio n’est pas encore entièrement transcrit.</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>La sauvegarde ne peut pas être restaurée.</translation>
    </message>
    <message>
        <source>The backup may be another workspace&apos;s.</source>
        <translation>La sauvegarde provient peut-être d’un autre espace de travail.</translation>
    </message>
    <message>
        <source>The computer may be short of memory.</source>
        <translation>L’ordinateur manque peut-être de mémoire.</translation>
    </message>
    <message>
        <source>The computer was too busy and missed some sound, first near {0}.</source>
        <translation>L’ordinateur était surchargé et a perdu une partie du son, pour la première fois vers {0}.</translation>
    </message>
    <message>
        <source>The connection to Ollama broke.</source>
        <translation>La connexion à Ollama a été interrompue.</translation>
    </message>
    <message>
        <source>The demo has no accounts.</source>
        <translation>La démo n’a pas de comptes.</translation>
    </message>
    <message>
        <source>The demo saves nothing, so it has nothing to back up or verify.</source>
        <translation>La démo ne conserve rien&#xa0;: il n’y a rien à sauvegarder ni à vérifier.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s helper stopped.</source>
        <translation>Le processus du dictionnaire s’est arrêté.</translation>
    </message>
    <message>
        <source>The disk is full, so no backup was made.</source>
        <translation>Le disque est plein&#xa0;: aucune sauvegarde n’a été faite.</translation>
    </message>
    <message>
        <source>The disk is full, so no corpus was made.</source>
        <translation>Le disque est plein&#xa0;: aucun corpus n&apos;a été créé.</translation>
    </message>
    <message>
        <source>The disk is full, so this was not saved.</source>
        <translation>Le disque est plein&#xa0;: ceci n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>The disk may be full or failing.</source>
        <translation>Le disque est peut-être plein ou défaillant.</translation>
    </message>
    <message>
        <source>The disk that holds {0} has only {1} GB free.</source>
        <translation>Le disque qui contient {0} n’a que {1} Go de libre.</translation>
    </message>
    <message>
        <source>The edit lies outside the text.</source>
        <translation>La correction se situe hors du texte.</translation>
    </message>
    <message>
        <source>The erasure is not finished: {0}:</source>
        <translation>L’effacement n’est pas terminé&#xa0;: {0}&#xa0;:</translation>
    </message>
    <message>
        <source>The export stopped unexpectedly, so no corpus was made.</source>
        <translation>L&apos;export s&apos;est arrêté de façon inattendue&#xa0;: aucun corpus n&apos;a été créé.</translation>
    </message>
    <message>
        <source>The folder {0} can be written to, with {1} GB free.</source>
        <translation>Le dossier {0} est accessible en écriture, avec {1} Go de libre.</translation>
    </message>
    <message>
        <source>The key file and the dictionary are whole, and the notes&apos; file is there.</source>
        <translation>Le fichier de clés et le dictionnaire sont intacts, et le fichier des notes est présent.</translation>
    </message>
    <message>
        <source>The key file in {0} is lost, and the backup&apos;s key does not open the notes there.</source>
        <translation>Le fichier de clé de {0} est perdu, et la clé de la sauvegarde n’ouvre pas les notes qui s’y trouvent.</translation>
    </message>
    <message>
        <source>The key file {0} cannot be read:</source>
        <translation>Impossible de lire le fichier de clé {0}&#xa0;:</translation>
    </message>
    <message>
        <source>The keyboard&apos;s language has garbled this ID.</source>
        <translation>La langue du clavier a altéré cet IPP.</translation>
    </message>
    <message>
        <source>The language model gave this to another speaker.</source>
        <translation>Le modèle de langage a attribué ce passage à un autre locuteur.</translation>
    </message>
    <message>
        <source>The language model&apos;s helper stopped, so it gave no more suggestions.</source>
        <translation>Le processus du modèle de langage s’est arrêté et n’a plus fourni de suggestions.</translation>
    </message>
    <message>
        <source>The microphone gives only silence.</source>
        <translation>Le micro ne donne que du silence.</translation>
    </message>
    <message>
        <source>The microphone is too loud.</source>
        <translation>Le micro est trop fort.</translation>
    </message>
    <message>
        <source>The microphone opens, but does not keep sending sound.</source>
        <translation>Le micro s’ouvre, mais n’envoie pas de son en continu.</translation>
    </message>
    <message>
        <source>The microphone was unplugged or stopped working.</source>
        <translation>Le microphone a été débranché ou ne fonctionne plus.</translation>
    </message>
    <message>
        <source>The microphone {0} cannot be opened</source>
        <translation>Impossible d’ouvrir le microphone {0}</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Le nom ou le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation>Le nom ou le code de secours est incorrect.</translation>
    </message>
    <message>
        <source>The name {0} has lost letters.</source>
        <translation>Le nom {0} a perdu des lettres.</translation>
    </message>
    <message>
        <source>The note is already under this patient.</source>
        <translation>La note est déjà rattachée à ce patient.</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>La note est vide.</translation>
    </message>
    <message>
        <source>The notes themselves are checked when an administrator is signed in.</source>
        <translation>Les notes elles-mêmes sont vérifiées quand un administrateur est connecté.</translation>
    </message>
    <message>
        <source>The number of speakers must be 1 or more.</source>
        <translation>Le nombre de locuteurs doit être d’au moins 1.</translation>
    </message>
    <message>
        <source>The password needs at least {0} characters.</source>
        <translation>Le mot de passe doit comporter au moins {0} caractères.</translation>
    </message>
    <message>
        <source>The recogniser keeps stopping.</source>
        <translation>La reconnaissance vocale s’arrête à répétition.</translation>
    </message>
    <message>
        <source>The recogniser repeated words here that do not seem to have been said again.</source>
        <translation>La reconnaissance vocale a répété ici des mots qui ne semblent pas avoir été redits.</translation>
    </message>
    <message>
        <source>The recogniser stopped while it was loading {0}.</source>
        <translation>La reconnaissance vocale s’est arrêtée en chargeant {0}.</translation>
    </message>
    <message>
        <source>The record of note {0} does not give the text that was signed.</source>
        <translation>L’historique de la note {0} ne redonne pas le texte qui a été signé.</translation>
    </message>
    <message>
        <source>The recording was stopped after {0} minutes behind the lock.</source>
        <translation>L’enregistrement a été arrêté après {0} min de verrouillage.</translation>
    </message>
    <message>
        <source>The recording was stopped because someone else signed in.</source>
        <translation>L’enregistrement a été arrêté, car une autre personne s’est connectée.</translation>
    </message>
    <message>
        <source>The recovery code is wrong.</source>
        <translation>Le code de secours est incorrect.</translation>
    </message>
    <message>
        <source>The search for names was stopped.</source>
        <translation>La recherche des noms a été arrêtée.</translation>
    </message>
    <message>
        <source>The speaker corrected themselves.</source>
        <translation>La personne s’est reprise.</translation>
    </message>
    <message>
        <source>The speaker model in {0} failed ({1}: {2}).</source>
        <translation>Le modèle de locuteurs dans {0} a échoué ({1}&#xa0;: {2}).</translation>
    </message>
    <message>
        <source>The speaker model {0} is installed.</source>
        <translation>Le modèle de locuteurs {0} est installé.</translation>
    </message>
    <message>
        <source>The speakers are still being told apart.</source>
        <translation>La séparation des locuteurs est encore en cours.</translation>
    </message>
    <message>
        <source>The speech model in {0} cannot be loaded.</source>
        <translation>Impossible de charger le modèle vocal dans {0}.</translation>
    </message>
    <message>
        <source>The speech model {0} could not be loaded.</source>
        <translation>Le modèle vocal {0} n’a pas pu être chargé.</translation>
    </message>
    <message>
        <source>The speech model {0} is not installed.</source>
        <translation>Le modèle vocal {0} n’est pas installé.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed and loads.</source>
        <translation>Le modèle vocal {0} ({1}) est installé et se charge.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is installed but was not tried.</source>
        <translation>Le modèle vocal {0} ({1}) est installé, mais n’a pas été essayé.</translation>
    </message>
    <message>
        <source>The speech model {0}, for {1}, is not installed.</source>
        <translation>Le modèle vocal {0} ({1}) n’est pas installé.</translation>
    </message>
    <message>
        <source>The time of the event is in the future.</source>
        <translation>L’heure de l’événement est dans le futur.</translation>
    </message>
    <message>
        <source>The workspace in {0} is gone.</source>
        <translation>L’espace de travail de {0} a disparu.</translation>
    </message>
    <message>
        <source>There are fonts for Korean and Vietnamese.</source>
        <translation>Des polices sont présentes pour le coréen et le vietnamien.</translation>
    </message>
    <message>
        <source>There is a workspace in {0} already.</source>
        <translation>Il existe déjà un espace de travail dans {0}.</translation>
    </message>
    <message>
        <source>There is an account named {0} already.</source>
        <translation>Il existe déjà un compte nommé {0}.</translation>
    </message>
    <message>
        <source>There is no display here.</source>
        <translation>Il n’y a pas d’affichage ici.</translation>
    </message>
    <message>
        <source>There is no language {0}.</source>
        <translation>La langue {0} n’est pas disponible.</translation>
    </message>
    <message>
        <source>There is no sound: the PortAudio library is not installed.</source>
        <translation>Pas de son&#xa0;: la bibliothèque PortAudio n’est pas installée.</translation>
    </message>
    <message>
        <source>There is no term.</source>
        <translation>Il n’y a pas de terme.</translation>
    </message>
    <message>
        <source>There is no text yet.</source>
        <translation>Il n’y a pas encore de texte.</translation>
    </message>
    <message>
        <source>There is no turn before this one.</source>
        <translation>Aucun tour de parole ne précède celui-ci.</translation>
    </message>
    <message>
        <source>There is no workspace yet.</source>
        <translation>Il n’y a pas encore d’espace de travail.</translation>
    </message>
    <message>
        <source>These may be ordinary words.</source>
        <translation>Ce sont peut-être des mots courants.</translation>
    </message>
    <message>
        <source>They may be another workspace&apos;s.</source>
        <translation>Elles proviennent peut-être d’un autre espace de travail.</translation>
    </message>
    <message>
        <source>This account is disabled.</source>
        <translation>Ce compte est désactivé.</translation>
    </message>
    <message>
        <source>This computer has {0} GB of memory, with {1} GB free.</source>
        <translation>Cet ordinateur a {0} Go de mémoire, dont {1} Go de libre.</translation>
    </message>
    <message>
        <source>This correction was made in an earlier note.</source>
        <translation>Cette correction a été faite dans une note antérieure.</translation>
    </message>
    <message>
        <source>This desktop uses Fcitx, through which Korean and Vietnamese cannot be typed in Wardnote.</source>
        <translation>Ce bureau utilise Fcitx, qui ne permet pas de saisir le coréen ni le vietnamien dans Wardnote.</translation>
    </message>
    <message>
        <source>This dose was not heard clearly.</source>
        <translation>Cette dose n’a pas été entendue clairement.</translation>
    </message>
    <message>
        <source>This drug was not heard clearly.</source>
        <translation>Ce médicament n’a pas été entendu clairement.</translation>
    </message>
    <message>
        <source>This is also an ordinary word.</source>
        <translation>C’est aussi un mot courant.</translation>
    </message>
    <message>
        <source>This is another workspace&apos;s backup, or it has been altered.</source>
        <translation>Cette sauvegarde provient d’un autre espace de travail, ou elle a été altérée.</translation>
    </message>
    <message>
        <source>This may be a drug, but no name fits it well.</source>
        <translation>C’est peut-être un médicament, mais aucun nom ne correspond bien.</translation>
    </message>
    <message>
        <source>This negation was not heard clearly.</source>
        <translation>Cette négation n’a pas été entendue clairement.</translation>
    </message>
    <message>
        <source>This note has been erased.</source>
        <translation>Cette note a été effacée.</translation>
    </message>
    <message>
        <source>This note has no audio to transcribe.</source>
        <translation>Cette note n’a pas d’audio à transcrire.</translation>
    </message>
    <message>
        <source>This note is on hold.</source>
        <translation>Cette note est gelée.</translation>
    </message>
    <message>
        <source>This note is still coming in.</source>
        <translation>Cette note est encore en cours de réception.</translation>
    </message>
    <message>
        <source>This patient is no longer in Wardnote.</source>
        <translation>Ce patient ne figure plus dans Wardnote.</translation>
    </message>
    <message>
        <source>This recording was cut off at {0}, by a crash, a power cut or a full disk.</source>
        <translation>Cet enregistrement a été interrompu à {0} par un plantage, une coupure de courant ou un disque plein.</translation>
    </message>
    <message>
        <source>This side was not heard clearly.</source>
        <translation>Ce côté du corps n’a pas été entendu clairement.</translation>
    </message>
    <message>
        <source>This sound has more than one meaning.</source>
        <translation>Cette prononciation a plusieurs sens.</translation>
    </message>
    <message>
        <source>This sounds like another language ({0}), so the text may be wrong.</source>
        <translation>Cela ressemble à une autre langue ({0})&#xa0;: le texte est peut-être faux.</translation>
    </message>
    <message>
        <source>This speech model does not know the language {0}.</source>
        <translation>Ce modèle vocal ne connaît pas la langue {0}.</translation>
    </message>
    <message>
        <source>This suggestion has just changed.</source>
        <translation>Cette suggestion vient de changer.</translation>
    </message>
    <message>
        <source>This was left alone, because a recording is under way.</source>
        <translation>Ce point n’a pas été vérifié, car un enregistrement est en cours.</translation>
    </message>
    <message>
        <source>To check typing, run this on the desktop.</source>
        <translation>Pour vérifier la saisie, lancez ceci depuis le bureau.</translation>
    </message>
    <message>
        <source>To get one, run “wardnote models get {0}”.</source>
        <translation>Pour en obtenir un, lancez «&#xa0;wardnote models get {0}&#xa0;».</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, add that keyboard in the system&apos;s language settings.</source>
        <translation>Pour saisir en coréen ou en vietnamien, ajoutez ce clavier dans les paramètres de langue du système.</translation>
    </message>
    <message>
        <source>To type Korean or Vietnamese, install ibus-hangul or ibus-unikey and log in again.</source>
        <translation>Pour saisir en coréen ou en vietnamien, installez ibus-hangul ou ibus-unikey et rouvrez votre session.</translation>
    </message>
    <message>
        <source>Too many wrong passwords.</source>
        <translation>Trop de mots de passe incorrects.</translation>
    </message>
    <message>
        <source>Try again in {0} s.</source>
        <translation>Réessayez dans {0} s.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Réessayez une fois l’opération terminée.</translation>
    </message>
    <message>
        <source>Try again when they are done.</source>
        <translation>Réessayez quand elles seront terminées.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Réessayez.</translation>
    </message>
    <message>
        <source>Turn the system&apos;s input volume down.</source>
        <translation>Baissez le volume d’entrée du système.</translation>
    </message>
    <message>
        <source>Type the unit.</source>
        <translation>Saisissez l’unité.</translation>
    </message>
    <message>
        <source>Type words as they stand in the note, or select them in the preview.</source>
        <translation>Saisissez les mots tels qu’ils figurent dans la note, ou sélectionnez-les dans l’aperçu.</translation>
    </message>
    <message>
        <source>Typing goes through IBus.</source>
        <translation>La saisie passe par IBus.</translation>
    </message>
    <message>
        <source>Typing goes through the desktop&apos;s input method.</source>
        <translation>La saisie passe par la méthode du bureau.</translation>
    </message>
    <message>
        <source>U is misread as 0 or 4.</source>
        <translation>U peut être lu à tort 0 ou 4.</translation>
    </message>
    <message>
        <source>Use a folder on this computer.</source>
        <translation>Utilisez un dossier de cet ordinateur.</translation>
    </message>
    <message>
        <source>Use one of {0}.</source>
        <translation>Choisissez parmi {0}.</translation>
    </message>
    <message>
        <source>Use that window.</source>
        <translation>Utilisez la fenêtre déjà ouverte.</translation>
    </message>
    <message>
        <source>Use this workspace&apos;s current password or recovery code.</source>
        <translation>Utilisez le mot de passe ou le code de secours actuel de cet espace de travail.</translation>
    </message>
    <message>
        <source>Wait for it.</source>
        <translation>Attendez qu’elle se termine.</translation>
    </message>
    <message>
        <source>Wait, or skip that.</source>
        <translation>Patientez, ou passez cette étape.</translation>
    </message>
    <message>
        <source>Wardnote closed while this audio was coming in.</source>
        <translation>Wardnote s’est fermé pendant la réception de cet audio.</translation>
    </message>
    <message>
        <source>Wardnote is locked.</source>
        <translation>Wardnote est verrouillé.</translation>
    </message>
    <message>
        <source>Wardnote is open already on this computer.</source>
        <translation>Wardnote est déjà ouvert sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Wardnote needs {0}.</source>
        <translation>Wardnote a besoin de {0}.</translation>
    </message>
    <message>
        <source>Wardnote uses the system&apos;s input methods.</source>
        <translation>Wardnote utilise les méthodes de saisie du système.</translation>
    </message>
    <message>
        <source>Wardnote works without it.</source>
        <translation>Wardnote fonctionne sans lui.</translation>
    </message>
    <message>
        <source>What was heard sounds more like {0}.</source>
        <translation>Ce qui a été entendu ressemble davantage à {0}.</translation>
    </message>
    <message>
        <source>Write it out.</source>
        <translation>Écrivez en toutes lettres.</translation>
    </message>
    <message>
        <source>Write mcg.</source>
        <translation>Écrivez «&#xa0;mcg&#xa0;».</translation>
    </message>
    <message>
        <source>Write yes, or nothing.</source>
        <translation>Écrivez «&#xa0;yes&#xa0;», ou laissez vide.</translation>
    </message>
    <message>
        <source>Write “unit”.</source>
        <translation>Écrivez «&#xa0;unité&#xa0;».</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>Votre session est fermée.</translation>
    </message>
    <message>
        <source>a quotation mark is out of place.</source>
        <translation>un guillemet est mal placé.</translation>
    </message>
    <message>
        <source>a term or a heard form is longer than {0} characters.</source>
        <translation>un terme ou une forme entendue dépasse {0} caractères.</translation>
    </message>
    <message>
        <source>ambiguous is {0}.</source>
        <translation>la colonne ambiguous contient {0}.</translation>
    </message>
    <message>
        <source>letters were lost when the file was saved.</source>
        <translation>des lettres ont été perdues à l’enregistrement du fichier.</translation>
    </message>
    <message>
        <source>the language {0} is not one of {1}.</source>
        <translation>la langue {0} ne figure pas parmi {1}.</translation>
    </message>
    <message>
        <source>the spreadsheet has made a date, a number or an error of a cell ({0}).</source>
        <translation>le tableur a transformé une cellule en date, en nombre ou en erreur ({0}).</translation>
    </message>
    <message>
        <source>{0} exists already.</source>
        <translation>{0} existe déjà.</translation>
    </message>
    <message>
        <source>{0} was not upgraded, since it cannot be backed up.</source>
        <translation>{0} n’a pas été mis à niveau, car il ne peut pas être sauvegardé.</translation>
    </message>
    <message>
        <source>{0} was written by a newer version of Wardnote, and was left as it is.</source>
        <translation>{0} a été écrit par une version plus récente de Wardnote et a été laissé tel quel.</translation>
    </message>
    <message>
        <source>database is locked</source>
        <translation>la base de données est verrouillée</translation>
    </message>
    <message>
        <source>Drop the trailing zero.</source>
        <translation>Supprimez le zéro final après la virgule.</translation>
    </message>
    <message>
        <source>Rename the one that holds them to “term”.</source>
        <translation>Renommez «&#xa0;term&#xa0;» celle qui les contient.</translation>
    </message>
    <message>
        <source>With no network, install it from the offline bundle.</source>
        <translation>Sans réseau, installez-le depuis le paquet hors ligne.</translation>
    </message>
    <message>
        <source>Write the drug&apos;s full name.</source>
        <translation>Écrivez le nom complet du médicament.</translation>
    </message>
    <message>
        <source>Write “term” in the cell above the list.</source>
        <translation>Écrivez «&#xa0;term&#xa0;» dans la cellule au-dessus de la liste.</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>la base de données ou le disque est plein</translation>
    </message>
    <message>
        <source>disk I/O error</source>
        <translation>erreur d’entrée-sortie du disque</translation>
    </message>
    <message>
        <source>the terms could be under {0}.</source>
        <translation>les termes pourraient se trouver sous {0}.</translation>
    </message>
    <message>
        <source>there is no term.</source>
        <translation>il n’y a pas de terme.</translation>
    </message>
    <message>
        <source>{0} and {1} may be different terms.</source>
        <translation>{0} et {1} sont peut-être des termes différents.</translation>
    </message>
    <message>
        <source>{0} answers at {1}.</source>
        <translation>{0} répond à l’adresse {1}.</translation>
    </message>
    <message>
        <source>{0} cannot be opened:</source>
        <translation>Impossible d’ouvrir {0}&#xa0;:</translation>
    </message>
    <message>
        <source>{0} cannot be read as a Wardnote dictionary:</source>
        <translation>Impossible de lire {0} comme dictionnaire Wardnote&#xa0;:</translation>
    </message>
    <message>
        <source>{0} cannot be read.</source>
        <translation>Impossible de lire {0}.</translation>
    </message>
    <message>
        <source>{0} cannot be read:</source>
        <translation>Impossible de lire {0}&#xa0;:</translation>
    </message>
    <message>
        <source>{0} cannot be written:</source>
        <translation>Impossible d’écrire {0}&#xa0;:</translation>
    </message>
    <message>
        <source>{0} could replace the workspace&apos;s own files.</source>
        <translation>{0} pourrait remplacer les fichiers de l’espace de travail.</translation>
    </message>
    <message>
        <source>{0} did not answer as Ollama should ({1}).</source>
        <translation>{0} n’a pas répondu comme Ollama le devrait ({1}).</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} n’existe pas.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s could be read.</source>
        <translation>{0} est tronqué ou endommagé&#xa0;: {1} s ont pu être lues.</translation>
    </message>
    <message>
        <source>{0} ends early or is damaged: {1} s of {2} s could be read.</source>
        <translation>{0} est tronqué ou endommagé&#xa0;: {1} s sur {2} s ont pu être lues.</translation>
    </message>
    <message>
        <source>{0} has changed since.</source>
        <translation>{0} a changé depuis.</translation>
    </message>
    <message>
        <source>{0} has more than {1} patients.</source>
        <translation>{0} contient plus de {1} patients.</translation>
    </message>
    <message>
        <source>{0} has more than {1} rows.</source>
        <translation>{0} contient plus de {1} lignes.</translation>
    </message>
    <message>
        <source>{0} has no audio track.</source>
        <translation>{0} n’a pas de piste audio.</translation>
    </message>
    <message>
        <source>{0} has no header row with a column named {1}.</source>
        <translation>{0} n’a pas de ligne d’en-tête avec une colonne nommée {1}.</translation>
    </message>
    <message>
        <source>{0} has no terms under its header.</source>
        <translation>{0} ne contient aucun terme sous son en-tête.</translation>
    </message>
    <message>
        <source>{0} has no terms.</source>
        <translation>{0} ne contient aucun terme.</translation>
    </message>
    <message>
        <source>{0} has two columns named {1}.</source>
        <translation>{0} a deux colonnes nommées {1}.</translation>
    </message>
    <message>
        <source>{0} holds no audio that can be read.</source>
        <translation>{0} ne contient aucun audio lisible.</translation>
    </message>
    <message>
        <source>{0} is a folder.</source>
        <translation>{0} est un dossier.</translation>
    </message>
    <message>
        <source>{0} is a valid term as it stands.</source>
        <translation>{0} est déjà un terme valide.</translation>
    </message>
    <message>
        <source>{0} is damaged, cut short, or not a Wardnote backup.</source>
        <translation>{0} est endommagé, tronqué ou n’est pas une sauvegarde Wardnote.</translation>
    </message>
    <message>
        <source>{0} is damaged: a row of {1} refers to a missing row of {2}.</source>
        <translation>{0} est endommagé&#xa0;: une ligne de {1} renvoie à une ligne manquante de {2}.</translation>
    </message>
    <message>
        <source>{0} is damaged: {1}.</source>
        <translation>{0} est endommagé&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} est vide.</translation>
    </message>
    <message>
        <source>{0} is in a format that cannot be read.</source>
        <translation>{0} est dans un format illisible.</translation>
    </message>
    <message>
        <source>{0} is larger than {1} MB.</source>
        <translation>{0} dépasse {1} Mo.</translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} hours.</source>
        <translation>{0} dépasse la limite de {1} heures.</translation>
    </message>
    <message>
        <source>{0} is missing or empty.</source>
        <translation>{0} est manquant ou vide.</translation>
    </message>
    <message>
        <source>{0} is not a file.</source>
        <translation>{0} n’est pas un fichier.</translation>
    </message>
    <message>
        <source>{0} is not a text file.</source>
        <translation>{0} n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>{0} is not an Excel workbook, or is damaged, or has a password.</source>
        <translation>{0} n’est pas un classeur Excel, ou est endommagé, ou est protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>{0} is not an audio file, or is too damaged to open.</source>
        <translation>{0} n’est pas un fichier audio, ou est trop endommagé pour être ouvert.</translation>
    </message>
    <message>
        <source>{0} is not this workstation, and no administrator has allowed it.</source>
        <translation>{0} n’est pas ce poste, et aucun administrateur ne l’a autorisé.</translation>
    </message>
    <message>
        <source>{0} is on a network drive, where notes can be corrupted.</source>
        <translation>{0} est sur un lecteur réseau, où les notes risquent d’être corrompues.</translation>
    </message>
    <message>
        <source>{0} is read-only.</source>
        <translation>{0} est en lecture seule.</translation>
    </message>
    <message>
        <source>{0} lists no patient.</source>
        <translation>{0} ne contient aucun patient.</translation>
    </message>
    <message>
        <source>{0} must end in .csv, .tsv, .xlsx or .db.</source>
        <translation>{0} doit se terminer par .csv, .tsv, .xlsx ou .db.</translation>
    </message>
    <message>
        <source>{0} needs a header row with the patient&apos;s ID and name, such as “Patient ID, Name”, “등록번호, 환자명”, “Mã BN, Họ tên” or “IPP, Nom”.</source>
        <translation>{0} doit avoir une ligne d’en-tête avec l’IPP et le nom du patient, par exemple «&#xa0;Patient ID, Name&#xa0;», «&#xa0;등록번호, 환자명&#xa0;», «&#xa0;Mã BN, Họ tên&#xa0;» ou «&#xa0;IPP, Nom&#xa0;».</translation>
    </message>
    <message>
        <source>{0} reads only {1} tokens.</source>
        <translation>{0} ne lit que {1} jetons.</translation>
    </message>
    <message>
        <source>{0} redirects elsewhere, which Wardnote never follows.</source>
        <translation>{0} redirige vers une autre adresse, or Wardnote ne suit jamais les redirections.</translation>
    </message>
    <message>
        <source>{0} runs in the cloud, so Wardnote will not use it.</source>
        <translation>{0} s’exécute dans le cloud&#xa0;: Wardnote ne l’utilisera pas.</translation>
    </message>
    <message>
        <source>{0} seems to be in an old Vietnamese encoding.</source>
        <translation>{0} semble être dans un ancien encodage vietnamien.</translation>
    </message>
    <message>
        <source>{0} stands for {1}.</source>
        <translation>{0} signifie {1}.</translation>
    </message>
    <message>
        <source>{0} tells speakers apart.</source>
        <translation>{0} sert à séparer les locuteurs.</translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1} MB.</source>
        <translation>{0} dépasse {1} Mo une fois décompressé.</translation>
    </message>
    <message>
        <source>{0} → {1} is not allowed.</source>
        <translation>{0} → {1} n’est pas autorisé.</translation>
    </message>
    <message>
        <source>{0}, row {1}:</source>
        <translation>{0}, ligne {1}&#xa0;:</translation>
    </message>
    <message>
        <source>{0}, row {1}: the workbook is damaged.</source>
        <translation>{0}, ligne {1}&#xa0;: le classeur est endommagé.</translation>
    </message>
    <message>
        <source>{0}, row {1}: there are more cells than columns.</source>
        <translation>{0}, ligne {1}&#xa0;: il y a plus de cellules que de colonnes.</translation>
    </message>
    <message>
        <source>µg is misread as mg.</source>
        <translation>µg peut être lu à tort mg.</translation>
    </message>
</context>
<context>
    <name>CorpusSection</name>
    <message>
        <source>Speech corpus</source>
        <translation>Corpus vocal</translation>
    </message>
    <message>
        <source>A corpus holds the signed notes&apos; sentences, each with its audio. Use it to measure the speech model on this ward&apos;s voices, and to adapt it to them.</source>
        <translation>Un corpus contient les phrases des notes signées, chacune avec son enregistrement. Il sert à évaluer le modèle vocal sur les voix de ce service et à l&apos;y adapter.</translation>
    </message>
    <message>
        <source>The corpus holds patient data, in voices and text, and is not encrypted. Erasing a note in Wardnote does not erase it there. Keep it on an encrypted disk, and delete it when you are done.</source>
        <translation>Le corpus contient des données de patients, en voix et en texte, et n&apos;est pas chiffré. Effacer une note dans Wardnote ne l&apos;efface pas du corpus. Gardez-le sur un disque chiffré et supprimez-le après usage.</translation>
    </message>
    <message>
        <source>Export a corpus…</source>
        <translation>Exporter un corpus…</translation>
    </message>
    <message>
        <source>Choose where the corpus goes</source>
        <translation>Choisir l&apos;emplacement du corpus</translation>
    </message>
    <message>
        <source>Export patient data to {0}?</source>
        <translation>Exporter des données de patients vers {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exporting. You can go on working.</source>
        <translation>Export en cours. Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation>Exporté vers {0}</translation>
    </message>
    <message>
        <source>Notes: {0}. Sentences: {1}. Minutes of speech: {2}.</source>
        <translation>Notes&#xa0;: {0}. Phrases&#xa0;: {1}. Minutes de parole&#xa0;: {2}.</translation>
    </message>
    <message>
        <source>No signed note has speech that can be exported.</source>
        <translation>Aucune note signée ne contient de parole exportable.</translation>
    </message>
    <message>
        <source>No audio: {0}</source>
        <translation>Sans enregistrement&#xa0;: {0}</translation>
    </message>
    <message>
        <source>An addendum may correct it: {0}</source>
        <translation>Peut-être corrigée par un addendum&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Content was added, removed or changed in review: {0}</source>
        <translation>Contenu ajouté, retiré ou modifié à la relecture&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Holds a name or an ID: {0}</source>
        <translation>Contient un nom ou un identifiant&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Some speech has no text: {0}</source>
        <translation>Parole en partie sans texte&#xa0;: {0}</translation>
    </message>
    <message>
        <source>In another language: {0}</source>
        <translation>Dans une autre langue&#xa0;: {0}</translation>
    </message>
    <message>
        <source>No words: {0}</source>
        <translation>Aucun mot&#xa0;: {0}</translation>
    </message>
    <message>
        <source>More than one speaker: {0}</source>
        <translation>Plusieurs locuteurs&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Notes left out</source>
        <translation>Notes écartées</translation>
    </message>
    <message>
        <source>Sentences left out</source>
        <translation>Phrases écartées</translation>
    </message>
</context>
<context>
    <name>DateChooser</name>
    <message>
        <source>Which days?</source>
        <translation>Quels jours&#xa0;?</translation>
    </message>
    <message>
        <source>By the time of the event, which may be before the dictation.</source>
        <translation>Selon l’heure de l’événement, qui peut précéder la dictée.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
</context>
<context>
    <name>DeidentifyForm</name>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Type, or select in the preview</source>
        <translation>Saisir, ou sélectionner dans l’aperçu</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Read it through: places, dates and some names are not found. The note is not changed.</source>
        <translation>Relisez tout&#xa0;: les lieux, les dates et certains noms ne sont pas détectés. La note n’est pas modifiée.</translation>
    </message>
    <message>
        <source>{0} It is still a draft.</source>
        <translation>{0} C’est encore un brouillon.</translation>
    </message>
    <message>
        <source>De-identified copy</source>
        <translation>Copie désidentifiée</translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation>Masquer aussi</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Masked while ticked</source>
        <translation>Masqué si coché</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The language model is looking for more names…</source>
        <translation>Le modèle de langage cherche d’autres noms…</translation>
    </message>
    <message>
        <source>Saved as {0}. The file is not encrypted.</source>
        <translation>Enregistré sous {0}. Le fichier n’est pas chiffré.</translation>
    </message>
    <message>
        <source>The language model was skipped.</source>
        <translation>L’étape du modèle de langage a été passée.</translation>
    </message>
    <message>
        <source>Only the rules looked for names. {0}</source>
        <translation>Seules les règles ont recherché les noms. {0}</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>identifiant</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>téléphone</translation>
    </message>
    <message>
        <source>email</source>
        <translation>e-mail</translation>
    </message>
    <message>
        <source>date of birth</source>
        <translation>date de naissance</translation>
    </message>
    <message>
        <source>Nothing was found to mask.</source>
        <translation>Rien à masquer n’a été trouvé.</translation>
    </message>
    <message>
        <source>The de-identified text is copied.</source>
        <translation>Le texte désidentifié est copié.</translation>
    </message>
    <message>
        <source>Save the de-identified copy</source>
        <translation>Enregistrer la copie désidentifiée</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Sentences</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>Checking it against the stored notes…</source>
        <translation>Comparaison avec les notes conservées…</translation>
    </message>
    <message>
        <source>Select a row to see its sentences</source>
        <translation>Sélectionnez une ligne pour voir ses phrases</translation>
    </message>
    <message>
        <source>✓ Signed with this term</source>
        <translation>✓ Signée avec ce terme</translation>
    </message>
    <message>
        <source>⚠ The reviewer did not use this term</source>
        <translation>⚠ Le relecteur n’a pas utilisé ce terme</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Would change {0}</source>
        <translation>Modifierait {0}</translation>
    </message>
    <message>
        <source>This sentence has no recording.</source>
        <translation>Cette phrase n’a pas d’enregistrement.</translation>
    </message>
</context>
<context>
    <name>Dictation</name>
    <message>
        <source>Choose the patient and press {0} or Enter. Speak once the bar at the top turns red.</source>
        <translation>Choisissez le patient et appuyez sur {0} ou Entrée. Parlez dès que la barre du haut devient rouge.</translation>
    </message>
    <message>
        <source>Who is this note about?</source>
        <translation>Quel patient cette note concerne-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Dicter</translation>
    </message>
    <message>
        <source>Not recording.</source>
        <translation>Aucun enregistrement en cours.</translation>
    </message>
    <message>
        <source>The note of {0} was cut short.</source>
        <translation>La note de {0} a été interrompue.</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Arrêter la dictée</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>DictionaryScreen</name>
    <message>
        <source>Parts of the dictionary</source>
        <translation>Parties du dictionnaire</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Traitement en cours</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Écarter</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Working</source>
        <translation>Traitement en cours</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Add an entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Edit the entry</source>
        <translation>Modifier l’entrée</translation>
    </message>
    <message>
        <source>Merge into one term</source>
        <translation>Fusionner en un seul terme</translation>
    </message>
    <message>
        <source>Empty: found by sound alone</source>
        <translation>Vide&#xa0;: trouvé par le son uniquement</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Toutes les langues</translation>
    </message>
    <message>
        <source>Ambiguous: it can mean something else, so always check it</source>
        <translation>Ambigu&#xa0;: peut avoir un autre sens, donc toujours à vérifier</translation>
    </message>
    <message>
        <source>Use this spelling for every heard form of the term</source>
        <translation>Utiliser cette graphie pour toutes les formes entendues du terme</translation>
    </message>
    <message>
        <source>Save and approve</source>
        <translation>Enregistrer et approuver</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forme écrite</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Forme entendue</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impact</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Type the term first.</source>
        <translation>Saisissez d’abord le terme.</translation>
    </message>
    <message>
        <source>Saves {0}.</source>
        <translation>Sera enregistré&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Saved {0}.</source>
        <translation>Enregistré&#xa0;: {0}.</translation>
    </message>
</context>
<context>
    <name>EraseForm</name>
    <message>
        <source>This draft is a mistake</source>
        <translation>Ce brouillon est une erreur</translation>
    </message>
    <message>
        <source>Consent to the recording was withdrawn</source>
        <translation>Le consentement à l’enregistrement a été retiré</translation>
    </message>
    <message>
        <source>Its text, its audio and what was learned from it go for good. This cannot be undone.</source>
        <translation>Son texte, son audio et ce qui en a été appris seront effacés définitivement. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote</source>
        <translation>Copies hors de Wardnote</translation>
    </message>
    <message>
        <source>Erase this note?</source>
        <translation>Effacer cette note&#xa0;?</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Effacer définitivement</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Effacement…</translation>
    </message>
    <message>
        <source>The note is erased</source>
        <translation>La note est effacée</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Erasing cannot reach these copies. Remove them where they are:</source>
        <translation>L’effacement n’atteint pas ces copies. Supprimez-les là où elles se trouvent&#xa0;:</translation>
    </message>
    <message>
        <source>No copy, export or backup of it was made.</source>
        <translation>Elle n’a fait l’objet d’aucune copie, d’aucun export ni d’aucune sauvegarde.</translation>
    </message>
    <message>
        <source>Copied the note</source>
        <translation>Copie de la note</translation>
    </message>
    <message>
        <source>Copied turns</source>
        <translation>Copie de tours de parole</translation>
    </message>
    <message>
        <source>Copied, de-identified</source>
        <translation>Copie désidentifiée</translation>
    </message>
    <message>
        <source>Selected words, which another program could paste</source>
        <translation>Sélection de mots, qu’un autre programme pouvait coller</translation>
    </message>
    <message>
        <source>Copied words</source>
        <translation>Copie de mots</translation>
    </message>
    <message>
        <source>Backed up the workspace</source>
        <translation>Sauvegarde de l’espace de travail</translation>
    </message>
    <message>
        <source>Exported, de-identified</source>
        <translation>Export désidentifié</translation>
    </message>
    <message>
        <source>Exported as {0}</source>
        <translation>Export au format {0}</translation>
    </message>
</context>
<context>
    <name>EventTimeForm</name>
    <message>
        <source>The time of dictation stays {0}.</source>
        <translation>L’heure de la dictée reste {0}.</translation>
    </message>
    <message>
        <source>When did this happen?</source>
        <translation>Quand cela s’est-il produit&#xa0;?</translation>
    </message>
    <message>
        <source>Time of the event</source>
        <translation>Heure de l’événement</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Définir l’heure</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Import terms</source>
        <translation>Importer des termes</translation>
    </message>
    <message>
        <source>Dictionaries (*.csv *.tsv *.txt *.xlsx *.db)</source>
        <translation>Dictionnaires (*.csv *.tsv *.txt *.xlsx *.db)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export the ward&apos;s terms</source>
        <translation>Exporter les termes du service</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>TSV (*.tsv)</source>
        <translation>TSV (*.tsv)</translation>
    </message>
    <message>
        <source>Wardnote dictionary (*.db)</source>
        <translation>Dictionnaire Wardnote (*.db)</translation>
    </message>
    <message>
        <source>Entries exported to {0}: {1}.</source>
        <translation>Entrées exportées vers {0}&#xa0;: {1}.</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>PDF, to print or file</source>
        <translation>PDF, à imprimer ou à classer</translation>
    </message>
    <message>
        <source>FHIR R4 DocumentReference, for the EMR</source>
        <translation>FHIR R4 DocumentReference, pour le DPI</translation>
    </message>
    <message>
        <source>JSON, for another program</source>
        <translation>JSON, pour un autre programme</translation>
    </message>
    <message>
        <source>SRT subtitles</source>
        <translation>Sous-titres SRT</translation>
    </message>
    <message>
        <source>VTT subtitles</source>
        <translation>Sous-titres VTT</translation>
    </message>
    <message>
        <source>It is not signed, so it is marked as a draft. Undecided words stay as heard.</source>
        <translation>La note n’est pas signée&#xa0;: elle est marquée comme brouillon. Les mots en attente de décision restent tels qu’entendus.</translation>
    </message>
    <message>
        <source>The file names the patient and is not encrypted.</source>
        <translation>Le fichier identifie le patient et n’est pas chiffré.</translation>
    </message>
    <message>
        <source>Export this note</source>
        <translation>Exporter cette note</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement du fichier…</translation>
    </message>
    <message>
        <source>Saved as {0}.</source>
        <translation>Enregistré sous {0}.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({0}). Your earlier work is saved. Check the last step.</source>
        <translation>Une erreur s’est produite ({0}). Votre travail antérieur est enregistré. Vérifiez la dernière action.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Filter notes</source>
        <translation>Filtrer les notes</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Les miennes</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>Non signées</translation>
    </message>
    <message>
        <source>Not yet copied</source>
        <translation>Pas encore copiées</translation>
    </message>
    <message>
        <source>One patient…</source>
        <translation>Un patient…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Since yesterday</source>
        <translation>Depuis hier</translation>
    </message>
    <message>
        <source>Other dates…</source>
        <translation>Autres dates…</translation>
    </message>
</context>
<context>
    <name>FirstRun</name>
    <message>
        <source>At least {0} characters</source>
        <translation>Au moins {0} caractères</translation>
    </message>
    <message>
        <source>Create account</source>
        <translation>Créer le compte</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Create the first account. Notes and recordings stay on this computer, encrypted.</source>
        <translation>Créez le premier compte. Les notes et les enregistrements restent sur cet ordinateur, chiffrés.</translation>
    </message>
    <message>
        <source>Your name, as it should appear on notes</source>
        <translation>Votre nom, tel qu’il figurera sur les notes</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Confirmer le mot de passe</translation>
    </message>
    <message>
        <source>The language you usually dictate in</source>
        <translation>Votre langue de dictée habituelle</translation>
    </message>
    <message>
        <source>I have written this code down</source>
        <translation>J’ai noté ce code</translation>
    </message>
    <message>
        <source>Write the code down and tick the box first.</source>
        <translation>Notez d’abord le code et cochez la case.</translation>
    </message>
    <message>
        <source>Start using Wardnote</source>
        <translation>Commencer avec Wardnote</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Votre code de secours</translation>
    </message>
    <message>
        <source>If the password is forgotten, only this code can unlock the notes. It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>En cas d’oubli du mot de passe, seul ce code peut déverrouiller les notes. Il ne sera plus jamais affiché. Notez-le et conservez-le loin de cet ordinateur.</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>On hold</source>
        <translation>Gelée</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signée</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Time of the event: {0}</source>
        <translation>Heure de l’événement&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Dictated: {0}, {1}</source>
        <translation>Dictée&#xa0;: {0}, {1}</translation>
    </message>
    <message>
        <source>Signed: {0}, {1}</source>
        <translation>Signée&#xa0;: {0}, {1}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Transcription failed. {0}</source>
        <translation>La transcription a échoué. {0}</translation>
    </message>
    <message>
        <source>Transcription is stopped at {0} of {1}. Resume it before signing.</source>
        <translation>La transcription est arrêtée à {0} sur {1}. Reprenez-la avant de signer.</translation>
    </message>
    <message>
        <source>Transcribing: {0} of {1} done.</source>
        <translation>Transcription&#xa0;: {0} sur {1}.</translation>
    </message>
    <message>
        <source>Looking for medical terms…</source>
        <translation>Recherche des termes médicaux…</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Check this computer</source>
        <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
        <source>About Wardnote</source>
        <translation>À propos de Wardnote</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>What the change did</source>
        <translation>Effet de la modification</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>The dictionary has not been changed yet.</source>
        <translation>Le dictionnaire n’a pas encore été modifié.</translation>
    </message>
    <message>
        <source>What the change did: the first {0} of {1}</source>
        <translation>Effet de la modification&#xa0;: les {0} premières entrées sur {1}</translation>
    </message>
    <message>
        <source>Roll back the change to {0}?</source>
        <translation>Révoquer la modification de {0}&#xa0;?</translation>
    </message>
    <message>
        <source>What came from the queue returns to it. Signed notes stay as they are.</source>
        <translation>Ce qui venait de la file d’attente y retourne. Les notes signées restent inchangées.</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Rolled back {0}.</source>
        <translation>Modification révoquée&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} et {1} de plus</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approbation</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajout</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Révocation</translation>
    </message>
    <message>
        <source>{0}, since rolled back</source>
        <translation>{0} (révocation ultérieure)</translation>
    </message>
    <message>
        <source>Not among the ward&apos;s entries</source>
        <translation>Absente des entrées du service</translation>
    </message>
</context>
<context>
    <name>HistoryView</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Transcription</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Earlier transcription, since replaced</source>
        <translation>Transcription antérieure, remplacée depuis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Speech model: {0}</source>
        <translation>Modèle vocal&#xa0;: {0}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Wardnote and its dictionaries: {0}</source>
        <translation>Wardnote et ses dictionnaires&#xa0;: {0}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>version inconnue</translation>
    </message>
    <message>
        <source>Ward dictionary: change {0}</source>
        <translation>Dictionnaire du service&#xa0;: modification {0}</translation>
    </message>
    <message>
        <source>As heard</source>
        <translation>Texte entendu</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Typed: {0}</source>
        <translation>Saisie&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Typed, with no word changed</source>
        <translation>Saisie, sans aucun mot modifié</translation>
    </message>
    <message>
        <source>Added “{1}”</source>
        <translation>Ajout de «&#xa0;{1}&#xa0;»</translation>
    </message>
    <message>
        <source>Deleted “{0}”</source>
        <translation>Suppression de «&#xa0;{0}&#xa0;»</translation>
    </message>
    <message>
        <source>Confirmed that everyone agreed to be recorded</source>
        <translation>Accord de tous pour l’enregistrement confirmé</translation>
    </message>
    <message>
        <source>Accepted: {0}</source>
        <translation>Accepté&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Left “{0}” as heard, not “{1}”</source>
        <translation>«&#xa0;{0}&#xa0;» laissé tel quel, et non «&#xa0;{1}&#xa0;»</translation>
    </message>
    <message>
        <source>Checked a doubtful place: {0}</source>
        <translation>Passage douteux vérifié&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Changed the speaker: {0}</source>
        <translation>Locuteur changé&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Confirmed roles: {0}</source>
        <translation>Rôles confirmés&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Undid a step: {0}</source>
        <translation>Action annulée&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Undid a step</source>
        <translation>Action annulée</translation>
    </message>
    <message>
        <source>Redid a step: {0}</source>
        <translation>Action rétablie&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Redid a step</source>
        <translation>Action rétablie</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signée</translation>
    </message>
</context>
<context>
    <name>ImportForm</name>
    <message>
        <source>Import terms</source>
        <translation>Importer des termes</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Forme entendue</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forme écrite</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>In a conflict, keep ours</source>
        <translation>En cas de conflit, garder nos entrées</translation>
    </message>
    <message>
        <source>Replace ours with the file&apos;s</source>
        <translation>Les remplacer par celles du fichier</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>It is saved as one change, or not at all. History can roll it back.</source>
        <translation>Tout est enregistré en une seule modification, ou rien ne l’est. L’historique permet de la révoquer.</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>Importer {0}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading and checking the file…</source>
        <translation>Lecture et vérification du fichier…</translation>
    </message>
    <message>
        <source>{0} to add · {1} in conflict · {2} refused · {3} already here</source>
        <translation>À ajouter&#xa0;: {0} · En conflit&#xa0;: {1} · Refusées&#xa0;: {2} · Déjà présentes&#xa0;: {3}</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflit</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Ours: {0}</source>
        <translation>La nôtre&#xa0;: {0}</translation>
    </message>
    <message>
        <source>The file has nothing new.</source>
        <translation>Le fichier ne contient rien de nouveau.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>Entries imported: {0}.</source>
        <translation>Entrées importées&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Nothing was imported. {0}</source>
        <translation>Rien n’a été importé. {0}</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>Import audio</source>
        <translation>Importer un audio</translation>
    </message>
    <message>
        <source>Audio ({0})</source>
        <translation>Audio ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>File {0} of {1}: {2}</source>
        <translation>Fichier {0} sur {1}&#xa0;: {2}</translation>
    </message>
    <message>
        <source>Whose recording is this?</source>
        <translation>Quel patient cet enregistrement concerne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Not imported: {0}</source>
        <translation>Non importé&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Wardnote is open already, and is busy. Look for its window.</source>
        <translation>Wardnote est déjà ouvert et occupé. Cherchez sa fenêtre.</translation>
    </message>
    <message>
        <source>Wardnote is open under the system account {0}. Switch to it, or have Wardnote closed there.</source>
        <translation>Wardnote est ouvert sous le compte système {0}. Passez sur ce compte, ou faites-y fermer Wardnote.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Click a key, then press the new key, the foot pedal or the microphone&apos;s button.</source>
        <translation>Cliquez sur un raccourci, puis appuyez sur la nouvelle touche, la pédale ou le bouton du microphone.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Raccourcis par défaut</translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Every key works while a Korean or Vietnamese input method is on.</source>
        <translation>Tous les raccourcis fonctionnent avec une méthode de saisie coréenne ou vietnamienne.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>Spoken language</source>
        <translation>Langue parlée</translation>
    </message>
</context>
<context>
    <name>LevelMeter</name>
    <message>
        <source>Microphone level</source>
        <translation>Niveau du microphone</translation>
    </message>
    <message>
        <source>The microphone hears nothing. Check that it is not muted, and speak closer.</source>
        <translation>Le microphone ne capte rien. Vérifiez qu’il n’est pas coupé et parlez plus près.</translation>
    </message>
    <message>
        <source>Too loud: the sound is distorted. Hold the microphone further away.</source>
        <translation>Trop fort&#xa0;: le son est saturé. Éloignez le microphone.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>This list cannot be imported</source>
        <translation>Cette liste ne peut pas être importée</translation>
    </message>
    <message>
        <source>Nothing has changed. Correct these rows in the file, and import it again.</source>
        <translation>Rien n’a changé. Corrigez ces lignes dans le fichier, puis réimportez-le.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Import this list?</source>
        <translation>Importer cette liste&#xa0;?</translation>
    </message>
    <message>
        <source>Patients on it: {0}. Leaving the list: {1}. Their notes stay.</source>
        <translation>Patients sur la liste&#xa0;: {0}. Quittent la liste&#xa0;: {1}. Leurs notes sont conservées.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Another bed</source>
        <translation>Autre lit</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>IPP</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Leaves the list</source>
        <translation>Quitte la liste</translation>
    </message>
</context>
<context>
    <name>LlmLine</name>
    <message>
        <source>The language model is still reading. You need not wait for it.</source>
        <translation>Le modèle de langage lit encore la note. Inutile de l’attendre.</translation>
    </message>
    <message>
        <source>Model&apos;s edits refused: {0}</source>
        <translation>Corrections du modèle refusées&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>LlmSection</name>
    <message>
        <source>Language model</source>
        <translation>Modèle de langage</translation>
    </message>
    <message>
        <source>Optional. A model run by Ollama reads each new note and suggests terms and roles. Every suggestion is one to check, and signing never waits for it.</source>
        <translation>Facultatif. Un modèle exécuté par Ollama lit chaque nouvelle note et suggère des termes et des rôles. Toutes ses suggestions sont à vérifier, et la signature ne l’attend jamais.</translation>
    </message>
    <message>
        <source>None: notes stay on this computer</source>
        <translation>Aucun&#xa0;: les notes restent sur cet ordinateur</translation>
    </message>
    <message>
        <source>Test and list models</source>
        <translation>Tester et lister les modèles</translation>
    </message>
    <message>
        <source>Roles, words, roles (usual)</source>
        <translation>Rôles, mots, rôles (habituel)</translation>
    </message>
    <message>
        <source>Words, roles, words</source>
        <translation>Mots, rôles, mots</translation>
    </message>
    <message>
        <source>Roles, words</source>
        <translation>Rôles, mots</translation>
    </message>
    <message>
        <source>Words, roles</source>
        <translation>Mots, rôles</translation>
    </message>
    <message>
        <source>Words only (quickest)</source>
        <translation>Mots seuls (le plus rapide)</translation>
    </message>
    <message>
        <source>Roles, words, roles, words, roles (slowest)</source>
        <translation>Rôles, mots, rôles, mots, rôles (le plus lent)</translation>
    </message>
    <message>
        <source>{0} is recommended, but it is unmeasured: nobody has tested it on clinical notes.</source>
        <translation>{0} est recommandé, mais non évalué&#xa0;: personne ne l’a testé sur des notes cliniques.</translation>
    </message>
    <message>
        <source>For an administrator: the one server in the hospital that may be sent notes.</source>
        <translation>Pour un administrateur&#xa0;: le seul serveur de l’hôpital auquel des notes peuvent être envoyées.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Order of passes in a conversation (a dictation gets words only)</source>
        <translation>Ordre des passes pour une conversation (mots seuls pour une dictée)</translation>
    </message>
    <message>
        <source>Ollama&apos;s address</source>
        <translation>Adresse d’Ollama</translation>
    </message>
    <message>
        <source>On-premises server</source>
        <translation>Serveur de l’établissement</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>{0} (recommended)</source>
        <translation>{0} (recommandé)</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Non enregistré. {0}</translation>
    </message>
    <message>
        <source>Send the text of notes to {0}?</source>
        <translation>Envoyer le texte des notes à {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Only an administrator should allow this, for a server that the hospital runs. Unless the address starts with https://, the text crosses the network unencrypted.</source>
        <translation>Seul un administrateur devrait l’autoriser, pour un serveur géré par l’hôpital. Si l’adresse ne commence pas par https://, le texte circule sur le réseau sans chiffrement.</translation>
    </message>
    <message>
        <source>Allow this server</source>
        <translation>Autoriser ce serveur</translation>
    </message>
    <message>
        <source>Asking {0}…</source>
        <translation>Interrogation de {0}…</translation>
    </message>
</context>
<context>
    <name>LockScreen</name>
    <message>
        <source>Stop recording</source>
        <translation>Arrêter la dictée</translation>
    </message>
    <message>
        <source>It stops after {0} minutes locked, or when someone else signs in.</source>
        <translation>L’enregistrement s’arrête après {0} min de verrouillage, ou si une autre personne se connecte.</translation>
    </message>
    <message>
        <source>The recording has stopped. Sign in to check the note.</source>
        <translation>L’enregistrement s’est arrêté. Connectez-vous pour vérifier la note.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Enregistrement</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Wardnote demo</source>
        <translation>Démo de Wardnote</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Signed in as {0}</source>
        <translation>Session de {0}</translation>
    </message>
    <message>
        <source>No note is open</source>
        <translation>Aucune note n’est ouverte</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Only a nurse&apos;s account can work with notes.</source>
        <translation>Seul un compte infirmier peut travailler sur les notes.</translation>
    </message>
    <message>
        <source>This account has no rights yet</source>
        <translation>Ce compte n’a encore aucun droit</translation>
    </message>
    <message>
        <source>Ask an administrator to give it some.</source>
        <translation>Demandez à un administrateur de lui en attribuer.</translation>
    </message>
    <message>
        <source>You can record, but no text will appear yet. Tell your administrator this:</source>
        <translation>Vous pouvez dicter, mais aucun texte n’apparaîtra encore. Signalez ceci à votre administrateur&#xa0;:</translation>
    </message>
    <message>
        <source>Demo: nothing here is kept</source>
        <translation>Démo&#xa0;: rien n’est conservé</translation>
    </message>
    <message>
        <source>Dictate a note, or drop a recording anywhere in this window.</source>
        <translation>Dictez une note, ou déposez un enregistrement n’importe où dans cette fenêtre.</translation>
    </message>
    <message>
        <source>The note that was open has been erased.</source>
        <translation>La note qui était ouverte a été effacée.</translation>
    </message>
    <message>
        <source>Stop recording and close Wardnote?</source>
        <translation>Arrêter l’enregistrement et fermer Wardnote&#xa0;?</translation>
    </message>
    <message>
        <source>Everything said so far is kept. The note will be finished when Wardnote next opens.</source>
        <translation>Tout ce qui a été dit est conservé. La note sera terminée à la prochaine ouverture de Wardnote.</translation>
    </message>
    <message>
        <source>Close Wardnote?</source>
        <translation>Fermer Wardnote&#xa0;?</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>An addendum that you or a colleague began is not signed, and will be lost.</source>
        <translation>Un addendum commencé par vous ou un collègue n’est pas signé, et sera perdu.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Arrêter et fermer</translation>
    </message>
    <message>
        <source>Dictionary · {0} new</source>
        <translation>Dictionnaire · {0} à voir</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
</context>
<context>
    <name>MicrophoneSection</name>
    <message>
        <source>Dictation</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Changes are saved at once, and apply from the next recording.</source>
        <translation>Les modifications sont prises en compte aussitôt et s’appliquent dès le prochain enregistrement.</translation>
    </message>
    <message>
        <source>Test the microphone</source>
        <translation>Tester le microphone</translation>
    </message>
    <message>
        <source>The language that a new note starts in</source>
        <translation>Langue par défaut d’une nouvelle note</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Microphone</translation>
    </message>
    <message>
        <source>The computer&apos;s default</source>
        <translation>Celui de l’ordinateur par défaut</translation>
    </message>
    <message>
        <source>{0} (not connected)</source>
        <translation>{0} (non branché)</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>Speak as you would dictate. The bars should pass the middle. Nothing is kept.</source>
        <translation>Parlez comme pour une dictée. Les barres doivent dépasser le milieu. Rien n’est conservé.</translation>
    </message>
</context>
<context>
    <name>MoveForm</name>
    <message>
        <source>The reason becomes an addendum, so do not name either patient in it. If the note is already in the wrong chart, remove it there too.</source>
        <translation>Le motif devient un addendum&#xa0;: n’y nommez aucun des deux patients. Si la note figure déjà dans le mauvais dossier patient, retirez-la aussi de ce dossier.</translation>
    </message>
    <message>
        <source>Move this signed note</source>
        <translation>Déplacer cette note signée</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>NameForm</name>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>All of this patient&apos;s notes will show the new spelling, signed ones too. If a note is about someone else, move the note instead.</source>
        <translation>Toutes les notes de ce patient, même signées, afficheront la nouvelle orthographe. Si une note concerne quelqu’un d’autre, déplacez plutôt la note.</translation>
    </message>
    <message>
        <source>Correct a misspelt name</source>
        <translation>Corriger un nom mal orthographié</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>Nom du patient</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>NoteForm</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>NoteList</name>
    <message>
        <source>Note {0}</source>
        <translation>Note {0}</translation>
    </message>
</context>
<context>
    <name>NoteMenu</name>
    <message>
        <source>This note</source>
        <translation>Cette note</translation>
    </message>
    <message>
        <source>Release the hold</source>
        <translation>Lever le gel</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Geler</translation>
    </message>
    <message>
        <source>Signed, but nothing was copied. {0}</source>
        <translation>Note signée, mais rien n’a été copié. {0}</translation>
    </message>
    <message>
        <source>Signed and copied. Paste it into the chart of {0}.</source>
        <translation>Note signée et copiée. Collez-la dans le dossier de {0}.</translation>
    </message>
    <message>
        <source>Transcribe this recording again in {0}?</source>
        <translation>Retranscrire cet enregistrement en {0}&#xa0;?</translation>
    </message>
    <message>
        <source>The text, and every correction made to it, will be replaced. This cannot be undone.</source>
        <translation>Le texte et toutes ses corrections seront remplacés. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>Retranscrire</translation>
    </message>
    <message>
        <source>The addendum is signed. Copy the note again for the chart.</source>
        <translation>L’addendum est signé. Copiez de nouveau la note pour le dossier patient.</translation>
    </message>
    <message>
        <source>The time of the event is set.</source>
        <translation>L’heure de l’événement est définie.</translation>
    </message>
    <message>
        <source>It is filed under {0}. Choose the patient to move it to.</source>
        <translation>Elle est classée sous {0}. Choisissez le patient vers qui la déplacer.</translation>
    </message>
    <message>
        <source>Whose note is this?</source>
        <translation>À quel patient rattacher cette note&#xa0;?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Moved to {0}.</source>
        <translation>Note déplacée vers {0}.</translation>
    </message>
    <message>
        <source>If its audio is older than the ward keeps audio, that is erased soon after.</source>
        <translation>Si son audio dépasse la durée de conservation du service, il sera effacé peu après.</translation>
    </message>
    <message>
        <source>Release the hold?</source>
        <translation>Lever le gel&#xa0;?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Lever le gel</translation>
    </message>
    <message>
        <source>Neither it nor its audio can be erased until an administrator releases it.</source>
        <translation>Ni la note ni son audio ne pourront être effacés tant qu’un administrateur n’aura pas levé le gel.</translation>
    </message>
    <message>
        <source>Put this note on hold?</source>
        <translation>Geler cette note&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PasswordSection</name>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>What is done with your password is recorded under your name, so keep it to yourself.</source>
        <translation>Ce qui est fait avec votre mot de passe est tracé à votre nom&#xa0;: ne le communiquez à personne.</translation>
    </message>
    <message>
        <source>At least {0} characters</source>
        <translation>Au moins {0} caractères</translation>
    </message>
    <message>
        <source>Change my password</source>
        <translation>Changer mon mot de passe</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Mot de passe actuel</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Confirmer le nouveau mot de passe</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
    <message>
        <source>Your password has been changed.</source>
        <translation>Votre mot de passe a été changé.</translation>
    </message>
</context>
<context>
    <name>Patient</name>
    <message>
        <source>ID {0}</source>
        <translation>IPP {0}</translation>
    </message>
    <message>
        <source>Bed {0}</source>
        <translation>Lit {0}</translation>
    </message>
</context>
<context>
    <name>PatientChooser</name>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>Patients récents et liste du service</translation>
    </message>
    <message>
        <source>Name, ID or bed</source>
        <translation>Nom, IPP ou lit</translation>
    </message>
    <message>
        <source>Whose notes?</source>
        <translation>Les notes de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a patient from the list, or enter a whole ID.</source>
        <translation>Choisissez un patient dans la liste, ou saisissez un IPP complet.</translation>
    </message>
</context>
<context>
    <name>PatientForm</name>
    <message>
        <source>Type a name, or scan the wristband</source>
        <translation>Saisissez un nom ou scannez le bracelet</translation>
    </message>
    <message>
        <source>&amp;Dictation: one voice</source>
        <translation>&amp;Dictée&#xa0;: une voix</translation>
    </message>
    <message>
        <source>&amp;Conversation: several voices</source>
        <translation>&amp;Conversation&#xa0;: plusieurs voix</translation>
    </message>
    <message>
        <source>Everyone in it has &amp;agreed to be recorded</source>
        <translation>Tous les participants ont &amp;accepté d’être enregistrés</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>Nom du patient</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>IPP</translation>
    </message>
    <message>
        <source>Bed (optional)</source>
        <translation>Lit (facultatif)</translation>
    </message>
    <message>
        <source>Recent patients and the ward list</source>
        <translation>Patients récents et liste du service</translation>
    </message>
    <message>
        <source>An ID went into the wrong field. Scan or type it again.</source>
        <translation>Un IPP a été saisi dans le mauvais champ. Scannez-le ou saisissez-le à nouveau.</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>Langue parlée</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Skip this file</source>
        <translation>Ignorer ce fichier</translation>
    </message>
    <message>
        <source>Check that this is {0}, then press Enter.</source>
        <translation>Vérifiez qu’il s’agit de {0}, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>This ID is new here. Check it, and type the patient&apos;s name.</source>
        <translation>Cet IPP est nouveau ici. Vérifiez-le et saisissez le nom du patient.</translation>
    </message>
    <message>
        <source>A conversation needs everyone&apos;s consent. Tick the box once you have it.</source>
        <translation>Une conversation exige le consentement de tous. Cochez la case une fois celui-ci obtenu.</translation>
    </message>
</context>
<context>
    <name>PolicySection</name>
    <message>
        <source>Ward policy</source>
        <translation>Règles du service</translation>
    </message>
    <message>
        <source>These apply to everyone who uses this computer. Changes are saved at once, and audited.</source>
        <translation>Elles s’appliquent à tous les utilisateurs de cet ordinateur. Les modifications sont aussitôt enregistrées et tracées.</translation>
    </message>
    <message>
        <source>Start copied text with the patient&apos;s name and ID</source>
        <translation>Commencer le texte copié par le nom et l’IPP du patient</translation>
    </message>
    <message>
        <source>minutes ({0} to {1})</source>
        <translation>minutes ({0} à {1})</translation>
    </message>
    <message>
        <source>seconds ({0} to {1})</source>
        <translation>secondes ({0} à {1})</translation>
    </message>
    <message>
        <source>Lock when Wardnote has not been used for</source>
        <translation>Verrouiller Wardnote après une inactivité de</translation>
    </message>
    <message>
        <source>Stop a recording behind the lock after</source>
        <translation>Écran verrouillé, arrêter l’enregistrement après</translation>
    </message>
    <message>
        <source>Clear a copied note from the clipboard after</source>
        <translation>Retirer une note copiée du presse-papiers après</translation>
    </message>
    <message>
        <source>That makes a paste into the wrong chart easy to see.</source>
        <translation>Un collage dans le mauvais dossier patient se repère ainsi facilement.</translation>
    </message>
</context>
<context>
    <name>QueueTab</name>
    <message>
        <source>Queue</source>
        <translation>File d’attente</translation>
    </message>
    <message>
        <source>Heard as</source>
        <translation>Forme entendue</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forme écrite</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Motif d’attente</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Saisi</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Back in the queue: {0}.</source>
        <translation>De retour dans la file d’attente&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Dismissed {0}.</source>
        <translation>Écarté&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Show waiting</source>
        <translation>Voir en attente</translation>
    </message>
    <message>
        <source>Show dismissed</source>
        <translation>Voir les écartés</translation>
    </message>
    <message>
        <source>Nothing has been dismissed.</source>
        <translation>Rien n’a été écarté.</translation>
    </message>
    <message>
        <source>Nothing is waiting. Corrected terms appear here once their note is signed.</source>
        <translation>Rien en attente. Les termes corrigés apparaissent ici une fois leur note signée.</translation>
    </message>
    <message>
        <source>{0} of {1} selected</source>
        <translation>Sélection&#xa0;: {0} sur {1}</translation>
    </message>
    <message>
        <source>Approved as ambiguous: {0}.</source>
        <translation>Approuvé comme ambigu&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Approved {0}.</source>
        <translation>Approuvé&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Checking the selected rows…</source>
        <translation>Vérification des lignes sélectionnées…</translation>
    </message>
    <message>
        <source>{0} of these {1} rows have warnings</source>
        <translation>Lignes avec avertissement&#xa0;: {0} sur {1}</translation>
    </message>
    <message>
        <source>Ordinary words are approved as ambiguous. Rows that are not allowed stay in the queue.</source>
        <translation>Les mots courants sont approuvés comme ambigus. Les lignes non autorisées restent dans la file d’attente.</translation>
    </message>
    <message>
        <source>Approve {0}</source>
        <translation>Approuver ({0})</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation>Seconde approbation</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>Souvent rejeté</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Non approuvé</translation>
    </message>
    <message>
        <source>Reviewers keep rejecting it, so it is one to check again.</source>
        <translation>Les relecteurs le rejettent régulièrement&#xa0;: il est de nouveau à vérifier.</translation>
    </message>
    <message>
        <source>It is in the dictionary&apos;s file, but nobody here has approved it.</source>
        <translation>Il figure dans le fichier du dictionnaire, mais personne ici ne l’a approuvé.</translation>
    </message>
</context>
<context>
    <name>RecordingBar</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Wait for the microphone…</source>
        <translation>Attendez le microphone…</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Enregistrement</translation>
    </message>
</context>
<context>
    <name>RecoveryCode</name>
    <message>
        <source>I have written this code down</source>
        <translation>J’ai noté ce code</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>It is shown only now. Write it down and keep it away from this computer.</source>
        <translation>Il ne sera plus jamais affiché. Notez-le et conservez-le loin de cet ordinateur.</translation>
    </message>
    <message>
        <source>The new recovery code</source>
        <translation>Nouveau code de secours</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Wardnote cannot open</source>
        <translation>Wardnote ne peut pas s’ouvrir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>RefusedList</name>
    <message>
        <source>Refused edits</source>
        <translation>Corrections refusées</translation>
    </message>
    <message>
        <source>“{0}” to “{1}”
{2}</source>
        <translation>«&#xa0;{0}&#xa0;» en «&#xa0;{1}&#xa0;»
{2}</translation>
    </message>
    <message>
        <source>The language model proposed these, and the safety check kept them out of the note. If one is right, listen and type it yourself.</source>
        <translation>Le modèle de langage a proposé ces corrections, et le contrôle de sécurité les a exclues de la note. Si l’une est juste, écoutez et saisissez-la vous-même.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>RetentionSection</name>
    <message>
        <source>Retention</source>
        <translation>Conservation</translation>
    </message>
    <message>
        <source>No audio is erased until you set a period. The text of a note is kept, and so is the audio of drafts and of notes on hold.</source>
        <translation>Aucun audio n’est effacé tant que vous n’avez pas fixé de durée. Le texte des notes est conservé, de même que l’audio des brouillons et des notes gelées.</translation>
    </message>
    <message>
        <source>Erase audio this many days after signing</source>
        <translation>Effacer l’audio ce nombre de jours après la signature</translation>
    </message>
    <message>
        <source>Days after signing</source>
        <translation>Jours après la signature</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Release the hold…</source>
        <translation>Lever le gel…</translation>
    </message>
    <message>
        <source>Notes on hold</source>
        <translation>Notes gelées</translation>
    </message>
    <message>
        <source>No note is on hold.</source>
        <translation>Aucune note n’est gelée.</translation>
    </message>
    <message>
        <source>Note number or patient ID</source>
        <translation>N° de note ou IPP</translation>
    </message>
    <message>
        <source>Erase this conversation…</source>
        <translation>Effacer cette conversation…</translation>
    </message>
    <message>
        <source>Conversations found</source>
        <translation>Conversations trouvées</translation>
    </message>
    <message>
        <source>Withdrawn consent</source>
        <translation>Retrait du consentement</translation>
    </message>
    <message>
        <source>Find conversations</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>In force: audio is kept for good.</source>
        <translation>En vigueur&#xa0;: l’audio est conservé sans limite de durée.</translation>
    </message>
    <message>
        <source>In force: days that audio is kept after signing: {0}.</source>
        <translation>En vigueur&#xa0;: jours de conservation de l’audio après la signature&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Recordings that this erases now: {0}. Others follow as they reach that age. Erased audio cannot be brought back, even by restoring a backup over this workspace.</source>
        <translation>Enregistrements qui seront effacés immédiatement&#xa0;: {0}. Les autres suivront en atteignant cette ancienneté. Un audio effacé est irrécupérable, même en restaurant une sauvegarde sur cet espace de travail.</translation>
    </message>
    <message>
        <source>Erase audio older than {0} days?</source>
        <translation>Effacer l’audio de plus de {0} jours&#xa0;?</translation>
    </message>
    <message>
        <source>Save and erase</source>
        <translation>Enregistrer et effacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>It can then be erased, and its audio will be if the period is over.</source>
        <translation>Elle pourra alors être effacée, et son audio le sera si la durée de conservation est écoulée.</translation>
    </message>
    <message>
        <source>Release the hold on this note?</source>
        <translation>Lever le gel de cette note&#xa0;?</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Lever le gel</translation>
    </message>
    <message>
        <source>No conversation has that note number or patient ID.</source>
        <translation>Aucune conversation ne correspond à ce numéro de note ou à cet IPP.</translation>
    </message>
    <message>
        <source>Note {0} is erased.</source>
        <translation>La note {0} est effacée.</translation>
    </message>
    <message>
        <source>Copies outside Wardnote that are yours to deal with: {0}.</source>
        <translation>Copies hors de Wardnote dont vous devez vous occuper&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>These copies have left Wardnote, and are not erased:</source>
        <translation>Ces copies sont sorties de Wardnote et ne sont pas effacées&#xa0;:</translation>
    </message>
    <message>
        <source>It has never been copied, exported or backed up.</source>
        <translation>Elle n’a jamais été copiée, exportée ni sauvegardée.</translation>
    </message>
    <message>
        <source>Its audio, its text and what was learned from it cannot be brought back.</source>
        <translation>Son audio, son texte et ce qui en a été appris seront irrécupérables.</translation>
    </message>
    <message>
        <source>Erase this conversation for good?</source>
        <translation>Effacer définitivement cette conversation&#xa0;?</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Sign and copy</source>
        <translation>Signer et copier</translation>
    </message>
    <message>
        <source>Copy again</source>
        <translation>Copier à nouveau</translation>
    </message>
    <message>
        <source>Not signed, and nothing was copied. {0}</source>
        <translation>Note non signée, et rien n’a été copié. {0}</translation>
    </message>
</context>
<context>
    <name>Role</name>
    <message>
        <source>Clinician</source>
        <translation>Soignant</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Proche</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Interprète</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
</context>
<context>
    <name>RolesForm</name>
    <message>
        <source>Says</source>
        <translation>Propos</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Detail (optional)</source>
        <translation>Précision (facultatif)</translation>
    </message>
    <message>
        <source>A role holds for the whole note. A detail takes its place in the signed text.</source>
        <translation>Un rôle vaut pour toute la note. Une précision le remplace dans le texte signé.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>Qui parle&#xa0;?</translation>
    </message>
    <message>
        <source>Confirm roles</source>
        <translation>Confirmer les rôles</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Role of speaker {0}</source>
        <translation>Rôle du locuteur {0}</translation>
    </message>
    <message>
        <source>Detail for speaker {0}</source>
        <translation>Précision pour le locuteur {0}</translation>
    </message>
    <message>
        <source>nurse, daughter…</source>
        <translation>infirmière, fille…</translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Worklist</source>
        <translation>Liste de travail</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Not saved. {0}</source>
        <translation>Non enregistré. {0}</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Sections</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>{0} sure</source>
        <translation>{0} sûre(s)</translation>
    </message>
    <message>
        <source>{0} to check</source>
        <translation>{0} à vérifier</translation>
    </message>
    <message>
        <source>{0} doubtful</source>
        <translation>{0} douteux</translation>
    </message>
    <message>
        <source>It is not in the note yet. It is kept for you until Wardnote closes.</source>
        <translation>Il n’est pas encore dans la note. Il vous est gardé jusqu’à la fermeture de Wardnote.</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Non signé</translation>
    </message>
    <message>
        <source>Your addendum</source>
        <translation>Votre addendum</translation>
    </message>
    <message>
        <source>Use {0}</source>
        <translation>Choisir {0}</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sûre</translation>
    </message>
    <message>
        <source>Check this one</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Acceptée</translation>
    </message>
    <message>
        <source>Left as heard</source>
        <translation>Laissé tel quel</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Matched by sound</source>
        <translation>Trouvé par le son</translation>
    </message>
    <message>
        <source>Learned on this ward</source>
        <translation>Appris dans ce service</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modèle de langage</translation>
    </message>
    <message>
        <source>Heard: {0}</source>
        <translation>Entendu&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Easily confused with {0}</source>
        <translation>Risque de confusion avec {0}</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Médicament</translation>
    </message>
    <message>
        <source>Dose</source>
        <translation>Dose</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Négation</translation>
    </message>
    <message>
        <source>Side of the body</source>
        <translation>Côté du corps</translation>
    </message>
    <message>
        <source>Unknown name</source>
        <translation>Nom inconnu</translation>
    </message>
    <message>
        <source>Incomplete unit</source>
        <translation>Unité incomplète</translation>
    </message>
    <message>
        <source>Error-prone notation</source>
        <translation>Notation à risque d’erreur</translation>
    </message>
    <message>
        <source>Spoken correction</source>
        <translation>Correction orale</translation>
    </message>
    <message>
        <source>Repeated words</source>
        <translation>Mots répétés</translation>
    </message>
    <message>
        <source>Perhaps never said</source>
        <translation>Peut-être jamais dit</translation>
    </message>
    <message>
        <source>Speech without text</source>
        <translation>Paroles sans texte</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Autre langue</translation>
    </message>
    <message>
        <source>Speaker changed</source>
        <translation>Locuteur changé</translation>
    </message>
    <message>
        <source>A word on its own</source>
        <translation>Mot isolé</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>Worth a listen</source>
        <translation>À réécouter</translation>
    </message>
    <message>
        <source>If one of these was said, choose it:</source>
        <translation>Si l’un de ces termes a été dit, choisissez-le&#xa0;:</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signée</translation>
    </message>
    <message>
        <source>This note can no longer be changed.</source>
        <translation>Cette note ne peut plus être modifiée.</translation>
    </message>
    <message>
        <source>{0} left to review</source>
        <translation>Encore {0} à relire</translation>
    </message>
    <message>
        <source>Press {0} for the next one, or type anywhere to correct the text.</source>
        <translation>Appuyez sur {0} pour passer au suivant, ou corrigez directement dans le texte.</translation>
    </message>
    <message>
        <source>Dictating</source>
        <translation>Dictée en cours</translation>
    </message>
    <message>
        <source>The text appears at each pause in your speech.</source>
        <translation>Le texte apparaît chaque fois que vous marquez une pause.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Pas encore terminé</translation>
    </message>
    <message>
        <source>The recording is kept. Press {4} to go on transcribing it.</source>
        <translation>L’enregistrement est conservé. Appuyez sur {4} pour poursuivre la transcription.</translation>
    </message>
    <message>
        <source>You can review the text as it arrives.</source>
        <translation>Vous pouvez relire le texte au fur et à mesure.</translation>
    </message>
    <message>
        <source>No text</source>
        <translation>Aucun texte</translation>
    </message>
    <message>
        <source>There is nothing to sign. Listen to the recording, and check the language.</source>
        <translation>Il n’y a rien à signer. Écoutez l’enregistrement et vérifiez la langue.</translation>
    </message>
    <message>
        <source>Finding the speakers</source>
        <translation>Séparation des locuteurs</translation>
    </message>
    <message>
        <source>Read the text through meanwhile.</source>
        <translation>Relisez le texte en attendant.</translation>
    </message>
    <message>
        <source>Who is speaking?</source>
        <translation>Qui parle&#xa0;?</translation>
    </message>
    <message>
        <source>Press {2} if the roles and turns are right, or {3} to change a role.</source>
        <translation>Appuyez sur {2} si les rôles et les tours de parole sont corrects, ou sur {3} pour modifier un rôle.</translation>
    </message>
    <message>
        <source>Ready to sign</source>
        <translation>Prête à signer</translation>
    </message>
    <message>
        <source>Read the note through, then press {1} to sign and copy it.</source>
        <translation>Relisez toute la note, puis appuyez sur {1} pour la signer et la copier.</translation>
    </message>
</context>
<context>
    <name>SignIn</name>
    <message>
        <source>At least {0} characters</source>
        <translation>Au moins {0} caractères</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>An administrator can give you a new password. Or use the ward&apos;s recovery code.</source>
        <translation>Un administrateur peut vous donner un nouveau mot de passe. Sinon, utilisez le code de secours du service.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Code de secours</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>New password again</source>
        <translation>Confirmer le nouveau mot de passe</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Enter your password to carry on, or choose another name to switch user.</source>
        <translation>Saisissez votre mot de passe pour continuer, ou choisissez un autre nom pour changer d’utilisateur.</translation>
    </message>
    <message>
        <source>What you decide and sign is recorded under your name.</source>
        <translation>Vos décisions et vos signatures sont tracées à votre nom.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Set the password and sign in</source>
        <translation>Valider et se connecter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>I forgot my password</source>
        <translation>Mot de passe oublié</translation>
    </message>
    <message>
        <source>The two passwords are not the same.</source>
        <translation>Les deux mots de passe sont différents.</translation>
    </message>
</context>
<context>
    <name>Speakers</name>
    <message>
        <source>Who said the selected words?</source>
        <translation>Qui a dit les mots sélectionnés&#xa0;?</translation>
    </message>
    <message>
        <source>Who said this turn?</source>
        <translation>À qui est ce tour de parole&#xa0;?</translation>
    </message>
    <message>
        <source>Who speaks from here on?</source>
        <translation>Qui parle à partir d’ici&#xa0;?</translation>
    </message>
    <message>
        <source>Turns copied with their roles: {0}.</source>
        <translation>Tours de parole copiés avec leurs rôles&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>{0} This note is not signed yet.</source>
        <translation>{0} Cette note n’est pas encore signée.</translation>
    </message>
    <message>
        <source>A new speaker</source>
        <translation>Nouveau locuteur</translation>
    </message>
</context>
<context>
    <name>SpeakersStrip</name>
    <message>
        <source>Roles confirmed</source>
        <translation>Rôles confirmés</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Telling the speakers apart…</source>
        <translation>Séparation des locuteurs…</translation>
    </message>
</context>
<context>
    <name>SpeechSection</name>
    <message>
        <source>Speech model</source>
        <translation>Modèle vocal</translation>
    </message>
    <message>
        <source>The model that recognises each language, for everyone who uses this computer.</source>
        <translation>Le modèle qui reconnaît chaque langue, pour tous les utilisateurs de cet ordinateur.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>To install another model, run {0}. To adapt one to this ward&apos;s speech, run {1}.</source>
        <translation>Pour installer un autre modèle, lancez {0}. Pour en adapter un aux voix du service, lancez {1}.</translation>
    </message>
    <message>
        <source>Not installed, so this language cannot be transcribed.</source>
        <translation>Non installé, cette langue ne peut donc pas être transcrite.</translation>
    </message>
    <message>
        <source>Adapted from {0} for {1}.</source>
        <translation>Adapté de {0} ({1}).</translation>
    </message>
    <message>
        <source>Not recommended for this language.</source>
        <translation>Déconseillé pour cette langue.</translation>
    </message>
    <message>
        <source>Not recommended: it was not compared on held-out terms.</source>
        <translation>Déconseillé&#xa0;: il n’a pas été comparé sur des termes de test.</translation>
    </message>
    <message>
        <source>Errors on held-out speech: terms {0} → {1}, other words {2} → {3}.</source>
        <translation>Erreurs sur la parole de test&#xa0;: termes {0} → {1}, autres mots {2} → {3}.</translation>
    </message>
    <message>
        <source>Not recommended.</source>
        <translation>Déconseillé.</translation>
    </message>
    <message>
        <source>Recommended.</source>
        <translation>Recommandé.</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Chargement du modèle…</translation>
    </message>
    <message>
        <source>Saved. It applies from the next note.</source>
        <translation>Enregistré. S’applique dès la prochaine note.</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Non enregistré. {0}</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>The note&apos;s text</source>
        <translation>Texte de la note</translation>
    </message>
    <message>
        <source>No words were recognised here.</source>
        <translation>Aucun mot n’a été reconnu ici.</translation>
    </message>
    <message>
        <source>No words were recognised here. Listen, and type what was said.</source>
        <translation>Aucun mot n’a été reconnu ici. Écoutez, puis saisissez ce qui a été dit.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>This note has no recording.</source>
        <translation>Cette note n’a pas d’enregistrement.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>The audio was erased ({0}).</source>
        <translation>L’audio a été effacé ({0}).</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Vanished</name>
    <message>
        <source>Tell your administrator. If the folder was moved or its disk is unplugged, put it back. Otherwise restore the latest backup with this command:</source>
        <translation>Prévenez votre administrateur. Si le dossier a été déplacé ou son disque débranché, remettez-le en place. Sinon, restaurez la dernière sauvegarde avec cette commande&#xa0;:</translation>
    </message>
    <message>
        <source>Start an empty workspace…</source>
        <translation>Créer un espace de travail vide…</translation>
    </message>
    <message>
        <source>The notes are missing</source>
        <translation>Les notes sont introuvables</translation>
    </message>
    <message>
        <source>This folder held Wardnote&apos;s notes and accounts, and they are no longer there.</source>
        <translation>Ce dossier contenait les notes et les comptes de Wardnote, qui ne s’y trouvent plus.</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Start again with no notes and no accounts?</source>
        <translation>Repartir sans aucune note ni aucun compte&#xa0;?</translation>
    </message>
    <message>
        <source>The earlier notes will not be in it, and a backup cannot be merged with it later.</source>
        <translation>Les anciennes notes n’y seront pas, et aucune sauvegarde ne pourra y être fusionnée par la suite.</translation>
    </message>
    <message>
        <source>Start empty</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Not saved. {0}</source>
        <translation>Non enregistré. {0}</translation>
    </message>
</context>
<context>
    <name>WardListSection</name>
    <message>
        <source>Ward list</source>
        <translation>Liste du service</translation>
    </message>
    <message>
        <source>Import today&apos;s patients from Excel or CSV, with a column each for the ID and the name. They can then be chosen from a list, or by scanning a wristband.</source>
        <translation>Importez les patients du jour depuis Excel ou CSV, avec une colonne pour l’IPP et une pour le nom. On peut ensuite les choisir dans une liste ou en scannant un bracelet.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patients</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>IPP</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>On the list</source>
        <translation>Sur la liste</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Correct the name…</source>
        <translation>Corriger le nom…</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>Lecture de {0}…</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No list has been imported.</source>
        <translation>Aucune liste n’a été importée.</translation>
    </message>
    <message>
        <source>Tables ({0})</source>
        <translation>Tableaux ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a ward list</source>
        <translation>Importer une liste du service</translation>
    </message>
    <message>
        <source>Imported. Patients on the list: {0}.</source>
        <translation>Importée. Patients sur la liste&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>The name is corrected.</source>
        <translation>Le nom est corrigé.</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} et {1} de plus</translation>
    </message>
    <message>
        <source>(by sound)</source>
        <translation>(par le son)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Fournie</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvée</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Apprise</translation>
    </message>
    <message>
        <source>Often rejected</source>
        <translation>Souvent rejetée</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>{0}, ambiguous</source>
        <translation>{0}, ambiguë</translation>
    </message>
    <message>
        <source>Drug</source>
        <translation>Médicament</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Symptom</source>
        <translation>Symptôme</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Acte</translation>
    </message>
    <message>
        <source>Medical test</source>
        <translation>Examen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositif</translation>
    </message>
    <message>
        <source>Dressing</source>
        <translation>Pansement</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>Anatomie</translation>
    </message>
    <message>
        <source>Organism</source>
        <translation>Germe</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Substance</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Not yet proposed in a signed note.</source>
        <translation>Pas encore proposé dans une note signée.</translation>
    </message>
    <message>
        <source>Accept rate {0}%: {1} of {2}.</source>
        <translation>Taux d’acceptation de {0}&#xa0;%&#xa0;: {1} sur {2}.</translation>
    </message>
    <message>
        <source>Not allowed. {0}</source>
        <translation>Non autorisé. {0}</translation>
    </message>
    <message>
        <source>Also an ordinary word, so it should always be checked.</source>
        <translation>C’est aussi un mot courant&#xa0;: à vérifier systématiquement.</translation>
    </message>
    <message>
        <source>The same words are already written as {0}.</source>
        <translation>Les mêmes mots s’écrivent déjà {0}.</translation>
    </message>
    <message>
        <source>Looks like a person&apos;s name.</source>
        <translation>Ressemble à un nom de personne.</translation>
    </message>
    <message>
        <source>Signed sentences where reviewers did not use this term: {0}.</source>
        <translation>Phrases signées où les relecteurs n’ont pas utilisé ce terme&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Stored sentences it would change: {0}. Signed notes stay as they are.</source>
        <translation>Phrases conservées que cela modifierait&#xa0;: {0}. Les notes signées restent inchangées.</translation>
    </message>
    <message>
        <source>It would change no stored sentence.</source>
        <translation>Cela ne modifierait aucune phrase conservée.</translation>
    </message>
    <message>
        <source>{0} Only the latest were tried.</source>
        <translation>{0} Seules les plus récentes ont été testées.</translation>
    </message>
    <message>
        <source>A drug stays one to check until a second person approves it, or, if yours is the only account, until you approve it again on a later day.</source>
        <translation>Un médicament reste à vérifier jusqu’à son approbation par une seconde personne ou, si votre compte est le seul, jusqu’à ce que vous l’approuviez de nouveau un autre jour.</translation>
    </message>
    <message>
        <source>Waiting for a second approval: {0}. {1}</source>
        <translation>En attente d’une seconde approbation&#xa0;: {0}. {1}</translation>
    </message>
</context>
<context>
    <name>WorkingSection</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Arrêté avant la fin.</translation>
    </message>
</context>
<context>
    <name>Worklist</name>
    <message>
        <source>Search notes</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Remove the filters</source>
        <translation>Retirer les filtres</translation>
    </message>
</context>
<context>
    <name>WorklistModel</name>
    <message>
        <source>To review</source>
        <translation>À relire</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signée</translation>
    </message>
    <message>
        <source>No notes yet. Those that you record or import appear here.</source>
        <translation>Aucune note pour l’instant. Celles que vous dictez ou importez s’affichent ici.</translation>
    </message>
    <message>
        <source>No note has all of these words. Try fewer, or a word&apos;s beginning.</source>
        <translation>Aucune note ne contient tous ces mots. Essayez-en moins, ou un début de mot.</translation>
    </message>
    <message>
        <source>Every note is signed.</source>
        <translation>Toutes les notes sont signées.</translation>
    </message>
    <message>
        <source>Every note has been copied.</source>
        <translation>Toutes les notes ont été copiées.</translation>
    </message>
    <message>
        <source>No note fits. Try fewer filters.</source>
        <translation>Aucune note ne correspond. Essayez moins de filtres.</translation>
    </message>
    <message>
        <source>These are the latest {0}. Search or filter to find older ones.</source>
        <translation>Voici les {0} plus récentes. Recherchez ou filtrez pour voir les autres.</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Non copiée</translation>
    </message>
    <message>
        <source>Signed by {0}</source>
        <translation>Signée par {0}</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>Prête, avec avertissement</translation>
    </message>
    <message>
        <source>Ready to review</source>
        <translation>Prête à relire</translation>
    </message>
    <message>
        <source>Transcription failed</source>
        <translation>Échec de la transcription</translation>
    </message>
    <message>
        <source>Transcription stopped</source>
        <translation>Transcription arrêtée</translation>
    </message>
    <message>
        <source>Recording paused</source>
        <translation>Enregistrement en pause</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Enregistrement</translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation>Transcription…</translation>
    </message>
</context>
<context>
    <name>_Chooser</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
</TS>
