<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Confirm</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This session has ended.</source>
        <translation>Cette session est terminée.</translation>
    </message>
    <message>
        <source>Connect again.</source>
        <translation>Reconnectez-vous.</translation>
    </message>
    <message>
        <source>The connector is at its limit of 512 open connections.</source>
        <translation>Le connecteur a atteint sa limite de 512 connexions ouvertes.</translation>
    </message>
    <message>
        <source>Close some and try again.</source>
        <translation>Fermez-en quelques-unes, puis réessayez.</translation>
    </message>
    <message>
        <source>The request took longer to arrive than the limit of 10 s.</source>
        <translation>La réception de la requête a dépassé la limite de 10&#xa0;s.</translation>
    </message>
    <message>
        <source>The request&apos;s Host is not this computer.</source>
        <translation>L’en-tête Host de la requête ne désigne pas cet ordinateur.</translation>
    </message>
    <message>
        <source>Use 127.0.0.1 in the address.</source>
        <translation>Utilisez 127.0.0.1 dans l’adresse.</translation>
    </message>
    <message>
        <source>Web pages may not use the connector.</source>
        <translation>Les pages web n’ont pas le droit d’utiliser le connecteur.</translation>
    </message>
    <message>
        <source>There is nothing at this path.</source>
        <translation>Il n’y a rien à ce chemin.</translation>
    </message>
    <message>
        <source>The MCP endpoint is /mcp.</source>
        <translation>Le point de terminaison MCP est /mcp.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Cette adresse n’accepte que %1.</translation>
    </message>
    <message>
        <source>The request is not valid HTTP/1.1.</source>
        <translation>La requête n’est pas du HTTP/1.1 valide.</translation>
    </message>
    <message>
        <source>The request head is larger than the limit of 64 KiB.</source>
        <translation>Les en-têtes de la requête dépassent la limite de 64&#xa0;Kio.</translation>
    </message>
    <message>
        <source>The request body is larger than the limit of 4 MiB.</source>
        <translation>Le corps de la requête dépasse la limite de 4&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Un autre programme utilise le port %1.</translation>
    </message>
    <message>
        <source>Close that program, or choose another port in Settings or with “aik config set port”.</source>
        <translation>Fermez ce programme, ou choisissez un autre port dans Paramètres ou avec «&#xa0;aik config set port&#xa0;».</translation>
    </message>
    <message>
        <source>The connector may not listen on port %1.</source>
        <translation>Le connecteur n’a pas le droit d’écouter sur le port %1.</translation>
    </message>
    <message>
        <source>Choose a port above 1023 in Settings or with “aik config set port”.</source>
        <translation>Choisissez un port supérieur à 1023 dans Paramètres ou avec «&#xa0;aik config set port&#xa0;».</translation>
    </message>
    <message>
        <source>The connector is already running for this profile.</source>
        <translation>Le connecteur est déjà en marche pour ce profil.</translation>
    </message>
    <message>
        <source>“aik status” shows it, and “aik stop” ends it.</source>
        <translation>«&#xa0;aik status&#xa0;» l’affiche et «&#xa0;aik stop&#xa0;» l’arrête.</translation>
    </message>
    <message>
        <source>The connector cannot write to its profile, %1.</source>
        <translation>Le connecteur ne peut pas écrire dans son profil, %1.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space on its disk.</source>
        <translation>Vérifiez les autorisations du dossier et l’espace libre sur son disque.</translation>
    </message>
    <message>
        <source>The connector is running but does not answer.</source>
        <translation>Le connecteur est en marche, mais ne répond pas.</translation>
    </message>
    <message>
        <source>End it in the system&apos;s task manager and start it again.</source>
        <translation>Arrêtez-le dans le gestionnaire de tâches du système, puis relancez-le.</translation>
    </message>
    <message>
        <source>The proxy looks up the service&apos;s name.</source>
        <translation>Le proxy se charge de résoudre le nom du service.</translation>
    </message>
    <message>
        <source>The address has no name to look up.</source>
        <translation>L’adresse ne contient aucun nom à résoudre.</translation>
    </message>
    <message>
        <source>The name %1 was found.</source>
        <translation>Le nom %1 a été trouvé.</translation>
    </message>
    <message>
        <source>No proxy is used for this address.</source>
        <translation>Aucun proxy n’est utilisé pour cette adresse.</translation>
    </message>
    <message>
        <source>The proxy %1 lets the request through.</source>
        <translation>Le proxy %1 laisse passer la requête.</translation>
    </message>
    <message>
        <source>%1 accepts connections.</source>
        <translation>%1 accepte les connexions.</translation>
    </message>
    <message>
        <source>The address uses plain http.</source>
        <translation>L’adresse utilise http, sans chiffrement.</translation>
    </message>
    <message>
        <source>The connection is encrypted, with a trusted certificate.</source>
        <translation>La connexion est chiffrée, avec un certificat de confiance.</translation>
    </message>
    <message>
        <source>The service answers (HTTP %1).</source>
        <translation>Le service répond (HTTP %1).</translation>
    </message>
    <message>
        <source>The connector itself speaks MCP for this service.</source>
        <translation>Le connecteur assure lui-même les échanges MCP pour ce service.</translation>
    </message>
    <message>
        <source>The service is used without a key.</source>
        <translation>Le service est utilisé sans clé.</translation>
    </message>
    <message>
        <source>The service accepts its key.</source>
        <translation>Le service accepte sa clé.</translation>
    </message>
    <message>
        <source>Try again later. If it lasts, tell the service&apos;s owner.</source>
        <translation>Réessayez plus tard. Si cela persiste, prévenez le responsable du service.</translation>
    </message>
    <message>
        <source>No free port was found.</source>
        <translation>Aucun port libre n’a été trouvé.</translation>
    </message>
    <message>
        <source>Choose one in Settings.</source>
        <translation>Choisissez-en un dans Paramètres.</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>App d’IA</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Lanceur</translation>
    </message>
    <message>
        <source>Local port</source>
        <translation>Port local</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Clé d’accès</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Trousseau</translation>
    </message>
    <message>
        <source>DNS</source>
        <translation>DNS</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>TCP</source>
        <translation>TCP</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>Négociation</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>Not checked, since another link is broken.</source>
        <translation>Non vérifié, car un autre maillon est rompu.</translation>
    </message>
    <message>
        <source>The service has no key to keep.</source>
        <translation>Le service n’a aucune clé à conserver.</translation>
    </message>
    <message>
        <source>The service key was read from the keychain.</source>
        <translation>La clé de service a été lue dans le trousseau.</translation>
    </message>
    <message>
        <source>The service key was read from %1.</source>
        <translation>La clé de service a été lue dans %1.</translation>
    </message>
    <message>
        <source>The service is on this computer.</source>
        <translation>Le service se trouve sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Check again in a minute.</source>
        <translation>Revérifiez dans une minute.</translation>
    </message>
    <message>
        <source>The service offers no tools.</source>
        <translation>Le service ne propose aucun outil.</translation>
    </message>
    <message>
        <source>Check its address, and what its key may do.</source>
        <translation>Vérifiez son adresse et ce que sa clé permet de faire.</translation>
    </message>
    <message>
        <source>Tools listed: %1.</source>
        <translation>Outils listés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The access key “%1” may use none of the service&apos;s tools.</source>
        <translation>La clé d’accès «&#xa0;%1&#xa0;» ne peut utiliser aucun des outils du service.</translation>
    </message>
    <message>
        <source>Give it more access, or switch tools on.</source>
        <translation>Élargissez son accès, ou activez des outils.</translation>
    </message>
    <message>
        <source>The last real call failed: %1</source>
        <translation>Le dernier appel réel a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wait a minute, then try again.</source>
        <translation>Patientez une minute, puis réessayez.</translation>
    </message>
    <message>
        <source>Try it again. If it still fails, restart the connector.</source>
        <translation>Réessayez. Si l’échec persiste, redémarrez le connecteur.</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>Le trousseau ne répond pas.</translation>
    </message>
    <message>
        <source>Look for a password prompt behind other windows, or log out and in again.</source>
        <translation>Cherchez une demande de mot de passe derrière les autres fenêtres, ou fermez puis rouvrez votre session.</translation>
    </message>
    <message>
        <source>The service took longer than %1 s to answer.</source>
        <translation>Le service a mis plus de %1&#xa0;s à répondre.</translation>
    </message>
    <message>
        <source>The service answers. Requests left in its quota: %1.</source>
        <translation>Le service répond. Requêtes restantes dans son quota&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With the service key “%1”: %2</source>
        <translation>Avec la clé de service «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has the entry “%2”.</source>
        <translation>%1 contient l’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 starts this connector&apos;s launcher.</source>
        <translation>%1 démarre le lanceur de ce connecteur.</translation>
    </message>
    <message>
        <source>%1 is set up, but has not called yet.</source>
        <translation>%1 est configuré, mais n’a pas encore fait d’appel.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Quittez complètement %1, puis rouvrez-le.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 holds a key that this connector never issued.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» dans %2 contient une clé que ce connecteur n’a jamais émise.</translation>
    </message>
    <message>
        <source>Connect the app again, and let that replace the entry.</source>
        <translation>Reconnectez l’app en acceptant de remplacer l’entrée.</translation>
    </message>
    <message>
        <source>An app</source>
        <translation>Une app</translation>
    </message>
    <message>
        <source>%1 has called without a key that the connector knows.</source>
        <translation>%1 a fait un appel sans clé connue du connecteur.</translation>
    </message>
    <message>
        <source>%1 has called with the revoked key “%2”.</source>
        <translation>%1 a fait un appel avec la clé révoquée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has called with the expired key “%2”.</source>
        <translation>%1 a fait un appel avec la clé expirée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Connect that app again, then quit it completely and reopen it.</source>
        <translation>Reconnectez cette app, puis quittez-la complètement et rouvrez-la.</translation>
    </message>
    <message>
        <source>The service has no access key yet.</source>
        <translation>Le service n’a pas encore de clé d’accès.</translation>
    </message>
    <message>
        <source>Access keys that work: %1.</source>
        <translation>Clés d’accès qui fonctionnent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Calls can be recorded.</source>
        <translation>Les appels peuvent être enregistrés.</translation>
    </message>
    <message>
        <source>Calls are refused, because they cannot be recorded. %1</source>
        <translation>Les appels sont refusés, car ils ne peuvent pas être enregistrés. %1</translation>
    </message>
    <message>
        <source>The connector is not running. The launcher starts it when an AI app needs it.</source>
        <translation>Le connecteur est arrêté. Le lanceur le démarre quand une app d’IA en a besoin.</translation>
    </message>
    <message>
        <source>No AI app&apos;s config has an entry for this service.</source>
        <translation>Aucune app d’IA n’a d’entrée pour ce service dans sa configuration.</translation>
    </message>
    <message>
        <source>No AI app uses the launcher for this service.</source>
        <translation>Aucune app d’IA n’utilise le lanceur pour ce service.</translation>
    </message>
    <message>
        <source>The connector is not running.</source>
        <translation>Le connecteur est arrêté.</translation>
    </message>
    <message>
        <source>Open AIK Connector, or run “aik serve”.</source>
        <translation>Ouvrez AIK Connector, ou exécutez «&#xa0;aik serve&#xa0;».</translation>
    </message>
    <message>
        <source>The connector could not move to port %1, and is still on %2.</source>
        <translation>Le connecteur n’a pas pu passer au port %1 et reste sur le port %2.</translation>
    </message>
    <message>
        <source>Choose another port.</source>
        <translation>Choisissez un autre port.</translation>
    </message>
    <message>
        <source>Version %1 of the connector is running, but this is %2.</source>
        <translation>La version %1 du connecteur est en marche, mais celle-ci est la %2.</translation>
    </message>
    <message>
        <source>Quit the connector and start it again.</source>
        <translation>Quittez le connecteur, puis relancez-le.</translation>
    </message>
    <message>
        <source>The connector is listening at %1.</source>
        <translation>Le connecteur écoute à l’adresse %1.</translation>
    </message>
    <message>
        <source>As found %1 s ago: %2</source>
        <translation>Constaté il y a %1&#xa0;s&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not asked now, to spare the service&apos;s quota.</source>
        <translation>Non testé cette fois, pour ménager le quota du service.</translation>
    </message>
    <message>
        <source>It worked %1 s ago. Not asked again, to spare the service&apos;s quota.</source>
        <translation>Cela fonctionnait il y a %1&#xa0;s. Pas de nouveau test, pour ménager le quota du service.</translation>
    </message>
    <message>
        <source>That looks like a key, and names are stored as plain text.</source>
        <translation>Cela ressemble à une clé, or les noms sont enregistrés en clair.</translation>
    </message>
    <message>
        <source>“%1” cannot be used as a name.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir de nom.</translation>
    </message>
    <message>
        <source>Use up to 40 letters from a to z, digits, “-” and “_”.</source>
        <translation>Utilisez 40 caractères au plus&#xa0;: lettres de a à z, chiffres, «&#xa0;-&#xa0;» et «&#xa0;_&#xa0;».</translation>
    </message>
    <message>
        <source>Use one line of up to 80 characters, without “/”.</source>
        <translation>Utilisez une seule ligne de 80 caractères au plus, sans «&#xa0;/&#xa0;».</translation>
    </message>
    <message>
        <source>The port that the connector listens on, from 1 to 65535.</source>
        <translation>Le port d’écoute du connecteur, de 1 à 65535.</translation>
    </message>
    <message>
        <source>Whether every call is refused: true or false.</source>
        <translation>Indique si tous les appels sont refusés&#xa0;: true ou false.</translation>
    </message>
    <message>
        <source>The days after which audit rows are deleted, up to 36500; 0 keeps them.</source>
        <translation>Le nombre de jours après lequel les lignes d’audit sont supprimées, jusqu’à 36500&#xa0;; 0 les conserve.</translation>
    </message>
    <message>
        <source>The window&apos;s colours: system, light or dark.</source>
        <translation>Les couleurs de la fenêtre&#xa0;: system, light ou dark.</translation>
    </message>
    <message>
        <source>The window&apos;s language: system, en, fr, de or es.</source>
        <translation>La langue de la fenêtre&#xa0;: system, en, fr, de ou es.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur valide pour %2.</translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation>Aucun paramètre ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“aik config list” shows the names.</source>
        <translation>«&#xa0;aik config list&#xa0;» affiche les noms.</translation>
    </message>
    <message>
        <source>A budget must be at least 1.</source>
        <translation>Le budget doit être d’au moins 1.</translation>
    </message>
    <message>
        <source>A key labelled “%1” exists already.</source>
        <translation>Une clé porte déjà le libellé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose another label, or revoke that key first.</source>
        <translation>Choisissez un autre libellé, ou révoquez d’abord cette clé.</translation>
    </message>
    <message>
        <source>“%1” is a service key, which only its provider can issue.</source>
        <translation>«&#xa0;%1&#xa0;» est une clé de service, que seul son fournisseur peut émettre.</translation>
    </message>
    <message>
        <source>Replace it under Services, or with “aik service rotate”.</source>
        <translation>Remplacez-la dans Services, ou avec «&#xa0;aik service rotate&#xa0;».</translation>
    </message>
    <message>
        <source>This key was shown once and is not in the keychain.</source>
        <translation>Cette clé n’a été affichée qu’une fois et n’est pas dans le trousseau.</translation>
    </message>
    <message>
        <source>Rotate it to get a new one.</source>
        <translation>Renouvelez-la pour en obtenir une autre.</translation>
    </message>
    <message>
        <source>A service key is always forwarded as it is.</source>
        <translation>Une clé de service est toujours transmise telle quelle.</translation>
    </message>
    <message>
        <source>With read access, this key hides %1 of the %2 tools, because they are not marked read-only and so may change data. Give it “ask” or “full” access to use them.</source>
        <translation>En lecture seule, cette clé masque des outils (%1 sur %2) qui, n’étant pas marqués en lecture seule, peuvent modifier des données. Donnez-lui l’accès «&#xa0;ask&#xa0;» (sur demande) ou «&#xa0;full&#xa0;» (complet) pour les utiliser.</translation>
    </message>
    <message>
        <source>This key hides %1 of the %2 tools. Not marked read-only: %3. Outside its scopes: %4. Switched off: %5.</source>
        <translation>Outils masqués par cette clé&#xa0;: %1 sur %2. Non marqués en lecture seule&#xa0;: %3. Hors de ses portées&#xa0;: %4. Désactivés&#xa0;: %5.</translation>
    </message>
    <message>
        <source>The document does not say where the API is.</source>
        <translation>Le document n’indique pas où se trouve l’API.</translation>
    </message>
    <message>
        <source>Give its base URL (--base-url).</source>
        <translation>Indiquez son URL de base (--base-url).</translation>
    </message>
    <message>
        <source>The OpenAPI document changes nothing: none of its operations has the name of a tool, such as searchDocs, as its operationId.</source>
        <translation>Le document OpenAPI ne change rien : aucune de ses opérations n’a pour operationId le nom d’un outil, tel que searchDocs.</translation>
    </message>
    <message>
        <source>No operation of the document has the tag “%1”.</source>
        <translation>Aucune opération du document n’a le tag «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The document has no tags.</source>
        <translation>Le document n’a aucun tag.</translation>
    </message>
    <message>
        <source>Its tags are: %1.</source>
        <translation>Ses tags&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The OpenAPI document cannot be fetched just now. %1 Refresh the service when it can.</source>
        <translation>Impossible de récupérer le document OpenAPI pour le moment. %1 Actualisez le service dès que ce sera possible.</translation>
    </message>
    <message>
        <source>Calls go to %1.</source>
        <translation>Les appels sont envoyés à %1.</translation>
    </message>
    <message>
        <source>Operations offered as tools: %1.</source>
        <translation>Opérations proposées comme outils&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Operations offered in explore mode, through list_endpoints, describe_endpoint and api_call: %1.</source>
        <translation>Opérations proposées en mode «&#xa0;explore&#xa0;», via list_endpoints, describe_endpoint et api_call&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Many AI apps work badly with more than %1 tools. Choose fewer by tag, or use explore mode.</source>
        <translation>Beaucoup d’apps d’IA fonctionnent mal avec plus de %1 outils. Réduisez leur nombre à l’aide des tags, ou utilisez le mode «&#xa0;explore&#xa0;».</translation>
    </message>
    <message>
        <source>Explore mode is the default above %1 operations. For a tool each, choose tools mode and select by tag.</source>
        <translation>Le mode «&#xa0;explore&#xa0;» s’applique par défaut au-delà de %1 opérations. Pour avoir un outil par opération, choisissez le mode «&#xa0;tools&#xa0;» et filtrez par tag.</translation>
    </message>
    <message>
        <source>Operations set aside, each with its reason: %1.</source>
        <translation>Opérations écartées, chacune avec son motif&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The service %1 has no OpenAPI document.</source>
        <translation>Le service %1 n’a pas de document OpenAPI.</translation>
    </message>
    <message>
        <source>The key “%1” was entered for %2 and will not be sent to %3. If the new address is right, enter the key again by rotating it.</source>
        <translation>La clé «&#xa0;%1&#xa0;» a été saisie pour %2 et ne sera pas envoyée à %3. Si la nouvelle adresse est correcte, ressaisissez la clé en la renouvelant.</translation>
    </message>
    <message>
        <source>Choose a folder that holds Markdown pages.</source>
        <translation>Choisissez un dossier contenant des pages Markdown.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can read.</source>
        <translation>%1 n’est pas un dossier que vous pouvez lire.</translation>
    </message>
    <message>
        <source>This kind of service has no paths to block.</source>
        <translation>Ce type de service n’a pas de chemins à bloquer.</translation>
    </message>
    <message>
        <source>Switch its tools off instead.</source>
        <translation>Désactivez plutôt ses outils.</translation>
    </message>
    <message>
        <source>“%1” is not a path that can be blocked.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un chemin qui peut être bloqué.</translation>
    </message>
    <message>
        <source>Give a path alone, without method or host, such as /admin/*.</source>
        <translation>Indiquez uniquement un chemin, sans méthode ni hôte, comme /admin/*.</translation>
    </message>
    <message>
        <source>A base URL cannot have a query.</source>
        <translation>Une URL de base ne peut pas contenir de chaîne de requête.</translation>
    </message>
    <message>
        <source>Leave out the question mark and what follows it.</source>
        <translation>Supprimez le point d’interrogation et ce qui le suit.</translation>
    </message>
    <message>
        <source>The certificate file %1 cannot be read.</source>
        <translation>Impossible de lire le fichier de certificat %1.</translation>
    </message>
    <message>
        <source>The time limit must be between one second and one day.</source>
        <translation>Le délai maximal doit être compris entre une seconde et un jour.</translation>
    </message>
    <message>
        <source>The result limit must be between 1 KiB and 16 MiB.</source>
        <translation>La taille maximale du résultat doit être comprise entre 1&#xa0;Kio et 16&#xa0;Mio.</translation>
    </message>
    <message>
        <source>A service named “%1” exists already.</source>
        <translation>Un service nommé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that service first.</source>
        <translation>Choisissez un autre nom, ou retirez d’abord ce service.</translation>
    </message>
    <message>
        <source>The address holds a key or password, and addresses are stored as plain text.</source>
        <translation>L’adresse contient une clé ou un mot de passe, or les adresses sont enregistrées en clair.</translation>
    </message>
    <message>
        <source>Give the address without it, and the key by itself.</source>
        <translation>Indiquez l’adresse sans cet élément, et la clé à part.</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>Give one that starts with https://.</source>
        <translation>Indiquez une adresse qui commence par https://.</translation>
    </message>
    <message>
        <source>That is not the name of a variable or file.</source>
        <translation>Ce n’est pas un nom de variable ou de fichier.</translation>
    </message>
    <message>
        <source>Give the name, not the key itself.</source>
        <translation>Indiquez le nom, pas la clé elle-même.</translation>
    </message>
    <message>
        <source>The service %1 is on this computer&apos;s disk and takes no key.</source>
        <translation>Le service %1 se trouve sur le disque de cet ordinateur et n’utilise pas de clé.</translation>
    </message>
    <message>
        <source>Start one, or keep the key in a file or variable (--key-file, --key-env).</source>
        <translation>Lancez-en un, ou conservez la clé dans un fichier ou une variable (--key-file, --key-env).</translation>
    </message>
    <message>
        <source>The service has a key labelled “%1” already.</source>
        <translation>Le service a déjà une clé portant le libellé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose another label, or rotate that key.</source>
        <translation>Choisissez un autre libellé, ou renouvelez cette clé.</translation>
    </message>
    <message>
        <source>The new key could not be confirmed, so the old one stays. %1</source>
        <translation>La nouvelle clé n’a pas pu être confirmée&#xa0;: l’ancienne est conservée. %1</translation>
    </message>
    <message>
        <source>The server has no document at that address.</source>
        <translation>Le serveur n’a aucun document à cette adresse.</translation>
    </message>
    <message>
        <source>Check the address of the OpenAPI document.</source>
        <translation>Vérifiez l’adresse du document OpenAPI.</translation>
    </message>
    <message>
        <source>The document&apos;s server wants a key.</source>
        <translation>Le serveur du document exige une clé.</translation>
    </message>
    <message>
        <source>Download the document and give the file. Or, if it is on the API&apos;s own server, give the base URL and the key with it.</source>
        <translation>Téléchargez le document et indiquez le fichier. Ou, s’il se trouve sur le serveur de l’API, indiquez aussi l’URL de base et la clé.</translation>
    </message>
    <message>
        <source>The document&apos;s address redirects to %1, which is not followed.</source>
        <translation>L’adresse du document redirige vers %1&#xa0;; cette redirection n’est pas suivie.</translation>
    </message>
    <message>
        <source>Give the document&apos;s final address.</source>
        <translation>Indiquez l’adresse finale du document.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>Impossible de lire le fichier %1.</translation>
    </message>
    <message>
        <source>Give the OpenAPI document&apos;s file, or its address starting with https://.</source>
        <translation>Indiquez le fichier du document OpenAPI, ou son adresse commençant par https://.</translation>
    </message>
    <message>
        <source>The API&apos;s document has no route %1 %2.</source>
        <translation>Le document de l’API ne contient pas de route %1 %2.</translation>
    </message>
    <message>
        <source>Write it as the document does, such as “POST /people/{id}”.</source>
        <translation>Écrivez-la comme dans le document, par exemple «&#xa0;POST /people/{id}&#xa0;».</translation>
    </message>
    <message>
        <source>The export could not be written.</source>
        <translation>Impossible d’écrire le fichier d’export.</translation>
    </message>
    <message>
        <source>Choose another place, or free some space.</source>
        <translation>Choisissez un autre emplacement ou libérez de l’espace.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’export a été annulé.</translation>
    </message>
    <message>
        <source>The request&apos;s method or path cannot be sent over HTTP.</source>
        <translation>La méthode ou le chemin de la requête ne peut pas être envoyé en HTTP.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent.</source>
        <translation>Impossible d’envoyer l’en-tête %1.</translation>
    </message>
    <message>
        <source>Remove line breaks and control characters from its value.</source>
        <translation>Supprimez de sa valeur les sauts de ligne et les caractères de contrôle.</translation>
    </message>
    <message>
        <source>The service key was entered for %1, so it is not sent to %2.</source>
        <translation>La clé de service a été saisie pour %1&#xa0;: elle n’est donc pas envoyée à %2.</translation>
    </message>
    <message>
        <source>If the new address is right, enter the key again.</source>
        <translation>Si la nouvelle adresse est correcte, ressaisissez la clé.</translation>
    </message>
    <message>
        <source>The key cannot be sent in the header %1.</source>
        <translation>Impossible d’envoyer la clé dans l’en-tête %1.</translation>
    </message>
    <message>
        <source>If the service has moved there, change its address.</source>
        <translation>Si le service s’y trouve désormais, modifiez son adresse.</translation>
    </message>
    <message>
        <source>The service redirects to %1. That is another origin, so nothing was sent there.</source>
        <translation>Le service redirige vers %1. Comme il s’agit d’une autre origine, rien n’y a été envoyé.</translation>
    </message>
    <message>
        <source>The service redirects in a circle, or to a blocked path: %1</source>
        <translation>Le service redirige en boucle, ou vers un chemin bloqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The service redirects to %1, in a way that may change the request.</source>
        <translation>Le service redirige vers %1, d’une façon qui risque de modifier la requête.</translation>
    </message>
    <message>
        <source>Create a key with that permission at the service, then replace this one.</source>
        <translation>Créez auprès du service une clé ayant cette autorisation, puis remplacez celle-ci.</translation>
    </message>
    <message>
        <source>Permission denied: the service key may not do this.</source>
        <translation>Autorisation refusée&#xa0;: la clé de service ne permet pas cette action.</translation>
    </message>
    <message>
        <source>Permission denied: the service key lacks the scope %1.</source>
        <translation>Autorisation refusée&#xa0;: la clé de service n’a pas la portée %1.</translation>
    </message>
    <message>
        <source>The service&apos;s rate limit is used up.</source>
        <translation>La limite de requêtes du service est atteinte.</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>Réessayez dans %1&#xa0;s.</translation>
    </message>
    <message>
        <source>Wait a while, then try again.</source>
        <translation>Patientez un moment, puis réessayez.</translation>
    </message>
    <message>
        <source>Authentication failed: the service rejected its key, or needs one.</source>
        <translation>Échec de l’authentification&#xa0;: le service a rejeté sa clé, ou en exige une.</translation>
    </message>
    <message>
        <source>Get a valid key from the service and enter it in AIK Connector.</source>
        <translation>Obtenez une clé valide auprès du service et saisissez-la dans AIK Connector.</translation>
    </message>
    <message>
        <source>The service had an internal error (HTTP %1).</source>
        <translation>Le service a rencontré une erreur interne (HTTP %1).</translation>
    </message>
    <message>
        <source>The server answers, but has no such API at that path.</source>
        <translation>Le serveur répond, mais cette API n’existe pas à ce chemin.</translation>
    </message>
    <message>
        <source>Check the part of the service&apos;s address after the host name.</source>
        <translation>Dans l’adresse du service, vérifiez ce qui suit le nom d’hôte.</translation>
    </message>
    <message>
        <source>The service found no such resource.</source>
        <translation>Le service n’a pas trouvé cette ressource.</translation>
    </message>
    <message>
        <source>Check the name or ID.</source>
        <translation>Vérifiez le nom ou l’identifiant.</translation>
    </message>
    <message>
        <source>The service rejected the request as invalid (HTTP %1).</source>
        <translation>Le service a rejeté la requête comme non valide (HTTP %1).</translation>
    </message>
    <message>
        <source>Correct the arguments and try again.</source>
        <translation>Corrigez les arguments, puis réessayez.</translation>
    </message>
    <message>
        <source>That address gives a web page, not an API.</source>
        <translation>Cette adresse renvoie une page web, pas une API.</translation>
    </message>
    <message>
        <source>Use the API address from the service&apos;s documentation. On a guest network, sign in to it first.</source>
        <translation>Utilisez l’adresse d’API indiquée dans la documentation du service. Sur un réseau invité, identifiez-vous d’abord.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued for another host.</source>
        <translation>Le certificat de %1 a été émis pour un autre hôte.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. On a guest network, sign in to it first.</source>
        <translation>Vérifiez l’adresse du service. Sur un réseau invité, identifiez-vous d’abord.</translation>
    </message>
    <message>
        <source>The certificate of %1 has expired or is not valid yet.</source>
        <translation>Le certificat de %1 a expiré ou n’est pas encore valide.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date and time. If they are right, tell the service&apos;s owner.</source>
        <translation>Vérifiez la date et l’heure de cet ordinateur. Si elles sont correctes, prévenez le responsable du service.</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1.</source>
        <translation>Cet ordinateur ne fait pas confiance au certificat de %1.</translation>
    </message>
    <message>
        <source>If your organisation has its own certificate authority, give the service its CA file.</source>
        <translation>Si votre organisation a sa propre autorité de certification, indiquez son fichier dans les paramètres du service.</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>Le proxy %1 est injoignable.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s proxy settings, or connect to the network they are for.</source>
        <translation>Vérifiez les paramètres de proxy de cet ordinateur, ou connectez-vous au réseau auquel ils correspondent.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password.</source>
        <translation>Le proxy %1 exige un nom d’utilisateur et un mot de passe.</translation>
    </message>
    <message>
        <source>Add them to this computer&apos;s proxy settings.</source>
        <translation>Ajoutez-les aux paramètres de proxy de cet ordinateur.</translation>
    </message>
    <message>
        <source>The proxy %1 refused to connect to %2.</source>
        <translation>Le proxy %1 a refusé de se connecter à %2.</translation>
    </message>
    <message>
        <source>Ask whoever runs the proxy to allow that host.</source>
        <translation>Demandez au responsable du proxy d’autoriser cet hôte.</translation>
    </message>
    <message>
        <source>Connecting to %1 took too long.</source>
        <translation>La connexion à %1 a pris trop de temps.</translation>
    </message>
    <message>
        <source>Check the network, and any VPN or firewall on the way.</source>
        <translation>Vérifiez le réseau, ainsi que tout VPN ou pare-feu sur le trajet.</translation>
    </message>
    <message>
        <source>%1 did not answer within the limit of %2 s.</source>
        <translation>%1 n’a pas répondu dans le délai de %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Try again later, or give the service a longer timeout.</source>
        <translation>Réessayez plus tard, ou augmentez le délai maximal du service.</translation>
    </message>
    <message>
        <source>The answer from %1 is larger than the limit of %2 MiB.</source>
        <translation>La réponse de %1 dépasse la limite de %2&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Demandez moins de données à la fois.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>Aucun ordinateur nommé %1 n’a été trouvé.</translation>
    </message>
    <message>
        <source>Check the spelling of the address, and that this computer is online.</source>
        <translation>Vérifiez que l’adresse est bien écrite et que cet ordinateur est en ligne.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1.</source>
        <translation>Rien n’accepte les connexions à l’adresse %1.</translation>
    </message>
    <message>
        <source>Check the address and port, and that the service is running.</source>
        <translation>Vérifiez l’adresse et le port, et assurez-vous que le service est en marche.</translation>
    </message>
    <message>
        <source>There is no way to %1 from this network.</source>
        <translation>%1 est inaccessible depuis ce réseau.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and on the VPN if the service needs one.</source>
        <translation>Vérifiez que cet ordinateur est en ligne, et connecté au VPN si le service en exige un.</translation>
    </message>
    <message>
        <source>The CA file %1 is missing or holds no certificate.</source>
        <translation>Le fichier d’autorité de certification %1 est introuvable ou ne contient aucun certificat.</translation>
    </message>
    <message>
        <source>Give the service a CA file in PEM format.</source>
        <translation>Fournissez au service un fichier d’autorité de certification au format PEM.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be set up.</source>
        <translation>Impossible d’établir une connexion sécurisée à %1.</translation>
    </message>
    <message>
        <source>Check that the service speaks https at that port.</source>
        <translation>Vérifiez que le service utilise bien https sur ce port.</translation>
    </message>
    <message>
        <source>The answer from %1 is not valid HTTP.</source>
        <translation>La réponse de %1 n’est pas du HTTP valide.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address and port.</source>
        <translation>Vérifiez l’adresse et le port du service.</translation>
    </message>
    <message>
        <source>The connection to %1 ended before the answer did.</source>
        <translation>La connexion à %1 a été coupée avant la fin de la réponse.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Réessayez.</translation>
    </message>
    <message>
        <source>The change was sent to %1, but whether it was made is unknown.</source>
        <translation>La modification a été envoyée à %1, mais il est impossible de savoir si elle a été effectuée.</translation>
    </message>
    <message>
        <source>It was not sent again. Check the result before you repeat it.</source>
        <translation>Elle n’a pas été renvoyée. Vérifiez le résultat avant de recommencer.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued by “%2”, which this computer does not trust.</source>
        <translation>Le certificat de %1 a été émis par «&#xa0;%2&#xa0;», à qui cet ordinateur ne fait pas confiance.</translation>
    </message>
    <message>
        <source>A key is not sent to %1, because plain http would let others read it.</source>
        <translation>Aucune clé n’est envoyée à %1, car en http non chiffré, d’autres pourraient la lire.</translation>
    </message>
    <message>
        <source>Use the service&apos;s https address.</source>
        <translation>Utilisez l’adresse https du service.</translation>
    </message>
    <message>
        <source>The service has no tool named “%1”.</source>
        <translation>Le service n’a aucun outil nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The connector does not know this key.</source>
        <translation>Le connecteur ne connaît pas cette clé.</translation>
    </message>
    <message>
        <source>Connect the AI app again in AIK Connector to give it a new key.</source>
        <translation>Reconnectez l’app d’IA dans AIK Connector pour lui donner une nouvelle clé.</translation>
    </message>
    <message>
        <source>This key is stored for more than one service.</source>
        <translation>Cette clé est enregistrée pour plusieurs services.</translation>
    </message>
    <message>
        <source>Give the AI app an access key for the service that it should reach.</source>
        <translation>Donnez à l’app d’IA une clé d’accès pour le service qu’elle doit utiliser.</translation>
    </message>
    <message>
        <source>The request has no key.</source>
        <translation>La requête ne contient pas de clé.</translation>
    </message>
    <message>
        <source>Send an access key as “Authorization: Bearer …” or as “x-ai-key: …”.</source>
        <translation>Envoyez une clé d’accès sous la forme «&#xa0;Authorization: Bearer …&#xa0;» ou «&#xa0;x-ai-key: …&#xa0;».</translation>
    </message>
    <message>
        <source>A person denied this call, so nothing was sent.</source>
        <translation>Une personne a refusé cet appel&#xa0;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Do not repeat it unless the user asks for that.</source>
        <translation>Ne recommencez pas, sauf si l’utilisateur le demande.</translation>
    </message>
    <message>
        <source>Nobody approved this call within %1 seconds, so nothing was sent.</source>
        <translation>Personne n’a approuvé cet appel dans le délai de %1&#xa0;s&#xa0;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Ask the user to watch the AIK Connector window, then call again.</source>
        <translation>Demandez à l’utilisateur de surveiller la fenêtre d’AIK Connector, puis refaites l’appel.</translation>
    </message>
    <message>
        <source>This call needs a person&apos;s approval, and no AIK Connector window is serving, so nothing was sent.</source>
        <translation>Cet appel doit être approuvé par une personne, mais aucune fenêtre d’AIK Connector ne gère les appels&#xa0;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Ask the user to open AIK Connector and let it serve, then call again.</source>
        <translation>Demandez à l’utilisateur d’ouvrir AIK Connector et de le laisser gérer les appels, puis refaites l’appel.</translation>
    </message>
    <message>
        <source>The service&apos;s settings changed while this call waited, so nothing was sent.</source>
        <translation>Les réglages du service ont changé pendant que cet appel attendait ; rien n’a donc été envoyé.</translation>
    </message>
    <message>
        <source>Call again.</source>
        <translation>Appelez de nouveau.</translation>
    </message>
    <message>
        <source>A tool call needs “name”, a string, and takes “arguments”, an object.</source>
        <translation>Un appel d’outil exige «&#xa0;name&#xa0;», une chaîne, et accepte «&#xa0;arguments&#xa0;», un objet.</translation>
    </message>
    <message>
        <source>List the tools to see their names.</source>
        <translation>Listez les outils pour voir leurs noms.</translation>
    </message>
    <message>
        <source>This call costs %1, more than the key&apos;s whole budget of %2 a minute.</source>
        <translation>Cet appel coûte %1, soit plus que le budget total de la clé (%2 par minute).</translation>
    </message>
    <message>
        <source>The operator can raise the budget in AIK Connector, under Keys.</source>
        <translation>L’administrateur peut augmenter le budget dans AIK Connector, à la page Clés.</translation>
    </message>
    <message>
        <source>The key has spent its budget of %1 a minute.</source>
        <translation>La clé a épuisé son budget de %1 par minute.</translation>
    </message>
    <message>
        <source>The connector refuses calls because it cannot write its audit. %1</source>
        <translation>Le connecteur refuse les appels, car il ne peut pas écrire dans son journal d’audit. %1</translation>
    </message>
    <message>
        <source>The AI app left before a person had answered, so nothing was sent.</source>
        <translation>L’app d’IA s’est déconnectée avant que quelqu’un ne réponde&#xa0;: rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>La requête a été annulée.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this service.</source>
        <translation>L’outil %1 est désactivé pour ce service.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Tools.</source>
        <translation>L’administrateur peut l’activer dans AIK Connector, à la page Outils.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this key.</source>
        <translation>L’outil %1 est désactivé pour cette clé.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Keys.</source>
        <translation>L’administrateur peut l’activer dans AIK Connector, à la page Clés.</translation>
    </message>
    <message>
        <source>This key lacks a scope that %1 needs: %2.</source>
        <translation>Il manque à cette clé une portée dont %1 a besoin&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The operator can add it in AIK Connector, under Keys.</source>
        <translation>L’administrateur peut l’ajouter dans AIK Connector, à la page Clés.</translation>
    </message>
    <message>
        <source>%1 can change data, and this key has read access only.</source>
        <translation>%1 peut modifier des données, or cette clé est en lecture seule.</translation>
    </message>
    <message>
        <source>The operator can give the key “ask” or “full” access in AIK Connector, under Keys.</source>
        <translation>L’administrateur peut donner à la clé l’accès «&#xa0;Sur demande&#xa0;» ou «&#xa0;Accès complet&#xa0;» dans AIK Connector, à la page Clés.</translation>
    </message>
    <message>
        <source>Try again when the operator has resumed it in AIK Connector.</source>
        <translation>Réessayez quand l’administrateur l’aura réactivé dans AIK Connector.</translation>
    </message>
    <message>
        <source>The connector is paused.</source>
        <translation>Le connecteur est suspendu.</translation>
    </message>
    <message>
        <source>The service %1 is paused.</source>
        <translation>Le service %1 est suspendu.</translation>
    </message>
    <message>
        <source>The key has been revoked.</source>
        <translation>La clé a été révoquée.</translation>
    </message>
    <message>
        <source>The key has expired.</source>
        <translation>La clé a expiré.</translation>
    </message>
    <message>
        <source>Give a path that starts with a slash, such as /people.</source>
        <translation>Indiquez un chemin qui commence par une barre oblique, comme /people.</translation>
    </message>
    <message>
        <source>The path is longer than the limit of 8 KiB.</source>
        <translation>Le chemin dépasse la limite de 8&#xa0;Kio.</translation>
    </message>
    <message>
        <source>The path holds a control character.</source>
        <translation>Le chemin contient un caractère de contrôle.</translation>
    </message>
    <message>
        <source>A whole URL cannot be called, only a path of this service.</source>
        <translation>Seul un chemin de ce service peut être appelé, pas une URL entière.</translation>
    </message>
    <message>
        <source>That path is blocked by the pattern %1.</source>
        <translation>Ce chemin est bloqué par le motif %1.</translation>
    </message>
    <message>
        <source>Only the operator can lift the block, in the service&apos;s settings.</source>
        <translation>Seul l’administrateur peut lever le blocage, dans les paramètres du service.</translation>
    </message>
    <message>
        <source>The arguments are not valid. %1</source>
        <translation>Les arguments ne sont pas valides. %1</translation>
    </message>
    <message>
        <source>Correct them to fit the tool&apos;s input schema and call it again.</source>
        <translation>Corrigez-les selon le schéma d’entrée de l’outil, puis rappelez-le.</translation>
    </message>
    <message>
        <source>It has none of the tags chosen for this service.</source>
        <translation>Cette opération n’a aucun des tags choisis pour ce service.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 parameters.</source>
        <translation>Cette opération dépasse la limite de %1 paramètres.</translation>
    </message>
    <message>
        <source>One of its parameters has no usable name.</source>
        <translation>L’un de ses paramètres n’a pas de nom utilisable.</translation>
    </message>
    <message>
        <source>Its parameter %1 does not say where it goes.</source>
        <translation>Son paramètre %1 n’indique pas où il doit être placé.</translation>
    </message>
    <message>
        <source>The braces in its path do not enclose a name.</source>
        <translation>Les accolades de son chemin n’entourent aucun nom.</translation>
    </message>
    <message>
        <source>The service accepts the key, as “%1”.</source>
        <translation>Le service accepte la clé, sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The service accepts the key.</source>
        <translation>Le service accepte la clé.</translation>
    </message>
    <message>
        <source>The service answers. Only a real call can show whether it accepts the key.</source>
        <translation>Le service répond. Seul un appel réel dira s’il accepte la clé.</translation>
    </message>
    <message>
        <source>The service answers.</source>
        <translation>Le service répond.</translation>
    </message>
    <message>
        <source>Its reference %1 only leads in a circle.</source>
        <translation>Sa référence %1 ne fait que tourner en boucle.</translation>
    </message>
    <message>
        <source>It refers to another file, %1, and other files are not fetched.</source>
        <translation>Cette opération renvoie à un autre fichier, %1, or les autres fichiers ne sont pas chargés.</translation>
    </message>
    <message>
        <source>It refers to %1, which the document does not have.</source>
        <translation>Cette opération renvoie à %1, qui ne figure pas dans le document.</translation>
    </message>
    <message>
        <source>Give an OpenAPI 3.0, 3.1 or Swagger 2.0 document, in JSON or YAML.</source>
        <translation>Fournissez un document OpenAPI 3.0, 3.1 ou Swagger 2.0, en JSON ou en YAML.</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 32 MiB.</source>
        <translation>Le document dépasse la limite de 32&#xa0;Mio.</translation>
    </message>
    <message>
        <source>This is a web page, not an OpenAPI document.</source>
        <translation>Il s’agit d’une page web, pas d’un document OpenAPI.</translation>
    </message>
    <message>
        <source>The document has neither an openapi nor a swagger field.</source>
        <translation>Le document n’a ni champ openapi ni champ swagger.</translation>
    </message>
    <message>
        <source>The document is of version %1, which is not supported.</source>
        <translation>Le document est en version %1, qui n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>It is served by %1, and calls go to the service&apos;s own address only.</source>
        <translation>Cette opération est servie par %1, or les appels ne vont qu’à l’adresse du service.</translation>
    </message>
    <message>
        <source>The document&apos;s entry for it is not an object.</source>
        <translation>Son entrée dans le document n’est pas un objet.</translation>
    </message>
    <message>
        <source>TRACE only echoes the request, key included.</source>
        <translation>TRACE ne fait que renvoyer la requête, clé comprise.</translation>
    </message>
    <message>
        <source>Its path is not a plain path of this API.</source>
        <translation>Son chemin n’est pas un chemin simple de cette API.</translation>
    </message>
    <message>
        <source>The document describes no operations.</source>
        <translation>Le document ne décrit aucune opération.</translation>
    </message>
    <message>
        <source>The document&apos;s references repeat its parts too often to import it.</source>
        <translation>Les références du document en répètent trop souvent les parties pour qu’il soit importé.</translation>
    </message>
    <message>
        <source>The service&apos;s OpenAPI document is not stored.</source>
        <translation>Le document OpenAPI du service n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Refresh the service.</source>
        <translation>Actualisez le service.</translation>
    </message>
    <message>
        <source>Find the route with list_endpoints.</source>
        <translation>Trouvez la route avec list_endpoints.</translation>
    </message>
    <message>
        <source>That path takes %1.</source>
        <translation>Ce chemin accepte %1.</translation>
    </message>
    <message>
        <source>The path still holds %1.</source>
        <translation>Le chemin contient encore %1.</translation>
    </message>
    <message>
        <source>Put the value in its place.</source>
        <translation>Mettez la valeur à sa place.</translation>
    </message>
    <message>
        <source>The query has more than the limit of %1 parameters.</source>
        <translation>La chaîne de requête dépasse la limite de %1 paramètres.</translation>
    </message>
    <message>
        <source>The query parameter _method is refused: servers let it change the method.</source>
        <translation>Le paramètre de requête _method est refusé&#xa0;: sur certains serveurs, il change la méthode.</translation>
    </message>
    <message>
        <source>This route has no header parameter named %1.</source>
        <translation>Cette route n’a pas de paramètre d’en-tête nommé %1.</translation>
    </message>
    <message>
        <source>Leave it out. The connector adds the key and the content type itself.</source>
        <translation>Omettez-le. Le connecteur ajoute lui-même la clé et le type de contenu.</translation>
    </message>
    <message>
        <source>This route takes no body.</source>
        <translation>Cette route n’accepte pas de corps.</translation>
    </message>
    <message>
        <source>Give its parameters in query.</source>
        <translation>Indiquez ses paramètres dans query.</translation>
    </message>
    <message>
        <source>The path holds a dot segment.</source>
        <translation>Le chemin contient un segment «&#xa0;.&#xa0;» ou «&#xa0;..&#xa0;».</translation>
    </message>
    <message>
        <source>Write the path as list_endpoints gives it.</source>
        <translation>Écrivez le chemin tel que list_endpoints le donne.</translation>
    </message>
    <message>
        <source>The route %1 cannot be called.</source>
        <translation>Impossible d’appeler la route %1.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>L’argument %1 est manquant.</translation>
    </message>
    <message>
        <source>The argument %1 would lead to another route: it holds a slash or a dot segment.</source>
        <translation>L’argument %1 mènerait à une autre route&#xa0;: il contient une barre oblique ou un segment «&#xa0;.&#xa0;» ou «&#xa0;..&#xa0;».</translation>
    </message>
    <message>
        <source>The argument %1 must not be empty.</source>
        <translation>L’argument %1 ne doit pas être vide.</translation>
    </message>
    <message>
        <source>The body must be an object, since it is sent as a form.</source>
        <translation>Le corps doit être un objet, car il est envoyé comme formulaire.</translation>
    </message>
    <message>
        <source>This API uses Basic authentication: its key is user:password in Base64.</source>
        <translation>Cette API utilise l’authentification Basic&#xa0;: sa clé est user:password en Base64.</translation>
    </message>
    <message>
        <source>It needs a multipart upload, which a tool call cannot carry.</source>
        <translation>Cette opération exige un envoi multipart, qu’un appel d’outil ne peut pas transmettre.</translation>
    </message>
    <message>
        <source>It needs a body of type %1, which a tool call cannot carry.</source>
        <translation>Cette opération exige un corps de type %1, qu’un appel d’outil ne peut pas transmettre.</translation>
    </message>
    <message>
        <source>It answers only with an event stream, which a tool result cannot carry.</source>
        <translation>Cette opération ne répond que par un flux d’événements, qu’un résultat d’outil ne peut pas transmettre.</translation>
    </message>
    <message>
        <source>Those arguments lead to another route, %1.</source>
        <translation>Ces arguments mènent à une autre route, %1.</translation>
    </message>
    <message>
        <source>The server answers. Tools that it offers: %1.</source>
        <translation>Le serveur répond. Outils proposés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Cet outil n’a pas de nom.</translation>
    </message>
    <message>
        <source>It runs only as a task, which this AI app cannot ask of this server.</source>
        <translation>Cet outil ne s’exécute que sous forme de tâche, ce que cette app d’IA ne peut pas demander à ce serveur.</translation>
    </message>
    <message>
        <source>Its schema names HTTP headers in a way that MCP does not allow.</source>
        <translation>Son schéma nomme des en-têtes HTTP d’une façon que MCP n’autorise pas.</translation>
    </message>
    <message>
        <source>The server lists this name twice.</source>
        <translation>Ce nom figure deux fois dans la liste du serveur.</translation>
    </message>
    <message>
        <source>There is no preset named %1.</source>
        <translation>Aucun préréglage ne s’appelle %1.</translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation>Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The call needs “method”, such as GET, and “path”, both as text.</source>
        <translation>L’appel exige «&#xa0;method&#xa0;», par exemple GET, et «&#xa0;path&#xa0;», tous deux sous forme de texte.</translation>
    </message>
    <message>
        <source>The path must not hold “.” or “..” as a segment.</source>
        <translation>Le chemin ne doit pas contenir de segment «&#xa0;.&#xa0;» ou «&#xa0;..&#xa0;».</translation>
    </message>
    <message>
        <source>The server is slow to list its tools.</source>
        <translation>Le serveur tarde à lister ses outils.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>AI apps do not accept the name of its argument %1.</source>
        <translation>Les apps d’IA n’acceptent pas le nom de son argument %1.</translation>
    </message>
    <message>
        <source>Its arguments are not described as an object.</source>
        <translation>Ses arguments ne sont pas décrits comme un objet.</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>Le serveur a répondu par une erreur.</translation>
    </message>
    <message>
        <source>The change was cancelled after it had been sent, so whether it was made is unknown.</source>
        <translation>La modification a été annulée après son envoi&#xa0;: impossible de savoir si elle a été effectuée.</translation>
    </message>
    <message>
        <source>Check the result before you repeat it.</source>
        <translation>Vérifiez le résultat avant de recommencer.</translation>
    </message>
    <message>
        <source>This is not valid YAML: see line %1, column %2.</source>
        <translation>Ce YAML n’est pas valide&#xa0;: voir ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The aliases in this YAML repeat too much of it: see line %1, column %2.</source>
        <translation>Les alias de ce YAML en répètent une trop grande partie&#xa0;: voir ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>This YAML is nested more than %1 levels deep: see line %2, column %3.</source>
        <translation>Ce YAML dépasse %1 niveaux d’imbrication&#xa0;: voir ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>With this page the batch would pass %1 MiB.</source>
        <translation>Avec cette page, le lot dépasserait %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Read it with getDoc.</source>
        <translation>Lisez-la avec getDoc.</translation>
    </message>
    <message>
        <source>The query has more than %1 words.</source>
        <translation>La recherche compte plus de %1 mots.</translation>
    </message>
    <message>
        <source>Search for a few distinctive words.</source>
        <translation>Cherchez quelques mots caractéristiques.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>It holds NUL bytes, as UTF-16 and binary files do.</source>
        <translation>Ce fichier contient des octets NUL, comme les fichiers UTF-16 ou binaires.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so some characters are replaced.</source>
        <translation>Ce fichier n’est pas en UTF-8 valide&#xa0;: certains caractères sont remplacés.</translation>
    </message>
    <message>
        <source>Until the front matter is corrected, it counts as text of the page.</source>
        <translation>Tant que l’en-tête (front matter) n’est pas corrigé, il est traité comme du texte de la page.</translation>
    </message>
    <message>
        <source>The service was stopped.</source>
        <translation>Le service a été arrêté.</translation>
    </message>
    <message>
        <source>It repeats very long links so often that not all were read.</source>
        <translation>Cette page répète si souvent de très longs liens que tous n’ont pas été lus.</translation>
    </message>
    <message>
        <source>Its slug is taken, so it goes by “%1”.</source>
        <translation>Son slug étant déjà pris, cette page utilise «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give it a slug of its own in its front matter.</source>
        <translation>Donnez-lui son propre slug dans son en-tête (front matter).</translation>
    </message>
    <message>
        <source>There is no page with the slug “%1”.</source>
        <translation>Aucune page n’a le slug «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Find the slug with searchDocs or listDocs.</source>
        <translation>Trouvez le slug avec searchDocs ou listDocs.</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1 MiB.</source>
        <translation>La page dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Split it into several pages.</source>
        <translation>Divisez-la en plusieurs pages.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Ce fichier est illisible.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1.</source>
        <translation>Le dossier est lisible. Pages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1. Files with problems: %2. The first is %3: %4</source>
        <translation>Le dossier est lisible. Pages&#xa0;: %1. Fichiers posant problème&#xa0;: %2. Le premier est %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>No page of the type “%1” is called “%2”.</source>
        <translation>Aucune page de type «&#xa0;%1&#xa0;» ne s’appelle «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Find its id with %1.</source>
        <translation>Trouvez son id avec %1.</translation>
    </message>
    <message>
        <source>Several pages are called “%1”.</source>
        <translation>Plusieurs pages s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give a slug instead, such as “%1” or “%2”.</source>
        <translation>Indiquez plutôt un slug, comme «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This computer&apos;s SQLite has no full-text search.</source>
        <translation>Le SQLite de cet ordinateur n’a pas de recherche en texte intégral.</translation>
    </message>
    <message>
        <source>Install an SQLite that is built with FTS5.</source>
        <translation>Installez une version de SQLite compilée avec FTS5.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>Check that it exists, that its drive is connected and that you may open it.</source>
        <translation>Vérifiez qu’il existe, que son disque est connecté et que vous avez le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>It is a link to something hidden or outside the folder.</source>
        <translation>C’est un lien vers un élément masqué ou situé hors du dossier.</translation>
    </message>
    <message>
        <source>Copy it into the folder, or add its own folder as a service.</source>
        <translation>Copiez cet élément dans le dossier, ou ajoutez son propre dossier comme service.</translation>
    </message>
    <message>
        <source>Check that the service&apos;s address is that of a docs site.</source>
        <translation>Vérifiez que l’adresse du service est celle d’un site de documentation.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. If the site has other routes than %1, give its OpenAPI document with --spec.</source>
        <translation>Vérifiez l’adresse du service. Si le site a d’autres routes que %1, indiquez son document OpenAPI avec --spec.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not valid JSON.</source>
        <translation>La réponse du site n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not a list of pages.</source>
        <translation>La réponse du site n’est pas une liste de pages.</translation>
    </message>
    <message>
        <source>The site&apos;s OpenAPI document is not loaded, so the usual routes are assumed.</source>
        <translation>Le document OpenAPI du site n’est pas chargé&#xa0;: les routes habituelles sont donc utilisées.</translation>
    </message>
    <message>
        <source>The site accepts the key, and knows it as “%1”.</source>
        <translation>Le site accepte la clé et la connaît sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The site answers. Pages: %1.</source>
        <translation>Le site répond. Pages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no resource with that URI.</source>
        <translation>Aucune ressource n’a cet URI.</translation>
    </message>
    <message>
        <source>Use docs:// followed by a page&apos;s slug.</source>
        <translation>Utilisez docs:// suivi du slug d’une page.</translation>
    </message>
    <message>
        <source>The only prompt of this service is %1.</source>
        <translation>Le seul prompt de ce service est %1.</translation>
    </message>
    <message>
        <source>The argument goalId must be text.</source>
        <translation>L’argument goalId doit être du texte.</translation>
    </message>
    <message>
        <source>The server sent a message above the limit of %1 MiB.</source>
        <translation>Le serveur a envoyé un message qui dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>AIK Connector is not running and could not be started.</source>
        <translation>AIK Connector est arrêté et n’a pas pu être démarré.</translation>
    </message>
    <message>
        <source>Open it yourself, or run “aik doctor”.</source>
        <translation>Ouvrez-le vous-même, ou exécutez «&#xa0;aik doctor&#xa0;».</translation>
    </message>
    <message>
        <source>AI_CONSUMER_KEY does not hold a key.</source>
        <translation>AI_CONSUMER_KEY ne contient pas de clé.</translation>
    </message>
    <message>
        <source>Set it in the “env” part of this server&apos;s entry in the AI app&apos;s config.</source>
        <translation>Définissez-la dans la partie «&#xa0;env&#xa0;» de l’entrée de ce serveur, dans la configuration de l’app d’IA.</translation>
    </message>
    <message>
        <source>The key in AI_CONSUMER_KEY was rejected.</source>
        <translation>La clé contenue dans AI_CONSUMER_KEY a été rejetée.</translation>
    </message>
    <message>
        <source>Connect this AI app again in AIK Connector, then restart the AI app.</source>
        <translation>Reconnectez cette app d’IA dans AIK Connector, puis redémarrez-la.</translation>
    </message>
    <message>
        <source>Put a valid key into the AI app&apos;s config, then restart the AI app.</source>
        <translation>Mettez une clé valide dans la configuration de l’app d’IA, puis redémarrez l’app.</translation>
    </message>
    <message>
        <source>The message is above the limit of %1 MiB.</source>
        <translation>Le message dépasse la limite de %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The launcher was closed before the answer came.</source>
        <translation>Le lanceur a été fermé avant l’arrivée de la réponse.</translation>
    </message>
    <message>
        <source>If the request changes something, check the result before you repeat it.</source>
        <translation>Si la requête modifie quelque chose, vérifiez le résultat avant de recommencer.</translation>
    </message>
    <message>
        <source>The server answers, but does not start an MCP conversation.</source>
        <translation>Le serveur répond, mais n’engage pas de conversation MCP.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server with the Streamable HTTP transport.</source>
        <translation>Vérifiez que l’adresse est celle d’un serveur MCP utilisant le transport Streamable HTTP.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools goes past the limit of %1 pages or %2 MiB.</source>
        <translation>La liste d’outils du serveur dépasse la limite de %1 pages ou de %2&#xa0;Mio.</translation>
    </message>
    <message>
        <source>The server refuses to list its tools.</source>
        <translation>Le serveur refuse de lister ses outils.</translation>
    </message>
    <message>
        <source>Check that the service key is valid and may use them.</source>
        <translation>Vérifiez que la clé de service est valide et permet de les utiliser.</translation>
    </message>
    <message>
        <source>The server asks for more input, in a way that this AI app is too old to give.</source>
        <translation>Le serveur demande d’autres informations, mais cette app d’IA est trop ancienne pour les fournir ainsi.</translation>
    </message>
    <message>
        <source>Update the AI app, or use another for this.</source>
        <translation>Mettez à jour l’app d’IA, ou utilisez-en une autre pour cela.</translation>
    </message>
    <message>
        <source>The change was sent, but the server&apos;s reply held no answer, so whether it was made is unknown.</source>
        <translation>La modification a été envoyée, mais le serveur n’a renvoyé aucun résultat&#xa0;: impossible de savoir si elle a été effectuée.</translation>
    </message>
    <message>
        <source>The server ended its reply before it had answered.</source>
        <translation>Le serveur a mis fin à sa réponse avant d’avoir donné un résultat.</translation>
    </message>
    <message>
        <source>The server&apos;s reply is not an MCP message.</source>
        <translation>La réponse du serveur n’est pas un message MCP.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>Vérifiez que l’adresse est celle d’un serveur MCP.</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the service key, is not set for the connector.</source>
        <translation>La variable %1, censée contenir la clé de service, n’est pas définie pour le connecteur.</translation>
    </message>
    <message>
        <source>The file %1, which should hold the service key, cannot be read.</source>
        <translation>Impossible de lire le fichier %1, censé contenir la clé de service.</translation>
    </message>
    <message>
        <source>Put the key in that file, or give the service another key.</source>
        <translation>Mettez la clé dans ce fichier, ou donnez une autre clé au service.</translation>
    </message>
    <message>
        <source>The service %1 has no key labelled “%2”.</source>
        <translation>Le service %1 n’a aucune clé portant le libellé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Add that service key, or choose another.</source>
        <translation>Ajoutez cette clé de service, ou choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Set AIK_HOME to a folder of your own.</source>
        <translation>Indiquez dans AIK_HOME un dossier qui vous appartient.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be created.</source>
        <translation>Impossible de créer le dossier du profil %1.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be made private to you.</source>
        <translation>Impossible de vous réserver l’accès au dossier du profil %1.</translation>
    </message>
    <message>
        <source>This computer has no keychain that the connector can reach.</source>
        <translation>Cet ordinateur n’a aucun trousseau accessible au connecteur.</translation>
    </message>
    <message>
        <source>Start one, such as GNOME Keyring or KWallet.</source>
        <translation>Lancez-en un, comme GNOME Keyring ou KWallet.</translation>
    </message>
    <message>
        <source>The keychain is locked.</source>
        <translation>Le trousseau est verrouillé.</translation>
    </message>
    <message>
        <source>Unlock it and try again.</source>
        <translation>Déverrouillez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The keychain refused the connector&apos;s request.</source>
        <translation>Le trousseau a refusé la demande du connecteur.</translation>
    </message>
    <message>
        <source>Try again, and allow access when the system asks.</source>
        <translation>Réessayez et autorisez l’accès quand le système le demande.</translation>
    </message>
    <message>
        <source>The key is no longer in the keychain.</source>
        <translation>La clé n’est plus dans le trousseau.</translation>
    </message>
    <message>
        <source>Enter the key again, or replace it with a new one.</source>
        <translation>Ressaisissez la clé ou remplacez-la par une nouvelle.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of AIK Connector.</source>
        <translation>%1 a été écrit par une version plus récente d’AIK Connector.</translation>
    </message>
    <message>
        <source>Update AIK Connector. The file was left as it is.</source>
        <translation>Mettez à jour AIK Connector. Le fichier a été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 is damaged and was left as it is.</source>
        <translation>%1 est endommagé et a été laissé tel quel.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it elsewhere to start with an empty one.</source>
        <translation>Restaurez-le depuis une sauvegarde, ou déplacez-le pour repartir d’un fichier vide.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation>Un autre programme verrouille %1.</translation>
    </message>
    <message>
        <source>Close that program and try again.</source>
        <translation>Fermez ce programme, puis réessayez.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Le disque qui contient %1 est plein.</translation>
    </message>
    <message>
        <source>Free some space, or delete old activity with “aik audit prune”.</source>
        <translation>Libérez de l’espace, ou supprimez l’activité ancienne avec «&#xa0;aik audit prune&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be read or written.</source>
        <translation>Impossible de lire %1 ou d’y écrire.</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions and the free space on its disk.</source>
        <translation>Vérifiez les autorisations du fichier et l’espace libre sur son disque.</translation>
    </message>
    <message>
        <source>There is no service named “%1”.</source>
        <translation>Aucun service ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“aik service list” shows the names.</source>
        <translation>«&#xa0;aik service list&#xa0;» affiche les noms.</translation>
    </message>
    <message>
        <source>There is no key labelled “%1” in use.</source>
        <translation>Aucune clé en cours d’utilisation ne porte le libellé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“aik key list” shows the labels.</source>
        <translation>«&#xa0;aik key list&#xa0;» affiche les libellés.</translation>
    </message>
    <message>
        <source>The entry “%1” has changed since it was tested.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» a changé depuis le test.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Impossible de supprimer %1.</translation>
    </message>
    <message>
        <source>Delete it by hand.</source>
        <translation>Supprimez-le à la main.</translation>
    </message>
    <message>
        <source>Paste the service&apos;s key or web address alone.</source>
        <translation>Collez uniquement la clé ou l’adresse web du service.</translation>
    </message>
    <message>
        <source>These setup instructions are incomplete, or in a form that we cannot read.</source>
        <translation>Ces instructions de configuration sont incomplètes, ou dans un format que nous ne savons pas lire.</translation>
    </message>
    <message>
        <source>These setup instructions name several services.</source>
        <translation>Ces instructions de configuration mentionnent plusieurs services.</translation>
    </message>
    <message>
        <source>These setup instructions name no web address. A program that runs on your computer cannot be added as a service.</source>
        <translation>Ces instructions de configuration ne mentionnent aucune adresse web. Un programme qui s’exécute sur votre ordinateur ne peut pas être ajouté comme service.</translation>
    </message>
    <message>
        <source>This is an access key, which AIK Connector made for an AI app.</source>
        <translation>Il s’agit d’une clé d’accès, créée par AIK Connector pour une app d’IA.</translation>
    </message>
    <message>
        <source>Paste the key that the service itself gave you.</source>
        <translation>Collez la clé que le service lui-même vous a donnée.</translation>
    </message>
    <message>
        <source>It does not hold settings in braces.</source>
        <translation>Il ne contient pas de paramètres entre accolades.</translation>
    </message>
    <message>
        <source>Its “%1” is not a set of named servers.</source>
        <translation>Sa section «&#xa0;%1&#xa0;» n’est pas un ensemble de serveurs nommés.</translation>
    </message>
    <message>
        <source>The entry “%1” is written in a form that cannot be changed safely.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» est écrite sous une forme impossible à modifier sans risque.</translation>
    </message>
    <message>
        <source>Repair the entry, then restart %1.</source>
        <translation>Réparez l’entrée, puis redémarrez %1.</translation>
    </message>
    <message>
        <source>%1 cannot use an entry with an address.</source>
        <translation>%1 ne peut pas utiliser une entrée avec une adresse.</translation>
    </message>
    <message>
        <source>%1 calls %2, but the connector is at %3.</source>
        <translation>%1 appelle %2, mais le connecteur se trouve à l’adresse %3.</translation>
    </message>
    <message>
        <source>%1 starts %2, and there is no program at that path.</source>
        <translation>%1 lance %2, mais il n’y a aucun programme à cet emplacement.</translation>
    </message>
    <message>
        <source>%1 starts the launcher with settings that do not lead to this connector.</source>
        <translation>%1 démarre le lanceur avec des paramètres qui ne mènent pas à ce connecteur.</translation>
    </message>
    <message>
        <source>%1 starts another copy of the connector, at %2.</source>
        <translation>%1 lance une autre copie du connecteur, à l’emplacement %2.</translation>
    </message>
    <message>
        <source>The connector does not know where this app keeps its config.</source>
        <translation>Le connecteur ne sait pas où se trouve la configuration de cette app.</translation>
    </message>
    <message>
        <source>Starting at login could not be changed.</source>
        <translation>Impossible de modifier le lancement à l’ouverture de session.</translation>
    </message>
    <message>
        <source>Check that you may write to %1.</source>
        <translation>Vérifiez que vous avez le droit d’écrire dans %1.</translation>
    </message>
    <message>
        <source>%1 already has an entry called “%2” that is not ours.</source>
        <translation>%1 a déjà une entrée nommée «&#xa0;%2&#xa0;» qui ne vient pas du connecteur.</translation>
    </message>
    <message>
        <source>Rename that entry in %1, or choose to replace it (--replace).</source>
        <translation>Renommez cette entrée dans %1, ou choisissez de la remplacer (--replace).</translation>
    </message>
    <message>
        <source>Repair the entry to give it a new key, then restart %1.</source>
        <translation>Réparez l’entrée pour lui donner une nouvelle clé, puis redémarrez %1.</translation>
    </message>
    <message>
        <source>%1 has an entry for “%2”, a service that was removed.</source>
        <translation>%1 a une entrée pour «&#xa0;%2&#xa0;», un service qui a été retiré.</translation>
    </message>
    <message>
        <source>Disconnect it.</source>
        <translation>Déconnectez-le.</translation>
    </message>
    <message>
        <source>%1 holds an access key that was revoked.</source>
        <translation>%1 détient une clé d’accès révoquée.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has expired.</source>
        <translation>%1 détient une clé d’accès expirée.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has since been replaced.</source>
        <translation>%1 détient une clé d’accès qui a été remplacée depuis.</translation>
    </message>
    <message>
        <source>The entry “%1” is gone from the config of %2.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» a disparu de la configuration de %2.</translation>
    </message>
    <message>
        <source>Quit %1, which may be what rewrites the file, then repair the entry.</source>
        <translation>Quittez %1, qui réécrit peut-être le fichier, puis réparez l’entrée.</translation>
    </message>
    <message>
        <source>The entry “%1” is switched off in %2.</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» est désactivée dans %2.</translation>
    </message>
    <message>
        <source>Switch it on in the settings of %1.</source>
        <translation>Activez-la dans les paramètres de %1.</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark, so %2 may ignore the whole file.</source>
        <translation>%1 commence par un indicateur d’ordre des octets (BOM)&#xa0;: %2 risque d’ignorer tout le fichier.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without the mark.</source>
        <translation>Enregistrez le fichier en UTF-8 sans BOM.</translation>
    </message>
    <message>
        <source>%1 has comments or trailing commas, so %2 may ignore the whole file.</source>
        <translation>%1 contient des commentaires ou des virgules finales&#xa0;: %2 risque d’ignorer tout le fichier.</translation>
    </message>
    <message>
        <source>Take them out in a text editor.</source>
        <translation>Supprimez-les dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Config</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Impossible d’écrire dans %1.</translation>
    </message>
    <message>
        <source>Make the file and its folder writable, or paste the entry in by hand.</source>
        <translation>Autorisez l’écriture dans le fichier et son dossier, ou collez l’entrée à la main.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>Impossible d’utiliser %1. %2</translation>
    </message>
    <message>
        <source>Correct the file in a text editor. The connector has left it as it is.</source>
        <translation>Corrigez le fichier dans un éditeur de texte. Le connecteur l’a laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>Check that it is a file and that you may read it.</source>
        <translation>Vérifiez qu’il s’agit d’un fichier et que vous avez le droit de le lire.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 dépasse la limite de %2&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Paste the entry in by hand.</source>
        <translation>Collez l’entrée à la main.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, and AI apps read only UTF-8.</source>
        <translation>Il est enregistré en UTF-16, or les apps d’IA ne lisent que l’UTF-8.</translation>
    </message>
    <message>
        <source>Another program has just changed %1.</source>
        <translation>Un autre programme vient de modifier %1.</translation>
    </message>
    <message>
        <source>This is not valid TOML: see line %1, column %2.</source>
        <translation>Ce TOML n’est pas valide&#xa0;: voir ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The entry relies on the header %1, which the connector cannot send in that form.</source>
        <translation>L’entrée dépend de l’en-tête %1, que le connecteur ne peut pas envoyer sous cette forme.</translation>
    </message>
    <message>
        <source>Leave this entry as it is.</source>
        <translation>Laissez cette entrée telle quelle.</translation>
    </message>
    <message>
        <source>There is no AI app called “%1”.</source>
        <translation>Aucune app d’IA ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another app</source>
        <translation>Autre app</translation>
    </message>
    <message>
        <source>“%1” appears a second time on line %2.</source>
        <translation>«&#xa0;%1&#xa0;» apparaît une deuxième fois à la ligne %2.</translation>
    </message>
    <message>
        <source>The key is longer than the limit of 16 KiB.</source>
        <translation>La clé dépasse la limite de 16&#xa0;Kio.</translation>
    </message>
    <message>
        <source>Paste the key alone.</source>
        <translation>Collez uniquement la clé.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>La clé est vide.</translation>
    </message>
    <message>
        <source>Paste the key that the service gave you.</source>
        <translation>Collez la clé que le service vous a donnée.</translation>
    </message>
    <message>
        <source>The key holds a space, a line break or a character that keys do not have.</source>
        <translation>La clé contient un espace, un saut de ligne ou un caractère qui n’existe pas dans les clés.</translation>
    </message>
    <message>
        <source>Give the key alone, on one line, as plain UTF-8 text.</source>
        <translation>Indiquez uniquement la clé, sur une seule ligne, en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une durée.</translation>
    </message>
    <message>
        <source>Give a number and s, m, h, d or w, such as 30d.</source>
        <translation>Indiquez un nombre suivi de s, m, h, d ou w, comme 30d.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date.</translation>
    </message>
    <message>
        <source>Write it like 2027-01-31 or 2027-01-31T09:00:00Z.</source>
        <translation>Écrivez par exemple 2027-01-31 ou 2027-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, column %2.</source>
        <translation>Ce JSON n’est pas valide&#xa0;: voir ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The JSON nests deeper than the limit of %1 levels.</source>
        <translation>Le JSON dépasse la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>Le JSON contient un nombre trop grand.</translation>
    </message>
    <message>
        <source>The service offers no tool of this name.</source>
        <translation>Le service ne propose aucun outil de ce nom.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 doit être un nombre.</translation>
    </message>
    <message>
        <source>Write it like 12 or 0.5.</source>
        <translation>Écrivez par exemple 12 ou 0.5.</translation>
    </message>
    <message>
        <source>%1 must be written as JSON.</source>
        <translation>%1 doit être écrit en JSON.</translation>
    </message>
    <message>
        <source>Enter this again first: %1.</source>
        <translation>Ressaisissez d’abord&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The activity log masked or cut it, so it is not what was sent.</source>
        <translation>Le journal d’activité a masqué ou tronqué cette valeur&#xa0;: ce n’est donc pas celle qui a été envoyée.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>Les arguments doivent être un objet JSON.</translation>
    </message>
    <message>
        <source>No scope is ticked.</source>
        <translation>Aucune portée n’est cochée.</translation>
    </message>
    <message>
        <source>Tick at least one scope.</source>
        <translation>Cochez au moins une portée.</translation>
    </message>
    <message>
        <source>This TOML is nested too deeply.</source>
        <translation>Ce TOML a trop de niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>This key has no task with that ID.</source>
        <translation>Cette clé n’a aucune tâche avec cet identifiant.</translation>
    </message>
    <message>
        <source>%1 is in the future, so every row would be deleted.</source>
        <translation>%1 est dans le futur&#xa0;: toutes les entrées seraient supprimées.</translation>
    </message>
    <message>
        <source>Check the date. To delete every row, write --before now.</source>
        <translation>Vérifiez la date. Pour supprimer toutes les entrées, écrivez --before now.</translation>
    </message>
    <message>
        <source>The tool %1 gives the same data as %2, which is switched off.</source>
        <translation>L’outil %1 donne les mêmes données que %2, qui est désactivé.</translation>
    </message>
    <message>
        <source>While %1 is off, so are the tools that give the same data: %2.</source>
        <translation>Tant que %1 est désactivé, les outils qui donnent les mêmes données le sont aussi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The document asks for a kind of sign-in that is not supported. The key is sent as a bearer token instead.</source>
        <translation>Le document demande un type d’authentification non pris en charge. La clé est envoyée comme jeton Bearer à la place.</translation>
    </message>
    <message>
        <source>As the document asks, the key is sent as “%1”.</source>
        <translation>Comme le demande le document, la clé est envoyée sous la forme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That does not say how to send the key.</source>
        <translation>Cela n’indique pas comment envoyer la clé.</translation>
    </message>
    <message>
        <source>Write it like “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”, with {key} as it stands and not the key itself.</source>
        <translation>Écrivez par exemple «&#xa0;Authorization: Token {key}&#xa0;», «&#xa0;?api_key={key}&#xa0;» ou «&#xa0;Cookie: session={key}&#xa0;», avec {key} tel quel et non la clé elle-même.</translation>
    </message>
    <message>
        <source>A connector that an AI app or the login has started may lack your shell&apos;s variables. Stop it and start it where the variable is set, or put the key in the keychain or a file with “aik service rotate”.</source>
        <translation>Un connecteur lancé par une app d’IA ou à l’ouverture de session peut ne pas avoir les variables de votre shell. Arrêtez-le et lancez-le là où la variable est définie, ou placez la clé dans le trousseau ou un fichier avec «&#xa0;aik service rotate&#xa0;».</translation>
    </message>
    <message>
        <source>This key looks like it is for %1. If so, add the service again with that provider&apos;s preset and this address: it knows which calls only read, and which to block.</source>
        <translation>Cette clé semble être pour %1. Si c’est le cas, ajoutez de nouveau le service avec le préréglage de ce fournisseur et cette adresse&#xa0;: il sait quels appels ne font que lire et lesquels bloquer.</translation>
    </message>
    <message>
        <source>The service&apos;s preset blocks it for every key, and no setting lifts that.</source>
        <translation>Le préréglage du service le bloque pour toutes les clés, et aucun paramètre ne lève ce blocage.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessChoice</name>
    <message>
        <source>What it may do</source>
        <translation>Ce qu’elle peut faire</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessStep</name>
    <message>
        <source>%L1 more</source>
        <translation>%L1 de plus</translation>
    </message>
    <message>
        <source>What may your AI do?</source>
        <translation>Que peut faire votre IA&#xa0;?</translation>
    </message>
    <message>
        <source>Whatever these tools find in %1 is sent to the company behind your AI app.</source>
        <translation>Tout ce que ces outils trouvent dans %1 est envoyé à l’entreprise qui fournit votre app d’IA.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>It works.</source>
        <translation>Cela fonctionne.</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Interrogation du service…</translation>
    </message>
    <message>
        <source>%1 (to look up)</source>
        <translation>%1 (pour consulter)</translation>
    </message>
    <message>
        <source>%1 (to change)</source>
        <translation>%1 (pour modifier)</translation>
    </message>
    <message>
        <source>Tools that it may use: %L1</source>
        <translation>Outils qu’elle peut utiliser&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Tools that it must ask you for: %L1</source>
        <translation>Outils soumis à votre accord&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Tools that it may not use: %L1</source>
        <translation>Outils qui lui sont interdits&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ActivityPage</name>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Every call, refusal and change, as it happens.</source>
        <translation>Chaque appel, refus et modification, en direct.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Delete old activity</source>
        <translation>Supprimer l’activité ancienne</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>Suivre en direct</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No entry fits all of these filters.</source>
        <translation>Aucune entrée ne correspond à tous ces filtres.</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Effacer les filtres</translation>
    </message>
    <message>
        <source>No activity yet</source>
        <translation>Pas encore d’activité</translation>
    </message>
    <message>
        <source>Calls show here once an AI app uses a service.</source>
        <translation>Les appels s’affichent ici dès qu’une app d’IA utilise un service.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Connecter une app</translation>
    </message>
    <message>
        <source>The list is frozen. Calls go on, and are still recorded.</source>
        <translation>La liste est figée. Les appels continuent et sont toujours enregistrés.</translation>
    </message>
    <message>
        <source>These are the newest %L1 entries. Filter or export to see older ones.</source>
        <translation>Seules les entrées les plus récentes sont affichées (%L1). Filtrez ou exportez pour voir les autres.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Alarms</name>
    <message>
        <source>AI apps cannot connect</source>
        <translation>Les apps d’IA ne peuvent pas se connecter</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>Impossible d’utiliser %1</translation>
    </message>
    <message>
        <source>Unlock your keychain, then ask again.</source>
        <translation>Déverrouillez votre trousseau, puis refaites votre demande.</translation>
    </message>
    <message>
        <source>The service has rejected its key. Enter a new one under Services.</source>
        <translation>Le service a rejeté sa clé. Saisissez-en une nouvelle dans Services.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppPage</name>
    <message>
        <source>Its own key to %1, which works only on this computer.</source>
        <translation>Sa propre clé pour %1, valable uniquement sur cet ordinateur.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Ce qui va changer</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Déconnecter</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Replace the entry “%1”?</source>
        <translation>Remplacer l’entrée «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It is not one of ours. A backup of the file is kept beside it.</source>
        <translation>Elle ne vient pas du connecteur. Une sauvegarde du fichier est conservée au même endroit.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Disconnect %1?</source>
        <translation>Déconnecter %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its entry is removed, and its key stops working at once.</source>
        <translation>Son entrée sera retirée et sa clé cessera aussitôt de fonctionner.</translation>
    </message>
    <message>
        <source>Change access</source>
        <translation>Modifier l’accès</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Only this entry in %1. The file is backed up first.</source>
        <translation>Uniquement cette entrée dans %1. Le fichier est d’abord sauvegardé.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppStep</name>
    <message>
        <source>Which AI app do you use?</source>
        <translation>Quelle app d’IA utilisez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>It gets a key of its own, which works only on this computer.</source>
        <translation>Elle reçoit sa propre clé, valable uniquement sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Start %1 when I log in</source>
        <translation>Lancer %1 à l’ouverture de session</translation>
    </message>
    <message>
        <source>My app is not listed</source>
        <translation>Mon app n’est pas dans la liste</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installée</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Pick an app first.</source>
        <translation>Choisissez d’abord une app.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>%1 already has something called “%2”.</source>
        <translation>%1 a déjà un élément nommé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>If you replace it, a copy of its old settings is kept.</source>
        <translation>Si vous le remplacez, une copie de ses anciens paramètres est conservée.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppUpdates</name>
    <message>
        <source>The connector has moved.</source>
        <translation>Le connecteur a changé d’emplacement.</translation>
    </message>
    <message>
        <source>Still pointing at where it was: %1.</source>
        <translation>L’ancien emplacement est encore utilisé par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Update every app</source>
        <translation>Tout mettre à jour</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Mise à jour effectuée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Quit each app completely and open it again.</source>
        <translation>Quittez complètement chaque app, puis rouvrez-la.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppWording</name>
    <message>
        <source>Needs repair</source>
        <translation>À réparer</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>En panne</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connectée</translation>
    </message>
    <message>
        <source>Last call: %1, from %2</source>
        <translation>Dernier appel&#xa0;: %1, depuis %2</translation>
    </message>
    <message>
        <source>Last seen: %1, as %2. No call yet.</source>
        <translation>Dernier contact&#xa0;: %1, sous le nom %2. Pas encore d’appel.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Set up. Quit %1 completely and open it again.</source>
        <translation>Configurée. Quittez complètement %1, puis rouvrez-le.</translation>
    </message>
    <message>
        <source>It has a key, and has not called yet.</source>
        <translation>Elle a une clé, mais n’a pas encore fait d’appel.</translation>
    </message>
    <message>
        <source>Unusable config</source>
        <translation>Config inutilisable</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Non configurée</translation>
    </message>
    <message>
        <source>An address, a key and examples for any MCP client.</source>
        <translation>Une adresse, une clé et des exemples pour tout client MCP.</translation>
    </message>
    <message>
        <source>Installed on this computer.</source>
        <translation>Installée sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Not found on this computer.</source>
        <translation>Introuvable sur cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ApprovalCard</name>
    <message>
        <source>Exactly what will be sent</source>
        <translation>Ce qui sera envoyé, exactement</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Une modification attend votre approbation</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Toujours autoriser</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Autoriser une fois</translation>
    </message>
    <message>
        <source>“%1” wants to run %2 on %3</source>
        <translation>«&#xa0;%1&#xa0;» veut exécuter %2 sur %3</translation>
    </message>
    <message>
        <source>“Always allow” covers %1 for this key, with any arguments.</source>
        <translation>«&#xa0;Toujours autoriser&#xa0;» vaut pour %1 avec cette clé, quels que soient les arguments.</translation>
    </message>
    <message>
        <source>Denied in %1 s unless you answer</source>
        <translation>Refus dans %1&#xa0;s sans réponse de votre part</translation>
    </message>
    <message>
        <source>%1 more waiting</source>
        <translation>Encore %1 en attente</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentField</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatoire)</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non renseigné</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>JSON, such as %1</source>
        <translation>Du JSON, comme %1</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>À ressaisir</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentForm</name>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Show the arguments as</source>
        <translation>Affichage des arguments</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulaire</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Arguments en JSON</translation>
    </message>
    <message>
        <source>More arguments will be sent. Choose JSON to see them.</source>
        <translation>D’autres arguments seront envoyés. Choisissez JSON pour les voir.</translation>
    </message>
    <message>
        <source>It names no arguments.</source>
        <translation>Cet outil ne déclare aucun argument.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditDetails</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>This change was sent, and no answer has been seen.</source>
        <translation>Cette modification a été envoyée, mais aucune réponse n’a été reçue.</translation>
    </message>
    <message>
        <source>Check with the service before you repeat it.</source>
        <translation>Vérifiez auprès du service avant de recommencer.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Via</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Requêtes</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Secrets were masked before this was stored.</source>
        <translation>Les secrets ont été masqués avant l’enregistrement.</translation>
    </message>
    <message>
        <source>Long values were cut before this was stored.</source>
        <translation>Les valeurs longues ont été tronquées avant l’enregistrement.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditFilterBar</name>
    <message>
        <source>Search the activity</source>
        <translation>Rechercher dans l’activité</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Action, or how it starts</source>
        <translation>Action, ou son début</translation>
    </message>
    <message>
        <source>Action, such as admin.key</source>
        <translation>Action, par exemple admin.key</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Dernière heure</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernières 24&#xa0;h</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Toute clé</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (révoquée)</translation>
    </message>
    <message>
        <source>Any service</source>
        <translation>Tout service</translation>
    </message>
    <message>
        <source>Filters (%1)</source>
        <translation>Filtres (%1)</translation>
    </message>
    <message>
        <source>Exact tool name</source>
        <translation>Nom exact de l’outil</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>aik::ui::ChainView</name>
    <message>
        <source>broken</source>
        <translation>rompu</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>attention</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>inutilisé</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>non testé</translation>
    </message>
    <message>
        <source>The way from an AI app to the service</source>
        <translation>Le trajet d’une app d’IA jusqu’au service</translation>
    </message>
</context>
<context>
    <name>aik::ui::Chart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
</context>
<context>
    <name>aik::ui::CheckList</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Tout décocher</translation>
    </message>
</context>
<context>
    <name>aik::ui::CodeBlock</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Partie %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>aik::ui::ConnectPage</name>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Give an AI app its own key to one of your services.</source>
        <translation>Donnez à une app d’IA sa propre clé pour l’un de vos services.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Move my keys</source>
        <translation>Déplacer mes clés</translation>
    </message>
    <message>
        <source>These entries hold a key in plain text. The keychain can hold it instead.</source>
        <translation>Ces entrées contiennent une clé en clair. Le trousseau peut la garder à leur place.</translation>
    </message>
    <message>
        <source>AI apps</source>
        <translation>Apps d’IA</translation>
    </message>
    <message>
        <source>Apps that run in a web browser cannot reach this computer.</source>
        <translation>Les apps qui fonctionnent dans un navigateur web ne peuvent pas joindre cet ordinateur.</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Pas encore de service</translation>
    </message>
    <message>
        <source>Add a service first, then connect an AI app to it.</source>
        <translation>Ajoutez d’abord un service, puis connectez-y une app d’IA.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Aller à Services</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Connecter…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Réparer…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Retirer l’entrée</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>«&#xa0;%1&#xa0;» dans %2</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>En clair</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ContentsTable</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Accessible à</translation>
    </message>
    <message>
        <source>Resources or prompts</source>
        <translation>Ressources ou prompts</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Interrogation du service…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Rien à afficher</translation>
    </message>
    <message>
        <source>The service lists none just now.</source>
        <translation>Le service n’en propose pas pour le moment.</translation>
    </message>
    <message>
        <source>Names and descriptions were searched.</source>
        <translation>La recherche a porté sur les noms et les descriptions.</translation>
    </message>
    <message>
        <source>Ask the service again</source>
        <translation>Réinterroger le service</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Seul le début de la liste est affiché (%L1).</translation>
    </message>
</context>
<context>
    <name>aik::ui::Desktop</name>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Permet aux apps d’IA d’utiliser vos services sans en détenir les clés.</translation>
    </message>
    <message>
        <source>Serve without showing the window. Start it again to see the window.</source>
        <translation>Démarrer sans afficher la fenêtre. Relancez le programme pour la voir.</translation>
    </message>
    <message>
        <source>Use the profile in this folder, as AIK_HOME does.</source>
        <translation>Utiliser le profil de ce dossier, comme le fait AIK_HOME.</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Une modification attend votre approbation</translation>
    </message>
</context>
<context>
    <name>aik::ui::DesktopSettings</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Lancer à l’ouverture de session</translation>
    </message>
    <message>
        <source>Closing the window</source>
        <translation>À la fermeture de la fenêtre</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Me demander</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Minimised, the connector keeps running.</source>
        <translation>Une fois réduit, le connecteur continue de fonctionner.</translation>
    </message>
    <message>
        <source>What is sent to AI apps stays in English.</source>
        <translation>Ce qui est envoyé aux apps d’IA reste en anglais.</translation>
    </message>
    <message>
        <source>It starts without a window, ready for your AI apps.</source>
        <translation>Il démarre sans fenêtre, prêt pour vos apps d’IA.</translation>
    </message>
</context>
<context>
    <name>aik::ui::DetailPane</name>
    <message>
        <source>Close the details</source>
        <translation>Fermer les détails</translation>
    </message>
</context>
<context>
    <name>aik::ui::Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Version %1, avec Qt %2</translation>
    </message>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Permet aux apps d’IA d’utiliser vos services sans en détenir les clés.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. It comes with no warranty.</source>
        <translation>Logiciel libre sous licence GNU General Public License, version 3. Il est fourni sans aucune garantie.</translation>
    </message>
    <message>
        <source>The French, German and Spanish translations were made by a language model.</source>
        <translation>Les traductions française, allemande et espagnole ont été réalisées par un modèle de langage.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Ne plus demander</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Keep the connector running?</source>
        <translation>Laisser le connecteur en marche&#xa0;?</translation>
    </message>
    <message>
        <source>Your AI apps need it to reach your services. Minimise the window to keep it running.</source>
        <translation>Vos apps d’IA en ont besoin pour accéder à vos services. Réduisez la fenêtre pour le laisser en marche.</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
</context>
<context>
    <name>aik::ui::DoctorCard</name>
    <message>
        <source>Doctor</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Follows the way from your AI apps to their tools, and names the first broken link.</source>
        <translation>Suit le trajet de vos apps d’IA jusqu’à leurs outils et indique le premier maillon rompu.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (rompu)</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Vérifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing is broken.</source>
        <translation>Tout fonctionne.</translation>
    </message>
    <message>
        <source>Choose a link to see what was found there.</source>
        <translation>Choisissez un maillon pour voir ce qui y a été constaté.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExamplesCard</name>
    <message>
        <source>Or paste it yourself</source>
        <translation>Ou collez l’entrée vous-même</translation>
    </message>
    <message>
        <source>Address and examples</source>
        <translation>Adresse et exemples</translation>
    </message>
    <message>
        <source>The text holds an access key for this app. Keep it out of files that you share.</source>
        <translation>Le texte contient une clé d’accès pour cette app. Ne le mettez pas dans des fichiers que vous partagez.</translation>
    </message>
    <message>
        <source>Show the snippet</source>
        <translation>Afficher l’extrait</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les afficher</translation>
    </message>
    <message>
        <source>Text to paste</source>
        <translation>Texte à coller</translation>
    </message>
    <message>
        <source>Copy it now: this key is shown only once.</source>
        <translation>Copiez maintenant&#xa0;: cette clé n’est affichée qu’une fois.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>It goes into %1</source>
        <translation>À coller dans %1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExportPage</name>
    <message>
        <source>Export activity</source>
        <translation>Exporter l’activité</translation>
    </message>
    <message>
        <source>Every entry that matches your filters, oldest first.</source>
        <translation>Toutes les entrées correspondant à vos filtres, de la plus ancienne à la plus récente.</translation>
    </message>
    <message>
        <source>Every entry, oldest first.</source>
        <translation>Toutes les entrées, de la plus ancienne à la plus récente.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>CSV is for spreadsheets, JSON Lines for programs.</source>
        <translation>CSV pour les tableurs, JSON Lines pour les programmes.</translation>
    </message>
    <message>
        <source>The file holds the arguments of calls. Only you can read it.</source>
        <translation>Le fichier contient les arguments des appels. Personne d’autre que vous ne peut le lire.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>A file of this name exists already.</source>
        <translation>Un fichier de ce nom existe déjà.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Entries exported: %L1.</source>
        <translation>Entrées exportées&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::FirstCallStep</name>
    <message>
        <source>Try it out</source>
        <translation>Faites un essai</translation>
    </message>
    <message>
        <source>This page turns green by itself when it works.</source>
        <translation>Cette page passe au vert dès que tout fonctionne.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Quit %1 completely, reopen it and ask this</source>
        <translation>Quittez complètement %1, rouvrez-le et demandez-lui ceci</translation>
    </message>
    <message>
        <source>Closing its window may not be enough: choose Quit in its menu.</source>
        <translation>Fermer sa fenêtre ne suffit pas toujours&#xa0;: choisissez Quitter dans son menu.</translation>
    </message>
    <message>
        <source>Copy the question</source>
        <translation>Copier la question</translation>
    </message>
    <message>
        <source>Search “%1” and tell me how to revoke a key in AIK Connector.</source>
        <translation>Cherchez dans «&#xa0;%1&#xa0;» et dites-moi comment révoquer une clé dans AIK Connector.</translation>
    </message>
    <message>
        <source>List my notes in “%1” and tell me what they are about.</source>
        <translation>Listez mes notes dans «&#xa0;%1&#xa0;» et dites-moi de quoi elles parlent.</translation>
    </message>
    <message>
        <source>Use “%1” to look something up, and tell me what you find.</source>
        <translation>Utilisez «&#xa0;%1&#xa0;» pour chercher une information et dites-moi ce que vous trouvez.</translation>
    </message>
    <message>
        <source>You are all set</source>
        <translation>Tout est prêt</translation>
    </message>
    <message>
        <source>Activity shows everything that your AI does from now on.</source>
        <translation>La page Activité montre désormais tout ce que fait votre IA.</translation>
    </message>
    <message>
        <source>It works: %1 has just used %2.</source>
        <translation>Cela fonctionne&#xa0;: %1 vient d’utiliser %2.</translation>
    </message>
    <message>
        <source>It asked for %1.</source>
        <translation>L’app a demandé %1.</translation>
    </message>
    <message>
        <source>%1 has asked, but it did not work.</source>
        <translation>%1 a fait une demande, mais elle a échoué.</translation>
    </message>
    <message>
        <source>%1 has found the connector.</source>
        <translation>%1 a trouvé le connecteur.</translation>
    </message>
    <message>
        <source>Now ask it the question.</source>
        <translation>Posez-lui maintenant la question.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>Rien n’est encore arrivé.</translation>
    </message>
    <message>
        <source>Find out why</source>
        <translation>Chercher la cause</translation>
    </message>
</context>
<context>
    <name>aik::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideOffer</name>
    <message>
        <source>No AI app has used the connector yet.</source>
        <translation>Aucune app d’IA n’a encore utilisé le connecteur.</translation>
    </message>
    <message>
        <source>The guide takes about a minute.</source>
        <translation>Le guide prend environ une minute.</translation>
    </message>
    <message>
        <source>Continue the guide</source>
        <translation>Reprendre le guide</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideStep</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthPage</name>
    <message>
        <source>Health</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Whether everything works, and what to do if not.</source>
        <translation>Pour savoir si tout fonctionne, et que faire sinon.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Connecteur</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Trousseau</translation>
    </message>
    <message>
        <source>Activity log</source>
        <translation>Journal d’activité</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Connecter une app</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>It keeps your keys.</source>
        <translation>Il garde vos clés.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Your keys are kept in the system&apos;s keychain.</source>
        <translation>Vos clés sont conservées dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Tout reprendre</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout suspendre</translation>
    </message>
    <message>
        <source>Every call is refused until you resume.</source>
        <translation>Tous les appels sont refusés jusqu’à la reprise.</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Calls are refused while they cannot be recorded.</source>
        <translation>Les appels sont refusés tant qu’ils ne peuvent pas être enregistrés.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Every call is recorded. Days it is kept: %L1.</source>
        <translation>Chaque appel est enregistré. Jours de conservation&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Every call is recorded, and kept until you delete it.</source>
        <translation>Chaque appel est enregistré et conservé jusqu’à ce que vous le supprimiez.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>Changer de port</translation>
    </message>
    <message>
        <source>“aik serve” is serving this profile, as process %1.</source>
        <translation>«&#xa0;aik serve&#xa0;» gère ce profil (processus %1).</translation>
    </message>
    <message>
        <source>What you change here applies to it. It cannot ask you to approve changes, so it denies them.</source>
        <translation>Ce que vous changez ici s’y applique. Ne pouvant pas vous demander d’approuver les modifications, il les refuse.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre le relais</translation>
    </message>
    <message>
        <source>“aik serve” has stopped, and nothing serves this profile now.</source>
        <translation>«&#xa0;aik serve&#xa0;» s’est arrêté et plus rien ne gère ce profil.</translation>
    </message>
    <message>
        <source>Serve from here</source>
        <translation>Gérer d’ici</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) expire within a week.</source>
        <translation>
            <numerusform>%Ln clé expire d’ici une semaine.</numerusform>
            <numerusform>%Ln clés expirent d’ici une semaine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Aller à Clés</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Pas encore de service</translation>
    </message>
    <message>
        <source>AI apps have nothing to use.</source>
        <translation>Les apps d’IA n’ont rien à utiliser.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Aller à Services</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthWording</name>
    <message>
        <source>Paused</source>
        <translation>Suspendu</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marche</translation>
    </message>
    <message>
        <source>At %1, for this computer only.</source>
        <translation>À l’adresse %1, pour cet ordinateur uniquement.</translation>
    </message>
    <message>
        <source>Via aik serve</source>
        <translation>Via aik serve</translation>
    </message>
    <message>
        <source>At %1, served by process %2.</source>
        <translation>À l’adresse %1, géré par le processus %2.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>AI apps cannot connect.</source>
        <translation>Les apps d’IA ne peuvent pas se connecter.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>AI apps can connect in a moment.</source>
        <translation>Les apps d’IA pourront se connecter dans un instant.</translation>
    </message>
    <message>
        <source>Every call is refused.</source>
        <translation>Tous les appels sont refusés.</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>Aucun appel</translation>
    </message>
    <message>
        <source>Its health shows with the first call.</source>
        <translation>Son état s’affichera au premier appel.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Last answer: %1</source>
        <translation>Dernière réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Dernière erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Quota left: %L1 of %L2</source>
        <translation>Quota restant&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Quota left: %L1</source>
        <translation>Quota restant&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Fonctionne</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyInputField</name>
    <message>
        <source>Where the key is kept</source>
        <translation>Emplacement de la clé</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Trousseau</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>Variable d’environnement</translation>
    </message>
    <message>
        <source>File that holds the key</source>
        <translation>Fichier contenant la clé</translation>
    </message>
    <message>
        <source>Paste the key</source>
        <translation>Collez la clé</translation>
    </message>
    <message>
        <source>It is stored in this computer&apos;s keychain, and never shown again.</source>
        <translation>Elle est conservée dans le trousseau de cet ordinateur et ne sera plus jamais affichée.</translation>
    </message>
    <message>
        <source>Only the name is stored. The variable must be set where the connector starts.</source>
        <translation>Seul le nom est enregistré. La variable doit être définie là où le connecteur démarre.</translation>
    </message>
    <message>
        <source>Only the path is stored. The file is read again when it changes.</source>
        <translation>Seul le chemin est enregistré. Le fichier est relu quand il change.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyPage</name>
    <message>
        <source>Show key</source>
        <translation>Afficher la clé</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>If an AI app holds this key itself</source>
        <translation>Si une app d’IA détient elle-même cette clé</translation>
    </message>
    <message>
        <source>An app that was set up with the real key can use the connector with it.</source>
        <translation>Une app configurée avec la vraie clé peut s’en servir pour utiliser le connecteur.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Ce qu’elle peut faire</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Renouveler…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Révoquer…</translation>
    </message>
    <message>
        <source>Replace the key</source>
        <translation>Remplacer la clé</translation>
    </message>
    <message>
        <source>The new one is tested first. If it fails, this one stays.</source>
        <translation>La nouvelle est d’abord testée. En cas d’échec, celle-ci est conservée.</translation>
    </message>
    <message>
        <source>It gets a new secret and keeps its permissions.</source>
        <translation>Elle reçoit un nouveau secret et garde ses autorisations.</translation>
    </message>
    <message>
        <source>Stop accepting it from AI apps</source>
        <translation>Ne plus l’accepter des apps d’IA</translation>
    </message>
    <message>
        <source>Access keys that rely on it go on working.</source>
        <translation>Les clés d’accès qui en dépendent continuent de fonctionner.</translation>
    </message>
    <message>
        <source>Revoke the key</source>
        <translation>Révoquer la clé</translation>
    </message>
    <message>
        <source>Its next request is refused.</source>
        <translation>Sa prochaine requête sera refusée.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Retirer la clé</translation>
    </message>
    <message>
        <source>It stays valid at the provider.</source>
        <translation>Elle reste valide chez le fournisseur.</translation>
    </message>
    <message>
        <source>This service key has been removed.</source>
        <translation>Cette clé de service a été retirée.</translation>
    </message>
    <message>
        <source>An access key for %1.</source>
        <translation>Une clé d’accès pour %1.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Accède à</translation>
    </message>
    <message>
        <source>%1, with the service key “%2”</source>
        <translation>%1, avec la clé de service «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créée</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Dernier usage</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Last used by</source>
        <translation>Dernier usage par</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>A key that the provider of %1 gave you.</source>
        <translation>Une clé que le fournisseur de %1 vous a donnée.</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Goes only to</source>
        <translation>Seul destinataire</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Accès</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Révoquée</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Expiration</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>%L1 a minute</source>
        <translation>%L1 par minute</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Portées</translation>
    </message>
    <message>
        <source>Tools off</source>
        <translation>Outils désactivés</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Toujours autorisés</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Interrogation du service…</translation>
    </message>
    <message>
        <source>Rotate “%1”?</source>
        <translation>Renouveler «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The present key stops working at once.</source>
        <translation>La clé actuelle cessera aussitôt de fonctionner.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Renouveler</translation>
    </message>
    <message>
        <source>Revoke “%1”?</source>
        <translation>Révoquer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>An AI app that uses it is refused from its next request. This cannot be undone.</source>
        <translation>Toute app d’IA qui l’utilise sera refusée dès sa prochaine requête. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Retirer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Access keys that rely on it fail until you give them another service key.</source>
        <translation>Les clés d’accès qui en dépendent échoueront tant que vous ne leur aurez pas donné une autre clé de service.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>These access keys need another service key: %1.</source>
        <translation>Clés d’accès ayant besoin d’une autre clé de service&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Accède à</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Dernier usage</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Clés d’accès</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Clés de service</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Who may use your services, and the keys that those services gave you.</source>
        <translation>Qui peut utiliser vos services, et les clés que ces services vous ont données.</translation>
    </message>
    <message>
        <source>New access key</source>
        <translation>Nouvelle clé d’accès</translation>
    </message>
    <message>
        <source>Show revoked</source>
        <translation>Voir les révoquées</translation>
    </message>
    <message>
        <source>Show revoked keys</source>
        <translation>Afficher les clés révoquées</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Clés d’accès</translation>
    </message>
    <message>
        <source>Each lets one AI app use one service, on this computer only.</source>
        <translation>Chacune permet à une app d’IA d’utiliser un service, sur cet ordinateur uniquement.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Clés de service</translation>
    </message>
    <message>
        <source>Each goes only to its own service. AI apps never see them.</source>
        <translation>Chacune n’est envoyée qu’à son service. Les apps d’IA ne les voient jamais.</translation>
    </message>
    <message>
        <source>No access keys yet</source>
        <translation>Pas encore de clé d’accès</translation>
    </message>
    <message>
        <source>An AI app gets its own key when you connect it.</source>
        <translation>Une app d’IA reçoit sa propre clé quand vous la connectez.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Connecter une app</translation>
    </message>
    <message>
        <source>No service keys</source>
        <translation>Aucune clé de service</translation>
    </message>
    <message>
        <source>You enter one with the service that it belongs to.</source>
        <translation>Une clé de service se saisit avec le service auquel elle appartient.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Aller à Services</translation>
    </message>
</context>
<context>
    <name>aik::ui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No page holds all of these words.</source>
        <translation>Aucune page ne contient tous ces mots.</translation>
    </message>
</context>
<context>
    <name>aik::ui::MarkdownView</name>
    <message>
        <source>[image, not loaded]</source>
        <translation>[image non chargée]</translation>
    </message>
</context>
<context>
    <name>aik::ui::MoveKeyPage</name>
    <message>
        <source>Move a key</source>
        <translation>Déplacer une clé</translation>
    </message>
    <message>
        <source>The key goes into the keychain, and the app reaches the same server through the connector.</source>
        <translation>La clé va dans le trousseau, et l’app accède au même serveur via le connecteur.</translation>
    </message>
    <message>
        <source>Test the key</source>
        <translation>Tester la clé</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>App d’IA</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>Déplacer la clé</translation>
    </message>
    <message>
        <source>The key works, and the app keeps all of its tools.</source>
        <translation>La clé fonctionne et l’app garde tous ses outils.</translation>
    </message>
    <message>
        <source>The key works, but with this access the app loses these tools:</source>
        <translation>La clé fonctionne, mais avec cet accès, l’app perd ces outils&#xa0;:</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Déplacement…</translation>
    </message>
    <message>
        <source>The key is in the keychain, for the service %1.</source>
        <translation>La clé est dans le trousseau, pour le service %1.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Quittez complètement %1, puis rouvrez-le.</translation>
    </message>
    <message>
        <source>The backup of the config still holds the key.</source>
        <translation>La sauvegarde de la configuration contient encore la clé.</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>Supprimer la sauvegarde</translation>
    </message>
    <message>
        <source>The backup is deleted.</source>
        <translation>La sauvegarde est supprimée.</translation>
    </message>
</context>
<context>
    <name>aik::ui::NewKeyPage</name>
    <message>
        <source>New access key</source>
        <translation>Nouvelle clé d’accès</translation>
    </message>
    <message>
        <source>For one AI app and one service. It works only on this computer.</source>
        <translation>Pour une app d’IA et un service. Valable uniquement sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Create key</source>
        <translation>Créer la clé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Who will use it</source>
        <translation>Qui l’utilisera</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Création…</translation>
    </message>
    <message>
        <source>The key is ready to use with %1.</source>
        <translation>La clé est prête à être utilisée avec %1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Notice</name>
    <message>
        <source>Copy details</source>
        <translation>Copier les détails</translation>
    </message>
</context>
<context>
    <name>aik::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>aik::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsForm</name>
    <message>
        <source>Expires</source>
        <translation>Expiration</translation>
    </message>
    <message>
        <source>Budget a minute</source>
        <translation>Budget par minute</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Portées</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Toujours autorisés</translation>
    </message>
    <message>
        <source>A tool needs every scope that the service names for it.</source>
        <translation>Un outil a besoin de toutes les portées que le service indique pour lui.</translation>
    </message>
    <message>
        <source>Untick a tool to hide it from this key. The access level still applies to the others.</source>
        <translation>Décochez un outil pour le masquer à cette clé. Le niveau d’accès s’applique toujours aux autres.</translation>
    </message>
    <message>
        <source>These changes go ahead without asking. Untick one to be asked again.</source>
        <translation>Ces modifications se font sans confirmation. Décochez-en une pour que votre accord soit redemandé.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Ce qu’elle peut faire</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Dans %Ln jour</numerusform>
            <numerusform>Dans %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Health tells you a week before.</source>
        <translation>La page État vous prévient une semaine avant.</translation>
    </message>
    <message>
        <source>A call costs 1, unless the service gives the tool another cost. 0 means no limit.</source>
        <translation>Un appel coûte 1, sauf si le service fixe un autre coût pour l’outil. 0 signifie illimité.</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsPage</name>
    <message>
        <source>Permissions of %1</source>
        <translation>Autorisations de %1</translation>
    </message>
    <message>
        <source>Changes hold from the key&apos;s next request.</source>
        <translation>Les changements s’appliquent dès la prochaine requête de la clé.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>The provider counts these calls against it.</source>
        <translation>Le fournisseur impute les appels à cette clé.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
</context>
<context>
    <name>aik::ui::Playground</name>
    <message>
        <source>Makes a real call to %1, which Activity records.</source>
        <translation>Envoie un appel réel à %1, enregistré dans Activité.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Cancel the call</source>
        <translation>Annuler l’appel</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Run %1?</source>
        <translation>Exécuter %1&#xa0;?</translation>
    </message>
    <message>
        <source>This call can change data in %1.</source>
        <translation>Cet appel peut modifier des données dans %1.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Exécution…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PrunePage</name>
    <message>
        <source>Delete old activity</source>
        <translation>Supprimer l’activité ancienne</translation>
    </message>
    <message>
        <source>To have this done automatically, see Settings.</source>
        <translation>Pour le faire automatiquement, allez dans Paramètres.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete entries before</source>
        <translation>Supprimer les entrées avant le</translation>
    </message>
    <message>
        <source>For all keys and services. The deletion itself is recorded.</source>
        <translation>Pour toutes les clés et tous les services. La suppression elle-même est enregistrée.</translation>
    </message>
    <message>
        <source>Delete all activity before %1?</source>
        <translation>Supprimer toute l’activité antérieure au %1&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be brought back. Export it first if you may need it.</source>
        <translation>Elle ne pourra pas être récupérée. Exportez-la d’abord si vous pensez en avoir besoin.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Entries deleted: %L1.</source>
        <translation>Entrées supprimées&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Remedies</name>
    <message>
        <source>Open the file</source>
        <translation>Ouvrir le fichier</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Go to Connect</source>
        <translation>Aller à Connecter</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation>Utiliser un port libre</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Ouvrir le service</translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Aller à Clés</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
</context>
<context>
    <name>aik::ui::ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Show the result as</source>
        <translation>Affichage du résultat</translation>
    </message>
    <message>
        <source>Formatted</source>
        <translation>Mis en forme</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Only the start is shown. The Copy button above gives all of it.</source>
        <translation>Seul le début est affiché. Le bouton Copier ci-dessus copie le tout.</translation>
    </message>
    <message>
        <source>Copy the whole reply</source>
        <translation>Copier toute la réponse</translation>
    </message>
    <message>
        <source>Status %1, after %2</source>
        <translation>Statut %1, en %2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>The image in the result</source>
        <translation>L’image du résultat</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretCard</name>
    <message>
        <source>The key</source>
        <translation>La clé</translation>
    </message>
    <message>
        <source>Give it to the AI app as its bearer token. A copy is cleared from the clipboard after a minute.</source>
        <translation>Donnez-la à l’app d’IA comme jeton Bearer. Une fois copiée, elle est effacée du presse-papiers après une minute.</translation>
    </message>
    <message>
        <source>Copy it now: it cannot be shown again.</source>
        <translation>Copiez-la maintenant&#xa0;: elle ne pourra plus être affichée.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretField</name>
    <message>
        <source>Copy the key for one minute</source>
        <translation>Copier la clé pour une minute</translation>
    </message>
    <message>
        <source>Show the key</source>
        <translation>Afficher la clé</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceForm</name>
    <message>
        <source>Add service</source>
        <translation>Ajouter le service</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere until you add it.</source>
        <translation>Rien n’est envoyé tant que vous ne l’avez pas ajouté.</translation>
    </message>
    <message>
        <source>AI apps will be able to search and read it.</source>
        <translation>Les apps d’IA pourront le lire et y faire des recherches.</translation>
    </message>
    <message>
        <source>If the host changes, its keys must be entered again.</source>
        <translation>Si l’hôte change, ses clés devront être ressaisies.</translation>
    </message>
    <message>
        <source>Changes hold from the next request.</source>
        <translation>Les changements s’appliquent dès la prochaine requête.</translation>
    </message>
    <message>
        <source>AI apps list it under this name. Use letters, digits and hyphens.</source>
        <translation>Les apps d’IA l’affichent sous ce nom. Utilisez des lettres sans accent, des chiffres et des tirets.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Laissez vide si le service n’en a pas besoin.</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Chemins bloqués</translation>
    </message>
    <message>
        <source>Extra certificate authority</source>
        <translation>Autorité de certification en plus</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Délai maximal en secondes</translation>
    </message>
    <message>
        <source>Result limit in KiB</source>
        <translation>Taille max. du résultat en Kio</translation>
    </message>
    <message>
        <source>No key can reach them. * matches anything; put commas between them.</source>
        <translation>Aucune clé n’y a accès. * remplace n’importe quel texte&#xa0;; séparez-les par des virgules.</translation>
    </message>
    <message>
        <source>A longer result is cut, and says so.</source>
        <translation>Un résultat plus long est tronqué, avec une mention.</translation>
    </message>
    <message>
        <source>A PEM file, for a service with a private certificate.</source>
        <translation>Un fichier PEM, pour un service doté d’un certificat privé.</translation>
    </message>
    <message>
        <source>How long one call may take.</source>
        <translation>Le temps que peut prendre un appel.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>How the key is sent</source>
        <translation>Mode d’envoi de la clé</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Such as “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”.</source>
        <translation>Par exemple «&#xa0;Authorization: Token {key}&#xa0;», «&#xa0;?api_key={key}&#xa0;» ou «&#xa0;Cookie: session={key}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKeyForm</name>
    <message>
        <source>Add key</source>
        <translation>Ajouter la clé</translation>
    </message>
    <message>
        <source>Test and replace</source>
        <translation>Tester et remplacer</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Ajouter une clé à %1</translation>
    </message>
    <message>
        <source>Replace %1/%2</source>
        <translation>Remplacer %1/%2</translation>
    </message>
    <message>
        <source>It will be sent only to %1.</source>
        <translation>Elle ne sera envoyée qu’à %1.</translation>
    </message>
    <message>
        <source>It tells this service&apos;s keys apart.</source>
        <translation>Il permet de distinguer les clés de ce service.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clé de service</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKindPage</name>
    <message>
        <source>Add a service</source>
        <translation>Ajouter un service</translation>
    </message>
    <message>
        <source>What should your AI apps be able to use?</source>
        <translation>À quoi vos apps d’IA doivent-elles avoir accès&#xa0;?</translation>
    </message>
    <message>
        <source>Markdown pages on this computer: a project&apos;s docs, an Obsidian vault.</source>
        <translation>Des pages Markdown sur cet ordinateur&#xa0;: la documentation d’un projet, un coffre Obsidian.</translation>
    </message>
    <message>
        <source>Any API that has an OpenAPI or Swagger document.</source>
        <translation>Toute API dotée d’un document OpenAPI ou Swagger.</translation>
    </message>
    <message>
        <source>A remote server that AI apps would otherwise need your key for.</source>
        <translation>Un serveur distant pour lequel les apps d’IA auraient sinon besoin de votre clé.</translation>
    </message>
    <message>
        <source>A documentation site with an API for AI under /api/ai/v1.</source>
        <translation>Un site de documentation doté d’une API pour l’IA sous /api/ai/v1.</translation>
    </message>
    <message>
        <source>Known providers</source>
        <translation>Fournisseurs connus</translation>
    </message>
    <message>
        <source>These need only your key.</source>
        <translation>Pour ceux-ci, votre clé suffit.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicePage</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Pause this service</source>
        <translation>Suspendre ce service</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Connecter une app</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune clé</translation>
    </message>
    <message>
        <source>Calls to this service are sent without one.</source>
        <translation>Les appels à ce service sont envoyés sans clé.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Clés de service</translation>
    </message>
    <message>
        <source>Open one to test, replace or remove it.</source>
        <translation>Ouvrez une clé pour la tester, la remplacer ou la retirer.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Calls are refused, and AI apps are told why.</source>
        <translation>Les appels sont refusés, et les apps d’IA en reçoivent la raison.</translation>
    </message>
    <message>
        <source>Remove this service</source>
        <translation>Retirer ce service</translation>
    </message>
    <message>
        <source>Its keys go with it. Its activity is kept.</source>
        <translation>Ses clés sont retirées avec lui. Son activité est conservée.</translation>
    </message>
    <message>
        <source>This service has been removed.</source>
        <translation>Ce service a été retiré.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargé</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>Proposé comme</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Un outil par opération</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Trois outils pour l’explorer</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Chemins bloqués</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificat</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Interrogation du service…</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Actualisation…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>Retirer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Its access keys are revoked, and its service keys are deleted from this computer. This cannot be undone.</source>
        <translation>Ses clés d’accès seront révoquées et ses clés de service supprimées de cet ordinateur. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Key sent as</source>
        <translation>Envoi de la clé</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicesPage</name>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>The folders, sites and APIs that your AI apps can use.</source>
        <translation>Les dossiers, sites et API que vos apps d’IA peuvent utiliser.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Clés d’accès</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Ajouter un service</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Pas encore de service</translation>
    </message>
    <message>
        <source>Add a folder of notes, or a service that you have a key for.</source>
        <translation>Ajoutez un dossier de notes, ou un service dont vous avez la clé.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>How the connector looks, listens and remembers.</source>
        <translation>L’apparence du connecteur, son port et ce qu’il conserve.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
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
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Keep activity</source>
        <translation>Conserver l’activité</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>“System” follows your desktop.</source>
        <translation>«&#xa0;Système&#xa0;» suit le réglage de votre ordinateur.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Connecteur</translation>
    </message>
    <message>
        <source>Change it only if another program needs this one. Connected AI apps must then be updated.</source>
        <translation>Ne le changez que si un autre programme en a besoin. Il faudra alors mettre à jour les apps d’IA connectées.</translation>
    </message>
    <message>
        <source>Older entries are deleted automatically.</source>
        <translation>Les entrées plus anciennes sont supprimées automatiquement.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>À propos d’%1</translation>
    </message>
    <message>
        <source>Until I delete it</source>
        <translation>Jusqu’à suppression</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>Pendant %Ln jour</numerusform>
            <numerusform>Pendant %Ln jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete activity older than %Ln day(s)?</source>
        <translation>
            <numerusform>Supprimer l’activité de plus de %Ln jour ?</numerusform>
            <numerusform>Supprimer l’activité de plus de %Ln jours ?</numerusform>
        </translation>
    </message>
    <message>
        <source>It is deleted now and from now on, and cannot be brought back.</source>
        <translation>Elle sera supprimée dès maintenant, puis au fur et à mesure, et ne pourra pas être récupérée.</translation>
    </message>
    <message>
        <source>Delete older activity</source>
        <translation>Supprimer l’activité ancienne</translation>
    </message>
</context>
<context>
    <name>aik::ui::Sidebar</name>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceFields</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Its Markdown pages are read, and never changed.</source>
        <translation>Ses pages Markdown sont lues, jamais modifiées.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>OpenAPI document (optional)</source>
        <translation>Document OpenAPI (facultatif)</translation>
    </message>
    <message>
        <source>A file or a web address. Needed only if the site&apos;s routes differ from the usual ones.</source>
        <translation>Un fichier ou une adresse web. Nécessaire seulement si les routes du site diffèrent des routes habituelles.</translation>
    </message>
    <message>
        <source>OpenAPI document</source>
        <translation>Document OpenAPI</translation>
    </message>
    <message>
        <source>A file or a web address, in JSON or YAML. A copy is kept.</source>
        <translation>Un fichier ou une adresse web, en JSON ou en YAML. Une copie est conservée.</translation>
    </message>
    <message>
        <source>Address of the API (optional)</source>
        <translation>Adresse de l’API (facultatif)</translation>
    </message>
    <message>
        <source>Leave it empty to use the one in the document.</source>
        <translation>Laissez vide pour utiliser celle du document.</translation>
    </message>
    <message>
        <source>Offer it as</source>
        <translation>Proposer comme</translation>
    </message>
    <message>
        <source>Whatever suits its size</source>
        <translation>Selon sa taille</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Un outil par opération</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Trois outils pour l’explorer</translation>
    </message>
    <message>
        <source>Only these tags</source>
        <translation>Seulement ces tags</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Toutes les opérations</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceStep</name>
    <message>
        <source>Welcome to %1</source>
        <translation>Bienvenue dans %1</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Ajouter un service</translation>
    </message>
    <message>
        <source>What should your AI be able to use? It never gets to see your key.</source>
        <translation>À quoi votre IA doit-elle avoir accès&#xa0;? Elle ne verra jamais votre clé.</translation>
    </message>
    <message>
        <source>Test and continue</source>
        <translation>Tester et continuer</translation>
    </message>
    <message>
        <source>Key, web address or setup instructions</source>
        <translation>Clé, adresse web ou instructions de configuration</translation>
    </message>
    <message>
        <source>Web address of the service</source>
        <translation>Adresse web du service</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Laissez vide si le service n’en a pas besoin.</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Collez ici</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>Collez votre clé</translation>
    </message>
    <message>
        <source>A web address works too, as do the setup instructions that a service gives you.</source>
        <translation>Une adresse web convient aussi, tout comme les instructions de configuration fournies par un service.</translation>
    </message>
    <message>
        <source>Pick a folder of notes</source>
        <translation>Choisir un dossier de notes</translation>
    </message>
    <message>
        <source>Or drop one on this window.</source>
        <translation>Ou déposez-en un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Try it with our manual</source>
        <translation>Essayer avec notre manuel</translation>
    </message>
    <message>
        <source>It needs no key.</source>
        <translation>Aucune clé nécessaire.</translation>
    </message>
    <message>
        <source>Enter the details myself</source>
        <translation>Tout saisir moi-même</translation>
    </message>
    <message>
        <source>This looks like it is for %1.</source>
        <translation>Cela semble correspondre à %1.</translation>
    </message>
    <message>
        <source>Which service is this key for?</source>
        <translation>À quel service cette clé est-elle destinée&#xa0;?</translation>
    </message>
    <message>
        <source>Paste its web address or setup instructions below.</source>
        <translation>Collez ci-dessous son adresse web ou ses instructions de configuration.</translation>
    </message>
    <message>
        <source>Your key will go to %1, and nowhere else.</source>
        <translation>Votre clé sera envoyée à %1, et nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Where to get a key</source>
        <translation>Où obtenir une clé</translation>
    </message>
    <message>
        <source>Your AI will be able to search and read the notes in this folder.</source>
        <translation>Votre IA pourra lire les notes de ce dossier et y faire des recherches.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>This describes a service that your AI can use.</source>
        <translation>Ceci décrit un service que votre IA peut utiliser.</translation>
    </message>
    <message>
        <source>Check its web address, then continue.</source>
        <translation>Vérifiez son adresse web, puis continuez.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
</context>
<context>
    <name>aik::ui::StartupProblem</name>
    <message>
        <source>%1 cannot start</source>
        <translation>%1 ne peut pas démarrer</translation>
    </message>
    <message>
        <source>Your settings and activity were left as they are.</source>
        <translation>Vos paramètres et votre activité ont été laissés tels quels.</translation>
    </message>
    <message>
        <source>Profile folder</source>
        <translation>Dossier du profil</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolDetails</name>
    <message>
        <source>Accept the change</source>
        <translation>Accepter le changement</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>Offer this tool</source>
        <translation>Proposer cet outil</translation>
    </message>
    <message>
        <source>Treat it as</source>
        <translation>Traiter comme</translation>
    </message>
    <message>
        <source>Read-only keys can call only tools that read.</source>
        <translation>Les clés en lecture seule ne peuvent appeler que les outils de lecture.</translation>
    </message>
    <message>
        <source>Your verdicts on routes</source>
        <translation>Vos décisions sur les routes</translation>
    </message>
    <message>
        <source>Other routes read where their method is GET or HEAD.</source>
        <translation>Les autres routes comptent comme des lectures si leur méthode est GET ou HEAD.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>When off, no key sees it.</source>
        <translation>S’il est désactivé, aucune clé ne le voit.</translation>
    </message>
    <message>
        <source>Method and route</source>
        <translation>Méthode et route</translation>
    </message>
    <message>
        <source>It only reads</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>It writes</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Automatic: it reads</source>
        <translation>Automatique&#xa0;: lecture</translation>
    </message>
    <message>
        <source>Automatic: it writes</source>
        <translation>Automatique&#xa0;: écriture</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Accessible à</translation>
    </message>
    <message>
        <source>This tool used to write, and now says that it only reads.</source>
        <translation>Cet outil écrivait des données et déclare maintenant ne faire que lire.</translation>
    </message>
    <message>
        <source>It counts as a write until you accept the change.</source>
        <translation>Il compte comme une écriture tant que vous n’avez pas accepté le changement.</translation>
    </message>
    <message>
        <source>The server has added this tool.</source>
        <translation>Le serveur a ajouté cet outil.</translation>
    </message>
    <message>
        <source>The server has changed this tool.</source>
        <translation>Le serveur a modifié cet outil.</translation>
    </message>
    <message>
        <source>A key that always allowed it will ask again.</source>
        <translation>Une clé pour laquelle il était toujours autorisé redemandera votre accord.</translation>
    </message>
    <message>
        <source>Remove the verdict on %1</source>
        <translation>Retirer la décision sur %1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolList</name>
    <message>
        <source>By route</source>
        <translation>Par route</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>This list takes roughly %L1 tokens of an AI&apos;s context.</source>
        <translation>Jetons occupés par cette liste dans le contexte d’une IA&#xa0;: environ %L1.</translation>
    </message>
    <message>
        <source>%1 (asks first)</source>
        <translation>%1 (sur demande)</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune clé</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolsPage</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>What AI apps can do with each service, and your say over it.</source>
        <translation>Ce que les apps d’IA peuvent faire avec chaque service, selon vos choix.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Écartés</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Accept all changes</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Not offered, and why</source>
        <translation>Non proposé, et pourquoi</translation>
    </message>
    <message>
        <source>Operations that are set aside</source>
        <translation>Opérations écartées</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Tools (%L1)</source>
        <translation>Outils (%L1)</translation>
    </message>
    <message>
        <source>Changed (%L1)</source>
        <translation>Modifiés (%L1)</translation>
    </message>
    <message>
        <source>Set aside (%L1)</source>
        <translation>Écartés (%L1)</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Pas encore de service</translation>
    </message>
    <message>
        <source>Tools come from the services that you add.</source>
        <translation>Les outils viennent des services que vous ajoutez.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Aller à Services</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Interrogation du service…</translation>
    </message>
    <message>
        <source>Its tools will be listed here.</source>
        <translation>Ses outils s’afficheront ici.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Names, descriptions, routes and scopes were searched.</source>
        <translation>La recherche a porté sur les noms, les descriptions, les routes et les portées.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Effacer la recherche</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Aucun outil</translation>
    </message>
    <message>
        <source>This service offers none just now.</source>
        <translation>Ce service n’en propose pas pour le moment.</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Ouvrir le service</translation>
    </message>
</context>
<context>
    <name>aik::ui::TrafficCard</name>
    <message>
        <source>Traffic</source>
        <translation>Trafic</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Calls over time</source>
        <translation>Évolution des appels</translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation>Évolution de la latence</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Appels</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refus</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95e centile</translation>
    </message>
    <message>
        <source>Busiest tools</source>
        <translation>Outils les plus utilisés</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>Tous les services</translation>
    </message>
    <message>
        <source>No calls in the last hour</source>
        <translation>Aucun appel depuis une heure</translation>
    </message>
    <message>
        <source>No calls in the last day</source>
        <translation>Aucun appel depuis 24&#xa0;h</translation>
    </message>
    <message>
        <source>Charts show once an AI app uses a service.</source>
        <translation>Les graphiques s’affichent dès qu’une app d’IA utilise un service.</translation>
    </message>
    <message>
        <source>Show the week</source>
        <translation>Voir la semaine</translation>
    </message>
    <message>
        <source>No calls in the last week</source>
        <translation>Aucun appel depuis une semaine</translation>
    </message>
    <message>
        <source>Connect an AI app and ask it something.</source>
        <translation>Connectez une app d’IA et posez-lui une question.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Tray</name>
    <message>
        <source>Open the window</source>
        <translation>Ouvrir la fenêtre</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Tout reprendre</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Tout suspendre</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>aik::ui::Wording</name>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats: d is the day, MMM the month&apos;s short name, yyyy the year.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1&#xa0;ms</translation>
    </message>
    <message>
        <source>Built-in manual</source>
        <translation>Manuel intégré</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Docs site</source>
        <translation>Site de doc</translation>
    </message>
    <message>
        <source>REST API</source>
        <translation>API REST</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Serveur MCP</translation>
    </message>
    <message>
        <source>Comes with the app</source>
        <translation>Fourni avec l’app</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>La variable %1</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Le fichier %1</translation>
    </message>
    <message>
        <source>This computer&apos;s keychain</source>
        <translation>Le trousseau de cet ordinateur</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Full access</source>
        <translation>Accès complet</translation>
    </message>
    <message>
        <source>It can look things up, and can change nothing.</source>
        <translation>Elle peut consulter des informations, sans rien modifier.</translation>
    </message>
    <message>
        <source>It can look things up. Each change waits for your approval in this window.</source>
        <translation>Elle peut consulter des informations. Chaque modification attend votre approbation dans cette fenêtre.</translation>
    </message>
    <message>
        <source>It can look things up and make changes without asking.</source>
        <translation>Elle peut consulter des informations et faire des modifications sans votre accord.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>An AI app</source>
        <translation>Une app d’IA</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>La ligne de commande</translation>
    </message>
    <message>
        <source>This window</source>
        <translation>Cette fenêtre</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refus</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Révoquée</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expirée</translation>
    </message>
    <message>
        <source>Ends soon</source>
        <translation>Expire bientôt</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Active</translation>
    </message>
</context>
</TS>
