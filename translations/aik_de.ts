<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Confirm</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This session has ended.</source>
        <translation>Diese Sitzung ist beendet.</translation>
    </message>
    <message>
        <source>Connect again.</source>
        <translation>Stellen Sie die Verbindung erneut her.</translation>
    </message>
    <message>
        <source>The connector is at its limit of 512 open connections.</source>
        <translation>Der Connector hat sein Limit von 512 offenen Verbindungen erreicht.</translation>
    </message>
    <message>
        <source>Close some and try again.</source>
        <translation>Schließen Sie einige und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The request took longer to arrive than the limit of 10 s.</source>
        <translation>Die Anfrage ist nicht innerhalb des Limits von 10 s eingetroffen.</translation>
    </message>
    <message>
        <source>The request&apos;s Host is not this computer.</source>
        <translation>Der Host der Anfrage ist nicht dieser Computer.</translation>
    </message>
    <message>
        <source>Use 127.0.0.1 in the address.</source>
        <translation>Verwenden Sie 127.0.0.1 in der Adresse.</translation>
    </message>
    <message>
        <source>Web pages may not use the connector.</source>
        <translation>Webseiten dürfen den Connector nicht nutzen.</translation>
    </message>
    <message>
        <source>There is nothing at this path.</source>
        <translation>Unter diesem Pfad gibt es nichts.</translation>
    </message>
    <message>
        <source>The MCP endpoint is /mcp.</source>
        <translation>Der MCP-Endpunkt ist /mcp.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Diese Adresse akzeptiert nur %1.</translation>
    </message>
    <message>
        <source>The request is not valid HTTP/1.1.</source>
        <translation>Die Anfrage ist kein gültiges HTTP/1.1.</translation>
    </message>
    <message>
        <source>The request head is larger than the limit of 64 KiB.</source>
        <translation>Der Kopf der Anfrage überschreitet das Limit von 64 KiB.</translation>
    </message>
    <message>
        <source>The request body is larger than the limit of 4 MiB.</source>
        <translation>Der Body der Anfrage überschreitet das Limit von 4 MiB.</translation>
    </message>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Ein anderes Programm verwendet Port %1.</translation>
    </message>
    <message>
        <source>Close that program, or choose another port in Settings or with “aik config set port”.</source>
        <translation>Schließen Sie dieses Programm oder wählen Sie einen anderen Port, in den Einstellungen oder mit „aik config set port“.</translation>
    </message>
    <message>
        <source>The connector may not listen on port %1.</source>
        <translation>Der Connector darf Port %1 nicht verwenden.</translation>
    </message>
    <message>
        <source>Choose a port above 1023 in Settings or with “aik config set port”.</source>
        <translation>Wählen Sie einen Port über 1023, in den Einstellungen oder mit „aik config set port“.</translation>
    </message>
    <message>
        <source>The connector is already running for this profile.</source>
        <translation>Der Connector läuft für dieses Profil bereits.</translation>
    </message>
    <message>
        <source>“aik status” shows it, and “aik stop” ends it.</source>
        <translation>„aik status“ zeigt ihn an, „aik stop“ beendet ihn.</translation>
    </message>
    <message>
        <source>The connector cannot write to its profile, %1.</source>
        <translation>Der Connector kann nicht in sein Profil %1 schreiben.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space on its disk.</source>
        <translation>Prüfen Sie die Berechtigungen des Ordners und den freien Platz auf dem Laufwerk.</translation>
    </message>
    <message>
        <source>The connector is running but does not answer.</source>
        <translation>Der Connector läuft, antwortet aber nicht.</translation>
    </message>
    <message>
        <source>End it in the system&apos;s task manager and start it again.</source>
        <translation>Beenden Sie ihn im Task-Manager des Systems und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>The proxy looks up the service&apos;s name.</source>
        <translation>Der Proxy löst den Namen des Dienstes auf.</translation>
    </message>
    <message>
        <source>The address has no name to look up.</source>
        <translation>Die Adresse enthält keinen Namen, der aufzulösen wäre.</translation>
    </message>
    <message>
        <source>The name %1 was found.</source>
        <translation>Der Name %1 wurde gefunden.</translation>
    </message>
    <message>
        <source>No proxy is used for this address.</source>
        <translation>Für diese Adresse wird kein Proxy verwendet.</translation>
    </message>
    <message>
        <source>The proxy %1 lets the request through.</source>
        <translation>Der Proxy %1 lässt die Anfrage durch.</translation>
    </message>
    <message>
        <source>%1 accepts connections.</source>
        <translation>%1 nimmt Verbindungen an.</translation>
    </message>
    <message>
        <source>The address uses plain http.</source>
        <translation>Die Adresse verwendet unverschlüsseltes http.</translation>
    </message>
    <message>
        <source>The connection is encrypted, with a trusted certificate.</source>
        <translation>Die Verbindung ist verschlüsselt, das Zertifikat vertrauenswürdig.</translation>
    </message>
    <message>
        <source>The service answers (HTTP %1).</source>
        <translation>Der Dienst antwortet (HTTP %1).</translation>
    </message>
    <message>
        <source>The connector itself speaks MCP for this service.</source>
        <translation>Für diesen Dienst übernimmt der Connector selbst die MCP-Kommunikation.</translation>
    </message>
    <message>
        <source>The service is used without a key.</source>
        <translation>Der Dienst wird ohne Schlüssel genutzt.</translation>
    </message>
    <message>
        <source>The service accepts its key.</source>
        <translation>Der Dienst akzeptiert seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Try again later. If it lasts, tell the service&apos;s owner.</source>
        <translation>Versuchen Sie es später erneut. Bleibt das Problem bestehen, wenden Sie sich an den Anbieter des Dienstes.</translation>
    </message>
    <message>
        <source>No free port was found.</source>
        <translation>Es wurde kein freier Port gefunden.</translation>
    </message>
    <message>
        <source>Choose one in Settings.</source>
        <translation>Wählen Sie einen in den Einstellungen.</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>KI-App</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Launcher</translation>
    </message>
    <message>
        <source>Local port</source>
        <translation>Lokaler Port</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Schlüsselbund</translation>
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
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>Handshake</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Not checked, since another link is broken.</source>
        <translation>Nicht geprüft, da eine andere Station gestört ist.</translation>
    </message>
    <message>
        <source>The service has no key to keep.</source>
        <translation>Der Dienst hat keinen Schlüssel, der aufzubewahren wäre.</translation>
    </message>
    <message>
        <source>The service key was read from the keychain.</source>
        <translation>Der Dienstschlüssel wurde aus dem Schlüsselbund gelesen.</translation>
    </message>
    <message>
        <source>The service key was read from %1.</source>
        <translation>Der Dienstschlüssel wurde aus %1 gelesen.</translation>
    </message>
    <message>
        <source>The service is on this computer.</source>
        <translation>Der Dienst befindet sich auf diesem Computer.</translation>
    </message>
    <message>
        <source>Check again in a minute.</source>
        <translation>Prüfen Sie in einer Minute erneut.</translation>
    </message>
    <message>
        <source>The service offers no tools.</source>
        <translation>Der Dienst bietet keine Tools an.</translation>
    </message>
    <message>
        <source>Check its address, and what its key may do.</source>
        <translation>Prüfen Sie seine Adresse und die Berechtigungen seines Schlüssels.</translation>
    </message>
    <message>
        <source>Tools listed: %1.</source>
        <translation>Aufgelistete Tools: %1.</translation>
    </message>
    <message>
        <source>The access key “%1” may use none of the service&apos;s tools.</source>
        <translation>Der Zugriffsschlüssel „%1“ darf kein Tool des Dienstes nutzen.</translation>
    </message>
    <message>
        <source>Give it more access, or switch tools on.</source>
        <translation>Geben Sie ihm mehr Zugriff oder schalten Sie Tools ein.</translation>
    </message>
    <message>
        <source>The last real call failed: %1</source>
        <translation>Der letzte echte Aufruf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Wait a minute, then try again.</source>
        <translation>Warten Sie eine Minute und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Try it again. If it still fails, restart the connector.</source>
        <translation>Versuchen Sie es erneut. Klappt es weiterhin nicht, starten Sie den Connector neu.</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>Der Schlüsselbund antwortet nicht.</translation>
    </message>
    <message>
        <source>Look for a password prompt behind other windows, or log out and in again.</source>
        <translation>Sehen Sie nach, ob hinter anderen Fenstern eine Passwortabfrage wartet, oder melden Sie sich ab und wieder an.</translation>
    </message>
    <message>
        <source>The service took longer than %1 s to answer.</source>
        <translation>Der Dienst hat für die Antwort länger als %1 s gebraucht.</translation>
    </message>
    <message>
        <source>The service answers. Requests left in its quota: %1.</source>
        <translation>Der Dienst antwortet. Verbleibende Anfragen im Kontingent: %1.</translation>
    </message>
    <message>
        <source>With the service key “%1”: %2</source>
        <translation>Mit dem Dienstschlüssel „%1“: %2</translation>
    </message>
    <message>
        <source>%1 has the entry “%2”.</source>
        <translation>%1 hat den Eintrag „%2“.</translation>
    </message>
    <message>
        <source>%1 starts this connector&apos;s launcher.</source>
        <translation>%1 startet den Launcher dieses Connectors.</translation>
    </message>
    <message>
        <source>%1 is set up, but has not called yet.</source>
        <translation>%1 ist eingerichtet, hat aber noch nichts aufgerufen.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Beenden Sie %1 vollständig und öffnen Sie die App erneut.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 holds a key that this connector never issued.</source>
        <translation>Der Eintrag „%1“ in %2 enthält einen Schlüssel, den dieser Connector nie ausgestellt hat.</translation>
    </message>
    <message>
        <source>Connect the app again, and let that replace the entry.</source>
        <translation>Verbinden Sie die App erneut und lassen Sie dabei den Eintrag ersetzen.</translation>
    </message>
    <message>
        <source>An app</source>
        <translation>Eine App</translation>
    </message>
    <message>
        <source>%1 has called without a key that the connector knows.</source>
        <translation>%1 hat einen Aufruf ohne einen Schlüssel gesendet, den der Connector kennt.</translation>
    </message>
    <message>
        <source>%1 has called with the revoked key “%2”.</source>
        <translation>%1 hat einen Aufruf mit dem widerrufenen Schlüssel „%2“ gesendet.</translation>
    </message>
    <message>
        <source>%1 has called with the expired key “%2”.</source>
        <translation>%1 hat einen Aufruf mit dem abgelaufenen Schlüssel „%2“ gesendet.</translation>
    </message>
    <message>
        <source>Connect that app again, then quit it completely and reopen it.</source>
        <translation>Verbinden Sie diese App erneut, beenden Sie sie dann vollständig und öffnen Sie sie wieder.</translation>
    </message>
    <message>
        <source>The service has no access key yet.</source>
        <translation>Der Dienst hat noch keinen Zugriffsschlüssel.</translation>
    </message>
    <message>
        <source>Access keys that work: %1.</source>
        <translation>Funktionierende Zugriffsschlüssel: %1.</translation>
    </message>
    <message>
        <source>Calls can be recorded.</source>
        <translation>Aufrufe können protokolliert werden.</translation>
    </message>
    <message>
        <source>Calls are refused, because they cannot be recorded. %1</source>
        <translation>Aufrufe werden abgewiesen, weil sie nicht protokolliert werden können. %1</translation>
    </message>
    <message>
        <source>The connector is not running. The launcher starts it when an AI app needs it.</source>
        <translation>Der Connector läuft nicht. Der Launcher startet ihn, sobald eine KI-App ihn braucht.</translation>
    </message>
    <message>
        <source>No AI app&apos;s config has an entry for this service.</source>
        <translation>Keine KI-App hat in ihrer Konfiguration einen Eintrag für diesen Dienst.</translation>
    </message>
    <message>
        <source>No AI app uses the launcher for this service.</source>
        <translation>Keine KI-App nutzt den Launcher für diesen Dienst.</translation>
    </message>
    <message>
        <source>The connector is not running.</source>
        <translation>Der Connector läuft nicht.</translation>
    </message>
    <message>
        <source>Open AIK Connector, or run “aik serve”.</source>
        <translation>Öffnen Sie AIK Connector oder führen Sie „aik serve“ aus.</translation>
    </message>
    <message>
        <source>The connector could not move to port %1, and is still on %2.</source>
        <translation>Der Connector konnte nicht zu Port %1 wechseln und verwendet weiterhin %2.</translation>
    </message>
    <message>
        <source>Choose another port.</source>
        <translation>Wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>Version %1 of the connector is running, but this is %2.</source>
        <translation>Es läuft Version %1 des Connectors, dies ist aber Version %2.</translation>
    </message>
    <message>
        <source>Quit the connector and start it again.</source>
        <translation>Beenden Sie den Connector und starten Sie ihn neu.</translation>
    </message>
    <message>
        <source>The connector is listening at %1.</source>
        <translation>Der Connector ist unter %1 erreichbar.</translation>
    </message>
    <message>
        <source>As found %1 s ago: %2</source>
        <translation>Stand vor %1 s: %2</translation>
    </message>
    <message>
        <source>Not asked now, to spare the service&apos;s quota.</source>
        <translation>Jetzt nicht abgefragt, um das Kontingent des Dienstes zu schonen.</translation>
    </message>
    <message>
        <source>It worked %1 s ago. Not asked again, to spare the service&apos;s quota.</source>
        <translation>Vor %1 s hat es funktioniert. Nicht erneut abgefragt, um das Kontingent des Dienstes zu schonen.</translation>
    </message>
    <message>
        <source>That looks like a key, and names are stored as plain text.</source>
        <translation>Das sieht nach einem Schlüssel aus, Namen werden aber im Klartext gespeichert.</translation>
    </message>
    <message>
        <source>“%1” cannot be used as a name.</source>
        <translation>„%1“ kann nicht als Name verwendet werden.</translation>
    </message>
    <message>
        <source>Use up to 40 letters from a to z, digits, “-” and “_”.</source>
        <translation>Verwenden Sie bis zu 40 Zeichen: Buchstaben von a bis z, Ziffern, „-“ und „_“.</translation>
    </message>
    <message>
        <source>Use one line of up to 80 characters, without “/”.</source>
        <translation>Verwenden Sie eine Zeile mit bis zu 80 Zeichen, ohne „/“.</translation>
    </message>
    <message>
        <source>The port that the connector listens on, from 1 to 65535.</source>
        <translation>Der Port, auf dem der Connector erreichbar ist, von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Whether every call is refused: true or false.</source>
        <translation>Ob jeder Aufruf abgewiesen wird: true oder false.</translation>
    </message>
    <message>
        <source>The days after which audit rows are deleted, up to 36500; 0 keeps them.</source>
        <translation>Nach wie vielen Tagen Protokolleinträge gelöscht werden, höchstens 36500; bei 0 bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>The window&apos;s colours: system, light or dark.</source>
        <translation>Die Farben des Fensters: system, light oder dark.</translation>
    </message>
    <message>
        <source>The window&apos;s language: system, en, fr, de or es.</source>
        <translation>Die Sprache des Fensters: system, en, fr, de oder es.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>„%1“ ist kein gültiger Wert für %2.</translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation>Es gibt keine Einstellung namens „%1“.</translation>
    </message>
    <message>
        <source>“aik config list” shows the names.</source>
        <translation>„aik config list“ zeigt die Namen.</translation>
    </message>
    <message>
        <source>A budget must be at least 1.</source>
        <translation>Ein Budget muss mindestens 1 betragen.</translation>
    </message>
    <message>
        <source>A key labelled “%1” exists already.</source>
        <translation>Einen Schlüssel mit der Bezeichnung „%1“ gibt es bereits.</translation>
    </message>
    <message>
        <source>Choose another label, or revoke that key first.</source>
        <translation>Wählen Sie eine andere Bezeichnung oder widerrufen Sie zuerst den vorhandenen Schlüssel.</translation>
    </message>
    <message>
        <source>“%1” is a service key, which only its provider can issue.</source>
        <translation>„%1“ ist ein Dienstschlüssel, den nur sein Anbieter ausstellen kann.</translation>
    </message>
    <message>
        <source>Replace it under Services, or with “aik service rotate”.</source>
        <translation>Ersetzen Sie ihn unter „Dienste“ oder mit „aik service rotate“.</translation>
    </message>
    <message>
        <source>This key was shown once and is not in the keychain.</source>
        <translation>Dieser Schlüssel wurde nur einmal angezeigt und liegt nicht im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Rotate it to get a new one.</source>
        <translation>Erneuern Sie ihn, um einen neuen zu erhalten.</translation>
    </message>
    <message>
        <source>A service key is always forwarded as it is.</source>
        <translation>Ein Dienstschlüssel wird immer unverändert weitergeleitet.</translation>
    </message>
    <message>
        <source>With read access, this key hides %1 of the %2 tools, because they are not marked read-only and so may change data. Give it “ask” or “full” access to use them.</source>
        <translation>Mit Lesezugriff blendet dieser Schlüssel Tools aus (%1 von %2), die nicht als nur lesend markiert sind und daher Daten ändern könnten. Stellen Sie ihn auf „Erst fragen“ oder „Vollzugriff“, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>This key hides %1 of the %2 tools. Not marked read-only: %3. Outside its scopes: %4. Switched off: %5.</source>
        <translation>Dieser Schlüssel blendet Tools aus (%1 von %2). Nicht als nur lesend markiert: %3. Außerhalb seiner Scopes: %4. Ausgeschaltet: %5.</translation>
    </message>
    <message>
        <source>The document does not say where the API is.</source>
        <translation>Im Dokument steht nicht, wo die API zu finden ist.</translation>
    </message>
    <message>
        <source>Give its base URL (--base-url).</source>
        <translation>Geben Sie die Basis-URL der API an (--base-url).</translation>
    </message>
    <message>
        <source>The OpenAPI document changes nothing: none of its operations has the name of a tool, such as searchDocs, as its operationId.</source>
        <translation>Das OpenAPI-Dokument ändert nichts: Keine seiner Operationen hat den Namen eines Tools, etwa searchDocs, als operationId.</translation>
    </message>
    <message>
        <source>No operation of the document has the tag “%1”.</source>
        <translation>Keine Operation im Dokument hat das Tag „%1“.</translation>
    </message>
    <message>
        <source>The document has no tags.</source>
        <translation>Das Dokument hat keine Tags.</translation>
    </message>
    <message>
        <source>Its tags are: %1.</source>
        <translation>Vorhandene Tags: %1.</translation>
    </message>
    <message>
        <source>The OpenAPI document cannot be fetched just now. %1 Refresh the service when it can.</source>
        <translation>Das OpenAPI-Dokument kann gerade nicht abgerufen werden. %1 Aktualisieren Sie den Dienst, sobald es wieder erreichbar ist.</translation>
    </message>
    <message>
        <source>Calls go to %1.</source>
        <translation>Aufrufe gehen an %1.</translation>
    </message>
    <message>
        <source>Operations offered as tools: %1.</source>
        <translation>Als Tools angebotene Operationen: %1.</translation>
    </message>
    <message>
        <source>Operations offered in explore mode, through list_endpoints, describe_endpoint and api_call: %1.</source>
        <translation>Im Erkundungsmodus über list_endpoints, describe_endpoint und api_call angebotene Operationen: %1.</translation>
    </message>
    <message>
        <source>Many AI apps work badly with more than %1 tools. Choose fewer by tag, or use explore mode.</source>
        <translation>Viele KI-Apps arbeiten mit mehr als %1 Tools schlecht. Grenzen Sie die Auswahl mit Tags ein oder nutzen Sie den Erkundungsmodus.</translation>
    </message>
    <message>
        <source>Explore mode is the default above %1 operations. For a tool each, choose tools mode and select by tag.</source>
        <translation>Bei mehr als %1 Operationen ist der Erkundungsmodus Standard. Für ein Tool pro Operation wählen Sie den Tool-Modus und grenzen die Auswahl mit Tags ein.</translation>
    </message>
    <message>
        <source>Operations set aside, each with its reason: %1.</source>
        <translation>Ausgelassene Operationen, jeweils mit Begründung: %1.</translation>
    </message>
    <message>
        <source>The service %1 has no OpenAPI document.</source>
        <translation>Der Dienst %1 hat kein OpenAPI-Dokument.</translation>
    </message>
    <message>
        <source>The key “%1” was entered for %2 and will not be sent to %3. If the new address is right, enter the key again by rotating it.</source>
        <translation>Der Schlüssel „%1“ wurde für %2 eingegeben und wird nicht an %3 gesendet. Wenn die neue Adresse stimmt, geben Sie ihn über „Schlüssel ersetzen“ erneut ein.</translation>
    </message>
    <message>
        <source>Choose a folder that holds Markdown pages.</source>
        <translation>Wählen Sie einen Ordner mit Markdown-Seiten.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can read.</source>
        <translation>%1 ist kein Ordner, den Sie lesen können.</translation>
    </message>
    <message>
        <source>This kind of service has no paths to block.</source>
        <translation>Diese Art von Dienst hat keine Pfade, die sich sperren lassen.</translation>
    </message>
    <message>
        <source>Switch its tools off instead.</source>
        <translation>Schalten Sie stattdessen seine Tools aus.</translation>
    </message>
    <message>
        <source>“%1” is not a path that can be blocked.</source>
        <translation>„%1“ ist kein Pfad, der sich sperren lässt.</translation>
    </message>
    <message>
        <source>Give a path alone, without method or host, such as /admin/*.</source>
        <translation>Geben Sie nur einen Pfad an, ohne Methode oder Host, etwa /admin/*.</translation>
    </message>
    <message>
        <source>A base URL cannot have a query.</source>
        <translation>Eine Basis-URL darf keine Query enthalten.</translation>
    </message>
    <message>
        <source>Leave out the question mark and what follows it.</source>
        <translation>Lassen Sie das Fragezeichen und alles danach weg.</translation>
    </message>
    <message>
        <source>The certificate file %1 cannot be read.</source>
        <translation>Die Zertifikatsdatei %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The time limit must be between one second and one day.</source>
        <translation>Das Zeitlimit muss zwischen einer Sekunde und einem Tag liegen.</translation>
    </message>
    <message>
        <source>The result limit must be between 1 KiB and 16 MiB.</source>
        <translation>Das Ergebnislimit muss zwischen 1 KiB und 16 MiB liegen.</translation>
    </message>
    <message>
        <source>A service named “%1” exists already.</source>
        <translation>Einen Dienst namens „%1“ gibt es bereits.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that service first.</source>
        <translation>Wählen Sie einen anderen Namen oder entfernen Sie zuerst den vorhandenen Dienst.</translation>
    </message>
    <message>
        <source>The address holds a key or password, and addresses are stored as plain text.</source>
        <translation>Die Adresse enthält einen Schlüssel oder ein Passwort, Adressen werden aber im Klartext gespeichert.</translation>
    </message>
    <message>
        <source>Give the address without it, and the key by itself.</source>
        <translation>Geben Sie die Adresse ohne diesen Teil an und den Schlüssel separat.</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>„%1“ ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Give one that starts with https://.</source>
        <translation>Geben Sie eine an, die mit https:// beginnt.</translation>
    </message>
    <message>
        <source>That is not the name of a variable or file.</source>
        <translation>Das ist nicht der Name einer Variablen oder Datei.</translation>
    </message>
    <message>
        <source>Give the name, not the key itself.</source>
        <translation>Geben Sie den Namen an, nicht den Schlüssel selbst.</translation>
    </message>
    <message>
        <source>The service %1 is on this computer&apos;s disk and takes no key.</source>
        <translation>Der Dienst %1 liegt auf einem Laufwerk dieses Computers und verwendet keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Start one, or keep the key in a file or variable (--key-file, --key-env).</source>
        <translation>Starten Sie einen oder bewahren Sie den Schlüssel in einer Datei oder Variablen auf (--key-file, --key-env).</translation>
    </message>
    <message>
        <source>The service has a key labelled “%1” already.</source>
        <translation>Der Dienst hat bereits einen Schlüssel mit der Bezeichnung „%1“.</translation>
    </message>
    <message>
        <source>Choose another label, or rotate that key.</source>
        <translation>Wählen Sie eine andere Bezeichnung oder ersetzen Sie den vorhandenen Schlüssel.</translation>
    </message>
    <message>
        <source>The new key could not be confirmed, so the old one stays. %1</source>
        <translation>Der neue Schlüssel konnte nicht bestätigt werden, daher bleibt der alte. %1</translation>
    </message>
    <message>
        <source>The server has no document at that address.</source>
        <translation>Der Server hat unter dieser Adresse kein Dokument.</translation>
    </message>
    <message>
        <source>Check the address of the OpenAPI document.</source>
        <translation>Prüfen Sie die Adresse des OpenAPI-Dokuments.</translation>
    </message>
    <message>
        <source>The document&apos;s server wants a key.</source>
        <translation>Der Server des Dokuments verlangt einen Schlüssel.</translation>
    </message>
    <message>
        <source>Download the document and give the file. Or, if it is on the API&apos;s own server, give the base URL and the key with it.</source>
        <translation>Laden Sie das Dokument herunter und geben Sie die Datei an. Liegt es auf dem Server der API selbst, können Sie auch die Basis-URL und den Schlüssel mit angeben.</translation>
    </message>
    <message>
        <source>The document&apos;s address redirects to %1, which is not followed.</source>
        <translation>Die Adresse des Dokuments leitet zu %1 weiter. Dieser Weiterleitung wird nicht gefolgt.</translation>
    </message>
    <message>
        <source>Give the document&apos;s final address.</source>
        <translation>Geben Sie die endgültige Adresse des Dokuments an.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>Die Datei %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Give the OpenAPI document&apos;s file, or its address starting with https://.</source>
        <translation>Geben Sie die Datei des OpenAPI-Dokuments an oder seine Adresse, beginnend mit https://.</translation>
    </message>
    <message>
        <source>The API&apos;s document has no route %1 %2.</source>
        <translation>Das Dokument der API enthält keine Route %1 %2.</translation>
    </message>
    <message>
        <source>Write it as the document does, such as “POST /people/{id}”.</source>
        <translation>Schreiben Sie die Route wie im Dokument, etwa „POST /people/{id}“.</translation>
    </message>
    <message>
        <source>The export could not be written.</source>
        <translation>Der Export konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Choose another place, or free some space.</source>
        <translation>Wählen Sie einen anderen Ort oder geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The request&apos;s method or path cannot be sent over HTTP.</source>
        <translation>Die Methode oder der Pfad der Anfrage lässt sich nicht über HTTP senden.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent.</source>
        <translation>Der Header %1 kann nicht gesendet werden.</translation>
    </message>
    <message>
        <source>Remove line breaks and control characters from its value.</source>
        <translation>Entfernen Sie Zeilenumbrüche und Steuerzeichen aus seinem Wert.</translation>
    </message>
    <message>
        <source>The service key was entered for %1, so it is not sent to %2.</source>
        <translation>Der Dienstschlüssel wurde für %1 eingegeben und wird daher nicht an %2 gesendet.</translation>
    </message>
    <message>
        <source>If the new address is right, enter the key again.</source>
        <translation>Wenn die neue Adresse stimmt, geben Sie den Schlüssel erneut ein.</translation>
    </message>
    <message>
        <source>The key cannot be sent in the header %1.</source>
        <translation>Der Schlüssel kann nicht im Header %1 gesendet werden.</translation>
    </message>
    <message>
        <source>If the service has moved there, change its address.</source>
        <translation>Wenn der Dienst dorthin umgezogen ist, ändern Sie seine Adresse.</translation>
    </message>
    <message>
        <source>The service redirects to %1. That is another origin, so nothing was sent there.</source>
        <translation>Der Dienst leitet zu %1 weiter. Das ist ein anderer Server (Origin), daher wurde nichts dorthin gesendet.</translation>
    </message>
    <message>
        <source>The service redirects in a circle, or to a blocked path: %1</source>
        <translation>Der Dienst leitet im Kreis oder zu einem gesperrten Pfad weiter: %1</translation>
    </message>
    <message>
        <source>The service redirects to %1, in a way that may change the request.</source>
        <translation>Der Dienst leitet auf eine Weise zu %1 weiter, die die Anfrage verändern könnte.</translation>
    </message>
    <message>
        <source>Create a key with that permission at the service, then replace this one.</source>
        <translation>Erstellen Sie beim Dienst einen Schlüssel mit dieser Berechtigung und ersetzen Sie damit den bisherigen.</translation>
    </message>
    <message>
        <source>Permission denied: the service key may not do this.</source>
        <translation>Zugriff verweigert: Der Dienstschlüssel ist dazu nicht berechtigt.</translation>
    </message>
    <message>
        <source>Permission denied: the service key lacks the scope %1.</source>
        <translation>Zugriff verweigert: Dem Dienstschlüssel fehlt der Scope %1.</translation>
    </message>
    <message>
        <source>The service&apos;s rate limit is used up.</source>
        <translation>Das Anfragelimit des Dienstes ist ausgeschöpft.</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>Versuchen Sie es in %1 s erneut.</translation>
    </message>
    <message>
        <source>Wait a while, then try again.</source>
        <translation>Warten Sie etwas und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Authentication failed: the service rejected its key, or needs one.</source>
        <translation>Anmeldung fehlgeschlagen: Der Dienst hat seinen Schlüssel abgelehnt oder benötigt einen.</translation>
    </message>
    <message>
        <source>Get a valid key from the service and enter it in AIK Connector.</source>
        <translation>Holen Sie sich beim Dienst einen gültigen Schlüssel und geben Sie ihn in AIK Connector ein.</translation>
    </message>
    <message>
        <source>The service had an internal error (HTTP %1).</source>
        <translation>Beim Dienst ist ein interner Fehler aufgetreten (HTTP %1).</translation>
    </message>
    <message>
        <source>The server answers, but has no such API at that path.</source>
        <translation>Der Server antwortet, hat unter diesem Pfad aber keine solche API.</translation>
    </message>
    <message>
        <source>Check the part of the service&apos;s address after the host name.</source>
        <translation>Prüfen Sie in der Adresse des Dienstes den Teil nach dem Hostnamen.</translation>
    </message>
    <message>
        <source>The service found no such resource.</source>
        <translation>Der Dienst hat diese Ressource nicht gefunden.</translation>
    </message>
    <message>
        <source>Check the name or ID.</source>
        <translation>Prüfen Sie den Namen oder die ID.</translation>
    </message>
    <message>
        <source>The service rejected the request as invalid (HTTP %1).</source>
        <translation>Der Dienst hat die Anfrage als ungültig abgelehnt (HTTP %1).</translation>
    </message>
    <message>
        <source>Correct the arguments and try again.</source>
        <translation>Korrigieren Sie die Argumente und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That address gives a web page, not an API.</source>
        <translation>Diese Adresse führt zu einer Webseite, nicht zu einer API.</translation>
    </message>
    <message>
        <source>Use the API address from the service&apos;s documentation. On a guest network, sign in to it first.</source>
        <translation>Verwenden Sie die API-Adresse aus der Dokumentation des Dienstes. In einem Gastnetzwerk müssen Sie sich zuerst anmelden.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued for another host.</source>
        <translation>Das Zertifikat von %1 wurde für einen anderen Host ausgestellt.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. On a guest network, sign in to it first.</source>
        <translation>Prüfen Sie die Adresse des Dienstes. In einem Gastnetzwerk müssen Sie sich zuerst anmelden.</translation>
    </message>
    <message>
        <source>The certificate of %1 has expired or is not valid yet.</source>
        <translation>Das Zertifikat von %1 ist abgelaufen oder noch nicht gültig.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date and time. If they are right, tell the service&apos;s owner.</source>
        <translation>Prüfen Sie Datum und Uhrzeit dieses Computers. Stimmt beides, wenden Sie sich an den Anbieter des Dienstes.</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1.</source>
        <translation>Dieser Computer vertraut dem Zertifikat von %1 nicht.</translation>
    </message>
    <message>
        <source>If your organisation has its own certificate authority, give the service its CA file.</source>
        <translation>Wenn Ihre Organisation eine eigene Zertifizierungsstelle hat, hinterlegen Sie deren CA-Datei für den Dienst.</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>Der Proxy %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s proxy settings, or connect to the network they are for.</source>
        <translation>Prüfen Sie die Proxy-Einstellungen dieses Computers oder verbinden Sie sich mit dem Netzwerk, für das sie gelten.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password.</source>
        <translation>Der Proxy %1 verlangt Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>Add them to this computer&apos;s proxy settings.</source>
        <translation>Tragen Sie beides in die Proxy-Einstellungen dieses Computers ein.</translation>
    </message>
    <message>
        <source>The proxy %1 refused to connect to %2.</source>
        <translation>Der Proxy %1 hat die Verbindung zu %2 verweigert.</translation>
    </message>
    <message>
        <source>Ask whoever runs the proxy to allow that host.</source>
        <translation>Bitten Sie die für den Proxy Zuständigen, diesen Host zuzulassen.</translation>
    </message>
    <message>
        <source>Connecting to %1 took too long.</source>
        <translation>Der Verbindungsaufbau zu %1 hat zu lange gedauert.</translation>
    </message>
    <message>
        <source>Check the network, and any VPN or firewall on the way.</source>
        <translation>Prüfen Sie das Netzwerk und gegebenenfalls VPN und Firewall.</translation>
    </message>
    <message>
        <source>%1 did not answer within the limit of %2 s.</source>
        <translation>%1 hat nicht innerhalb des Limits von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>Try again later, or give the service a longer timeout.</source>
        <translation>Versuchen Sie es später erneut oder erhöhen Sie das Zeitlimit des Dienstes.</translation>
    </message>
    <message>
        <source>The answer from %1 is larger than the limit of %2 MiB.</source>
        <translation>Die Antwort von %1 überschreitet das Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Fordern Sie weniger auf einmal an.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>Es wurde kein Computer namens %1 gefunden.</translation>
    </message>
    <message>
        <source>Check the spelling of the address, and that this computer is online.</source>
        <translation>Prüfen Sie, ob die Adresse richtig geschrieben und dieser Computer online ist.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1.</source>
        <translation>Unter %1 werden keine Verbindungen angenommen.</translation>
    </message>
    <message>
        <source>Check the address and port, and that the service is running.</source>
        <translation>Prüfen Sie Adresse und Port und ob der Dienst läuft.</translation>
    </message>
    <message>
        <source>There is no way to %1 from this network.</source>
        <translation>%1 ist aus diesem Netzwerk nicht erreichbar.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and on the VPN if the service needs one.</source>
        <translation>Prüfen Sie, ob dieser Computer online und, falls der Dienst es erfordert, mit dem VPN verbunden ist.</translation>
    </message>
    <message>
        <source>The CA file %1 is missing or holds no certificate.</source>
        <translation>Die CA-Datei %1 fehlt oder enthält kein Zertifikat.</translation>
    </message>
    <message>
        <source>Give the service a CA file in PEM format.</source>
        <translation>Hinterlegen Sie für den Dienst eine CA-Datei im PEM-Format.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be set up.</source>
        <translation>Zu %1 konnte keine sichere Verbindung aufgebaut werden.</translation>
    </message>
    <message>
        <source>Check that the service speaks https at that port.</source>
        <translation>Prüfen Sie, ob der Dienst auf diesem Port https unterstützt.</translation>
    </message>
    <message>
        <source>The answer from %1 is not valid HTTP.</source>
        <translation>Die Antwort von %1 ist kein gültiges HTTP.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address and port.</source>
        <translation>Prüfen Sie Adresse und Port des Dienstes.</translation>
    </message>
    <message>
        <source>The connection to %1 ended before the answer did.</source>
        <translation>Die Verbindung zu %1 brach ab, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The change was sent to %1, but whether it was made is unknown.</source>
        <translation>Die Änderung wurde an %1 gesendet, aber es ist unbekannt, ob sie ausgeführt wurde.</translation>
    </message>
    <message>
        <source>It was not sent again. Check the result before you repeat it.</source>
        <translation>Die Änderung wurde nicht erneut gesendet. Prüfen Sie das Ergebnis, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued by “%2”, which this computer does not trust.</source>
        <translation>Das Zertifikat von %1 stammt von „%2“, einer Stelle, der dieser Computer nicht vertraut.</translation>
    </message>
    <message>
        <source>A key is not sent to %1, because plain http would let others read it.</source>
        <translation>An %1 wird kein Schlüssel gesendet, weil andere ihn bei unverschlüsseltem http mitlesen könnten.</translation>
    </message>
    <message>
        <source>Use the service&apos;s https address.</source>
        <translation>Verwenden Sie die https-Adresse des Dienstes.</translation>
    </message>
    <message>
        <source>The service has no tool named “%1”.</source>
        <translation>Der Dienst hat kein Tool namens „%1“.</translation>
    </message>
    <message>
        <source>The connector does not know this key.</source>
        <translation>Der Connector kennt diesen Schlüssel nicht.</translation>
    </message>
    <message>
        <source>Connect the AI app again in AIK Connector to give it a new key.</source>
        <translation>Verbinden Sie die KI-App in AIK Connector erneut, damit sie einen neuen Schlüssel erhält.</translation>
    </message>
    <message>
        <source>This key is stored for more than one service.</source>
        <translation>Dieser Schlüssel ist für mehrere Dienste gespeichert.</translation>
    </message>
    <message>
        <source>Give the AI app an access key for the service that it should reach.</source>
        <translation>Geben Sie der KI-App einen Zugriffsschlüssel für den Dienst, den sie erreichen soll.</translation>
    </message>
    <message>
        <source>The request has no key.</source>
        <translation>Die Anfrage enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Send an access key as “Authorization: Bearer …” or as “x-ai-key: …”.</source>
        <translation>Senden Sie einen Zugriffsschlüssel als „Authorization: Bearer …“ oder als „x-ai-key: …“.</translation>
    </message>
    <message>
        <source>A person denied this call, so nothing was sent.</source>
        <translation>Eine Person hat diesen Aufruf abgelehnt. Daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Do not repeat it unless the user asks for that.</source>
        <translation>Wiederholen Sie ihn nur, wenn der Benutzer darum bittet.</translation>
    </message>
    <message>
        <source>Nobody approved this call within %1 seconds, so nothing was sent.</source>
        <translation>Niemand hat diesen Aufruf innerhalb von %1 s freigegeben. Daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Ask the user to watch the AIK Connector window, then call again.</source>
        <translation>Bitten Sie den Benutzer, auf das Fenster von AIK Connector zu achten, und wiederholen Sie dann den Aufruf.</translation>
    </message>
    <message>
        <source>This call needs a person&apos;s approval, and no AIK Connector window is serving, so nothing was sent.</source>
        <translation>Dieser Aufruf muss von einer Person freigegeben werden, aber kein Fenster von AIK Connector bedient das Profil. Daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Ask the user to open AIK Connector and let it serve, then call again.</source>
        <translation>Bitten Sie den Benutzer, AIK Connector zu öffnen und das Profil dort bedienen zu lassen, und wiederholen Sie dann den Aufruf.</translation>
    </message>
    <message>
        <source>The service&apos;s settings changed while this call waited, so nothing was sent.</source>
        <translation>Die Einstellungen des Dienstes wurden geändert, während dieser Aufruf wartete. Daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Call again.</source>
        <translation>Rufen Sie erneut auf.</translation>
    </message>
    <message>
        <source>A tool call needs “name”, a string, and takes “arguments”, an object.</source>
        <translation>Ein Tool-Aufruf braucht „name“ als Zeichenfolge und akzeptiert „arguments“ als Objekt.</translation>
    </message>
    <message>
        <source>List the tools to see their names.</source>
        <translation>Listen Sie die Tools auf, um ihre Namen zu sehen.</translation>
    </message>
    <message>
        <source>This call costs %1, more than the key&apos;s whole budget of %2 a minute.</source>
        <translation>Dieser Aufruf kostet %1 und damit mehr als das gesamte Budget des Schlüssels von %2 pro Minute.</translation>
    </message>
    <message>
        <source>The operator can raise the budget in AIK Connector, under Keys.</source>
        <translation>Wer AIK Connector verwaltet, kann das Budget dort unter „Schlüssel“ erhöhen.</translation>
    </message>
    <message>
        <source>The key has spent its budget of %1 a minute.</source>
        <translation>Der Schlüssel hat sein Budget von %1 pro Minute aufgebraucht.</translation>
    </message>
    <message>
        <source>The connector refuses calls because it cannot write its audit. %1</source>
        <translation>Der Connector weist Aufrufe ab, weil er sein Protokoll nicht schreiben kann. %1</translation>
    </message>
    <message>
        <source>The AI app left before a person had answered, so nothing was sent.</source>
        <translation>Die KI-App hat die Verbindung beendet, bevor jemand geantwortet hat. Daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Die Anfrage wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this service.</source>
        <translation>Das Tool %1 ist für diesen Dienst ausgeschaltet.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Tools.</source>
        <translation>Wer AIK Connector verwaltet, kann es dort unter „Tools“ einschalten.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this key.</source>
        <translation>Das Tool %1 ist für diesen Schlüssel ausgeschaltet.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Keys.</source>
        <translation>Wer AIK Connector verwaltet, kann es dort unter „Schlüssel“ einschalten.</translation>
    </message>
    <message>
        <source>This key lacks a scope that %1 needs: %2.</source>
        <translation>Diesem Schlüssel fehlt ein Scope, den %1 braucht: %2.</translation>
    </message>
    <message>
        <source>The operator can add it in AIK Connector, under Keys.</source>
        <translation>Wer AIK Connector verwaltet, kann ihn dort unter „Schlüssel“ hinzufügen.</translation>
    </message>
    <message>
        <source>%1 can change data, and this key has read access only.</source>
        <translation>%1 kann Daten ändern, dieser Schlüssel hat aber nur Lesezugriff.</translation>
    </message>
    <message>
        <source>The operator can give the key “ask” or “full” access in AIK Connector, under Keys.</source>
        <translation>Wer AIK Connector verwaltet, kann den Zugriff dort unter „Schlüssel“ auf „Erst fragen“ oder „Vollzugriff“ stellen.</translation>
    </message>
    <message>
        <source>Try again when the operator has resumed it in AIK Connector.</source>
        <translation>Versuchen Sie es erneut, sobald die Pause in AIK Connector beendet wurde.</translation>
    </message>
    <message>
        <source>The connector is paused.</source>
        <translation>Der Connector ist pausiert.</translation>
    </message>
    <message>
        <source>The service %1 is paused.</source>
        <translation>Der Dienst %1 ist pausiert.</translation>
    </message>
    <message>
        <source>The key has been revoked.</source>
        <translation>Der Schlüssel wurde widerrufen.</translation>
    </message>
    <message>
        <source>The key has expired.</source>
        <translation>Der Schlüssel ist abgelaufen.</translation>
    </message>
    <message>
        <source>Give a path that starts with a slash, such as /people.</source>
        <translation>Geben Sie einen Pfad an, der mit einem Schrägstrich beginnt, etwa /people.</translation>
    </message>
    <message>
        <source>The path is longer than the limit of 8 KiB.</source>
        <translation>Der Pfad überschreitet das Limit von 8 KiB.</translation>
    </message>
    <message>
        <source>The path holds a control character.</source>
        <translation>Der Pfad enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>A whole URL cannot be called, only a path of this service.</source>
        <translation>Aufrufen lässt sich nur ein Pfad dieses Dienstes, keine vollständige URL.</translation>
    </message>
    <message>
        <source>That path is blocked by the pattern %1.</source>
        <translation>Dieser Pfad ist durch das Muster %1 gesperrt.</translation>
    </message>
    <message>
        <source>Only the operator can lift the block, in the service&apos;s settings.</source>
        <translation>Nur wer den Connector verwaltet, kann die Sperre in den Einstellungen des Dienstes aufheben.</translation>
    </message>
    <message>
        <source>The arguments are not valid. %1</source>
        <translation>Die Argumente sind ungültig. %1</translation>
    </message>
    <message>
        <source>Correct them to fit the tool&apos;s input schema and call it again.</source>
        <translation>Passen Sie sie an das Eingabeschema des Tools an und rufen Sie es erneut auf.</translation>
    </message>
    <message>
        <source>It has none of the tags chosen for this service.</source>
        <translation>Die Operation hat keines der für diesen Dienst gewählten Tags.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 parameters.</source>
        <translation>Die Operation überschreitet das Limit von %1 Parametern.</translation>
    </message>
    <message>
        <source>One of its parameters has no usable name.</source>
        <translation>Einer der Parameter hat keinen brauchbaren Namen.</translation>
    </message>
    <message>
        <source>Its parameter %1 does not say where it goes.</source>
        <translation>Beim Parameter %1 ist nicht angegeben, wohin er gehört.</translation>
    </message>
    <message>
        <source>The braces in its path do not enclose a name.</source>
        <translation>Die geschweiften Klammern im Pfad umschließen keinen Namen.</translation>
    </message>
    <message>
        <source>The service accepts the key, as “%1”.</source>
        <translation>Der Dienst akzeptiert den Schlüssel als „%1“.</translation>
    </message>
    <message>
        <source>The service accepts the key.</source>
        <translation>Der Dienst akzeptiert den Schlüssel.</translation>
    </message>
    <message>
        <source>The service answers. Only a real call can show whether it accepts the key.</source>
        <translation>Der Dienst antwortet. Ob er den Schlüssel akzeptiert, zeigt erst ein echter Aufruf.</translation>
    </message>
    <message>
        <source>The service answers.</source>
        <translation>Der Dienst antwortet.</translation>
    </message>
    <message>
        <source>Its reference %1 only leads in a circle.</source>
        <translation>Der Verweis %1 führt nur im Kreis.</translation>
    </message>
    <message>
        <source>It refers to another file, %1, and other files are not fetched.</source>
        <translation>Ein Verweis führt zu einer anderen Datei (%1), andere Dateien werden aber nicht abgerufen.</translation>
    </message>
    <message>
        <source>It refers to %1, which the document does not have.</source>
        <translation>Ein Verweis führt zu %1, was im Dokument fehlt.</translation>
    </message>
    <message>
        <source>Give an OpenAPI 3.0, 3.1 or Swagger 2.0 document, in JSON or YAML.</source>
        <translation>Geben Sie ein Dokument nach OpenAPI 3.0, 3.1 oder Swagger 2.0 an, in JSON oder YAML.</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 32 MiB.</source>
        <translation>Das Dokument überschreitet das Limit von 32 MiB.</translation>
    </message>
    <message>
        <source>This is a web page, not an OpenAPI document.</source>
        <translation>Dies ist eine Webseite, kein OpenAPI-Dokument.</translation>
    </message>
    <message>
        <source>The document has neither an openapi nor a swagger field.</source>
        <translation>Das Dokument hat weder das Feld openapi noch das Feld swagger.</translation>
    </message>
    <message>
        <source>The document is of version %1, which is not supported.</source>
        <translation>Das Dokument hat die Version %1, die nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>It is served by %1, and calls go to the service&apos;s own address only.</source>
        <translation>Die Operation läuft über %1, Aufrufe gehen aber nur an die Adresse des Dienstes selbst.</translation>
    </message>
    <message>
        <source>The document&apos;s entry for it is not an object.</source>
        <translation>Der Eintrag dafür im Dokument ist kein Objekt.</translation>
    </message>
    <message>
        <source>TRACE only echoes the request, key included.</source>
        <translation>TRACE gibt nur die Anfrage zurück, samt Schlüssel.</translation>
    </message>
    <message>
        <source>Its path is not a plain path of this API.</source>
        <translation>Der Pfad ist kein einfacher Pfad dieser API.</translation>
    </message>
    <message>
        <source>The document describes no operations.</source>
        <translation>Das Dokument beschreibt keine Operationen.</translation>
    </message>
    <message>
        <source>The document&apos;s references repeat its parts too often to import it.</source>
        <translation>Die Verweise im Dokument wiederholen seine Teile so oft, dass es sich nicht importieren lässt.</translation>
    </message>
    <message>
        <source>The service&apos;s OpenAPI document is not stored.</source>
        <translation>Das OpenAPI-Dokument des Dienstes ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Refresh the service.</source>
        <translation>Aktualisieren Sie den Dienst.</translation>
    </message>
    <message>
        <source>Find the route with list_endpoints.</source>
        <translation>Suchen Sie die Route mit list_endpoints.</translation>
    </message>
    <message>
        <source>That path takes %1.</source>
        <translation>Dieser Pfad akzeptiert %1.</translation>
    </message>
    <message>
        <source>The path still holds %1.</source>
        <translation>Der Pfad enthält noch %1.</translation>
    </message>
    <message>
        <source>Put the value in its place.</source>
        <translation>Setzen Sie dort den Wert ein.</translation>
    </message>
    <message>
        <source>The query has more than the limit of %1 parameters.</source>
        <translation>Die Query überschreitet das Limit von %1 Parametern.</translation>
    </message>
    <message>
        <source>The query parameter _method is refused: servers let it change the method.</source>
        <translation>Der Query-Parameter _method wird abgewiesen: Bei manchen Servern ändert er die Methode.</translation>
    </message>
    <message>
        <source>This route has no header parameter named %1.</source>
        <translation>Diese Route hat keinen Header-Parameter namens %1.</translation>
    </message>
    <message>
        <source>Leave it out. The connector adds the key and the content type itself.</source>
        <translation>Lassen Sie ihn weg. Der Connector ergänzt den Schlüssel und den Inhaltstyp selbst.</translation>
    </message>
    <message>
        <source>This route takes no body.</source>
        <translation>Diese Route akzeptiert keinen Body.</translation>
    </message>
    <message>
        <source>Give its parameters in query.</source>
        <translation>Geben Sie die Parameter in query an.</translation>
    </message>
    <message>
        <source>The path holds a dot segment.</source>
        <translation>Der Pfad enthält ein Punktsegment.</translation>
    </message>
    <message>
        <source>Write the path as list_endpoints gives it.</source>
        <translation>Schreiben Sie den Pfad so, wie list_endpoints ihn angibt.</translation>
    </message>
    <message>
        <source>The route %1 cannot be called.</source>
        <translation>Die Route %1 kann nicht aufgerufen werden.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Das Argument %1 fehlt.</translation>
    </message>
    <message>
        <source>The argument %1 would lead to another route: it holds a slash or a dot segment.</source>
        <translation>Das Argument %1 würde zu einer anderen Route führen: Es enthält einen Schrägstrich oder ein Punktsegment.</translation>
    </message>
    <message>
        <source>The argument %1 must not be empty.</source>
        <translation>Das Argument %1 darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The body must be an object, since it is sent as a form.</source>
        <translation>Der Body muss ein Objekt sein, da er als Formular gesendet wird.</translation>
    </message>
    <message>
        <source>This API uses Basic authentication: its key is user:password in Base64.</source>
        <translation>Diese API verwendet Basic-Authentifizierung: Der Schlüssel hat die Form user:password in Base64.</translation>
    </message>
    <message>
        <source>It needs a multipart upload, which a tool call cannot carry.</source>
        <translation>Die Operation erfordert einen Multipart-Upload, den ein Tool-Aufruf nicht übertragen kann.</translation>
    </message>
    <message>
        <source>It needs a body of type %1, which a tool call cannot carry.</source>
        <translation>Die Operation erfordert einen Body vom Typ %1, den ein Tool-Aufruf nicht übertragen kann.</translation>
    </message>
    <message>
        <source>It answers only with an event stream, which a tool result cannot carry.</source>
        <translation>Die Operation antwortet nur mit einem Event-Stream, den ein Tool-Ergebnis nicht übertragen kann.</translation>
    </message>
    <message>
        <source>Those arguments lead to another route, %1.</source>
        <translation>Diese Argumente führen zu einer anderen Route: %1.</translation>
    </message>
    <message>
        <source>The server answers. Tools that it offers: %1.</source>
        <translation>Der Server antwortet. Angebotene Tools: %1.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Das Tool hat keinen Namen.</translation>
    </message>
    <message>
        <source>It runs only as a task, which this AI app cannot ask of this server.</source>
        <translation>Das Tool läuft nur als Task, was diese KI-App bei diesem Server nicht anfordern kann.</translation>
    </message>
    <message>
        <source>Its schema names HTTP headers in a way that MCP does not allow.</source>
        <translation>Das Schema nennt HTTP-Header auf eine Weise, die MCP nicht erlaubt.</translation>
    </message>
    <message>
        <source>The server lists this name twice.</source>
        <translation>Der Server listet diesen Namen doppelt auf.</translation>
    </message>
    <message>
        <source>There is no preset named %1.</source>
        <translation>Es gibt keine Vorlage namens %1.</translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation>Zur Auswahl stehen: %1.</translation>
    </message>
    <message>
        <source>The call needs “method”, such as GET, and “path”, both as text.</source>
        <translation>Der Aufruf braucht „method“, etwa GET, und „path“, beides als Text.</translation>
    </message>
    <message>
        <source>The path must not hold “.” or “..” as a segment.</source>
        <translation>Der Pfad darf weder „.“ noch „..“ als Segment enthalten.</translation>
    </message>
    <message>
        <source>The server is slow to list its tools.</source>
        <translation>Der Server braucht lange, um seine Tools aufzulisten.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>AI apps do not accept the name of its argument %1.</source>
        <translation>KI-Apps akzeptieren den Namen des Arguments %1 nicht.</translation>
    </message>
    <message>
        <source>Its arguments are not described as an object.</source>
        <translation>Die Argumente sind nicht als Objekt beschrieben.</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>Der Server hat mit einem Fehler geantwortet.</translation>
    </message>
    <message>
        <source>The change was cancelled after it had been sent, so whether it was made is unknown.</source>
        <translation>Die Änderung wurde nach dem Senden abgebrochen. Daher ist unbekannt, ob sie ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Check the result before you repeat it.</source>
        <translation>Prüfen Sie das Ergebnis, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>This is not valid YAML: see line %1, column %2.</source>
        <translation>Dies ist kein gültiges YAML: siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The aliases in this YAML repeat too much of it: see line %1, column %2.</source>
        <translation>Die Aliasse in diesem YAML wiederholen zu viel davon: siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>This YAML is nested more than %1 levels deep: see line %2, column %3.</source>
        <translation>Dieses YAML ist mehr als %1 Ebenen tief verschachtelt: siehe Zeile %2, Spalte %3.</translation>
    </message>
    <message>
        <source>With this page the batch would pass %1 MiB.</source>
        <translation>Mit dieser Seite wäre der Stapel größer als %1 MiB.</translation>
    </message>
    <message>
        <source>Read it with getDoc.</source>
        <translation>Lesen Sie die Seite mit getDoc.</translation>
    </message>
    <message>
        <source>The query has more than %1 words.</source>
        <translation>Die Suchanfrage hat mehr als %1 Wörter.</translation>
    </message>
    <message>
        <source>Search for a few distinctive words.</source>
        <translation>Suchen Sie nach wenigen aussagekräftigen Wörtern.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>It holds NUL bytes, as UTF-16 and binary files do.</source>
        <translation>Die Datei enthält NUL-Bytes, wie bei UTF-16- und Binärdateien üblich.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so some characters are replaced.</source>
        <translation>Die Datei ist kein gültiges UTF-8, daher werden einige Zeichen ersetzt.</translation>
    </message>
    <message>
        <source>Until the front matter is corrected, it counts as text of the page.</source>
        <translation>Bis das Front Matter korrigiert ist, gilt es als Text der Seite.</translation>
    </message>
    <message>
        <source>The service was stopped.</source>
        <translation>Der Dienst wurde beendet.</translation>
    </message>
    <message>
        <source>It repeats very long links so often that not all were read.</source>
        <translation>Die Seite wiederholt sehr lange Links so oft, dass nicht alle gelesen wurden.</translation>
    </message>
    <message>
        <source>Its slug is taken, so it goes by “%1”.</source>
        <translation>Der Slug der Seite ist schon vergeben, daher heißt sie „%1“.</translation>
    </message>
    <message>
        <source>Give it a slug of its own in its front matter.</source>
        <translation>Geben Sie ihr im Front Matter einen eigenen Slug.</translation>
    </message>
    <message>
        <source>There is no page with the slug “%1”.</source>
        <translation>Es gibt keine Seite mit dem Slug „%1“.</translation>
    </message>
    <message>
        <source>Find the slug with searchDocs or listDocs.</source>
        <translation>Suchen Sie den Slug mit searchDocs oder listDocs.</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1 MiB.</source>
        <translation>Die Seite überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Split it into several pages.</source>
        <translation>Teilen Sie sie in mehrere Seiten auf.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Die Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1.</source>
        <translation>Der Ordner ist lesbar. Seiten: %1.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1. Files with problems: %2. The first is %3: %4</source>
        <translation>Der Ordner ist lesbar. Seiten: %1. Dateien mit Problemen: %2. Die erste ist %3: %4</translation>
    </message>
    <message>
        <source>No page of the type “%1” is called “%2”.</source>
        <translation>Keine Seite vom Typ „%1“ heißt „%2“.</translation>
    </message>
    <message>
        <source>Find its id with %1.</source>
        <translation>Suchen Sie die id der Seite mit %1.</translation>
    </message>
    <message>
        <source>Several pages are called “%1”.</source>
        <translation>Mehrere Seiten heißen „%1“.</translation>
    </message>
    <message>
        <source>Give a slug instead, such as “%1” or “%2”.</source>
        <translation>Geben Sie stattdessen einen Slug an, etwa „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>This computer&apos;s SQLite has no full-text search.</source>
        <translation>Das SQLite auf diesem Computer hat keine Volltextsuche.</translation>
    </message>
    <message>
        <source>Install an SQLite that is built with FTS5.</source>
        <translation>Installieren Sie ein SQLite, das mit FTS5 gebaut wurde.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check that it exists, that its drive is connected and that you may open it.</source>
        <translation>Prüfen Sie, ob er existiert, ob sein Laufwerk verbunden ist und ob Sie ihn öffnen dürfen.</translation>
    </message>
    <message>
        <source>It is a link to something hidden or outside the folder.</source>
        <translation>Dies ist eine Verknüpfung zu etwas, das versteckt ist oder außerhalb des Ordners liegt.</translation>
    </message>
    <message>
        <source>Copy it into the folder, or add its own folder as a service.</source>
        <translation>Kopieren Sie das Ziel in den Ordner oder fügen Sie dessen Ordner als eigenen Dienst hinzu.</translation>
    </message>
    <message>
        <source>Check that the service&apos;s address is that of a docs site.</source>
        <translation>Prüfen Sie, ob die Adresse des Dienstes zu einer Doku-Website gehört.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. If the site has other routes than %1, give its OpenAPI document with --spec.</source>
        <translation>Prüfen Sie die Adresse des Dienstes. Hat die Website andere Routen als %1, geben Sie ihr OpenAPI-Dokument mit --spec an.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not valid JSON.</source>
        <translation>Die Antwort der Website ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not a list of pages.</source>
        <translation>Die Antwort der Website ist keine Liste von Seiten.</translation>
    </message>
    <message>
        <source>The site&apos;s OpenAPI document is not loaded, so the usual routes are assumed.</source>
        <translation>Das OpenAPI-Dokument der Website ist nicht geladen, daher werden die üblichen Routen angenommen.</translation>
    </message>
    <message>
        <source>The site accepts the key, and knows it as “%1”.</source>
        <translation>Die Website akzeptiert den Schlüssel und kennt ihn als „%1“.</translation>
    </message>
    <message>
        <source>The site answers. Pages: %1.</source>
        <translation>Die Website antwortet. Seiten: %1.</translation>
    </message>
    <message>
        <source>There is no resource with that URI.</source>
        <translation>Es gibt keine Ressource mit diesem URI.</translation>
    </message>
    <message>
        <source>Use docs:// followed by a page&apos;s slug.</source>
        <translation>Verwenden Sie docs://, gefolgt vom Slug einer Seite.</translation>
    </message>
    <message>
        <source>The only prompt of this service is %1.</source>
        <translation>Der einzige Prompt dieses Dienstes ist %1.</translation>
    </message>
    <message>
        <source>The argument goalId must be text.</source>
        <translation>Das Argument goalId muss Text sein.</translation>
    </message>
    <message>
        <source>The server sent a message above the limit of %1 MiB.</source>
        <translation>Der Server hat eine Nachricht gesendet, die das Limit von %1 MiB überschreitet.</translation>
    </message>
    <message>
        <source>AIK Connector is not running and could not be started.</source>
        <translation>AIK Connector läuft nicht und konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Open it yourself, or run “aik doctor”.</source>
        <translation>Öffnen Sie ihn selbst oder führen Sie „aik doctor“ aus.</translation>
    </message>
    <message>
        <source>AI_CONSUMER_KEY does not hold a key.</source>
        <translation>AI_CONSUMER_KEY enthält keinen Schlüssel.</translation>
    </message>
    <message>
        <source>Set it in the “env” part of this server&apos;s entry in the AI app&apos;s config.</source>
        <translation>Setzen Sie die Variable in der Konfiguration der KI-App, im Abschnitt „env“ des Eintrags für diesen Server.</translation>
    </message>
    <message>
        <source>The key in AI_CONSUMER_KEY was rejected.</source>
        <translation>Der Schlüssel in AI_CONSUMER_KEY wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Connect this AI app again in AIK Connector, then restart the AI app.</source>
        <translation>Verbinden Sie diese KI-App in AIK Connector erneut und starten Sie die KI-App dann neu.</translation>
    </message>
    <message>
        <source>Put a valid key into the AI app&apos;s config, then restart the AI app.</source>
        <translation>Tragen Sie einen gültigen Schlüssel in die Konfiguration der KI-App ein und starten Sie die App dann neu.</translation>
    </message>
    <message>
        <source>The message is above the limit of %1 MiB.</source>
        <translation>Die Nachricht überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>The launcher was closed before the answer came.</source>
        <translation>Der Launcher wurde geschlossen, bevor die Antwort kam.</translation>
    </message>
    <message>
        <source>If the request changes something, check the result before you repeat it.</source>
        <translation>Falls die Anfrage etwas ändert, prüfen Sie das Ergebnis, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>The server answers, but does not start an MCP conversation.</source>
        <translation>Der Server antwortet, beginnt aber keine MCP-Kommunikation.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server with the Streamable HTTP transport.</source>
        <translation>Prüfen Sie, ob die Adresse zu einem MCP-Server mit dem Transport Streamable HTTP gehört.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools goes past the limit of %1 pages or %2 MiB.</source>
        <translation>Die Tool-Liste des Servers überschreitet das Limit von %1 Seiten oder %2 MiB.</translation>
    </message>
    <message>
        <source>The server refuses to list its tools.</source>
        <translation>Der Server weigert sich, seine Tools aufzulisten.</translation>
    </message>
    <message>
        <source>Check that the service key is valid and may use them.</source>
        <translation>Prüfen Sie, ob der Dienstschlüssel gültig ist und die Tools nutzen darf.</translation>
    </message>
    <message>
        <source>The server asks for more input, in a way that this AI app is too old to give.</source>
        <translation>Der Server verlangt weitere Eingaben auf eine Weise, für die diese KI-App zu alt ist.</translation>
    </message>
    <message>
        <source>Update the AI app, or use another for this.</source>
        <translation>Aktualisieren Sie die KI-App oder verwenden Sie hierfür eine andere.</translation>
    </message>
    <message>
        <source>The change was sent, but the server&apos;s reply held no answer, so whether it was made is unknown.</source>
        <translation>Die Änderung wurde gesendet, aber die Antwort des Servers enthielt kein Ergebnis. Daher ist unbekannt, ob sie ausgeführt wurde.</translation>
    </message>
    <message>
        <source>The server ended its reply before it had answered.</source>
        <translation>Der Server hat seine Antwort beendet, ohne ein Ergebnis zu liefern.</translation>
    </message>
    <message>
        <source>The server&apos;s reply is not an MCP message.</source>
        <translation>Die Antwort des Servers ist keine MCP-Nachricht.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>Prüfen Sie, ob die Adresse zu einem MCP-Server gehört.</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the service key, is not set for the connector.</source>
        <translation>Die Variable %1, die den Dienstschlüssel enthalten soll, ist für den Connector nicht gesetzt.</translation>
    </message>
    <message>
        <source>The file %1, which should hold the service key, cannot be read.</source>
        <translation>Die Datei %1, die den Dienstschlüssel enthalten soll, kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Put the key in that file, or give the service another key.</source>
        <translation>Speichern Sie den Schlüssel in dieser Datei oder geben Sie dem Dienst einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>The service %1 has no key labelled “%2”.</source>
        <translation>Der Dienst %1 hat keinen Schlüssel mit der Bezeichnung „%2“.</translation>
    </message>
    <message>
        <source>Add that service key, or choose another.</source>
        <translation>Fügen Sie diesen Dienstschlüssel hinzu oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Set AIK_HOME to a folder of your own.</source>
        <translation>Setzen Sie AIK_HOME auf einen Ordner, der Ihnen gehört.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be created.</source>
        <translation>Der Profilordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be made private to you.</source>
        <translation>Der Zugriff auf den Profilordner %1 lässt sich nicht auf Sie beschränken.</translation>
    </message>
    <message>
        <source>This computer has no keychain that the connector can reach.</source>
        <translation>Auf diesem Computer gibt es keinen Schlüsselbund, den der Connector erreichen kann.</translation>
    </message>
    <message>
        <source>Start one, such as GNOME Keyring or KWallet.</source>
        <translation>Starten Sie einen, etwa GNOME Keyring oder KWallet.</translation>
    </message>
    <message>
        <source>The keychain is locked.</source>
        <translation>Der Schlüsselbund ist gesperrt.</translation>
    </message>
    <message>
        <source>Unlock it and try again.</source>
        <translation>Entsperren Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The keychain refused the connector&apos;s request.</source>
        <translation>Der Schlüsselbund hat die Anfrage des Connectors abgewiesen.</translation>
    </message>
    <message>
        <source>Try again, and allow access when the system asks.</source>
        <translation>Versuchen Sie es erneut und erlauben Sie den Zugriff, wenn das System danach fragt.</translation>
    </message>
    <message>
        <source>The key is no longer in the keychain.</source>
        <translation>Der Schlüssel liegt nicht mehr im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Enter the key again, or replace it with a new one.</source>
        <translation>Geben Sie den Schlüssel erneut ein oder ersetzen Sie ihn durch einen neuen.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of AIK Connector.</source>
        <translation>%1 stammt von einer neueren Version von AIK Connector.</translation>
    </message>
    <message>
        <source>Update AIK Connector. The file was left as it is.</source>
        <translation>Aktualisieren Sie AIK Connector. Die Datei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is damaged and was left as it is.</source>
        <translation>%1 ist beschädigt und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it elsewhere to start with an empty one.</source>
        <translation>Stellen Sie die Datei aus einer Sicherungskopie wieder her oder verschieben Sie sie, um mit einer leeren zu beginnen.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation>Ein anderes Programm hält %1 gesperrt.</translation>
    </message>
    <message>
        <source>Close that program and try again.</source>
        <translation>Schließen Sie dieses Programm und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Das Laufwerk, auf dem %1 liegt, ist voll.</translation>
    </message>
    <message>
        <source>Free some space, or delete old activity with “aik audit prune”.</source>
        <translation>Geben Sie Speicherplatz frei oder löschen Sie alte Aktivität mit „aik audit prune“.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written.</source>
        <translation>%1 kann nicht gelesen oder geschrieben werden.</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions and the free space on its disk.</source>
        <translation>Prüfen Sie die Berechtigungen der Datei und den freien Platz auf dem Laufwerk.</translation>
    </message>
    <message>
        <source>There is no service named “%1”.</source>
        <translation>Es gibt keinen Dienst namens „%1“.</translation>
    </message>
    <message>
        <source>“aik service list” shows the names.</source>
        <translation>„aik service list“ zeigt die Namen.</translation>
    </message>
    <message>
        <source>There is no key labelled “%1” in use.</source>
        <translation>Es ist kein Schlüssel mit der Bezeichnung „%1“ in Gebrauch.</translation>
    </message>
    <message>
        <source>“aik key list” shows the labels.</source>
        <translation>„aik key list“ zeigt die Bezeichnungen.</translation>
    </message>
    <message>
        <source>The entry “%1” has changed since it was tested.</source>
        <translation>Der Eintrag „%1“ hat sich seit dem Test geändert.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>Delete it by hand.</source>
        <translation>Löschen Sie die Datei von Hand.</translation>
    </message>
    <message>
        <source>Paste the service&apos;s key or web address alone.</source>
        <translation>Fügen Sie nur den Schlüssel oder die Webadresse des Dienstes ein.</translation>
    </message>
    <message>
        <source>These setup instructions are incomplete, or in a form that we cannot read.</source>
        <translation>Diese Einrichtungsanleitung ist unvollständig oder hat eine Form, die der Connector nicht lesen kann.</translation>
    </message>
    <message>
        <source>These setup instructions name several services.</source>
        <translation>Diese Einrichtungsanleitung nennt mehrere Dienste.</translation>
    </message>
    <message>
        <source>These setup instructions name no web address. A program that runs on your computer cannot be added as a service.</source>
        <translation>Diese Einrichtungsanleitung nennt keine Webadresse. Ein Programm, das auf Ihrem Computer läuft, lässt sich nicht als Dienst hinzufügen.</translation>
    </message>
    <message>
        <source>This is an access key, which AIK Connector made for an AI app.</source>
        <translation>Dies ist ein Zugriffsschlüssel, den AIK Connector für eine KI-App erstellt hat.</translation>
    </message>
    <message>
        <source>Paste the key that the service itself gave you.</source>
        <translation>Fügen Sie den Schlüssel ein, den Sie vom Dienst selbst erhalten haben.</translation>
    </message>
    <message>
        <source>It does not hold settings in braces.</source>
        <translation>Die Datei enthält keine Einstellungen in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>Its “%1” is not a set of named servers.</source>
        <translation>„%1“ ist darin keine Sammlung benannter Server.</translation>
    </message>
    <message>
        <source>The entry “%1” is written in a form that cannot be changed safely.</source>
        <translation>Der Eintrag „%1“ ist so geschrieben, dass er sich nicht sicher ändern lässt.</translation>
    </message>
    <message>
        <source>Repair the entry, then restart %1.</source>
        <translation>Reparieren Sie den Eintrag und starten Sie %1 dann neu.</translation>
    </message>
    <message>
        <source>%1 cannot use an entry with an address.</source>
        <translation>%1 kann keinen Eintrag mit einer Adresse verwenden.</translation>
    </message>
    <message>
        <source>%1 calls %2, but the connector is at %3.</source>
        <translation>%1 ruft %2 auf, der Connector ist aber unter %3 erreichbar.</translation>
    </message>
    <message>
        <source>%1 starts %2, and there is no program at that path.</source>
        <translation>%1 startet %2, doch unter diesem Pfad gibt es kein Programm.</translation>
    </message>
    <message>
        <source>%1 starts the launcher with settings that do not lead to this connector.</source>
        <translation>%1 startet den Launcher mit Einstellungen, die nicht zu diesem Connector führen.</translation>
    </message>
    <message>
        <source>%1 starts another copy of the connector, at %2.</source>
        <translation>%1 startet eine andere Kopie des Connectors unter %2.</translation>
    </message>
    <message>
        <source>The connector does not know where this app keeps its config.</source>
        <translation>Der Connector weiß nicht, wo diese App ihre Konfiguration speichert.</translation>
    </message>
    <message>
        <source>Starting at login could not be changed.</source>
        <translation>Der Start bei der Anmeldung konnte nicht geändert werden.</translation>
    </message>
    <message>
        <source>Check that you may write to %1.</source>
        <translation>Prüfen Sie, ob Sie Schreibrechte für %1 haben.</translation>
    </message>
    <message>
        <source>%1 already has an entry called “%2” that is not ours.</source>
        <translation>%1 hat bereits einen Eintrag namens „%2“, der nicht vom Connector stammt.</translation>
    </message>
    <message>
        <source>Rename that entry in %1, or choose to replace it (--replace).</source>
        <translation>Benennen Sie diesen Eintrag in %1 um oder lassen Sie ihn ersetzen (--replace).</translation>
    </message>
    <message>
        <source>Repair the entry to give it a new key, then restart %1.</source>
        <translation>Reparieren Sie den Eintrag, damit er einen neuen Schlüssel erhält, und starten Sie %1 dann neu.</translation>
    </message>
    <message>
        <source>%1 has an entry for “%2”, a service that was removed.</source>
        <translation>%1 hat einen Eintrag für den entfernten Dienst „%2“.</translation>
    </message>
    <message>
        <source>Disconnect it.</source>
        <translation>Trennen Sie die Verbindung.</translation>
    </message>
    <message>
        <source>%1 holds an access key that was revoked.</source>
        <translation>%1 hat einen Zugriffsschlüssel, der widerrufen wurde.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has expired.</source>
        <translation>%1 hat einen Zugriffsschlüssel, der abgelaufen ist.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has since been replaced.</source>
        <translation>%1 hat einen Zugriffsschlüssel, der inzwischen ersetzt wurde.</translation>
    </message>
    <message>
        <source>The entry “%1” is gone from the config of %2.</source>
        <translation>Der Eintrag „%1“ ist aus der Konfiguration von %2 verschwunden.</translation>
    </message>
    <message>
        <source>Quit %1, which may be what rewrites the file, then repair the entry.</source>
        <translation>Möglicherweise überschreibt %1 die Datei. Beenden Sie die App und reparieren Sie dann den Eintrag.</translation>
    </message>
    <message>
        <source>The entry “%1” is switched off in %2.</source>
        <translation>Der Eintrag „%1“ ist in %2 ausgeschaltet.</translation>
    </message>
    <message>
        <source>Switch it on in the settings of %1.</source>
        <translation>Schalten Sie ihn in den Einstellungen von %1 ein.</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark, so %2 may ignore the whole file.</source>
        <translation>%1 beginnt mit einer Byte-Order-Mark (BOM). Daher ignoriert %2 womöglich die ganze Datei.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without the mark.</source>
        <translation>Speichern Sie die Datei als UTF-8 ohne BOM.</translation>
    </message>
    <message>
        <source>%1 has comments or trailing commas, so %2 may ignore the whole file.</source>
        <translation>%1 enthält Kommentare oder überzählige Kommas. Daher ignoriert %2 womöglich die ganze Datei.</translation>
    </message>
    <message>
        <source>Take them out in a text editor.</source>
        <translation>Entfernen Sie diese in einem Texteditor.</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Make the file and its folder writable, or paste the entry in by hand.</source>
        <translation>Erlauben Sie das Schreiben in die Datei und ihren Ordner oder fügen Sie den Eintrag von Hand ein.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>Correct the file in a text editor. The connector has left it as it is.</source>
        <translation>Korrigieren Sie die Datei in einem Texteditor. Der Connector hat sie nicht verändert.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check that it is a file and that you may read it.</source>
        <translation>Prüfen Sie, ob es eine Datei ist und ob Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 überschreitet das Limit von %2 MiB.</translation>
    </message>
    <message>
        <source>Paste the entry in by hand.</source>
        <translation>Fügen Sie den Eintrag von Hand ein.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, and AI apps read only UTF-8.</source>
        <translation>Die Datei ist als UTF-16 gespeichert, KI-Apps lesen aber nur UTF-8.</translation>
    </message>
    <message>
        <source>Another program has just changed %1.</source>
        <translation>Ein anderes Programm hat %1 gerade geändert.</translation>
    </message>
    <message>
        <source>This is not valid TOML: see line %1, column %2.</source>
        <translation>Dies ist kein gültiges TOML: siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The entry relies on the header %1, which the connector cannot send in that form.</source>
        <translation>Der Eintrag braucht den Header %1, den der Connector in dieser Form nicht senden kann.</translation>
    </message>
    <message>
        <source>Leave this entry as it is.</source>
        <translation>Lassen Sie diesen Eintrag unverändert.</translation>
    </message>
    <message>
        <source>There is no AI app called “%1”.</source>
        <translation>Es gibt keine KI-App namens „%1“.</translation>
    </message>
    <message>
        <source>Another app</source>
        <translation>Andere App</translation>
    </message>
    <message>
        <source>“%1” appears a second time on line %2.</source>
        <translation>„%1“ kommt in Zeile %2 ein zweites Mal vor.</translation>
    </message>
    <message>
        <source>The key is longer than the limit of 16 KiB.</source>
        <translation>Der Schlüssel überschreitet das Limit von 16 KiB.</translation>
    </message>
    <message>
        <source>Paste the key alone.</source>
        <translation>Fügen Sie nur den Schlüssel ein.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>Der Schlüssel ist leer.</translation>
    </message>
    <message>
        <source>Paste the key that the service gave you.</source>
        <translation>Fügen Sie den Schlüssel ein, den Sie vom Dienst erhalten haben.</translation>
    </message>
    <message>
        <source>The key holds a space, a line break or a character that keys do not have.</source>
        <translation>Der Schlüssel enthält ein Leerzeichen, einen Zeilenumbruch oder ein Zeichen, das in Schlüsseln nicht vorkommt.</translation>
    </message>
    <message>
        <source>Give the key alone, on one line, as plain UTF-8 text.</source>
        <translation>Geben Sie nur den Schlüssel an, in einer Zeile und als reinen UTF-8-Text.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>„%1“ ist keine Zeitdauer.</translation>
    </message>
    <message>
        <source>Give a number and s, m, h, d or w, such as 30d.</source>
        <translation>Geben Sie eine Zahl mit s, m, h, d oder w an, etwa 30d.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>Write it like 2027-01-31 or 2027-01-31T09:00:00Z.</source>
        <translation>Schreiben Sie zum Beispiel 2027-01-31 oder 2027-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, column %2.</source>
        <translation>Dies ist kein gültiges JSON: siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The JSON nests deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>Das JSON enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>The service offers no tool of this name.</source>
        <translation>Der Dienst bietet kein Tool mit diesem Namen an.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>Write it like 12 or 0.5.</source>
        <translation>Schreiben Sie zum Beispiel 12 oder 0.5 (mit Punkt).</translation>
    </message>
    <message>
        <source>%1 must be written as JSON.</source>
        <translation>%1 muss als JSON angegeben werden.</translation>
    </message>
    <message>
        <source>Enter this again first: %1.</source>
        <translation>Geben Sie zuerst Folgendes erneut ein: %1.</translation>
    </message>
    <message>
        <source>The activity log masked or cut it, so it is not what was sent.</source>
        <translation>Der Wert wurde im Aktivitätsprotokoll maskiert oder gekürzt und entspricht daher nicht dem gesendeten.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>Die Argumente müssen ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>No scope is ticked.</source>
        <translation>Es ist kein Scope ausgewählt.</translation>
    </message>
    <message>
        <source>Tick at least one scope.</source>
        <translation>Wählen Sie mindestens einen Scope aus.</translation>
    </message>
    <message>
        <source>This TOML is nested too deeply.</source>
        <translation>Dieses TOML ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>This key has no task with that ID.</source>
        <translation>Dieser Schlüssel hat keine Aufgabe mit dieser ID.</translation>
    </message>
    <message>
        <source>%1 is in the future, so every row would be deleted.</source>
        <translation>%1 liegt in der Zukunft, daher würde jeder Eintrag gelöscht.</translation>
    </message>
    <message>
        <source>Check the date. To delete every row, write --before now.</source>
        <translation>Prüfen Sie das Datum. Um alle Einträge zu löschen, schreiben Sie --before now.</translation>
    </message>
    <message>
        <source>The tool %1 gives the same data as %2, which is switched off.</source>
        <translation>Das Tool %1 liefert dieselben Daten wie %2, das ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>While %1 is off, so are the tools that give the same data: %2.</source>
        <translation>Solange %1 ausgeschaltet ist, sind es auch die Tools, die dieselben Daten liefern: %2.</translation>
    </message>
    <message>
        <source>The document asks for a kind of sign-in that is not supported. The key is sent as a bearer token instead.</source>
        <translation>Das Dokument verlangt eine Art der Anmeldung, die nicht unterstützt wird. Der Schlüssel wird stattdessen als Bearer-Token gesendet.</translation>
    </message>
    <message>
        <source>As the document asks, the key is sent as “%1”.</source>
        <translation>Wie im Dokument verlangt, wird der Schlüssel als „%1“ gesendet.</translation>
    </message>
    <message>
        <source>That does not say how to send the key.</source>
        <translation>Daraus geht nicht hervor, wie der Schlüssel gesendet wird.</translation>
    </message>
    <message>
        <source>Write it like “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”, with {key} as it stands and not the key itself.</source>
        <translation>Schreiben Sie es wie „Authorization: Token {key}“, „?api_key={key}“ oder „Cookie: session={key}“, mit {key} wörtlich und nicht dem Schlüssel selbst.</translation>
    </message>
    <message>
        <source>A connector that an AI app or the login has started may lack your shell&apos;s variables. Stop it and start it where the variable is set, or put the key in the keychain or a file with “aik service rotate”.</source>
        <translation>Einem Connector, den eine KI-App oder die Anmeldung gestartet hat, können die Variablen Ihrer Shell fehlen. Beenden Sie ihn und starten Sie ihn dort, wo die Variable gesetzt ist, oder legen Sie den Schlüssel mit „aik service rotate“ im Schlüsselbund oder in einer Datei ab.</translation>
    </message>
    <message>
        <source>This key looks like it is for %1. If so, add the service again with that provider&apos;s preset and this address: it knows which calls only read, and which to block.</source>
        <translation>Dieser Schlüssel scheint für %1 zu sein. Wenn ja, fügen Sie den Dienst mit der Vorlage dieses Anbieters und dieser Adresse neu hinzu: Sie weiß, welche Aufrufe nur lesen und welche zu sperren sind.</translation>
    </message>
    <message>
        <source>The service&apos;s preset blocks it for every key, and no setting lifts that.</source>
        <translation>Die Vorlage des Dienstes sperrt ihn für jeden Schlüssel, und keine Einstellung hebt das auf.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessChoice</name>
    <message>
        <source>What it may do</source>
        <translation>Was erlaubt ist</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessStep</name>
    <message>
        <source>%L1 more</source>
        <translation>%L1 mehr</translation>
    </message>
    <message>
        <source>What may your AI do?</source>
        <translation>Was darf Ihre KI tun?</translation>
    </message>
    <message>
        <source>Whatever these tools find in %1 is sent to the company behind your AI app.</source>
        <translation>Alles, was diese Tools in %1 finden, geht an das Unternehmen hinter Ihrer KI-App.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>It works.</source>
        <translation>Es funktioniert.</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird abgefragt…</translation>
    </message>
    <message>
        <source>%1 (to look up)</source>
        <translation>%1 (zum Nachschlagen)</translation>
    </message>
    <message>
        <source>%1 (to change)</source>
        <translation>%1 (zum Ändern)</translation>
    </message>
    <message>
        <source>Tools that it may use: %L1</source>
        <translation>Erlaubte Tools: %L1</translation>
    </message>
    <message>
        <source>Tools that it must ask you for: %L1</source>
        <translation>Tools, bei denen Sie gefragt werden: %L1</translation>
    </message>
    <message>
        <source>Tools that it may not use: %L1</source>
        <translation>Nicht erlaubte Tools: %L1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ActivityPage</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Every call, refusal and change, as it happens.</source>
        <translation>Alle Aufrufe, Abweisungen und Änderungen in Echtzeit.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Delete old activity</source>
        <translation>Alte Aktivität löschen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>Live anzeigen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>No entry fits all of these filters.</source>
        <translation>Kein Eintrag passt zu allen Filtern.</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>No activity yet</source>
        <translation>Noch keine Aktivität</translation>
    </message>
    <message>
        <source>Calls show here once an AI app uses a service.</source>
        <translation>Aufrufe erscheinen hier, sobald eine KI-App einen Dienst nutzt.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>App verbinden</translation>
    </message>
    <message>
        <source>The list is frozen. Calls go on, and are still recorded.</source>
        <translation>Die Liste ist angehalten. Aufrufe laufen weiter und werden auch protokolliert.</translation>
    </message>
    <message>
        <source>These are the newest %L1 entries. Filter or export to see older ones.</source>
        <translation>Dies sind die neuesten %L1 Einträge. Filtern oder exportieren Sie, um ältere zu sehen.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Alarms</name>
    <message>
        <source>AI apps cannot connect</source>
        <translation>KI-Apps können sich nicht verbinden</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>Unlock your keychain, then ask again.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund und fragen Sie dann noch einmal.</translation>
    </message>
    <message>
        <source>The service has rejected its key. Enter a new one under Services.</source>
        <translation>Der Dienst hat seinen Schlüssel abgelehnt. Geben Sie unter „Dienste“ einen neuen ein.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppPage</name>
    <message>
        <source>Its own key to %1, which works only on this computer.</source>
        <translation>Ein eigener Schlüssel für %1, der nur auf diesem Computer funktioniert.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Replace the entry “%1”?</source>
        <translation>Eintrag „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>It is not one of ours. A backup of the file is kept beside it.</source>
        <translation>Er stammt nicht vom Connector. Eine Sicherungskopie der Datei wird im selben Ordner abgelegt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Disconnect %1?</source>
        <translation>%1 trennen?</translation>
    </message>
    <message>
        <source>Its entry is removed, and its key stops working at once.</source>
        <translation>Der Eintrag wird entfernt und der Schlüssel sofort ungültig.</translation>
    </message>
    <message>
        <source>Change access</source>
        <translation>Zugriff ändern</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Only this entry in %1. The file is backed up first.</source>
        <translation>Nur dieser Eintrag in %1. Die Datei wird vorher gesichert.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppStep</name>
    <message>
        <source>Which AI app do you use?</source>
        <translation>Welche KI-App nutzen Sie?</translation>
    </message>
    <message>
        <source>It gets a key of its own, which works only on this computer.</source>
        <translation>Die App erhält einen eigenen Schlüssel, der nur auf diesem Computer funktioniert.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Start %1 when I log in</source>
        <translation>%1 bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>My app is not listed</source>
        <translation>Meine App ist nicht dabei</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Pick an app first.</source>
        <translation>Wählen Sie zuerst eine App.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>%1 already has something called “%2”.</source>
        <translation>In %1 gibt es bereits etwas namens „%2“.</translation>
    </message>
    <message>
        <source>If you replace it, a copy of its old settings is kept.</source>
        <translation>Wenn Sie es ersetzen, bleibt eine Kopie der alten Einstellungen erhalten.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppUpdates</name>
    <message>
        <source>The connector has moved.</source>
        <translation>Der Connector ist umgezogen.</translation>
    </message>
    <message>
        <source>Still pointing at where it was: %1.</source>
        <translation>Noch auf den alten Ort eingestellt: %1.</translation>
    </message>
    <message>
        <source>Update every app</source>
        <translation>Alle Apps aktualisieren</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Aktualisiert: %1.</translation>
    </message>
    <message>
        <source>Quit each app completely and open it again.</source>
        <translation>Beenden Sie jede App vollständig und öffnen Sie sie erneut.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppWording</name>
    <message>
        <source>Needs repair</source>
        <translation>Reparatur nötig</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>Funktioniert nicht</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Last call: %1, from %2</source>
        <translation>Letzter Aufruf: %1, von %2</translation>
    </message>
    <message>
        <source>Last seen: %1, as %2. No call yet.</source>
        <translation>Zuletzt gesehen: %1, als %2. Noch kein Aufruf.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Set up. Quit %1 completely and open it again.</source>
        <translation>Eingerichtet. Beenden Sie %1 vollständig und öffnen Sie die App erneut.</translation>
    </message>
    <message>
        <source>It has a key, and has not called yet.</source>
        <translation>Die App hat einen Schlüssel, aber noch nichts aufgerufen.</translation>
    </message>
    <message>
        <source>Unusable config</source>
        <translation>Konfiguration defekt</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Nicht eingerichtet</translation>
    </message>
    <message>
        <source>An address, a key and examples for any MCP client.</source>
        <translation>Adresse, Schlüssel und Beispiele für jeden MCP-Client.</translation>
    </message>
    <message>
        <source>Installed on this computer.</source>
        <translation>Auf diesem Computer installiert.</translation>
    </message>
    <message>
        <source>Not found on this computer.</source>
        <translation>Auf diesem Computer nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ApprovalCard</name>
    <message>
        <source>Exactly what will be sent</source>
        <translation>Was genau gesendet wird</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Eine Änderung wartet auf Ihre Freigabe</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Immer erlauben</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Einmal erlauben</translation>
    </message>
    <message>
        <source>“%1” wants to run %2 on %3</source>
        <translation>„%1“ möchte %2 bei %3 ausführen</translation>
    </message>
    <message>
        <source>“Always allow” covers %1 for this key, with any arguments.</source>
        <translation>„Immer erlauben“ gilt für %1 mit diesem Schlüssel und beliebigen Argumenten.</translation>
    </message>
    <message>
        <source>Denied in %1 s unless you answer</source>
        <translation>Wird ohne Antwort in %1 s abgelehnt</translation>
    </message>
    <message>
        <source>%1 more waiting</source>
        <translation>Noch %1 ausstehend</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentField</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (erforderlich)</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>JSON, such as %1</source>
        <translation>JSON, etwa %1</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>Erneut eingeben</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentForm</name>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Show the arguments as</source>
        <translation>Argumente anzeigen als</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Argumente als JSON</translation>
    </message>
    <message>
        <source>More arguments will be sent. Choose JSON to see them.</source>
        <translation>Es werden weitere Argumente gesendet. Wählen Sie „JSON“, um sie zu sehen.</translation>
    </message>
    <message>
        <source>It names no arguments.</source>
        <translation>Das Tool nennt keine Argumente.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditDetails</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>This change was sent, and no answer has been seen.</source>
        <translation>Diese Änderung wurde gesendet, aber es kam keine Antwort an.</translation>
    </message>
    <message>
        <source>Check with the service before you repeat it.</source>
        <translation>Sehen Sie beim Dienst nach, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Secrets were masked before this was stored.</source>
        <translation>Geheime Angaben wurden vor dem Speichern maskiert.</translation>
    </message>
    <message>
        <source>Long values were cut before this was stored.</source>
        <translation>Lange Werte wurden vor dem Speichern gekürzt.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditFilterBar</name>
    <message>
        <source>Search the activity</source>
        <translation>Aktivität durchsuchen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Action, or how it starts</source>
        <translation>Aktion oder deren Anfang</translation>
    </message>
    <message>
        <source>Action, such as admin.key</source>
        <translation>Aktion, z. B. admin.key</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzte 24 Std.</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Zeitraum…</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Alle Schlüssel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (widerrufen)</translation>
    </message>
    <message>
        <source>Any service</source>
        <translation>Alle Dienste</translation>
    </message>
    <message>
        <source>Filters (%1)</source>
        <translation>Filter (%1)</translation>
    </message>
    <message>
        <source>Exact tool name</source>
        <translation>Genauer Tool-Name</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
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
        <translation>gestört</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>The way from an AI app to the service</source>
        <translation>Der Weg von der KI-App zum Dienst</translation>
    </message>
</context>
<context>
    <name>aik::ui::Chart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
</context>
<context>
    <name>aik::ui::CheckList</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Alle abwählen</translation>
    </message>
</context>
<context>
    <name>aik::ui::CodeBlock</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Teil %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>aik::ui::ConnectPage</name>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Give an AI app its own key to one of your services.</source>
        <translation>Geben Sie einer KI-App einen eigenen Schlüssel für einen Ihrer Dienste.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Move my keys</source>
        <translation>Meine Schlüssel verschieben</translation>
    </message>
    <message>
        <source>These entries hold a key in plain text. The keychain can hold it instead.</source>
        <translation>Diese Einträge enthalten einen Schlüssel im Klartext. Er lässt sich stattdessen im Schlüsselbund aufbewahren.</translation>
    </message>
    <message>
        <source>AI apps</source>
        <translation>KI-Apps</translation>
    </message>
    <message>
        <source>Apps that run in a web browser cannot reach this computer.</source>
        <translation>Apps, die im Webbrowser laufen, können diesen Computer nicht erreichen.</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Noch keine Dienste</translation>
    </message>
    <message>
        <source>Add a service first, then connect an AI app to it.</source>
        <translation>Fügen Sie zuerst einen Dienst hinzu und verbinden Sie dann eine KI-App damit.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Zu den Diensten</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Klartext</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ContentsTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Erlaubt für</translation>
    </message>
    <message>
        <source>Resources or prompts</source>
        <translation>Ressourcen oder Prompts</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird abgefragt…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>The service lists none just now.</source>
        <translation>Der Dienst listet derzeit keine auf.</translation>
    </message>
    <message>
        <source>Names and descriptions were searched.</source>
        <translation>Durchsucht wurden Namen und Beschreibungen.</translation>
    </message>
    <message>
        <source>Ask the service again</source>
        <translation>Dienst erneut abfragen</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Nur die ersten %L1 werden angezeigt.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Desktop</name>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Lässt KI-Apps Ihre Dienste nutzen, ohne ihnen deren Schlüssel zu geben.</translation>
    </message>
    <message>
        <source>Serve without showing the window. Start it again to see the window.</source>
        <translation>Ohne Fenster laufen. Starten Sie das Programm erneut, um das Fenster zu sehen.</translation>
    </message>
    <message>
        <source>Use the profile in this folder, as AIK_HOME does.</source>
        <translation>Das Profil in diesem Ordner verwenden, wie mit AIK_HOME.</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Eine Änderung wartet auf Ihre Freigabe</translation>
    </message>
</context>
<context>
    <name>aik::ui::DesktopSettings</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Bei Anmeldung starten</translation>
    </message>
    <message>
        <source>Closing the window</source>
        <translation>Beim Schließen des Fensters</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Minimised, the connector keeps running.</source>
        <translation>Minimiert läuft der Connector weiter.</translation>
    </message>
    <message>
        <source>What is sent to AI apps stays in English.</source>
        <translation>Was an KI-Apps gesendet wird, bleibt auf Englisch.</translation>
    </message>
    <message>
        <source>It starts without a window, ready for your AI apps.</source>
        <translation>Der Connector startet ohne Fenster und ist für Ihre KI-Apps bereit.</translation>
    </message>
</context>
<context>
    <name>aik::ui::DetailPane</name>
    <message>
        <source>Close the details</source>
        <translation>Details schließen</translation>
    </message>
</context>
<context>
    <name>aik::ui::Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Version %1, mit Qt %2</translation>
    </message>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Lässt KI-Apps Ihre Dienste nutzen, ohne ihnen deren Schlüssel zu geben.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. It comes with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3. Ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>The French, German and Spanish translations were made by a language model.</source>
        <translation>Die französische, deutsche und spanische Übersetzung stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Keep the connector running?</source>
        <translation>Connector weiterlaufen lassen?</translation>
    </message>
    <message>
        <source>Your AI apps need it to reach your services. Minimise the window to keep it running.</source>
        <translation>Ihre KI-Apps brauchen ihn, um Ihre Dienste zu erreichen. Minimieren Sie das Fenster, damit er weiterläuft.</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Fenster schließen</translation>
    </message>
</context>
<context>
    <name>aik::ui::DoctorCard</name>
    <message>
        <source>Doctor</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Follows the way from your AI apps to their tools, and names the first broken link.</source>
        <translation>Verfolgt den Weg von Ihren KI-Apps zu deren Tools und nennt die erste gestörte Station.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Jetzt prüfen</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (gestört)</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Geprüft: %1</translation>
    </message>
    <message>
        <source>Nothing is broken.</source>
        <translation>Keine Störung gefunden.</translation>
    </message>
    <message>
        <source>Choose a link to see what was found there.</source>
        <translation>Wählen Sie eine Station, um zu sehen, was dort festgestellt wurde.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExamplesCard</name>
    <message>
        <source>Or paste it yourself</source>
        <translation>Oder selbst einfügen</translation>
    </message>
    <message>
        <source>Address and examples</source>
        <translation>Adresse und Beispiele</translation>
    </message>
    <message>
        <source>The text holds an access key for this app. Keep it out of files that you share.</source>
        <translation>Der Text enthält einen Zugriffsschlüssel für diese App. Fügen Sie ihn nicht in Dateien ein, die Sie weitergeben.</translation>
    </message>
    <message>
        <source>Show the snippet</source>
        <translation>Text anzeigen</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Text to paste</source>
        <translation>Text zum Einfügen</translation>
    </message>
    <message>
        <source>Copy it now: this key is shown only once.</source>
        <translation>Jetzt kopieren: Dieser Schlüssel wird nur einmal angezeigt.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>It goes into %1</source>
        <translation>Der Text gehört in %1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExportPage</name>
    <message>
        <source>Export activity</source>
        <translation>Aktivität exportieren</translation>
    </message>
    <message>
        <source>Every entry that matches your filters, oldest first.</source>
        <translation>Alle Einträge, die zu Ihren Filtern passen, älteste zuerst.</translation>
    </message>
    <message>
        <source>Every entry, oldest first.</source>
        <translation>Alle Einträge, älteste zuerst.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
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
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>CSV is for spreadsheets, JSON Lines for programs.</source>
        <translation>CSV eignet sich für Tabellenkalkulationen, JSON Lines für Programme.</translation>
    </message>
    <message>
        <source>The file holds the arguments of calls. Only you can read it.</source>
        <translation>Die Datei enthält die Argumente der Aufrufe. Nur Sie können sie lesen.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>A file of this name exists already.</source>
        <translation>Eine Datei mit diesem Namen gibt es bereits.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Entries exported: %L1.</source>
        <translation>Exportierte Einträge: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::FirstCallStep</name>
    <message>
        <source>Try it out</source>
        <translation>Probieren Sie es aus</translation>
    </message>
    <message>
        <source>This page turns green by itself when it works.</source>
        <translation>Diese Seite wird von selbst grün, sobald es funktioniert.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Quit %1 completely, reopen it and ask this</source>
        <translation>Beenden Sie %1 vollständig, öffnen Sie die App erneut und fragen Sie:</translation>
    </message>
    <message>
        <source>Closing its window may not be enough: choose Quit in its menu.</source>
        <translation>Das Fenster zu schließen reicht oft nicht: Wählen Sie im Menü der App „Beenden“.</translation>
    </message>
    <message>
        <source>Copy the question</source>
        <translation>Frage kopieren</translation>
    </message>
    <message>
        <source>Search “%1” and tell me how to revoke a key in AIK Connector.</source>
        <translation>Durchsuche „%1“ und sag mir, wie ich in AIK Connector einen Schlüssel widerrufe.</translation>
    </message>
    <message>
        <source>List my notes in “%1” and tell me what they are about.</source>
        <translation>Liste meine Notizen in „%1“ auf und sag mir, worum es darin geht.</translation>
    </message>
    <message>
        <source>Use “%1” to look something up, and tell me what you find.</source>
        <translation>Schlag mit „%1“ etwas nach und sag mir, was du findest.</translation>
    </message>
    <message>
        <source>You are all set</source>
        <translation>Alles eingerichtet</translation>
    </message>
    <message>
        <source>Activity shows everything that your AI does from now on.</source>
        <translation>Unter „Aktivität“ sehen Sie ab jetzt alles, was Ihre KI tut.</translation>
    </message>
    <message>
        <source>It works: %1 has just used %2.</source>
        <translation>Es funktioniert: %1 hat gerade %2 genutzt.</translation>
    </message>
    <message>
        <source>It asked for %1.</source>
        <translation>Aufgerufen wurde %1.</translation>
    </message>
    <message>
        <source>%1 has asked, but it did not work.</source>
        <translation>%1 hat angefragt, aber es hat nicht funktioniert.</translation>
    </message>
    <message>
        <source>%1 has found the connector.</source>
        <translation>%1 hat den Connector gefunden.</translation>
    </message>
    <message>
        <source>Now ask it the question.</source>
        <translation>Stellen Sie dort jetzt die Frage.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>Bisher ist nichts angekommen.</translation>
    </message>
    <message>
        <source>Find out why</source>
        <translation>Ursache finden</translation>
    </message>
</context>
<context>
    <name>aik::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideOffer</name>
    <message>
        <source>No AI app has used the connector yet.</source>
        <translation>Noch hat keine KI-App den Connector genutzt.</translation>
    </message>
    <message>
        <source>The guide takes about a minute.</source>
        <translation>Mit dem Assistenten dauert es etwa eine Minute.</translation>
    </message>
    <message>
        <source>Continue the guide</source>
        <translation>Einrichtung fortsetzen</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideStep</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>Vorerst überspringen</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthPage</name>
    <message>
        <source>Health</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Whether everything works, and what to do if not.</source>
        <translation>Ob alles funktioniert und was zu tun ist, wenn nicht.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Connector</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Activity log</source>
        <translation>Aktivitätsprotokoll</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>App verbinden</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>It keeps your keys.</source>
        <translation>Er bewahrt Ihre Schlüssel auf.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Your keys are kept in the system&apos;s keychain.</source>
        <translation>Ihre Schlüssel liegen im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Alle fortsetzen</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Every call is refused until you resume.</source>
        <translation>Bis zum Fortsetzen wird jeder Aufruf abgewiesen.</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Nicht aktiv</translation>
    </message>
    <message>
        <source>Calls are refused while they cannot be recorded.</source>
        <translation>Aufrufe werden abgewiesen, solange sie nicht protokolliert werden können.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Every call is recorded. Days it is kept: %L1.</source>
        <translation>Jeder Aufruf wird protokolliert. Aufbewahrung in Tagen: %L1.</translation>
    </message>
    <message>
        <source>Every call is recorded, and kept until you delete it.</source>
        <translation>Jeder Aufruf wird protokolliert und bleibt gespeichert, bis Sie ihn löschen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>Port ändern</translation>
    </message>
    <message>
        <source>“aik serve” is serving this profile, as process %1.</source>
        <translation>„aik serve“ bedient dieses Profil als Prozess %1.</translation>
    </message>
    <message>
        <source>What you change here applies to it. It cannot ask you to approve changes, so it denies them.</source>
        <translation>Was Sie hier ändern, gilt auch dort. Der Prozess kann Sie nicht um die Freigabe von Änderungen bitten und lehnt sie daher ab.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>“aik serve” has stopped, and nothing serves this profile now.</source>
        <translation>„aik serve“ wurde beendet. Dieses Profil wird jetzt nicht mehr bedient.</translation>
    </message>
    <message>
        <source>Serve from here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) expire within a week.</source>
        <translation>
            <numerusform>%Ln Schlüssel läuft innerhalb einer Woche ab.</numerusform>
            <numerusform>%Ln Schlüssel laufen innerhalb einer Woche ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Zu den Schlüsseln</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Noch keine Dienste</translation>
    </message>
    <message>
        <source>AI apps have nothing to use.</source>
        <translation>KI-Apps können noch nichts nutzen.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Zu den Diensten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthWording</name>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>At %1, for this computer only.</source>
        <translation>Unter %1, nur für diesen Computer.</translation>
    </message>
    <message>
        <source>Via aik serve</source>
        <translation>Über aik serve</translation>
    </message>
    <message>
        <source>At %1, served by process %2.</source>
        <translation>Unter %1, bedient von Prozess %2.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>AI apps cannot connect.</source>
        <translation>KI-Apps können sich nicht verbinden.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>AI apps can connect in a moment.</source>
        <translation>KI-Apps können sich gleich verbinden.</translation>
    </message>
    <message>
        <source>Every call is refused.</source>
        <translation>Jeder Aufruf wird abgewiesen.</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>Noch ungenutzt</translation>
    </message>
    <message>
        <source>Its health shows with the first call.</source>
        <translation>Der Status zeigt sich beim ersten Aufruf.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Last answer: %1</source>
        <translation>Letzte Antwort: %1</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Letzter Fehler: %1</translation>
    </message>
    <message>
        <source>Quota left: %L1 of %L2</source>
        <translation>Restkontingent: %L1 von %L2</translation>
    </message>
    <message>
        <source>Quota left: %L1</source>
        <translation>Restkontingent: %L1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Funktioniert</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyInputField</name>
    <message>
        <source>Where the key is kept</source>
        <translation>Speicherort des Schlüssels</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>Umgebungsvariable</translation>
    </message>
    <message>
        <source>File that holds the key</source>
        <translation>Datei mit dem Schlüssel</translation>
    </message>
    <message>
        <source>Paste the key</source>
        <translation>Schlüssel einfügen</translation>
    </message>
    <message>
        <source>It is stored in this computer&apos;s keychain, and never shown again.</source>
        <translation>Er wird im Schlüsselbund dieses Computers gespeichert und nie wieder angezeigt.</translation>
    </message>
    <message>
        <source>Only the name is stored. The variable must be set where the connector starts.</source>
        <translation>Nur der Name wird gespeichert. Die Variable muss dort gesetzt sein, wo der Connector startet.</translation>
    </message>
    <message>
        <source>Only the path is stored. The file is read again when it changes.</source>
        <translation>Nur der Pfad wird gespeichert. Ändert sich die Datei, wird sie neu gelesen.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyPage</name>
    <message>
        <source>Show key</source>
        <translation>Schlüssel anzeigen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>If an AI app holds this key itself</source>
        <translation>Falls eine KI-App diesen Schlüssel selbst hat</translation>
    </message>
    <message>
        <source>An app that was set up with the real key can use the connector with it.</source>
        <translation>Eine App, die mit dem echten Schlüssel eingerichtet wurde, kann damit den Connector nutzen.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Was erlaubt ist</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Erneuern…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>Replace the key</source>
        <translation>Schlüssel ersetzen</translation>
    </message>
    <message>
        <source>The new one is tested first. If it fails, this one stays.</source>
        <translation>Der neue wird zuerst getestet. Funktioniert er nicht, bleibt der bisherige.</translation>
    </message>
    <message>
        <source>It gets a new secret and keeps its permissions.</source>
        <translation>Er erhält einen neuen geheimen Wert und behält seine Berechtigungen.</translation>
    </message>
    <message>
        <source>Stop accepting it from AI apps</source>
        <translation>Nicht mehr von KI-Apps annehmen</translation>
    </message>
    <message>
        <source>Access keys that rely on it go on working.</source>
        <translation>Zugriffsschlüssel, die ihn nutzen, funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>Revoke the key</source>
        <translation>Schlüssel widerrufen</translation>
    </message>
    <message>
        <source>Its next request is refused.</source>
        <translation>Die nächste Anfrage damit wird abgewiesen.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>It stays valid at the provider.</source>
        <translation>Beim Anbieter bleibt er gültig.</translation>
    </message>
    <message>
        <source>This service key has been removed.</source>
        <translation>Dieser Dienstschlüssel wurde entfernt.</translation>
    </message>
    <message>
        <source>An access key for %1.</source>
        <translation>Ein Zugriffsschlüssel für %1.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>%1, with the service key “%2”</source>
        <translation>%1, mit dem Dienstschlüssel „%2“</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt genutzt</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Last used by</source>
        <translation>Zuletzt genutzt von</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>A key that the provider of %1 gave you.</source>
        <translation>Ein Schlüssel, den Sie vom Anbieter von %1 erhalten haben.</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Goes only to</source>
        <translation>Geht nur an</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>%L1 a minute</source>
        <translation>%L1 pro Minute</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>Tools off</source>
        <translation>Ausgeschaltete Tools</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird abgefragt…</translation>
    </message>
    <message>
        <source>Rotate “%1”?</source>
        <translation>„%1“ erneuern?</translation>
    </message>
    <message>
        <source>The present key stops working at once.</source>
        <translation>Der bisherige Schlüssel wird sofort ungültig.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>Revoke “%1”?</source>
        <translation>„%1“ widerrufen?</translation>
    </message>
    <message>
        <source>An AI app that uses it is refused from its next request. This cannot be undone.</source>
        <translation>Eine KI-App, die ihn nutzt, wird ab der nächsten Anfrage abgewiesen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Access keys that rely on it fail until you give them another service key.</source>
        <translation>Zugriffsschlüssel, die ihn nutzen, funktionieren erst wieder, wenn Sie ihnen einen anderen Dienstschlüssel zuweisen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>These access keys need another service key: %1.</source>
        <translation>Diese Zugriffsschlüssel brauchen einen anderen Dienstschlüssel: %1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt genutzt</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Who may use your services, and the keys that those services gave you.</source>
        <translation>Wer Ihre Dienste nutzen darf und welche Schlüssel Sie von diesen Diensten haben.</translation>
    </message>
    <message>
        <source>New access key</source>
        <translation>Neuer Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Show revoked</source>
        <translation>Widerrufene zeigen</translation>
    </message>
    <message>
        <source>Show revoked keys</source>
        <translation>Widerrufene Schlüssel anzeigen</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Each lets one AI app use one service, on this computer only.</source>
        <translation>Mit jedem kann eine KI-App einen Dienst nutzen, und zwar nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Each goes only to its own service. AI apps never see them.</source>
        <translation>Jeder geht nur an seinen eigenen Dienst. KI-Apps sehen sie nie.</translation>
    </message>
    <message>
        <source>No access keys yet</source>
        <translation>Noch keine Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>An AI app gets its own key when you connect it.</source>
        <translation>Eine KI-App erhält ihren eigenen Schlüssel, wenn Sie sie verbinden.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>App verbinden</translation>
    </message>
    <message>
        <source>No service keys</source>
        <translation>Keine Dienstschlüssel</translation>
    </message>
    <message>
        <source>You enter one with the service that it belongs to.</source>
        <translation>Einen Dienstschlüssel geben Sie bei dem Dienst ein, zu dem er gehört.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Zu den Diensten</translation>
    </message>
</context>
<context>
    <name>aik::ui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>No page holds all of these words.</source>
        <translation>Keine Seite enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>aik::ui::MarkdownView</name>
    <message>
        <source>[image, not loaded]</source>
        <translation>[Bild, nicht geladen]</translation>
    </message>
</context>
<context>
    <name>aik::ui::MoveKeyPage</name>
    <message>
        <source>Move a key</source>
        <translation>Schlüssel verschieben</translation>
    </message>
    <message>
        <source>The key goes into the keychain, and the app reaches the same server through the connector.</source>
        <translation>Der Schlüssel kommt in den Schlüsselbund und die App erreicht denselben Server über den Connector.</translation>
    </message>
    <message>
        <source>Test the key</source>
        <translation>Schlüssel testen</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>KI-App</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>Schlüssel verschieben</translation>
    </message>
    <message>
        <source>The key works, and the app keeps all of its tools.</source>
        <translation>Der Schlüssel funktioniert und die App behält alle ihre Tools.</translation>
    </message>
    <message>
        <source>The key works, but with this access the app loses these tools:</source>
        <translation>Der Schlüssel funktioniert, aber mit diesem Zugriff verliert die App folgende Tools:</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Wird verschoben…</translation>
    </message>
    <message>
        <source>The key is in the keychain, for the service %1.</source>
        <translation>Der Schlüssel für den Dienst %1 liegt jetzt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Beenden Sie %1 vollständig und öffnen Sie die App erneut.</translation>
    </message>
    <message>
        <source>The backup of the config still holds the key.</source>
        <translation>Die Sicherungskopie der Konfiguration enthält den Schlüssel noch.</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>Sicherungskopie löschen</translation>
    </message>
    <message>
        <source>The backup is deleted.</source>
        <translation>Die Sicherungskopie wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>aik::ui::NewKeyPage</name>
    <message>
        <source>New access key</source>
        <translation>Neuer Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>For one AI app and one service. It works only on this computer.</source>
        <translation>Für eine KI-App und einen Dienst. Er funktioniert nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>Create key</source>
        <translation>Schlüssel erstellen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Who will use it</source>
        <translation>Wer ihn nutzen wird</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Wird erstellt…</translation>
    </message>
    <message>
        <source>The key is ready to use with %1.</source>
        <translation>Der Schlüssel kann jetzt mit %1 verwendet werden.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Notice</name>
    <message>
        <source>Copy details</source>
        <translation>Details kopieren</translation>
    </message>
</context>
<context>
    <name>aik::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>aik::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsForm</name>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Budget a minute</source>
        <translation>Budget pro Minute</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Scopes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>A tool needs every scope that the service names for it.</source>
        <translation>Ein Tool braucht alle Scopes, die der Dienst dafür nennt.</translation>
    </message>
    <message>
        <source>Untick a tool to hide it from this key. The access level still applies to the others.</source>
        <translation>Wählen Sie ein Tool ab, um es für diesen Schlüssel auszublenden. Für die übrigen gilt weiterhin die Zugriffsstufe.</translation>
    </message>
    <message>
        <source>These changes go ahead without asking. Untick one to be asked again.</source>
        <translation>Diese Änderungen werden ohne Nachfrage ausgeführt. Wählen Sie eine ab, um wieder gefragt zu werden.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Was erlaubt ist</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln Tag</numerusform>
            <numerusform>In %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Health tells you a week before.</source>
        <translation>Eine Woche vorher erscheint ein Hinweis unter „Status“.</translation>
    </message>
    <message>
        <source>A call costs 1, unless the service gives the tool another cost. 0 means no limit.</source>
        <translation>Ein Aufruf kostet 1, sofern der Dienst für das Tool keine anderen Kosten angibt. 0 bedeutet kein Limit.</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsPage</name>
    <message>
        <source>Permissions of %1</source>
        <translation>Berechtigungen von %1</translation>
    </message>
    <message>
        <source>Changes hold from the key&apos;s next request.</source>
        <translation>Änderungen gelten ab der nächsten Anfrage mit diesem Schlüssel.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>The provider counts these calls against it.</source>
        <translation>Der Anbieter rechnet die Aufrufe diesem Schlüssel zu.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>aik::ui::Playground</name>
    <message>
        <source>Makes a real call to %1, which Activity records.</source>
        <translation>Sendet einen echten Aufruf an %1, der unter „Aktivität“ protokolliert wird.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Cancel the call</source>
        <translation>Aufruf abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run %1?</source>
        <translation>%1 ausführen?</translation>
    </message>
    <message>
        <source>This call can change data in %1.</source>
        <translation>Dieser Aufruf kann Daten in %1 ändern.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PrunePage</name>
    <message>
        <source>Delete old activity</source>
        <translation>Alte Aktivität löschen</translation>
    </message>
    <message>
        <source>To have this done automatically, see Settings.</source>
        <translation>In den Einstellungen können Sie das automatisch erledigen lassen.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete entries before</source>
        <translation>Einträge löschen vor dem</translation>
    </message>
    <message>
        <source>For all keys and services. The deletion itself is recorded.</source>
        <translation>Gilt für alle Schlüssel und Dienste. Das Löschen selbst wird protokolliert.</translation>
    </message>
    <message>
        <source>Delete all activity before %1?</source>
        <translation>Gesamte Aktivität vor dem %1 löschen?</translation>
    </message>
    <message>
        <source>It cannot be brought back. Export it first if you may need it.</source>
        <translation>Die Einträge lassen sich nicht wiederherstellen. Exportieren Sie sie vorher, falls Sie sie noch brauchen könnten.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Entries deleted: %L1.</source>
        <translation>Gelöschte Einträge: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Remedies</name>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Go to Connect</source>
        <translation>Zu „Verbinden“</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation>Freien Port nutzen</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Dienst öffnen</translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Zu den Schlüsseln</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>aik::ui::ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Show the result as</source>
        <translation>Ergebnis anzeigen als</translation>
    </message>
    <message>
        <source>Formatted</source>
        <translation>Formatiert</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Only the start is shown. The Copy button above gives all of it.</source>
        <translation>Nur der Anfang wird angezeigt. Mit „Kopieren“ oben erhalten Sie alles.</translation>
    </message>
    <message>
        <source>Copy the whole reply</source>
        <translation>Ganze Antwort kopieren</translation>
    </message>
    <message>
        <source>Status %1, after %2</source>
        <translation>Status %1, nach %2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>The image in the result</source>
        <translation>Das Bild im Ergebnis</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretCard</name>
    <message>
        <source>The key</source>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>Give it to the AI app as its bearer token. A copy is cleared from the clipboard after a minute.</source>
        <translation>Geben Sie ihn der KI-App als Bearer-Token. Eine Kopie wird nach einer Minute aus der Zwischenablage gelöscht.</translation>
    </message>
    <message>
        <source>Copy it now: it cannot be shown again.</source>
        <translation>Jetzt kopieren: Er kann nicht noch einmal angezeigt werden.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretField</name>
    <message>
        <source>Copy the key for one minute</source>
        <translation>Schlüssel für eine Minute kopieren</translation>
    </message>
    <message>
        <source>Show the key</source>
        <translation>Schlüssel anzeigen</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceForm</name>
    <message>
        <source>Add service</source>
        <translation>Dienst hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere until you add it.</source>
        <translation>Bis Sie ihn hinzufügen, wird nichts gesendet.</translation>
    </message>
    <message>
        <source>AI apps will be able to search and read it.</source>
        <translation>KI-Apps können dann darin suchen und lesen.</translation>
    </message>
    <message>
        <source>If the host changes, its keys must be entered again.</source>
        <translation>Ändert sich der Host, müssen die Schlüssel erneut eingegeben werden.</translation>
    </message>
    <message>
        <source>Changes hold from the next request.</source>
        <translation>Änderungen gelten ab der nächsten Anfrage.</translation>
    </message>
    <message>
        <source>AI apps list it under this name. Use letters, digits and hyphens.</source>
        <translation>KI-Apps zeigen den Dienst unter diesem Namen. Verwenden Sie Buchstaben (ohne Umlaute), Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Lassen Sie das Feld leer, wenn der Dienst keinen braucht.</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Gesperrte Pfade</translation>
    </message>
    <message>
        <source>Extra certificate authority</source>
        <translation>Zusätzliche Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Zeitlimit in Sekunden</translation>
    </message>
    <message>
        <source>Result limit in KiB</source>
        <translation>Ergebnislimit in KiB</translation>
    </message>
    <message>
        <source>No key can reach them. * matches anything; put commas between them.</source>
        <translation>Kein Schlüssel kann sie erreichen. * steht für beliebigen Text; trennen Sie die Pfade mit Kommas.</translation>
    </message>
    <message>
        <source>A longer result is cut, and says so.</source>
        <translation>Längere Ergebnisse werden mit einem Hinweis gekürzt.</translation>
    </message>
    <message>
        <source>A PEM file, for a service with a private certificate.</source>
        <translation>Eine PEM-Datei für einen Dienst mit privatem Zertifikat.</translation>
    </message>
    <message>
        <source>How long one call may take.</source>
        <translation>Wie lange ein Aufruf dauern darf.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>How the key is sent</source>
        <translation>Wie der Schlüssel gesendet wird</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Such as “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”.</source>
        <translation>Etwa „Authorization: Token {key}“, „?api_key={key}“ oder „Cookie: session={key}“.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKeyForm</name>
    <message>
        <source>Add key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Test and replace</source>
        <translation>Testen und ersetzen</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Schlüssel zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Replace %1/%2</source>
        <translation>%1/%2 ersetzen</translation>
    </message>
    <message>
        <source>It will be sent only to %1.</source>
        <translation>Er wird nur an %1 gesendet.</translation>
    </message>
    <message>
        <source>It tells this service&apos;s keys apart.</source>
        <translation>Damit lassen sich die Schlüssel dieses Dienstes unterscheiden.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKindPage</name>
    <message>
        <source>Add a service</source>
        <translation>Dienst hinzufügen</translation>
    </message>
    <message>
        <source>What should your AI apps be able to use?</source>
        <translation>Was sollen Ihre KI-Apps nutzen können?</translation>
    </message>
    <message>
        <source>Markdown pages on this computer: a project&apos;s docs, an Obsidian vault.</source>
        <translation>Markdown-Seiten auf diesem Computer: eine Projektdokumentation, ein Obsidian-Vault.</translation>
    </message>
    <message>
        <source>Any API that has an OpenAPI or Swagger document.</source>
        <translation>Jede API mit einem OpenAPI- oder Swagger-Dokument.</translation>
    </message>
    <message>
        <source>A remote server that AI apps would otherwise need your key for.</source>
        <translation>Ein externer Server, für den KI-Apps sonst Ihren Schlüssel bräuchten.</translation>
    </message>
    <message>
        <source>A documentation site with an API for AI under /api/ai/v1.</source>
        <translation>Eine Dokumentations-Website mit einer API für KI unter /api/ai/v1.</translation>
    </message>
    <message>
        <source>Known providers</source>
        <translation>Bekannte Anbieter</translation>
    </message>
    <message>
        <source>These need only your key.</source>
        <translation>Hier genügt Ihr Schlüssel.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicePage</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Pause this service</source>
        <translation>Dienst pausieren</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>App verbinden</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>Calls to this service are sent without one.</source>
        <translation>Aufrufe an diesen Dienst werden ohne Schlüssel gesendet.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Dienstschlüssel</translation>
    </message>
    <message>
        <source>Open one to test, replace or remove it.</source>
        <translation>Öffnen Sie einen, um ihn zu testen, zu ersetzen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Calls are refused, and AI apps are told why.</source>
        <translation>Aufrufe werden abgewiesen und KI-Apps erfahren den Grund.</translation>
    </message>
    <message>
        <source>Remove this service</source>
        <translation>Dienst entfernen</translation>
    </message>
    <message>
        <source>Its keys go with it. Its activity is kept.</source>
        <translation>Seine Schlüssel werden mit entfernt. Seine Aktivität bleibt erhalten.</translation>
    </message>
    <message>
        <source>This service has been removed.</source>
        <translation>Dieser Dienst wurde entfernt.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>Angeboten als</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Ein Tool pro Operation</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Drei Tools zum Erkunden</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Gesperrte Pfade</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird abgefragt…</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Wird aktualisiert…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Its access keys are revoked, and its service keys are deleted from this computer. This cannot be undone.</source>
        <translation>Seine Zugriffsschlüssel werden widerrufen und seine Dienstschlüssel von diesem Computer gelöscht. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Key sent as</source>
        <translation>Schlüssel gesendet als</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicesPage</name>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>The folders, sites and APIs that your AI apps can use.</source>
        <translation>Die Ordner, Websites und APIs, die Ihre KI-Apps nutzen können.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Dienst hinzufügen</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Noch keine Dienste</translation>
    </message>
    <message>
        <source>Add a folder of notes, or a service that you have a key for.</source>
        <translation>Fügen Sie einen Ordner mit Notizen hinzu oder einen Dienst, für den Sie einen Schlüssel haben.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>How the connector looks, listens and remembers.</source>
        <translation>Wie der Connector aussieht, wo er erreichbar ist und was er speichert.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Keep activity</source>
        <translation>Aktivität aufbewahren</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>“System” follows your desktop.</source>
        <translation>„System“ richtet sich nach Ihrem Desktop.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Connector</translation>
    </message>
    <message>
        <source>Change it only if another program needs this one. Connected AI apps must then be updated.</source>
        <translation>Ändern Sie ihn nur, wenn ein anderes Programm diesen Port braucht. Verbundene KI-Apps müssen dann aktualisiert werden.</translation>
    </message>
    <message>
        <source>Older entries are deleted automatically.</source>
        <translation>Ältere Einträge werden automatisch gelöscht.</translation>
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
        <translation>Info</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Until I delete it</source>
        <translation>Bis ich sie lösche</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag lang</numerusform>
            <numerusform>%Ln Tage lang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete activity older than %Ln day(s)?</source>
        <translation>
            <numerusform>Aktivität löschen, die älter als %Ln Tag ist?</numerusform>
            <numerusform>Aktivität löschen, die älter als %Ln Tage ist?</numerusform>
        </translation>
    </message>
    <message>
        <source>It is deleted now and from now on, and cannot be brought back.</source>
        <translation>Die Einträge werden jetzt und künftig gelöscht und lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Delete older activity</source>
        <translation>Ältere Aktivität löschen</translation>
    </message>
</context>
<context>
    <name>aik::ui::Sidebar</name>
    <message>
        <source>Sections</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceFields</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Its Markdown pages are read, and never changed.</source>
        <translation>Seine Markdown-Seiten werden gelesen, aber nie geändert.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>OpenAPI document (optional)</source>
        <translation>OpenAPI-Dokument (optional)</translation>
    </message>
    <message>
        <source>A file or a web address. Needed only if the site&apos;s routes differ from the usual ones.</source>
        <translation>Eine Datei oder Webadresse. Nur nötig, wenn die Routen der Website von den üblichen abweichen.</translation>
    </message>
    <message>
        <source>OpenAPI document</source>
        <translation>OpenAPI-Dokument</translation>
    </message>
    <message>
        <source>A file or a web address, in JSON or YAML. A copy is kept.</source>
        <translation>Eine Datei oder Webadresse, in JSON oder YAML. Eine Kopie wird gespeichert.</translation>
    </message>
    <message>
        <source>Address of the API (optional)</source>
        <translation>Adresse der API (optional)</translation>
    </message>
    <message>
        <source>Leave it empty to use the one in the document.</source>
        <translation>Lassen Sie das Feld leer, um die Adresse aus dem Dokument zu verwenden.</translation>
    </message>
    <message>
        <source>Offer it as</source>
        <translation>Anbieten als</translation>
    </message>
    <message>
        <source>Whatever suits its size</source>
        <translation>Je nach Größe</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Ein Tool pro Operation</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Drei Tools zum Erkunden</translation>
    </message>
    <message>
        <source>Only these tags</source>
        <translation>Nur diese Tags</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Alle Operationen</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceStep</name>
    <message>
        <source>Welcome to %1</source>
        <translation>Willkommen bei %1</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Dienst hinzufügen</translation>
    </message>
    <message>
        <source>What should your AI be able to use? It never gets to see your key.</source>
        <translation>Was soll Ihre KI nutzen können? Ihren Schlüssel bekommt sie nie zu sehen.</translation>
    </message>
    <message>
        <source>Test and continue</source>
        <translation>Testen und weiter</translation>
    </message>
    <message>
        <source>Key, web address or setup instructions</source>
        <translation>Schlüssel, Webadresse oder Einrichtungsanleitung</translation>
    </message>
    <message>
        <source>Web address of the service</source>
        <translation>Webadresse des Dienstes</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Lassen Sie das Feld leer, wenn der Dienst keinen braucht.</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>Schlüssel einfügen</translation>
    </message>
    <message>
        <source>A web address works too, as do the setup instructions that a service gives you.</source>
        <translation>Auch eine Webadresse oder die Einrichtungsanleitung eines Dienstes funktioniert.</translation>
    </message>
    <message>
        <source>Pick a folder of notes</source>
        <translation>Ordner mit Notizen wählen</translation>
    </message>
    <message>
        <source>Or drop one on this window.</source>
        <translation>Oder ziehen Sie einen in dieses Fenster.</translation>
    </message>
    <message>
        <source>Try it with our manual</source>
        <translation>Mit unserem Handbuch testen</translation>
    </message>
    <message>
        <source>It needs no key.</source>
        <translation>Dafür ist kein Schlüssel nötig.</translation>
    </message>
    <message>
        <source>Enter the details myself</source>
        <translation>Angaben selbst eingeben</translation>
    </message>
    <message>
        <source>This looks like it is for %1.</source>
        <translation>Das gehört offenbar zu %1.</translation>
    </message>
    <message>
        <source>Which service is this key for?</source>
        <translation>Zu welchem Dienst gehört dieser Schlüssel?</translation>
    </message>
    <message>
        <source>Paste its web address or setup instructions below.</source>
        <translation>Fügen Sie unten seine Webadresse oder Einrichtungsanleitung ein.</translation>
    </message>
    <message>
        <source>Your key will go to %1, and nowhere else.</source>
        <translation>Ihr Schlüssel geht an %1 und nirgendwohin sonst.</translation>
    </message>
    <message>
        <source>Where to get a key</source>
        <translation>Wo Sie einen Schlüssel erhalten</translation>
    </message>
    <message>
        <source>Your AI will be able to search and read the notes in this folder.</source>
        <translation>Ihre KI kann dann die Notizen in diesem Ordner durchsuchen und lesen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This describes a service that your AI can use.</source>
        <translation>Dies beschreibt einen Dienst, den Ihre KI nutzen kann.</translation>
    </message>
    <message>
        <source>Check its web address, then continue.</source>
        <translation>Prüfen Sie seine Webadresse und fahren Sie dann fort.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Wird getestet…</translation>
    </message>
</context>
<context>
    <name>aik::ui::StartupProblem</name>
    <message>
        <source>%1 cannot start</source>
        <translation>%1 kann nicht starten</translation>
    </message>
    <message>
        <source>Your settings and activity were left as they are.</source>
        <translation>Ihre Einstellungen und Ihre Aktivität wurden nicht verändert.</translation>
    </message>
    <message>
        <source>Profile folder</source>
        <translation>Profilordner</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolDetails</name>
    <message>
        <source>Accept the change</source>
        <translation>Änderung annehmen</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Offer this tool</source>
        <translation>Dieses Tool anbieten</translation>
    </message>
    <message>
        <source>Treat it as</source>
        <translation>Einstufung</translation>
    </message>
    <message>
        <source>Read-only keys can call only tools that read.</source>
        <translation>Schlüssel mit Lesezugriff können nur lesende Tools aufrufen.</translation>
    </message>
    <message>
        <source>Your verdicts on routes</source>
        <translation>Ihre Einstufungen von Routen</translation>
    </message>
    <message>
        <source>Other routes read where their method is GET or HEAD.</source>
        <translation>Andere Routen gelten als lesend, wenn ihre Methode GET oder HEAD ist.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>When off, no key sees it.</source>
        <translation>Ist es ausgeschaltet, sieht es kein Schlüssel.</translation>
    </message>
    <message>
        <source>Method and route</source>
        <translation>Methode und Route</translation>
    </message>
    <message>
        <source>It only reads</source>
        <translation>Liest nur</translation>
    </message>
    <message>
        <source>It writes</source>
        <translation>Schreibt</translation>
    </message>
    <message>
        <source>Automatic: it reads</source>
        <translation>Automatisch: liest</translation>
    </message>
    <message>
        <source>Automatic: it writes</source>
        <translation>Automatisch: schreibt</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Erlaubt für</translation>
    </message>
    <message>
        <source>This tool used to write, and now says that it only reads.</source>
        <translation>Dieses Tool hat bisher geschrieben und gibt jetzt an, nur zu lesen.</translation>
    </message>
    <message>
        <source>It counts as a write until you accept the change.</source>
        <translation>Es gilt als schreibend, bis Sie die Änderung annehmen.</translation>
    </message>
    <message>
        <source>The server has added this tool.</source>
        <translation>Der Server hat dieses Tool hinzugefügt.</translation>
    </message>
    <message>
        <source>The server has changed this tool.</source>
        <translation>Der Server hat dieses Tool geändert.</translation>
    </message>
    <message>
        <source>A key that always allowed it will ask again.</source>
        <translation>Bei Schlüsseln, für die es immer erlaubt war, werden Sie wieder gefragt.</translation>
    </message>
    <message>
        <source>Remove the verdict on %1</source>
        <translation>Einstufung von %1 entfernen</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolList</name>
    <message>
        <source>By route</source>
        <translation>Je nach Route</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>This list takes roughly %L1 tokens of an AI&apos;s context.</source>
        <translation>Diese Liste belegt etwa %L1 Token im Kontext einer KI.</translation>
    </message>
    <message>
        <source>%1 (asks first)</source>
        <translation>%1 (fragt erst)</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolsPage</name>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>What AI apps can do with each service, and your say over it.</source>
        <translation>Was KI-Apps mit jedem Dienst tun können und was Sie davon erlauben.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Accept all changes</source>
        <translation>Alle Änderungen annehmen</translation>
    </message>
    <message>
        <source>Not offered, and why</source>
        <translation>Nicht angeboten und warum</translation>
    </message>
    <message>
        <source>Operations that are set aside</source>
        <translation>Ausgelassene Operationen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Tools (%L1)</source>
        <translation>Tools (%L1)</translation>
    </message>
    <message>
        <source>Changed (%L1)</source>
        <translation>Geändert (%L1)</translation>
    </message>
    <message>
        <source>Set aside (%L1)</source>
        <translation>Ausgelassen (%L1)</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Noch keine Dienste</translation>
    </message>
    <message>
        <source>Tools come from the services that you add.</source>
        <translation>Tools stammen von den Diensten, die Sie hinzufügen.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Zu den Diensten</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Dienst wird abgefragt…</translation>
    </message>
    <message>
        <source>Its tools will be listed here.</source>
        <translation>Seine Tools erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Names, descriptions, routes and scopes were searched.</source>
        <translation>Durchsucht wurden Namen, Beschreibungen, Routen und Scopes.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche zurücksetzen</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Keine Tools</translation>
    </message>
    <message>
        <source>This service offers none just now.</source>
        <translation>Dieser Dienst bietet derzeit keine an.</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Dienst öffnen</translation>
    </message>
</context>
<context>
    <name>aik::ui::TrafficCard</name>
    <message>
        <source>Traffic</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Calls over time</source>
        <translation>Aufrufe im Verlauf</translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation>Antwortzeit im Verlauf</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>Busiest tools</source>
        <translation>Meistgenutzte Tools</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>Alle Dienste</translation>
    </message>
    <message>
        <source>No calls in the last hour</source>
        <translation>Keine Aufrufe in der letzten Stunde</translation>
    </message>
    <message>
        <source>No calls in the last day</source>
        <translation>Keine Aufrufe in den letzten 24 Stunden</translation>
    </message>
    <message>
        <source>Charts show once an AI app uses a service.</source>
        <translation>Diagramme erscheinen, sobald eine KI-App einen Dienst nutzt.</translation>
    </message>
    <message>
        <source>Show the week</source>
        <translation>Woche anzeigen</translation>
    </message>
    <message>
        <source>No calls in the last week</source>
        <translation>Keine Aufrufe in den letzten 7 Tagen</translation>
    </message>
    <message>
        <source>Connect an AI app and ask it something.</source>
        <translation>Verbinden Sie eine KI-App und stellen Sie ihr eine Frage.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Tray</name>
    <message>
        <source>Open the window</source>
        <translation>Fenster öffnen</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Alle fortsetzen</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>aik::ui::Wording</name>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Date formats: d is the day, MMM the month&apos;s short name, yyyy the year.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Built-in manual</source>
        <translation>Integriertes Handbuch</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Docs site</source>
        <translation>Doku-Website</translation>
    </message>
    <message>
        <source>REST API</source>
        <translation>REST-API</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>MCP-Server</translation>
    </message>
    <message>
        <source>Comes with the app</source>
        <translation>In der App enthalten</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>This computer&apos;s keychain</source>
        <translation>Schlüsselbund dieses Computers</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>Full access</source>
        <translation>Vollzugriff</translation>
    </message>
    <message>
        <source>It can look things up, and can change nothing.</source>
        <translation>Die KI kann nachschlagen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>It can look things up. Each change waits for your approval in this window.</source>
        <translation>Die KI kann nachschlagen. Jede Änderung wartet in diesem Fenster auf Ihre Freigabe.</translation>
    </message>
    <message>
        <source>It can look things up and make changes without asking.</source>
        <translation>Die KI kann nachschlagen und ohne Nachfrage Änderungen vornehmen.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>An AI app</source>
        <translation>Eine KI-App</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>This window</source>
        <translation>Dieses Fenster</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibt</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Ends soon</source>
        <translation>Läuft bald ab</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
</context>
</TS>
