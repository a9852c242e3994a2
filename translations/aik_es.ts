<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Confirm</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This session has ended.</source>
        <translation>Esta sesión ha terminado.</translation>
    </message>
    <message>
        <source>Connect again.</source>
        <translation>Vuelva a conectarse.</translation>
    </message>
    <message>
        <source>The connector is at its limit of 512 open connections.</source>
        <translation>El conector ha alcanzado su límite de 512 conexiones abiertas.</translation>
    </message>
    <message>
        <source>Close some and try again.</source>
        <translation>Cierre algunas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The request took longer to arrive than the limit of 10 s.</source>
        <translation>La solicitud tardó en llegar más que el límite de 10 s.</translation>
    </message>
    <message>
        <source>The request&apos;s Host is not this computer.</source>
        <translation>El Host de la solicitud no es este equipo.</translation>
    </message>
    <message>
        <source>Use 127.0.0.1 in the address.</source>
        <translation>Use 127.0.0.1 en la dirección.</translation>
    </message>
    <message>
        <source>Web pages may not use the connector.</source>
        <translation>Las páginas web no pueden usar el conector.</translation>
    </message>
    <message>
        <source>There is nothing at this path.</source>
        <translation>No hay nada en esta ruta.</translation>
    </message>
    <message>
        <source>The MCP endpoint is /mcp.</source>
        <translation>El endpoint de MCP es /mcp.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Esta dirección solo admite %1.</translation>
    </message>
    <message>
        <source>The request is not valid HTTP/1.1.</source>
        <translation>La solicitud no es HTTP/1.1 válido.</translation>
    </message>
    <message>
        <source>The request head is larger than the limit of 64 KiB.</source>
        <translation>Los encabezados de la solicitud superan el límite de 64 KiB.</translation>
    </message>
    <message>
        <source>The request body is larger than the limit of 4 MiB.</source>
        <translation>El cuerpo de la solicitud supera el límite de 4 MiB.</translation>
    </message>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Otro programa está usando el puerto %1.</translation>
    </message>
    <message>
        <source>Close that program, or choose another port in Settings or with “aik config set port”.</source>
        <translation>Cierre ese programa, o elija otro puerto en Ajustes o con «aik config set port».</translation>
    </message>
    <message>
        <source>The connector may not listen on port %1.</source>
        <translation>El conector no tiene permiso para escuchar en el puerto %1.</translation>
    </message>
    <message>
        <source>Choose a port above 1023 in Settings or with “aik config set port”.</source>
        <translation>Elija un puerto superior a 1023 en Ajustes o con «aik config set port».</translation>
    </message>
    <message>
        <source>The connector is already running for this profile.</source>
        <translation>El conector ya está en marcha para este perfil.</translation>
    </message>
    <message>
        <source>“aik status” shows it, and “aik stop” ends it.</source>
        <translation>«aik status» lo muestra y «aik stop» lo detiene.</translation>
    </message>
    <message>
        <source>The connector cannot write to its profile, %1.</source>
        <translation>El conector no puede escribir en su perfil, %1.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free space on its disk.</source>
        <translation>Compruebe los permisos de la carpeta y el espacio libre en su disco.</translation>
    </message>
    <message>
        <source>The connector is running but does not answer.</source>
        <translation>El conector está en marcha, pero no responde.</translation>
    </message>
    <message>
        <source>End it in the system&apos;s task manager and start it again.</source>
        <translation>Finalícelo en el administrador de tareas del sistema y vuelva a iniciarlo.</translation>
    </message>
    <message>
        <source>The proxy looks up the service&apos;s name.</source>
        <translation>El proxy resuelve el nombre del servicio.</translation>
    </message>
    <message>
        <source>The address has no name to look up.</source>
        <translation>La dirección no tiene ningún nombre que resolver.</translation>
    </message>
    <message>
        <source>The name %1 was found.</source>
        <translation>Se encontró el nombre %1.</translation>
    </message>
    <message>
        <source>No proxy is used for this address.</source>
        <translation>No se usa ningún proxy para esta dirección.</translation>
    </message>
    <message>
        <source>The proxy %1 lets the request through.</source>
        <translation>El proxy %1 deja pasar la solicitud.</translation>
    </message>
    <message>
        <source>%1 accepts connections.</source>
        <translation>%1 acepta conexiones.</translation>
    </message>
    <message>
        <source>The address uses plain http.</source>
        <translation>La dirección usa http sin cifrar.</translation>
    </message>
    <message>
        <source>The connection is encrypted, with a trusted certificate.</source>
        <translation>La conexión está cifrada, con un certificado de confianza.</translation>
    </message>
    <message>
        <source>The service answers (HTTP %1).</source>
        <translation>El servicio responde (HTTP %1).</translation>
    </message>
    <message>
        <source>The connector itself speaks MCP for this service.</source>
        <translation>El propio conector se encarga de MCP para este servicio.</translation>
    </message>
    <message>
        <source>The service is used without a key.</source>
        <translation>El servicio se usa sin clave.</translation>
    </message>
    <message>
        <source>The service accepts its key.</source>
        <translation>El servicio acepta su clave.</translation>
    </message>
    <message>
        <source>Try again later. If it lasts, tell the service&apos;s owner.</source>
        <translation>Vuelva a intentarlo más tarde. Si persiste, avise al responsable del servicio.</translation>
    </message>
    <message>
        <source>No free port was found.</source>
        <translation>No se encontró ningún puerto libre.</translation>
    </message>
    <message>
        <source>Choose one in Settings.</source>
        <translation>Elija uno en Ajustes.</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>App de IA</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Lanzador</translation>
    </message>
    <message>
        <source>Local port</source>
        <translation>Puerto local</translation>
    </message>
    <message>
        <source>Access key</source>
        <translation>Clave de acceso</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Llavero</translation>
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
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Handshake</source>
        <translation>Negociación</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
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
        <translation>No se comprobó porque falla otro eslabón.</translation>
    </message>
    <message>
        <source>The service has no key to keep.</source>
        <translation>El servicio no tiene ninguna clave que guardar.</translation>
    </message>
    <message>
        <source>The service key was read from the keychain.</source>
        <translation>La clave de servicio se leyó del llavero.</translation>
    </message>
    <message>
        <source>The service key was read from %1.</source>
        <translation>La clave de servicio se leyó de %1.</translation>
    </message>
    <message>
        <source>The service is on this computer.</source>
        <translation>El servicio está en este equipo.</translation>
    </message>
    <message>
        <source>Check again in a minute.</source>
        <translation>Vuelva a comprobarlo en un minuto.</translation>
    </message>
    <message>
        <source>The service offers no tools.</source>
        <translation>El servicio no ofrece herramientas.</translation>
    </message>
    <message>
        <source>Check its address, and what its key may do.</source>
        <translation>Compruebe su dirección y lo que su clave puede hacer.</translation>
    </message>
    <message>
        <source>Tools listed: %1.</source>
        <translation>Herramientas en la lista: %1.</translation>
    </message>
    <message>
        <source>The access key “%1” may use none of the service&apos;s tools.</source>
        <translation>La clave de acceso «%1» no puede usar ninguna herramienta del servicio.</translation>
    </message>
    <message>
        <source>Give it more access, or switch tools on.</source>
        <translation>Dele más acceso o active herramientas.</translation>
    </message>
    <message>
        <source>The last real call failed: %1</source>
        <translation>La última llamada real falló: %1</translation>
    </message>
    <message>
        <source>Wait a minute, then try again.</source>
        <translation>Espere un minuto y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Try it again. If it still fails, restart the connector.</source>
        <translation>Vuelva a intentarlo. Si sigue fallando, reinicie el conector.</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>El llavero no responde.</translation>
    </message>
    <message>
        <source>Look for a password prompt behind other windows, or log out and in again.</source>
        <translation>Mire si detrás de otras ventanas hay una que pide una contraseña, o cierre la sesión y vuelva a iniciarla.</translation>
    </message>
    <message>
        <source>The service took longer than %1 s to answer.</source>
        <translation>El servicio tardó más de %1 s en responder.</translation>
    </message>
    <message>
        <source>The service answers. Requests left in its quota: %1.</source>
        <translation>El servicio responde. Solicitudes restantes en su cuota: %1.</translation>
    </message>
    <message>
        <source>With the service key “%1”: %2</source>
        <translation>Con la clave de servicio «%1»: %2</translation>
    </message>
    <message>
        <source>%1 has the entry “%2”.</source>
        <translation>%1 tiene la entrada «%2».</translation>
    </message>
    <message>
        <source>%1 starts this connector&apos;s launcher.</source>
        <translation>%1 inicia el lanzador de este conector.</translation>
    </message>
    <message>
        <source>%1 is set up, but has not called yet.</source>
        <translation>%1 ya se configuró, pero aún no ha hecho llamadas.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Salga por completo de %1 y vuelva a abrir la app.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 holds a key that this connector never issued.</source>
        <translation>La entrada «%1» de %2 contiene una clave que este conector nunca emitió.</translation>
    </message>
    <message>
        <source>Connect the app again, and let that replace the entry.</source>
        <translation>Vuelva a conectar la app y deje que se reemplace la entrada.</translation>
    </message>
    <message>
        <source>An app</source>
        <translation>Una app</translation>
    </message>
    <message>
        <source>%1 has called without a key that the connector knows.</source>
        <translation>%1 ha llamado sin una clave que el conector conozca.</translation>
    </message>
    <message>
        <source>%1 has called with the revoked key “%2”.</source>
        <translation>%1 ha llamado con la clave revocada «%2».</translation>
    </message>
    <message>
        <source>%1 has called with the expired key “%2”.</source>
        <translation>%1 ha llamado con la clave caducada «%2».</translation>
    </message>
    <message>
        <source>Connect that app again, then quit it completely and reopen it.</source>
        <translation>Vuelva a conectar esa app; luego salga de ella por completo y ábrala de nuevo.</translation>
    </message>
    <message>
        <source>The service has no access key yet.</source>
        <translation>El servicio aún no tiene ninguna clave de acceso.</translation>
    </message>
    <message>
        <source>Access keys that work: %1.</source>
        <translation>Claves de acceso que funcionan: %1.</translation>
    </message>
    <message>
        <source>Calls can be recorded.</source>
        <translation>Las llamadas se pueden registrar.</translation>
    </message>
    <message>
        <source>Calls are refused, because they cannot be recorded. %1</source>
        <translation>Las llamadas se rechazan porque no se pueden registrar. %1</translation>
    </message>
    <message>
        <source>The connector is not running. The launcher starts it when an AI app needs it.</source>
        <translation>El conector no está en marcha. El lanzador lo inicia cuando una app de IA lo necesita.</translation>
    </message>
    <message>
        <source>No AI app&apos;s config has an entry for this service.</source>
        <translation>Ninguna app de IA tiene una entrada para este servicio en su configuración.</translation>
    </message>
    <message>
        <source>No AI app uses the launcher for this service.</source>
        <translation>Ninguna app de IA usa el lanzador para este servicio.</translation>
    </message>
    <message>
        <source>The connector is not running.</source>
        <translation>El conector no está en marcha.</translation>
    </message>
    <message>
        <source>Open AIK Connector, or run “aik serve”.</source>
        <translation>Abra AIK Connector o ejecute «aik serve».</translation>
    </message>
    <message>
        <source>The connector could not move to port %1, and is still on %2.</source>
        <translation>El conector no pudo pasar al puerto %1 y sigue en el %2.</translation>
    </message>
    <message>
        <source>Choose another port.</source>
        <translation>Elija otro puerto.</translation>
    </message>
    <message>
        <source>Version %1 of the connector is running, but this is %2.</source>
        <translation>Está en marcha la versión %1 del conector, pero esta es la %2.</translation>
    </message>
    <message>
        <source>Quit the connector and start it again.</source>
        <translation>Salga del conector y vuelva a iniciarlo.</translation>
    </message>
    <message>
        <source>The connector is listening at %1.</source>
        <translation>El conector escucha en %1.</translation>
    </message>
    <message>
        <source>As found %1 s ago: %2</source>
        <translation>Resultado de hace %1 s: %2</translation>
    </message>
    <message>
        <source>Not asked now, to spare the service&apos;s quota.</source>
        <translation>No se consultó ahora, para ahorrar cuota del servicio.</translation>
    </message>
    <message>
        <source>It worked %1 s ago. Not asked again, to spare the service&apos;s quota.</source>
        <translation>Funcionó hace %1 s. No se volvió a consultar, para ahorrar cuota del servicio.</translation>
    </message>
    <message>
        <source>That looks like a key, and names are stored as plain text.</source>
        <translation>Eso parece una clave, y los nombres se guardan sin cifrar.</translation>
    </message>
    <message>
        <source>“%1” cannot be used as a name.</source>
        <translation>«%1» no se puede usar como nombre.</translation>
    </message>
    <message>
        <source>Use up to 40 letters from a to z, digits, “-” and “_”.</source>
        <translation>Use hasta 40 caracteres: letras de la a a la z (sin ñ ni tildes), dígitos, «-» y «_».</translation>
    </message>
    <message>
        <source>Use one line of up to 80 characters, without “/”.</source>
        <translation>Use una sola línea de hasta 80 caracteres, sin «/».</translation>
    </message>
    <message>
        <source>The port that the connector listens on, from 1 to 65535.</source>
        <translation>El puerto en el que escucha el conector, de 1 a 65535.</translation>
    </message>
    <message>
        <source>Whether every call is refused: true or false.</source>
        <translation>Si se rechazan todas las llamadas: true o false.</translation>
    </message>
    <message>
        <source>The days after which audit rows are deleted, up to 36500; 0 keeps them.</source>
        <translation>Los días tras los que se eliminan las filas de auditoría, hasta 36500; con 0 se conservan.</translation>
    </message>
    <message>
        <source>The window&apos;s colours: system, light or dark.</source>
        <translation>Los colores de la ventana: system, light o dark.</translation>
    </message>
    <message>
        <source>The window&apos;s language: system, en, fr, de or es.</source>
        <translation>El idioma de la ventana: system, en, fr, de o es.</translation>
    </message>
    <message>
        <source>“%1” is not a value for %2.</source>
        <translation>«%1» no es un valor válido para %2.</translation>
    </message>
    <message>
        <source>There is no setting named “%1”.</source>
        <translation>No hay ningún ajuste llamado «%1».</translation>
    </message>
    <message>
        <source>“aik config list” shows the names.</source>
        <translation>«aik config list» muestra los nombres.</translation>
    </message>
    <message>
        <source>A budget must be at least 1.</source>
        <translation>El presupuesto debe ser de al menos 1.</translation>
    </message>
    <message>
        <source>A key labelled “%1” exists already.</source>
        <translation>Ya existe una clave con la etiqueta «%1».</translation>
    </message>
    <message>
        <source>Choose another label, or revoke that key first.</source>
        <translation>Elija otra etiqueta o revoque antes esa clave.</translation>
    </message>
    <message>
        <source>“%1” is a service key, which only its provider can issue.</source>
        <translation>«%1» es una clave de servicio, que solo su proveedor puede emitir.</translation>
    </message>
    <message>
        <source>Replace it under Services, or with “aik service rotate”.</source>
        <translation>Reemplácela en Servicios o con «aik service rotate».</translation>
    </message>
    <message>
        <source>This key was shown once and is not in the keychain.</source>
        <translation>Esta clave se mostró una sola vez y no está en el llavero.</translation>
    </message>
    <message>
        <source>Rotate it to get a new one.</source>
        <translation>Rótela para obtener una nueva.</translation>
    </message>
    <message>
        <source>A service key is always forwarded as it is.</source>
        <translation>Una clave de servicio siempre se reenvía tal cual.</translation>
    </message>
    <message>
        <source>With read access, this key hides %1 of the %2 tools, because they are not marked read-only and so may change data. Give it “ask” or “full” access to use them.</source>
        <translation>Con acceso de solo lectura, esta clave oculta herramientas (%1 de %2) que no están marcadas como de solo lectura y podrían modificar datos. Dele acceso «ask» (preguntar antes) o «full» (total) para usarlas.</translation>
    </message>
    <message>
        <source>This key hides %1 of the %2 tools. Not marked read-only: %3. Outside its scopes: %4. Switched off: %5.</source>
        <translation>Herramientas que oculta esta clave: %1 de %2. Sin marcar como de solo lectura: %3. Fuera de sus ámbitos: %4. Desactivadas: %5.</translation>
    </message>
    <message>
        <source>The document does not say where the API is.</source>
        <translation>El documento no indica dónde está la API.</translation>
    </message>
    <message>
        <source>Give its base URL (--base-url).</source>
        <translation>Indique su URL base (--base-url).</translation>
    </message>
    <message>
        <source>The OpenAPI document changes nothing: none of its operations has the name of a tool, such as searchDocs, as its operationId.</source>
        <translation>El documento OpenAPI no cambia nada: ninguna de sus operaciones tiene como operationId el nombre de una herramienta, como searchDocs.</translation>
    </message>
    <message>
        <source>No operation of the document has the tag “%1”.</source>
        <translation>Ninguna operación del documento tiene la etiqueta «%1».</translation>
    </message>
    <message>
        <source>The document has no tags.</source>
        <translation>El documento no tiene etiquetas.</translation>
    </message>
    <message>
        <source>Its tags are: %1.</source>
        <translation>Sus etiquetas son: %1.</translation>
    </message>
    <message>
        <source>The OpenAPI document cannot be fetched just now. %1 Refresh the service when it can.</source>
        <translation>Ahora no se puede obtener el documento OpenAPI. %1 Actualice el servicio cuando esté disponible.</translation>
    </message>
    <message>
        <source>Calls go to %1.</source>
        <translation>Las llamadas van a %1.</translation>
    </message>
    <message>
        <source>Operations offered as tools: %1.</source>
        <translation>Operaciones ofrecidas como herramientas: %1.</translation>
    </message>
    <message>
        <source>Operations offered in explore mode, through list_endpoints, describe_endpoint and api_call: %1.</source>
        <translation>Operaciones ofrecidas en el modo de exploración, mediante list_endpoints, describe_endpoint y api_call: %1.</translation>
    </message>
    <message>
        <source>Many AI apps work badly with more than %1 tools. Choose fewer by tag, or use explore mode.</source>
        <translation>Muchas apps de IA funcionan mal con más de %1 herramientas. Elija menos por etiqueta o use el modo de exploración (explore).</translation>
    </message>
    <message>
        <source>Explore mode is the default above %1 operations. For a tool each, choose tools mode and select by tag.</source>
        <translation>Con más de %1 operaciones, el modo predeterminado es el de exploración (explore). Para tener una herramienta por operación, elija el modo de herramientas (tools) y seleccione por etiqueta.</translation>
    </message>
    <message>
        <source>Operations set aside, each with its reason: %1.</source>
        <translation>Operaciones descartadas, cada una con su motivo: %1.</translation>
    </message>
    <message>
        <source>The service %1 has no OpenAPI document.</source>
        <translation>El servicio %1 no tiene documento OpenAPI.</translation>
    </message>
    <message>
        <source>The key “%1” was entered for %2 and will not be sent to %3. If the new address is right, enter the key again by rotating it.</source>
        <translation>La clave «%1» se introdujo para %2 y no se enviará a %3. Si la nueva dirección es correcta, rote la clave para volver a introducirla.</translation>
    </message>
    <message>
        <source>Choose a folder that holds Markdown pages.</source>
        <translation>Elija una carpeta que contenga páginas Markdown.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is not a folder that you can read.</source>
        <translation>%1 no es una carpeta que usted pueda leer.</translation>
    </message>
    <message>
        <source>This kind of service has no paths to block.</source>
        <translation>Este tipo de servicio no tiene rutas que bloquear.</translation>
    </message>
    <message>
        <source>Switch its tools off instead.</source>
        <translation>En su lugar, desactive sus herramientas.</translation>
    </message>
    <message>
        <source>“%1” is not a path that can be blocked.</source>
        <translation>«%1» no es una ruta que se pueda bloquear.</translation>
    </message>
    <message>
        <source>Give a path alone, without method or host, such as /admin/*.</source>
        <translation>Indique solo una ruta, sin método ni host, como /admin/*.</translation>
    </message>
    <message>
        <source>A base URL cannot have a query.</source>
        <translation>Una URL base no puede incluir una consulta.</translation>
    </message>
    <message>
        <source>Leave out the question mark and what follows it.</source>
        <translation>Omita el signo de interrogación y lo que le sigue.</translation>
    </message>
    <message>
        <source>The certificate file %1 cannot be read.</source>
        <translation>No se puede leer el archivo de certificado %1.</translation>
    </message>
    <message>
        <source>The time limit must be between one second and one day.</source>
        <translation>El límite de tiempo debe estar entre un segundo y un día.</translation>
    </message>
    <message>
        <source>The result limit must be between 1 KiB and 16 MiB.</source>
        <translation>El límite del resultado debe estar entre 1 KiB y 16 MiB.</translation>
    </message>
    <message>
        <source>A service named “%1” exists already.</source>
        <translation>Ya existe un servicio llamado «%1».</translation>
    </message>
    <message>
        <source>Choose another name, or remove that service first.</source>
        <translation>Elija otro nombre o quite antes ese servicio.</translation>
    </message>
    <message>
        <source>The address holds a key or password, and addresses are stored as plain text.</source>
        <translation>La dirección contiene una clave o contraseña, y las direcciones se guardan sin cifrar.</translation>
    </message>
    <message>
        <source>Give the address without it, and the key by itself.</source>
        <translation>Indique la dirección sin ella, y la clave por separado.</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«%1» no es una dirección web.</translation>
    </message>
    <message>
        <source>Give one that starts with https://.</source>
        <translation>Indique una que empiece por https://.</translation>
    </message>
    <message>
        <source>That is not the name of a variable or file.</source>
        <translation>Eso no es el nombre de una variable ni de un archivo.</translation>
    </message>
    <message>
        <source>Give the name, not the key itself.</source>
        <translation>Indique el nombre, no la clave en sí.</translation>
    </message>
    <message>
        <source>The service %1 is on this computer&apos;s disk and takes no key.</source>
        <translation>El servicio %1 está en el disco de este equipo y no usa clave.</translation>
    </message>
    <message>
        <source>Start one, or keep the key in a file or variable (--key-file, --key-env).</source>
        <translation>Inicie uno, o guarde la clave en un archivo o una variable (--key-file, --key-env).</translation>
    </message>
    <message>
        <source>The service has a key labelled “%1” already.</source>
        <translation>El servicio ya tiene una clave con la etiqueta «%1».</translation>
    </message>
    <message>
        <source>Choose another label, or rotate that key.</source>
        <translation>Elija otra etiqueta o rote esa clave.</translation>
    </message>
    <message>
        <source>The new key could not be confirmed, so the old one stays. %1</source>
        <translation>No se pudo confirmar la clave nueva, así que se conserva la anterior. %1</translation>
    </message>
    <message>
        <source>The server has no document at that address.</source>
        <translation>El servidor no tiene ningún documento en esa dirección.</translation>
    </message>
    <message>
        <source>Check the address of the OpenAPI document.</source>
        <translation>Compruebe la dirección del documento OpenAPI.</translation>
    </message>
    <message>
        <source>The document&apos;s server wants a key.</source>
        <translation>El servidor del documento pide una clave.</translation>
    </message>
    <message>
        <source>Download the document and give the file. Or, if it is on the API&apos;s own server, give the base URL and the key with it.</source>
        <translation>Descargue el documento e indique el archivo. O bien, si está en el servidor de la propia API, indique también la URL base y la clave.</translation>
    </message>
    <message>
        <source>The document&apos;s address redirects to %1, which is not followed.</source>
        <translation>La dirección del documento redirige a %1, y esa redirección no se sigue.</translation>
    </message>
    <message>
        <source>Give the document&apos;s final address.</source>
        <translation>Indique la dirección final del documento.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>No se puede leer el archivo %1.</translation>
    </message>
    <message>
        <source>Give the OpenAPI document&apos;s file, or its address starting with https://.</source>
        <translation>Indique el archivo del documento OpenAPI o su dirección, empezando por https://.</translation>
    </message>
    <message>
        <source>The API&apos;s document has no route %1 %2.</source>
        <translation>El documento de la API no tiene la ruta %1 %2.</translation>
    </message>
    <message>
        <source>Write it as the document does, such as “POST /people/{id}”.</source>
        <translation>Escríbala como en el documento, por ejemplo, «POST /people/{id}».</translation>
    </message>
    <message>
        <source>The export could not be written.</source>
        <translation>No se pudo escribir la exportación.</translation>
    </message>
    <message>
        <source>Choose another place, or free some space.</source>
        <translation>Elija otra ubicación o libere espacio.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>The request&apos;s method or path cannot be sent over HTTP.</source>
        <translation>El método o la ruta de la solicitud no se pueden enviar por HTTP.</translation>
    </message>
    <message>
        <source>The header %1 cannot be sent.</source>
        <translation>No se puede enviar el encabezado %1.</translation>
    </message>
    <message>
        <source>Remove line breaks and control characters from its value.</source>
        <translation>Quite de su valor los saltos de línea y los caracteres de control.</translation>
    </message>
    <message>
        <source>The service key was entered for %1, so it is not sent to %2.</source>
        <translation>La clave de servicio se introdujo para %1, así que no se envía a %2.</translation>
    </message>
    <message>
        <source>If the new address is right, enter the key again.</source>
        <translation>Si la nueva dirección es correcta, vuelva a introducir la clave.</translation>
    </message>
    <message>
        <source>The key cannot be sent in the header %1.</source>
        <translation>La clave no se puede enviar en el encabezado %1.</translation>
    </message>
    <message>
        <source>If the service has moved there, change its address.</source>
        <translation>Si el servicio se ha trasladado allí, cambie su dirección.</translation>
    </message>
    <message>
        <source>The service redirects to %1. That is another origin, so nothing was sent there.</source>
        <translation>El servicio redirige a %1. Es otro origen, así que no se envió nada allí.</translation>
    </message>
    <message>
        <source>The service redirects in a circle, or to a blocked path: %1</source>
        <translation>El servicio redirige en bucle o a una ruta bloqueada: %1</translation>
    </message>
    <message>
        <source>The service redirects to %1, in a way that may change the request.</source>
        <translation>El servicio redirige a %1 de una forma que podría alterar la solicitud.</translation>
    </message>
    <message>
        <source>Create a key with that permission at the service, then replace this one.</source>
        <translation>Cree en el servicio una clave con ese permiso y reemplace esta.</translation>
    </message>
    <message>
        <source>Permission denied: the service key may not do this.</source>
        <translation>Permiso denegado: la clave de servicio no puede hacer esto.</translation>
    </message>
    <message>
        <source>Permission denied: the service key lacks the scope %1.</source>
        <translation>Permiso denegado: a la clave de servicio le falta el ámbito %1.</translation>
    </message>
    <message>
        <source>The service&apos;s rate limit is used up.</source>
        <translation>Se ha agotado el límite de solicitudes del servicio.</translation>
    </message>
    <message>
        <source>Try again in %1 s.</source>
        <translation>Vuelva a intentarlo en %1 s.</translation>
    </message>
    <message>
        <source>Wait a while, then try again.</source>
        <translation>Espere un poco y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Authentication failed: the service rejected its key, or needs one.</source>
        <translation>Error de autenticación: el servicio rechazó su clave o necesita una.</translation>
    </message>
    <message>
        <source>Get a valid key from the service and enter it in AIK Connector.</source>
        <translation>Obtenga una clave válida del servicio e introdúzcala en AIK Connector.</translation>
    </message>
    <message>
        <source>The service had an internal error (HTTP %1).</source>
        <translation>El servicio tuvo un error interno (HTTP %1).</translation>
    </message>
    <message>
        <source>The server answers, but has no such API at that path.</source>
        <translation>El servidor responde, pero no tiene esa API en esa ruta.</translation>
    </message>
    <message>
        <source>Check the part of the service&apos;s address after the host name.</source>
        <translation>Compruebe la parte de la dirección del servicio que sigue al nombre del host.</translation>
    </message>
    <message>
        <source>The service found no such resource.</source>
        <translation>El servicio no encontró ese recurso.</translation>
    </message>
    <message>
        <source>Check the name or ID.</source>
        <translation>Compruebe el nombre o el ID.</translation>
    </message>
    <message>
        <source>The service rejected the request as invalid (HTTP %1).</source>
        <translation>El servicio rechazó la solicitud por no ser válida (HTTP %1).</translation>
    </message>
    <message>
        <source>Correct the arguments and try again.</source>
        <translation>Corrija los argumentos y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>That address gives a web page, not an API.</source>
        <translation>Esa dirección lleva a una página web, no a una API.</translation>
    </message>
    <message>
        <source>Use the API address from the service&apos;s documentation. On a guest network, sign in to it first.</source>
        <translation>Use la dirección de la API que figura en la documentación del servicio. Si está en una red de invitados, inicie sesión en ella primero.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued for another host.</source>
        <translation>El certificado de %1 se emitió para otro host.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. On a guest network, sign in to it first.</source>
        <translation>Compruebe la dirección del servicio. Si está en una red de invitados, inicie sesión en ella primero.</translation>
    </message>
    <message>
        <source>The certificate of %1 has expired or is not valid yet.</source>
        <translation>El certificado de %1 ha caducado o aún no es válido.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date and time. If they are right, tell the service&apos;s owner.</source>
        <translation>Compruebe la fecha y la hora de este equipo. Si son correctas, avise al responsable del servicio.</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate of %1.</source>
        <translation>Este equipo no confía en el certificado de %1.</translation>
    </message>
    <message>
        <source>If your organisation has its own certificate authority, give the service its CA file.</source>
        <translation>Si su organización tiene su propia autoridad de certificación, indique su archivo de CA en el servicio.</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>No se puede conectar con el proxy %1.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s proxy settings, or connect to the network they are for.</source>
        <translation>Compruebe los ajustes de proxy de este equipo o conéctese a la red a la que corresponden.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password.</source>
        <translation>El proxy %1 pide un nombre de usuario y una contraseña.</translation>
    </message>
    <message>
        <source>Add them to this computer&apos;s proxy settings.</source>
        <translation>Añádalos a los ajustes de proxy de este equipo.</translation>
    </message>
    <message>
        <source>The proxy %1 refused to connect to %2.</source>
        <translation>El proxy %1 rechazó la conexión con %2.</translation>
    </message>
    <message>
        <source>Ask whoever runs the proxy to allow that host.</source>
        <translation>Pida a quien administra el proxy que permita ese host.</translation>
    </message>
    <message>
        <source>Connecting to %1 took too long.</source>
        <translation>La conexión con %1 tardó demasiado.</translation>
    </message>
    <message>
        <source>Check the network, and any VPN or firewall on the way.</source>
        <translation>Compruebe la red y cualquier VPN o firewall que haya de por medio.</translation>
    </message>
    <message>
        <source>%1 did not answer within the limit of %2 s.</source>
        <translation>%1 no respondió dentro del límite de %2 s.</translation>
    </message>
    <message>
        <source>Try again later, or give the service a longer timeout.</source>
        <translation>Vuelva a intentarlo más tarde o aumente el límite de tiempo del servicio.</translation>
    </message>
    <message>
        <source>The answer from %1 is larger than the limit of %2 MiB.</source>
        <translation>La respuesta de %1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Pida menos datos cada vez.</translation>
    </message>
    <message>
        <source>No computer named %1 was found.</source>
        <translation>No se encontró ningún equipo llamado %1.</translation>
    </message>
    <message>
        <source>Check the spelling of the address, and that this computer is online.</source>
        <translation>Compruebe que la dirección esté bien escrita y que este equipo tenga conexión.</translation>
    </message>
    <message>
        <source>Nothing accepts connections at %1.</source>
        <translation>Nada acepta conexiones en %1.</translation>
    </message>
    <message>
        <source>Check the address and port, and that the service is running.</source>
        <translation>Compruebe la dirección y el puerto, y que el servicio esté en marcha.</translation>
    </message>
    <message>
        <source>There is no way to %1 from this network.</source>
        <translation>No se puede llegar a %1 desde esta red.</translation>
    </message>
    <message>
        <source>Check that this computer is online, and on the VPN if the service needs one.</source>
        <translation>Compruebe que este equipo tenga conexión y que esté en la VPN, si el servicio la necesita.</translation>
    </message>
    <message>
        <source>The CA file %1 is missing or holds no certificate.</source>
        <translation>El archivo de CA %1 no existe o no contiene ningún certificado.</translation>
    </message>
    <message>
        <source>Give the service a CA file in PEM format.</source>
        <translation>Indique en el servicio un archivo de CA en formato PEM.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be set up.</source>
        <translation>No se pudo establecer una conexión segura con %1.</translation>
    </message>
    <message>
        <source>Check that the service speaks https at that port.</source>
        <translation>Compruebe que el servicio use https en ese puerto.</translation>
    </message>
    <message>
        <source>The answer from %1 is not valid HTTP.</source>
        <translation>La respuesta de %1 no es HTTP válido.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address and port.</source>
        <translation>Compruebe la dirección y el puerto del servicio.</translation>
    </message>
    <message>
        <source>The connection to %1 ended before the answer did.</source>
        <translation>La conexión con %1 se cortó antes de que terminara la respuesta.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The change was sent to %1, but whether it was made is unknown.</source>
        <translation>El cambio se envió a %1, pero no se sabe si se aplicó.</translation>
    </message>
    <message>
        <source>It was not sent again. Check the result before you repeat it.</source>
        <translation>No se volvió a enviar. Compruebe el resultado antes de repetirlo.</translation>
    </message>
    <message>
        <source>The certificate of %1 was issued by “%2”, which this computer does not trust.</source>
        <translation>El certificado de %1 lo emitió «%2», en quien este equipo no confía.</translation>
    </message>
    <message>
        <source>A key is not sent to %1, because plain http would let others read it.</source>
        <translation>No se envía ninguna clave a %1, porque con http sin cifrar otros podrían leerla.</translation>
    </message>
    <message>
        <source>Use the service&apos;s https address.</source>
        <translation>Use la dirección https del servicio.</translation>
    </message>
    <message>
        <source>The service has no tool named “%1”.</source>
        <translation>El servicio no tiene ninguna herramienta llamada «%1».</translation>
    </message>
    <message>
        <source>The connector does not know this key.</source>
        <translation>El conector no conoce esta clave.</translation>
    </message>
    <message>
        <source>Connect the AI app again in AIK Connector to give it a new key.</source>
        <translation>Vuelva a conectar la app de IA en AIK Connector para darle una clave nueva.</translation>
    </message>
    <message>
        <source>This key is stored for more than one service.</source>
        <translation>Esta clave está guardada para más de un servicio.</translation>
    </message>
    <message>
        <source>Give the AI app an access key for the service that it should reach.</source>
        <translation>Dé a la app de IA una clave de acceso para el servicio que debe usar.</translation>
    </message>
    <message>
        <source>The request has no key.</source>
        <translation>La solicitud no tiene clave.</translation>
    </message>
    <message>
        <source>Send an access key as “Authorization: Bearer …” or as “x-ai-key: …”.</source>
        <translation>Envíe una clave de acceso como «Authorization: Bearer …» o como «x-ai-key: …».</translation>
    </message>
    <message>
        <source>A person denied this call, so nothing was sent.</source>
        <translation>Una persona denegó esta llamada, así que no se envió nada.</translation>
    </message>
    <message>
        <source>Do not repeat it unless the user asks for that.</source>
        <translation>No la repita, salvo que el usuario lo pida.</translation>
    </message>
    <message>
        <source>Nobody approved this call within %1 seconds, so nothing was sent.</source>
        <translation>Nadie aprobó esta llamada en %1 s, así que no se envió nada.</translation>
    </message>
    <message>
        <source>Ask the user to watch the AIK Connector window, then call again.</source>
        <translation>Pida al usuario que esté pendiente de la ventana de AIK Connector y repita la llamada.</translation>
    </message>
    <message>
        <source>This call needs a person&apos;s approval, and no AIK Connector window is serving, so nothing was sent.</source>
        <translation>Esta llamada necesita la aprobación de una persona y ninguna ventana de AIK Connector está atendiendo, así que no se envió nada.</translation>
    </message>
    <message>
        <source>Ask the user to open AIK Connector and let it serve, then call again.</source>
        <translation>Pida al usuario que abra AIK Connector y lo deje atender las llamadas; luego repita la llamada.</translation>
    </message>
    <message>
        <source>The service&apos;s settings changed while this call waited, so nothing was sent.</source>
        <translation>Los ajustes del servicio cambiaron mientras esta llamada esperaba, así que no se envió nada.</translation>
    </message>
    <message>
        <source>Call again.</source>
        <translation>Vuelva a llamar.</translation>
    </message>
    <message>
        <source>A tool call needs “name”, a string, and takes “arguments”, an object.</source>
        <translation>Una llamada a una herramienta necesita «name», una cadena, y admite «arguments», un objeto.</translation>
    </message>
    <message>
        <source>List the tools to see their names.</source>
        <translation>Consulte la lista de herramientas para ver sus nombres.</translation>
    </message>
    <message>
        <source>This call costs %1, more than the key&apos;s whole budget of %2 a minute.</source>
        <translation>Esta llamada cuesta %1, más que todo el presupuesto de la clave, que es de %2 por minuto.</translation>
    </message>
    <message>
        <source>The operator can raise the budget in AIK Connector, under Keys.</source>
        <translation>El operador puede aumentar el presupuesto en AIK Connector, en Claves.</translation>
    </message>
    <message>
        <source>The key has spent its budget of %1 a minute.</source>
        <translation>La clave ha agotado su presupuesto de %1 por minuto.</translation>
    </message>
    <message>
        <source>The connector refuses calls because it cannot write its audit. %1</source>
        <translation>El conector rechaza las llamadas porque no puede escribir su auditoría. %1</translation>
    </message>
    <message>
        <source>The AI app left before a person had answered, so nothing was sent.</source>
        <translation>La app de IA se desconectó antes de que alguien respondiera, así que no se envió nada.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Se canceló la solicitud.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this service.</source>
        <translation>La herramienta %1 está desactivada para este servicio.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Tools.</source>
        <translation>El operador puede activarla en AIK Connector, en Herramientas.</translation>
    </message>
    <message>
        <source>The tool %1 is switched off for this key.</source>
        <translation>La herramienta %1 está desactivada para esta clave.</translation>
    </message>
    <message>
        <source>The operator can switch it on in AIK Connector, under Keys.</source>
        <translation>El operador puede activarla en AIK Connector, en Claves.</translation>
    </message>
    <message>
        <source>This key lacks a scope that %1 needs: %2.</source>
        <translation>A esta clave le falta un ámbito que %1 necesita: %2.</translation>
    </message>
    <message>
        <source>The operator can add it in AIK Connector, under Keys.</source>
        <translation>El operador puede añadirlo en AIK Connector, en Claves.</translation>
    </message>
    <message>
        <source>%1 can change data, and this key has read access only.</source>
        <translation>%1 puede modificar datos, y esta clave tiene acceso de solo lectura.</translation>
    </message>
    <message>
        <source>The operator can give the key “ask” or “full” access in AIK Connector, under Keys.</source>
        <translation>El operador puede dar a la clave acceso «ask» (preguntar antes) o «full» (total) en AIK Connector, en Claves.</translation>
    </message>
    <message>
        <source>Try again when the operator has resumed it in AIK Connector.</source>
        <translation>Vuelva a intentarlo cuando el operador lo haya reanudado en AIK Connector.</translation>
    </message>
    <message>
        <source>The connector is paused.</source>
        <translation>El conector está en pausa.</translation>
    </message>
    <message>
        <source>The service %1 is paused.</source>
        <translation>El servicio %1 está en pausa.</translation>
    </message>
    <message>
        <source>The key has been revoked.</source>
        <translation>La clave se ha revocado.</translation>
    </message>
    <message>
        <source>The key has expired.</source>
        <translation>La clave ha caducado.</translation>
    </message>
    <message>
        <source>Give a path that starts with a slash, such as /people.</source>
        <translation>Indique una ruta que empiece por una barra, como /people.</translation>
    </message>
    <message>
        <source>The path is longer than the limit of 8 KiB.</source>
        <translation>La ruta supera el límite de 8 KiB.</translation>
    </message>
    <message>
        <source>The path holds a control character.</source>
        <translation>La ruta contiene un carácter de control.</translation>
    </message>
    <message>
        <source>A whole URL cannot be called, only a path of this service.</source>
        <translation>No se puede llamar a una URL completa, solo a una ruta de este servicio.</translation>
    </message>
    <message>
        <source>That path is blocked by the pattern %1.</source>
        <translation>Esa ruta está bloqueada por el patrón %1.</translation>
    </message>
    <message>
        <source>Only the operator can lift the block, in the service&apos;s settings.</source>
        <translation>Solo el operador puede quitar el bloqueo, en los ajustes del servicio.</translation>
    </message>
    <message>
        <source>The arguments are not valid. %1</source>
        <translation>Los argumentos no son válidos. %1</translation>
    </message>
    <message>
        <source>Correct them to fit the tool&apos;s input schema and call it again.</source>
        <translation>Corríjalos según el esquema de entrada de la herramienta y repita la llamada.</translation>
    </message>
    <message>
        <source>It has none of the tags chosen for this service.</source>
        <translation>No tiene ninguna de las etiquetas elegidas para este servicio.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 parameters.</source>
        <translation>Supera el límite de %1 parámetros.</translation>
    </message>
    <message>
        <source>One of its parameters has no usable name.</source>
        <translation>Uno de sus parámetros no tiene un nombre utilizable.</translation>
    </message>
    <message>
        <source>Its parameter %1 does not say where it goes.</source>
        <translation>Su parámetro %1 no indica dónde va.</translation>
    </message>
    <message>
        <source>The braces in its path do not enclose a name.</source>
        <translation>Las llaves de su ruta no encierran un nombre.</translation>
    </message>
    <message>
        <source>The service accepts the key, as “%1”.</source>
        <translation>El servicio acepta la clave, como «%1».</translation>
    </message>
    <message>
        <source>The service accepts the key.</source>
        <translation>El servicio acepta la clave.</translation>
    </message>
    <message>
        <source>The service answers. Only a real call can show whether it accepts the key.</source>
        <translation>El servicio responde. Solo una llamada real puede mostrar si acepta la clave.</translation>
    </message>
    <message>
        <source>The service answers.</source>
        <translation>El servicio responde.</translation>
    </message>
    <message>
        <source>Its reference %1 only leads in a circle.</source>
        <translation>Su referencia %1 es circular.</translation>
    </message>
    <message>
        <source>It refers to another file, %1, and other files are not fetched.</source>
        <translation>Hace referencia a otro archivo, %1, y no se cargan otros archivos.</translation>
    </message>
    <message>
        <source>It refers to %1, which the document does not have.</source>
        <translation>Hace referencia a %1, que no está en el documento.</translation>
    </message>
    <message>
        <source>Give an OpenAPI 3.0, 3.1 or Swagger 2.0 document, in JSON or YAML.</source>
        <translation>Indique un documento OpenAPI 3.0, 3.1 o Swagger 2.0, en JSON o YAML.</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 32 MiB.</source>
        <translation>El documento supera el límite de 32 MiB.</translation>
    </message>
    <message>
        <source>This is a web page, not an OpenAPI document.</source>
        <translation>Esto es una página web, no un documento OpenAPI.</translation>
    </message>
    <message>
        <source>The document has neither an openapi nor a swagger field.</source>
        <translation>El documento no tiene ni el campo openapi ni el campo swagger.</translation>
    </message>
    <message>
        <source>The document is of version %1, which is not supported.</source>
        <translation>El documento es de la versión %1, que no es compatible.</translation>
    </message>
    <message>
        <source>It is served by %1, and calls go to the service&apos;s own address only.</source>
        <translation>Se sirve desde %1, y las llamadas solo van a la dirección del propio servicio.</translation>
    </message>
    <message>
        <source>The document&apos;s entry for it is not an object.</source>
        <translation>Su entrada en el documento no es un objeto.</translation>
    </message>
    <message>
        <source>TRACE only echoes the request, key included.</source>
        <translation>TRACE solo devuelve la solicitud, con la clave incluida.</translation>
    </message>
    <message>
        <source>Its path is not a plain path of this API.</source>
        <translation>Su ruta no es una ruta simple de esta API.</translation>
    </message>
    <message>
        <source>The document describes no operations.</source>
        <translation>El documento no describe ninguna operación.</translation>
    </message>
    <message>
        <source>The document&apos;s references repeat its parts too often to import it.</source>
        <translation>Las referencias del documento repiten sus partes demasiadas veces para poder importarlo.</translation>
    </message>
    <message>
        <source>The service&apos;s OpenAPI document is not stored.</source>
        <translation>El documento OpenAPI del servicio no está guardado.</translation>
    </message>
    <message>
        <source>Refresh the service.</source>
        <translation>Actualice el servicio.</translation>
    </message>
    <message>
        <source>Find the route with list_endpoints.</source>
        <translation>Busque la ruta con list_endpoints.</translation>
    </message>
    <message>
        <source>That path takes %1.</source>
        <translation>Esa ruta admite %1.</translation>
    </message>
    <message>
        <source>The path still holds %1.</source>
        <translation>La ruta aún contiene %1.</translation>
    </message>
    <message>
        <source>Put the value in its place.</source>
        <translation>Ponga el valor en su lugar.</translation>
    </message>
    <message>
        <source>The query has more than the limit of %1 parameters.</source>
        <translation>La consulta supera el límite de %1 parámetros.</translation>
    </message>
    <message>
        <source>The query parameter _method is refused: servers let it change the method.</source>
        <translation>El parámetro de consulta _method se rechaza: los servidores permiten cambiar el método con él.</translation>
    </message>
    <message>
        <source>This route has no header parameter named %1.</source>
        <translation>Esta ruta no tiene ningún parámetro de encabezado llamado %1.</translation>
    </message>
    <message>
        <source>Leave it out. The connector adds the key and the content type itself.</source>
        <translation>Omítalo. El propio conector añade la clave y el tipo de contenido.</translation>
    </message>
    <message>
        <source>This route takes no body.</source>
        <translation>Esta ruta no admite cuerpo.</translation>
    </message>
    <message>
        <source>Give its parameters in query.</source>
        <translation>Indique sus parámetros en query.</translation>
    </message>
    <message>
        <source>The path holds a dot segment.</source>
        <translation>La ruta contiene un segmento «.» o «..».</translation>
    </message>
    <message>
        <source>Write the path as list_endpoints gives it.</source>
        <translation>Escriba la ruta tal como aparece en list_endpoints.</translation>
    </message>
    <message>
        <source>The route %1 cannot be called.</source>
        <translation>No se puede llamar a la ruta %1.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Falta el argumento %1.</translation>
    </message>
    <message>
        <source>The argument %1 would lead to another route: it holds a slash or a dot segment.</source>
        <translation>El argumento %1 llevaría a otra ruta: contiene una barra o un segmento «.» o «..».</translation>
    </message>
    <message>
        <source>The argument %1 must not be empty.</source>
        <translation>El argumento %1 no debe estar vacío.</translation>
    </message>
    <message>
        <source>The body must be an object, since it is sent as a form.</source>
        <translation>El cuerpo debe ser un objeto, ya que se envía como formulario.</translation>
    </message>
    <message>
        <source>This API uses Basic authentication: its key is user:password in Base64.</source>
        <translation>Esta API usa autenticación Basic: su clave es user:password en Base64.</translation>
    </message>
    <message>
        <source>It needs a multipart upload, which a tool call cannot carry.</source>
        <translation>Requiere una carga multipart, que una llamada a una herramienta no puede transmitir.</translation>
    </message>
    <message>
        <source>It needs a body of type %1, which a tool call cannot carry.</source>
        <translation>Requiere un cuerpo de tipo %1, que una llamada a una herramienta no puede transmitir.</translation>
    </message>
    <message>
        <source>It answers only with an event stream, which a tool result cannot carry.</source>
        <translation>Solo responde con un flujo de eventos, que el resultado de una herramienta no puede transmitir.</translation>
    </message>
    <message>
        <source>Those arguments lead to another route, %1.</source>
        <translation>Esos argumentos llevan a otra ruta: %1.</translation>
    </message>
    <message>
        <source>The server answers. Tools that it offers: %1.</source>
        <translation>El servidor responde. Herramientas que ofrece: %1.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>No tiene nombre.</translation>
    </message>
    <message>
        <source>It runs only as a task, which this AI app cannot ask of this server.</source>
        <translation>Solo se ejecuta como tarea, algo que esta app de IA no puede pedir a este servidor.</translation>
    </message>
    <message>
        <source>Its schema names HTTP headers in a way that MCP does not allow.</source>
        <translation>Su esquema indica encabezados HTTP de una forma que MCP no permite.</translation>
    </message>
    <message>
        <source>The server lists this name twice.</source>
        <translation>Este nombre aparece dos veces en la lista del servidor.</translation>
    </message>
    <message>
        <source>There is no preset named %1.</source>
        <translation>No hay ningún servicio predefinido llamado %1.</translation>
    </message>
    <message>
        <source>Choose one of these: %1.</source>
        <translation>Elija una de estas opciones: %1.</translation>
    </message>
    <message>
        <source>The call needs “method”, such as GET, and “path”, both as text.</source>
        <translation>La llamada necesita «method», como GET, y «path», ambos como texto.</translation>
    </message>
    <message>
        <source>The path must not hold “.” or “..” as a segment.</source>
        <translation>La ruta no debe contener «.» ni «..» como segmento.</translation>
    </message>
    <message>
        <source>The server is slow to list its tools.</source>
        <translation>El servidor tarda en dar la lista de sus herramientas.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>AI apps do not accept the name of its argument %1.</source>
        <translation>Las apps de IA no aceptan el nombre de su argumento %1.</translation>
    </message>
    <message>
        <source>Its arguments are not described as an object.</source>
        <translation>Sus argumentos no están descritos como un objeto.</translation>
    </message>
    <message>
        <source>The server answered with an error.</source>
        <translation>El servidor respondió con un error.</translation>
    </message>
    <message>
        <source>The change was cancelled after it had been sent, so whether it was made is unknown.</source>
        <translation>El cambio se canceló después de enviarse, así que no se sabe si se aplicó.</translation>
    </message>
    <message>
        <source>Check the result before you repeat it.</source>
        <translation>Compruebe el resultado antes de repetirlo.</translation>
    </message>
    <message>
        <source>This is not valid YAML: see line %1, column %2.</source>
        <translation>Esto no es YAML válido: vea la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>The aliases in this YAML repeat too much of it: see line %1, column %2.</source>
        <translation>Los alias de este YAML repiten demasiado contenido: vea la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>This YAML is nested more than %1 levels deep: see line %2, column %3.</source>
        <translation>Este YAML tiene más de %1 niveles de anidación: vea la línea %2, columna %3.</translation>
    </message>
    <message>
        <source>With this page the batch would pass %1 MiB.</source>
        <translation>Con esta página, el lote superaría %1 MiB.</translation>
    </message>
    <message>
        <source>Read it with getDoc.</source>
        <translation>Léala con getDoc.</translation>
    </message>
    <message>
        <source>The query has more than %1 words.</source>
        <translation>La consulta tiene más de %1 palabras.</translation>
    </message>
    <message>
        <source>Search for a few distinctive words.</source>
        <translation>Busque unas pocas palabras distintivas.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>It holds NUL bytes, as UTF-16 and binary files do.</source>
        <translation>Contiene bytes NUL, como los archivos UTF-16 y los binarios.</translation>
    </message>
    <message>
        <source>It is not valid UTF-8, so some characters are replaced.</source>
        <translation>No es UTF-8 válido, así que se reemplazan algunos caracteres.</translation>
    </message>
    <message>
        <source>Until the front matter is corrected, it counts as text of the page.</source>
        <translation>Hasta que se corrija, el front matter cuenta como texto de la página.</translation>
    </message>
    <message>
        <source>The service was stopped.</source>
        <translation>El servicio se detuvo.</translation>
    </message>
    <message>
        <source>It repeats very long links so often that not all were read.</source>
        <translation>Repite enlaces muy largos tantas veces que no se leyeron todos.</translation>
    </message>
    <message>
        <source>Its slug is taken, so it goes by “%1”.</source>
        <translation>Su slug ya está en uso, así que se usa «%1».</translation>
    </message>
    <message>
        <source>Give it a slug of its own in its front matter.</source>
        <translation>Dele un slug propio en su front matter.</translation>
    </message>
    <message>
        <source>There is no page with the slug “%1”.</source>
        <translation>No hay ninguna página con el slug «%1».</translation>
    </message>
    <message>
        <source>Find the slug with searchDocs or listDocs.</source>
        <translation>Busque el slug con searchDocs o listDocs.</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1 MiB.</source>
        <translation>La página supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Split it into several pages.</source>
        <translation>Divídala en varias páginas.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1.</source>
        <translation>La carpeta se puede leer. Páginas: %1.</translation>
    </message>
    <message>
        <source>The folder can be read. Pages: %1. Files with problems: %2. The first is %3: %4</source>
        <translation>La carpeta se puede leer. Páginas: %1. Archivos con problemas: %2. El primero es %3: %4</translation>
    </message>
    <message>
        <source>No page of the type “%1” is called “%2”.</source>
        <translation>Ninguna página del tipo «%1» se llama «%2».</translation>
    </message>
    <message>
        <source>Find its id with %1.</source>
        <translation>Busque su id con %1.</translation>
    </message>
    <message>
        <source>Several pages are called “%1”.</source>
        <translation>Hay varias páginas llamadas «%1».</translation>
    </message>
    <message>
        <source>Give a slug instead, such as “%1” or “%2”.</source>
        <translation>Indique en su lugar un slug, como «%1» o «%2».</translation>
    </message>
    <message>
        <source>This computer&apos;s SQLite has no full-text search.</source>
        <translation>El SQLite de este equipo no tiene búsqueda de texto completo.</translation>
    </message>
    <message>
        <source>Install an SQLite that is built with FTS5.</source>
        <translation>Instale un SQLite compilado con FTS5.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>No se puede leer la carpeta %1.</translation>
    </message>
    <message>
        <source>Check that it exists, that its drive is connected and that you may open it.</source>
        <translation>Compruebe que exista, que su unidad esté conectada y que tenga permiso para abrirla.</translation>
    </message>
    <message>
        <source>It is a link to something hidden or outside the folder.</source>
        <translation>Es un enlace a algo oculto o situado fuera de la carpeta.</translation>
    </message>
    <message>
        <source>Copy it into the folder, or add its own folder as a service.</source>
        <translation>Cópielo a la carpeta o añada su propia carpeta como servicio.</translation>
    </message>
    <message>
        <source>Check that the service&apos;s address is that of a docs site.</source>
        <translation>Compruebe que la dirección del servicio sea la de un sitio de documentación.</translation>
    </message>
    <message>
        <source>Check the service&apos;s address. If the site has other routes than %1, give its OpenAPI document with --spec.</source>
        <translation>Compruebe la dirección del servicio. Si el sitio tiene rutas distintas de %1, indique su documento OpenAPI con --spec.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not valid JSON.</source>
        <translation>La respuesta del sitio no es JSON válido.</translation>
    </message>
    <message>
        <source>The site&apos;s answer is not a list of pages.</source>
        <translation>La respuesta del sitio no es una lista de páginas.</translation>
    </message>
    <message>
        <source>The site&apos;s OpenAPI document is not loaded, so the usual routes are assumed.</source>
        <translation>El documento OpenAPI del sitio no está cargado, así que se suponen las rutas habituales.</translation>
    </message>
    <message>
        <source>The site accepts the key, and knows it as “%1”.</source>
        <translation>El sitio acepta la clave y la identifica como «%1».</translation>
    </message>
    <message>
        <source>The site answers. Pages: %1.</source>
        <translation>El sitio responde. Páginas: %1.</translation>
    </message>
    <message>
        <source>There is no resource with that URI.</source>
        <translation>No hay ningún recurso con ese URI.</translation>
    </message>
    <message>
        <source>Use docs:// followed by a page&apos;s slug.</source>
        <translation>Use docs:// seguido del slug de una página.</translation>
    </message>
    <message>
        <source>The only prompt of this service is %1.</source>
        <translation>El único prompt de este servicio es %1.</translation>
    </message>
    <message>
        <source>The argument goalId must be text.</source>
        <translation>El argumento goalId debe ser texto.</translation>
    </message>
    <message>
        <source>The server sent a message above the limit of %1 MiB.</source>
        <translation>El servidor envió un mensaje que supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>AIK Connector is not running and could not be started.</source>
        <translation>AIK Connector no está en marcha y no se pudo iniciar.</translation>
    </message>
    <message>
        <source>Open it yourself, or run “aik doctor”.</source>
        <translation>Ábralo usted o ejecute «aik doctor».</translation>
    </message>
    <message>
        <source>AI_CONSUMER_KEY does not hold a key.</source>
        <translation>AI_CONSUMER_KEY no contiene una clave.</translation>
    </message>
    <message>
        <source>Set it in the “env” part of this server&apos;s entry in the AI app&apos;s config.</source>
        <translation>Defínala en la parte «env» de la entrada de este servidor, en la configuración de la app de IA.</translation>
    </message>
    <message>
        <source>The key in AI_CONSUMER_KEY was rejected.</source>
        <translation>Se rechazó la clave de AI_CONSUMER_KEY.</translation>
    </message>
    <message>
        <source>Connect this AI app again in AIK Connector, then restart the AI app.</source>
        <translation>Vuelva a conectar esta app de IA en AIK Connector y luego reiníciela.</translation>
    </message>
    <message>
        <source>Put a valid key into the AI app&apos;s config, then restart the AI app.</source>
        <translation>Ponga una clave válida en la configuración de la app de IA y reinicie la app.</translation>
    </message>
    <message>
        <source>The message is above the limit of %1 MiB.</source>
        <translation>El mensaje supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The launcher was closed before the answer came.</source>
        <translation>El lanzador se cerró antes de que llegara la respuesta.</translation>
    </message>
    <message>
        <source>If the request changes something, check the result before you repeat it.</source>
        <translation>Si la solicitud modifica algo, compruebe el resultado antes de repetirla.</translation>
    </message>
    <message>
        <source>The server answers, but does not start an MCP conversation.</source>
        <translation>El servidor responde, pero no inicia una conversación MCP.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server with the Streamable HTTP transport.</source>
        <translation>Compruebe que la dirección sea la de un servidor MCP con el transporte Streamable HTTP.</translation>
    </message>
    <message>
        <source>The server&apos;s list of tools goes past the limit of %1 pages or %2 MiB.</source>
        <translation>La lista de herramientas del servidor supera el límite de %1 páginas o %2 MiB.</translation>
    </message>
    <message>
        <source>The server refuses to list its tools.</source>
        <translation>El servidor se niega a dar la lista de sus herramientas.</translation>
    </message>
    <message>
        <source>Check that the service key is valid and may use them.</source>
        <translation>Compruebe que la clave de servicio sea válida y pueda usarlas.</translation>
    </message>
    <message>
        <source>The server asks for more input, in a way that this AI app is too old to give.</source>
        <translation>El servidor pide más datos de una forma que esta app de IA no admite por ser demasiado antigua.</translation>
    </message>
    <message>
        <source>Update the AI app, or use another for this.</source>
        <translation>Actualice la app de IA o use otra para esto.</translation>
    </message>
    <message>
        <source>The change was sent, but the server&apos;s reply held no answer, so whether it was made is unknown.</source>
        <translation>El cambio se envió, pero la respuesta del servidor no traía ningún resultado, así que no se sabe si se aplicó.</translation>
    </message>
    <message>
        <source>The server ended its reply before it had answered.</source>
        <translation>El servidor terminó su respuesta sin dar un resultado.</translation>
    </message>
    <message>
        <source>The server&apos;s reply is not an MCP message.</source>
        <translation>La respuesta del servidor no es un mensaje MCP.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>Compruebe que la dirección sea la de un servidor MCP.</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the service key, is not set for the connector.</source>
        <translation>La variable %1, que debería contener la clave de servicio, no está definida para el conector.</translation>
    </message>
    <message>
        <source>The file %1, which should hold the service key, cannot be read.</source>
        <translation>No se puede leer el archivo %1, que debería contener la clave de servicio.</translation>
    </message>
    <message>
        <source>Put the key in that file, or give the service another key.</source>
        <translation>Ponga la clave en ese archivo o dé otra clave al servicio.</translation>
    </message>
    <message>
        <source>The service %1 has no key labelled “%2”.</source>
        <translation>El servicio %1 no tiene ninguna clave con la etiqueta «%2».</translation>
    </message>
    <message>
        <source>Add that service key, or choose another.</source>
        <translation>Añada esa clave de servicio o elija otra.</translation>
    </message>
    <message>
        <source>Set AIK_HOME to a folder of your own.</source>
        <translation>Indique en AIK_HOME una carpeta que sea suya.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be created.</source>
        <translation>No se puede crear la carpeta de perfil %1.</translation>
    </message>
    <message>
        <source>The profile folder %1 cannot be made private to you.</source>
        <translation>No se puede hacer que la carpeta de perfil %1 sea solo para usted.</translation>
    </message>
    <message>
        <source>This computer has no keychain that the connector can reach.</source>
        <translation>Este equipo no tiene ningún llavero al que el conector pueda acceder.</translation>
    </message>
    <message>
        <source>Start one, such as GNOME Keyring or KWallet.</source>
        <translation>Inicie uno, como GNOME Keyring o KWallet.</translation>
    </message>
    <message>
        <source>The keychain is locked.</source>
        <translation>El llavero está bloqueado.</translation>
    </message>
    <message>
        <source>Unlock it and try again.</source>
        <translation>Desbloquéelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The keychain refused the connector&apos;s request.</source>
        <translation>El llavero rechazó la solicitud del conector.</translation>
    </message>
    <message>
        <source>Try again, and allow access when the system asks.</source>
        <translation>Vuelva a intentarlo y permita el acceso cuando el sistema lo pida.</translation>
    </message>
    <message>
        <source>The key is no longer in the keychain.</source>
        <translation>La clave ya no está en el llavero.</translation>
    </message>
    <message>
        <source>Enter the key again, or replace it with a new one.</source>
        <translation>Vuelva a introducir la clave o reemplácela por una nueva.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of AIK Connector.</source>
        <translation>%1 procede de una versión más reciente de AIK Connector.</translation>
    </message>
    <message>
        <source>Update AIK Connector. The file was left as it is.</source>
        <translation>Actualice AIK Connector. El archivo se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is damaged and was left as it is.</source>
        <translation>%1 está dañado y se dejó como estaba.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it elsewhere to start with an empty one.</source>
        <translation>Restáurelo desde una copia de seguridad, o muévalo a otro lugar para empezar con uno vacío.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation>Otro programa mantiene bloqueado %1.</translation>
    </message>
    <message>
        <source>Close that program and try again.</source>
        <translation>Cierre ese programa y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>El disco que contiene %1 está lleno.</translation>
    </message>
    <message>
        <source>Free some space, or delete old activity with “aik audit prune”.</source>
        <translation>Libere espacio o elimine actividad antigua con «aik audit prune».</translation>
    </message>
    <message>
        <source>%1 cannot be read or written.</source>
        <translation>No se puede leer ni escribir %1.</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions and the free space on its disk.</source>
        <translation>Compruebe los permisos del archivo y el espacio libre en su disco.</translation>
    </message>
    <message>
        <source>There is no service named “%1”.</source>
        <translation>No hay ningún servicio llamado «%1».</translation>
    </message>
    <message>
        <source>“aik service list” shows the names.</source>
        <translation>«aik service list» muestra los nombres.</translation>
    </message>
    <message>
        <source>There is no key labelled “%1” in use.</source>
        <translation>No hay ninguna clave en uso con la etiqueta «%1».</translation>
    </message>
    <message>
        <source>“aik key list” shows the labels.</source>
        <translation>«aik key list» muestra las etiquetas.</translation>
    </message>
    <message>
        <source>The entry “%1” has changed since it was tested.</source>
        <translation>La entrada «%1» ha cambiado desde que se probó.</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>No se pudo eliminar %1.</translation>
    </message>
    <message>
        <source>Delete it by hand.</source>
        <translation>Elimínelo a mano.</translation>
    </message>
    <message>
        <source>Paste the service&apos;s key or web address alone.</source>
        <translation>Pegue solo la clave o la dirección web del servicio.</translation>
    </message>
    <message>
        <source>These setup instructions are incomplete, or in a form that we cannot read.</source>
        <translation>Estas instrucciones de configuración están incompletas o en un formato que no podemos leer.</translation>
    </message>
    <message>
        <source>These setup instructions name several services.</source>
        <translation>Estas instrucciones de configuración mencionan varios servicios.</translation>
    </message>
    <message>
        <source>These setup instructions name no web address. A program that runs on your computer cannot be added as a service.</source>
        <translation>Estas instrucciones de configuración no indican ninguna dirección web. Un programa que se ejecuta en su equipo no se puede añadir como servicio.</translation>
    </message>
    <message>
        <source>This is an access key, which AIK Connector made for an AI app.</source>
        <translation>Esta es una clave de acceso, que AIK Connector creó para una app de IA.</translation>
    </message>
    <message>
        <source>Paste the key that the service itself gave you.</source>
        <translation>Pegue la clave que le dio el propio servicio.</translation>
    </message>
    <message>
        <source>It does not hold settings in braces.</source>
        <translation>No contiene ajustes entre llaves.</translation>
    </message>
    <message>
        <source>Its “%1” is not a set of named servers.</source>
        <translation>Su «%1» no es un conjunto de servidores con nombre.</translation>
    </message>
    <message>
        <source>The entry “%1” is written in a form that cannot be changed safely.</source>
        <translation>La entrada «%1» está escrita de una forma que no se puede modificar con seguridad.</translation>
    </message>
    <message>
        <source>Repair the entry, then restart %1.</source>
        <translation>Repare la entrada y reinicie %1.</translation>
    </message>
    <message>
        <source>%1 cannot use an entry with an address.</source>
        <translation>%1 no puede usar una entrada con una dirección.</translation>
    </message>
    <message>
        <source>%1 calls %2, but the connector is at %3.</source>
        <translation>%1 llama a %2, pero el conector está en %3.</translation>
    </message>
    <message>
        <source>%1 starts %2, and there is no program at that path.</source>
        <translation>%1 inicia %2, pero no hay ningún programa en esa ruta.</translation>
    </message>
    <message>
        <source>%1 starts the launcher with settings that do not lead to this connector.</source>
        <translation>%1 inicia el lanzador con ajustes que no llevan a este conector.</translation>
    </message>
    <message>
        <source>%1 starts another copy of the connector, at %2.</source>
        <translation>%1 inicia otra copia del conector, en %2.</translation>
    </message>
    <message>
        <source>The connector does not know where this app keeps its config.</source>
        <translation>El conector no sabe dónde guarda esta app su configuración.</translation>
    </message>
    <message>
        <source>Starting at login could not be changed.</source>
        <translation>No se pudo cambiar la opción de abrir al iniciar sesión.</translation>
    </message>
    <message>
        <source>Check that you may write to %1.</source>
        <translation>Compruebe que tiene permiso para escribir en %1.</translation>
    </message>
    <message>
        <source>%1 already has an entry called “%2” that is not ours.</source>
        <translation>%1 ya tiene una entrada llamada «%2» que no es nuestra.</translation>
    </message>
    <message>
        <source>Rename that entry in %1, or choose to replace it (--replace).</source>
        <translation>Cambie el nombre de esa entrada en %1 o elija reemplazarla (--replace).</translation>
    </message>
    <message>
        <source>Repair the entry to give it a new key, then restart %1.</source>
        <translation>Repare la entrada para darle una clave nueva y reinicie %1.</translation>
    </message>
    <message>
        <source>%1 has an entry for “%2”, a service that was removed.</source>
        <translation>%1 tiene una entrada para «%2», un servicio que se quitó.</translation>
    </message>
    <message>
        <source>Disconnect it.</source>
        <translation>Desconecte la app.</translation>
    </message>
    <message>
        <source>%1 holds an access key that was revoked.</source>
        <translation>%1 tiene una clave de acceso revocada.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has expired.</source>
        <translation>%1 tiene una clave de acceso caducada.</translation>
    </message>
    <message>
        <source>%1 holds an access key that has since been replaced.</source>
        <translation>%1 tiene una clave de acceso que ya se reemplazó.</translation>
    </message>
    <message>
        <source>The entry “%1” is gone from the config of %2.</source>
        <translation>La entrada «%1» ya no está en la configuración de %2.</translation>
    </message>
    <message>
        <source>Quit %1, which may be what rewrites the file, then repair the entry.</source>
        <translation>Salga de %1, que quizá esté reescribiendo el archivo, y luego repare la entrada.</translation>
    </message>
    <message>
        <source>The entry “%1” is switched off in %2.</source>
        <translation>La entrada «%1» está desactivada en %2.</translation>
    </message>
    <message>
        <source>Switch it on in the settings of %1.</source>
        <translation>Actívela en los ajustes de %1.</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark, so %2 may ignore the whole file.</source>
        <translation>%1 empieza con una marca de orden de bytes (BOM), por lo que %2 podría ignorar todo el archivo.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 without the mark.</source>
        <translation>Guarde el archivo como UTF-8 sin esa marca.</translation>
    </message>
    <message>
        <source>%1 has comments or trailing commas, so %2 may ignore the whole file.</source>
        <translation>%1 tiene comentarios o comas finales, por lo que %2 podría ignorar todo el archivo.</translation>
    </message>
    <message>
        <source>Take them out in a text editor.</source>
        <translation>Quítelos con un editor de texto.</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir en %1.</translation>
    </message>
    <message>
        <source>Make the file and its folder writable, or paste the entry in by hand.</source>
        <translation>Permita la escritura en el archivo y su carpeta, o pegue la entrada a mano.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>No se puede usar %1. %2</translation>
    </message>
    <message>
        <source>Correct the file in a text editor. The connector has left it as it is.</source>
        <translation>Corrija el archivo con un editor de texto. El conector lo ha dejado como estaba.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>Check that it is a file and that you may read it.</source>
        <translation>Compruebe que sea un archivo y que tenga permiso para leerlo.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>Paste the entry in by hand.</source>
        <translation>Pegue la entrada a mano.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16, and AI apps read only UTF-8.</source>
        <translation>Está guardado como UTF-16, y las apps de IA solo leen UTF-8.</translation>
    </message>
    <message>
        <source>Another program has just changed %1.</source>
        <translation>Otro programa acaba de modificar %1.</translation>
    </message>
    <message>
        <source>This is not valid TOML: see line %1, column %2.</source>
        <translation>Esto no es TOML válido: vea la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>The entry relies on the header %1, which the connector cannot send in that form.</source>
        <translation>La entrada depende del encabezado %1, que el conector no puede enviar de esa forma.</translation>
    </message>
    <message>
        <source>Leave this entry as it is.</source>
        <translation>Deje esta entrada como está.</translation>
    </message>
    <message>
        <source>There is no AI app called “%1”.</source>
        <translation>No hay ninguna app de IA llamada «%1».</translation>
    </message>
    <message>
        <source>Another app</source>
        <translation>Otra app</translation>
    </message>
    <message>
        <source>“%1” appears a second time on line %2.</source>
        <translation>«%1» aparece por segunda vez en la línea %2.</translation>
    </message>
    <message>
        <source>The key is longer than the limit of 16 KiB.</source>
        <translation>La clave supera el límite de 16 KiB.</translation>
    </message>
    <message>
        <source>Paste the key alone.</source>
        <translation>Pegue solo la clave.</translation>
    </message>
    <message>
        <source>The key is empty.</source>
        <translation>La clave está vacía.</translation>
    </message>
    <message>
        <source>Paste the key that the service gave you.</source>
        <translation>Pegue la clave que le dio el servicio.</translation>
    </message>
    <message>
        <source>The key holds a space, a line break or a character that keys do not have.</source>
        <translation>La clave contiene un espacio, un salto de línea o un carácter que no se usa en las claves.</translation>
    </message>
    <message>
        <source>Give the key alone, on one line, as plain UTF-8 text.</source>
        <translation>Indique solo la clave, en una línea, como texto UTF-8 sin formato.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>«%1» no es una duración.</translation>
    </message>
    <message>
        <source>Give a number and s, m, h, d or w, such as 30d.</source>
        <translation>Indique un número seguido de s, m, h, d o w, como 30d.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>«%1» no es una fecha.</translation>
    </message>
    <message>
        <source>Write it like 2027-01-31 or 2027-01-31T09:00:00Z.</source>
        <translation>Escríbala así: 2027-01-31 o 2027-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, column %2.</source>
        <translation>Esto no es JSON válido: vea la línea %1, columna %2.</translation>
    </message>
    <message>
        <source>The JSON nests deeper than the limit of %1 levels.</source>
        <translation>El JSON supera el límite de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>El JSON contiene un número demasiado grande.</translation>
    </message>
    <message>
        <source>The service offers no tool of this name.</source>
        <translation>El servicio no ofrece ninguna herramienta con este nombre.</translation>
    </message>
    <message>
        <source>%1 must be a number.</source>
        <translation>%1 debe ser un número.</translation>
    </message>
    <message>
        <source>Write it like 12 or 0.5.</source>
        <translation>Escríbalo así: 12 o 0.5.</translation>
    </message>
    <message>
        <source>%1 must be written as JSON.</source>
        <translation>%1 debe escribirse en JSON.</translation>
    </message>
    <message>
        <source>Enter this again first: %1.</source>
        <translation>Antes, vuelva a introducir esto: %1.</translation>
    </message>
    <message>
        <source>The activity log masked or cut it, so it is not what was sent.</source>
        <translation>El registro de actividad lo ocultó o lo recortó, así que no es lo que se envió.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object.</source>
        <translation>Los argumentos deben ser un objeto JSON.</translation>
    </message>
    <message>
        <source>No scope is ticked.</source>
        <translation>No hay ningún ámbito marcado.</translation>
    </message>
    <message>
        <source>Tick at least one scope.</source>
        <translation>Marque al menos un ámbito.</translation>
    </message>
    <message>
        <source>This TOML is nested too deeply.</source>
        <translation>Este TOML tiene demasiados niveles de anidación.</translation>
    </message>
    <message>
        <source>This key has no task with that ID.</source>
        <translation>Esta clave no tiene ninguna tarea con ese ID.</translation>
    </message>
    <message>
        <source>%1 is in the future, so every row would be deleted.</source>
        <translation>%1 está en el futuro, así que se eliminarían todas las entradas.</translation>
    </message>
    <message>
        <source>Check the date. To delete every row, write --before now.</source>
        <translation>Compruebe la fecha. Para eliminar todas las entradas, escriba --before now.</translation>
    </message>
    <message>
        <source>The tool %1 gives the same data as %2, which is switched off.</source>
        <translation>La herramienta %1 da los mismos datos que %2, que está desactivada.</translation>
    </message>
    <message>
        <source>While %1 is off, so are the tools that give the same data: %2.</source>
        <translation>Mientras %1 esté desactivada, también lo estarán las herramientas que dan los mismos datos: %2.</translation>
    </message>
    <message>
        <source>The document asks for a kind of sign-in that is not supported. The key is sent as a bearer token instead.</source>
        <translation>El documento pide un tipo de inicio de sesión no admitido. En su lugar, la clave se envía como token Bearer.</translation>
    </message>
    <message>
        <source>As the document asks, the key is sent as “%1”.</source>
        <translation>Como pide el documento, la clave se envía como «%1».</translation>
    </message>
    <message>
        <source>That does not say how to send the key.</source>
        <translation>Eso no indica cómo enviar la clave.</translation>
    </message>
    <message>
        <source>Write it like “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”, with {key} as it stands and not the key itself.</source>
        <translation>Escríbalo como «Authorization: Token {key}», «?api_key={key}» o «Cookie: session={key}», con {key} tal cual y no la clave en sí.</translation>
    </message>
    <message>
        <source>A connector that an AI app or the login has started may lack your shell&apos;s variables. Stop it and start it where the variable is set, or put the key in the keychain or a file with “aik service rotate”.</source>
        <translation>A un conector iniciado por una app de IA o al iniciar sesión pueden faltarle las variables de su shell. Deténgalo e inícielo donde la variable esté definida, o guarde la clave en el llavero o en un archivo con «aik service rotate».</translation>
    </message>
    <message>
        <source>This key looks like it is for %1. If so, add the service again with that provider&apos;s preset and this address: it knows which calls only read, and which to block.</source>
        <translation>Esta clave parece ser de %1. Si es así, vuelva a añadir el servicio con el servicio predefinido de ese proveedor y esta dirección: sabe qué llamadas solo leen y cuáles bloquear.</translation>
    </message>
    <message>
        <source>The service&apos;s preset blocks it for every key, and no setting lifts that.</source>
        <translation>El servicio predefinido la bloquea para todas las claves, y ningún ajuste lo cambia.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessChoice</name>
    <message>
        <source>What it may do</source>
        <translation>Qué puede hacer</translation>
    </message>
</context>
<context>
    <name>aik::ui::AccessStep</name>
    <message>
        <source>%L1 more</source>
        <translation>%L1 más</translation>
    </message>
    <message>
        <source>What may your AI do?</source>
        <translation>¿Qué puede hacer su IA?</translation>
    </message>
    <message>
        <source>Whatever these tools find in %1 is sent to the company behind your AI app.</source>
        <translation>Todo lo que estas herramientas encuentren en %1 se envía a la empresa responsable de su app de IA.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>It works.</source>
        <translation>Funciona.</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando al servicio…</translation>
    </message>
    <message>
        <source>%1 (to look up)</source>
        <translation>%1 (para consultar)</translation>
    </message>
    <message>
        <source>%1 (to change)</source>
        <translation>%1 (para modificar)</translation>
    </message>
    <message>
        <source>Tools that it may use: %L1</source>
        <translation>Herramientas que puede usar: %L1</translation>
    </message>
    <message>
        <source>Tools that it must ask you for: %L1</source>
        <translation>Herramientas para las que debe pedirle permiso: %L1</translation>
    </message>
    <message>
        <source>Tools that it may not use: %L1</source>
        <translation>Herramientas que no puede usar: %L1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ActivityPage</name>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Every call, refusal and change, as it happens.</source>
        <translation>Cada llamada, rechazo y cambio, en tiempo real.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Congelar</translation>
    </message>
    <message>
        <source>Delete old activity</source>
        <translation>Eliminar actividad antigua</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Go live</source>
        <translation>Ver en vivo</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>No entry fits all of these filters.</source>
        <translation>Ninguna entrada cumple todos estos filtros.</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Borrar filtros</translation>
    </message>
    <message>
        <source>No activity yet</source>
        <translation>Aún no hay actividad</translation>
    </message>
    <message>
        <source>Calls show here once an AI app uses a service.</source>
        <translation>Las llamadas aparecerán aquí cuando una app de IA use un servicio.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Conectar una app</translation>
    </message>
    <message>
        <source>The list is frozen. Calls go on, and are still recorded.</source>
        <translation>La lista está congelada. Las llamadas continúan y se siguen registrando.</translation>
    </message>
    <message>
        <source>These are the newest %L1 entries. Filter or export to see older ones.</source>
        <translation>Estas son las %L1 entradas más recientes. Filtre o exporte para ver las anteriores.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Alarms</name>
    <message>
        <source>AI apps cannot connect</source>
        <translation>Las apps de IA no pueden conectarse</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>No se puede usar %1</translation>
    </message>
    <message>
        <source>Unlock your keychain, then ask again.</source>
        <translation>Desbloquee su llavero y vuelva a preguntar.</translation>
    </message>
    <message>
        <source>The service has rejected its key. Enter a new one under Services.</source>
        <translation>El servicio ha rechazado su clave. Introduzca una nueva en Servicios.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppPage</name>
    <message>
        <source>Its own key to %1, which works only on this computer.</source>
        <translation>Su propia clave para %1, que solo funciona en este equipo.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Qué cambiará</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Replace the entry “%1”?</source>
        <translation>¿Reemplazar la entrada «%1»?</translation>
    </message>
    <message>
        <source>It is not one of ours. A backup of the file is kept beside it.</source>
        <translation>No es una de las nuestras. Se guarda una copia de seguridad junto al archivo.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Disconnect %1?</source>
        <translation>¿Desconectar %1?</translation>
    </message>
    <message>
        <source>Its entry is removed, and its key stops working at once.</source>
        <translation>Se quita su entrada y su clave deja de funcionar de inmediato.</translation>
    </message>
    <message>
        <source>Change access</source>
        <translation>Cambiar acceso</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Only this entry in %1. The file is backed up first.</source>
        <translation>Solo esta entrada de %1. Antes se hace una copia de seguridad del archivo.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppStep</name>
    <message>
        <source>Which AI app do you use?</source>
        <translation>¿Qué app de IA usa?</translation>
    </message>
    <message>
        <source>It gets a key of its own, which works only on this computer.</source>
        <translation>Recibirá su propia clave, que solo funciona en este equipo.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Start %1 when I log in</source>
        <translation>Abrir %1 al iniciar sesión</translation>
    </message>
    <message>
        <source>My app is not listed</source>
        <translation>Mi app no aparece</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalada</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrada</translation>
    </message>
    <message>
        <source>Pick an app first.</source>
        <translation>Elija primero una app.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>%1 already has something called “%2”.</source>
        <translation>%1 ya tiene algo llamado «%2».</translation>
    </message>
    <message>
        <source>If you replace it, a copy of its old settings is kept.</source>
        <translation>Si lo reemplaza, se guarda una copia de los ajustes anteriores.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppUpdates</name>
    <message>
        <source>The connector has moved.</source>
        <translation>El conector ha cambiado de ubicación.</translation>
    </message>
    <message>
        <source>Still pointing at where it was: %1.</source>
        <translation>Aún con la ubicación anterior: %1.</translation>
    </message>
    <message>
        <source>Update every app</source>
        <translation>Actualizar todas las apps</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Se ha actualizado: %1.</translation>
    </message>
    <message>
        <source>Quit each app completely and open it again.</source>
        <translation>Salga por completo de cada app y vuelva a abrirla.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AppWording</name>
    <message>
        <source>Needs repair</source>
        <translation>Por reparar</translation>
    </message>
    <message>
        <source>Not working</source>
        <translation>No funciona</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectada</translation>
    </message>
    <message>
        <source>Last call: %1, from %2</source>
        <translation>Última llamada: %1, desde %2</translation>
    </message>
    <message>
        <source>Last seen: %1, as %2. No call yet.</source>
        <translation>Último contacto: %1, como %2. Aún sin llamadas.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Set up. Quit %1 completely and open it again.</source>
        <translation>Configurada. Salga por completo de %1 y vuelva a abrir la app.</translation>
    </message>
    <message>
        <source>It has a key, and has not called yet.</source>
        <translation>Tiene una clave, pero aún no ha hecho llamadas.</translation>
    </message>
    <message>
        <source>Unusable config</source>
        <translation>Config. inutilizable</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Sin configurar</translation>
    </message>
    <message>
        <source>An address, a key and examples for any MCP client.</source>
        <translation>Una dirección, una clave y ejemplos para cualquier cliente MCP.</translation>
    </message>
    <message>
        <source>Installed on this computer.</source>
        <translation>Instalada en este equipo.</translation>
    </message>
    <message>
        <source>Not found on this computer.</source>
        <translation>No se encontró en este equipo.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ApprovalCard</name>
    <message>
        <source>Exactly what will be sent</source>
        <translation>Lo que se enviará exactamente</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Un cambio espera su aprobación</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>“%1” wants to run %2 on %3</source>
        <translation>«%1» quiere ejecutar %2 en %3</translation>
    </message>
    <message>
        <source>“Always allow” covers %1 for this key, with any arguments.</source>
        <translation>«Permitir siempre» se aplica a %1 para esta clave, con cualquier argumento.</translation>
    </message>
    <message>
        <source>Denied in %1 s unless you answer</source>
        <translation>Se denegará en %1 s si no responde</translation>
    </message>
    <message>
        <source>%1 more waiting</source>
        <translation>%1 más en espera</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentField</name>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatorio)</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Predeterminado: %1</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>JSON, such as %1</source>
        <translation>JSON, como %1</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>Vuelva a introducirlo</translation>
    </message>
</context>
<context>
    <name>aik::ui::ArgumentForm</name>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Show the arguments as</source>
        <translation>Mostrar los argumentos como</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Argumentos en JSON</translation>
    </message>
    <message>
        <source>More arguments will be sent. Choose JSON to see them.</source>
        <translation>Se enviarán más argumentos. Elija JSON para verlos.</translation>
    </message>
    <message>
        <source>It names no arguments.</source>
        <translation>No indica ningún argumento.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditDetails</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>This change was sent, and no answer has been seen.</source>
        <translation>Este cambio se envió y no se ha recibido respuesta.</translation>
    </message>
    <message>
        <source>Check with the service before you repeat it.</source>
        <translation>Compruébelo en el servicio antes de repetirlo.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Vía</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Secrets were masked before this was stored.</source>
        <translation>Los secretos se ocultaron antes de guardar esto.</translation>
    </message>
    <message>
        <source>Long values were cut before this was stored.</source>
        <translation>Los valores largos se recortaron antes de guardar esto.</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditFilterBar</name>
    <message>
        <source>Search the activity</source>
        <translation>Buscar en la actividad</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Action, or how it starts</source>
        <translation>Acción, o cómo empieza</translation>
    </message>
    <message>
        <source>Action, such as admin.key</source>
        <translation>Acción, como admin.key</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Última hora</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Última semana</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Cualquier clave</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>%1 (revoked)</source>
        <translation>%1 (revocada)</translation>
    </message>
    <message>
        <source>Any service</source>
        <translation>Cualquier servicio</translation>
    </message>
    <message>
        <source>Filters (%1)</source>
        <translation>Filtros (%1)</translation>
    </message>
    <message>
        <source>Exact tool name</source>
        <translation>Nombre exacto</translation>
    </message>
</context>
<context>
    <name>aik::ui::AuditModel</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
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
        <translation>con fallo</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>no se usa</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>sin consultar</translation>
    </message>
    <message>
        <source>The way from an AI app to the service</source>
        <translation>El camino de una app de IA al servicio</translation>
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
        <translation>Ahora</translation>
    </message>
</context>
<context>
    <name>aik::ui::CheckList</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todo</translation>
    </message>
</context>
<context>
    <name>aik::ui::CodeBlock</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Parte %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>aik::ui::ConnectPage</name>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Give an AI app its own key to one of your services.</source>
        <translation>Dé a una app de IA su propia clave para uno de sus servicios.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Move my keys</source>
        <translation>Mover mis claves</translation>
    </message>
    <message>
        <source>These entries hold a key in plain text. The keychain can hold it instead.</source>
        <translation>Estas entradas contienen una clave sin cifrar. Puede guardarla en el llavero.</translation>
    </message>
    <message>
        <source>AI apps</source>
        <translation>Apps de IA</translation>
    </message>
    <message>
        <source>Apps that run in a web browser cannot reach this computer.</source>
        <translation>Las apps que funcionan en un navegador web no pueden acceder a este equipo.</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Aún no hay servicios</translation>
    </message>
    <message>
        <source>Add a service first, then connect an AI app to it.</source>
        <translation>Añada primero un servicio y luego conéctele una app de IA.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Ir a Servicios</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparar…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Quitar la entrada</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>«%1» en %2</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Sin cifrar</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ContentsTable</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Disponible para</translation>
    </message>
    <message>
        <source>Resources or prompts</source>
        <translation>Recursos o prompts</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando al servicio…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>The service lists none just now.</source>
        <translation>El servicio no ofrece ninguno por ahora.</translation>
    </message>
    <message>
        <source>Names and descriptions were searched.</source>
        <translation>Se buscó en los nombres y las descripciones.</translation>
    </message>
    <message>
        <source>Ask the service again</source>
        <translation>Volver a consultar al servicio</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Solo se muestran los primeros %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Desktop</name>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Permite que las apps de IA usen sus servicios sin tener las claves de estos.</translation>
    </message>
    <message>
        <source>Serve without showing the window. Start it again to see the window.</source>
        <translation>Atender sin mostrar la ventana. Vuelva a iniciarlo para verla.</translation>
    </message>
    <message>
        <source>Use the profile in this folder, as AIK_HOME does.</source>
        <translation>Usar el perfil de esta carpeta, igual que con AIK_HOME.</translation>
    </message>
    <message>
        <source>A change waits for your approval</source>
        <translation>Un cambio espera su aprobación</translation>
    </message>
</context>
<context>
    <name>aik::ui::DesktopSettings</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Abrir al iniciar sesión</translation>
    </message>
    <message>
        <source>Closing the window</source>
        <translation>Al cerrar la ventana</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>Preguntarme</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Minimised, the connector keeps running.</source>
        <translation>Minimizado, el conector sigue funcionando.</translation>
    </message>
    <message>
        <source>What is sent to AI apps stays in English.</source>
        <translation>Lo que se envía a las apps de IA sigue en inglés.</translation>
    </message>
    <message>
        <source>It starts without a window, ready for your AI apps.</source>
        <translation>Se inicia sin ventana, listo para sus apps de IA.</translation>
    </message>
</context>
<context>
    <name>aik::ui::DetailPane</name>
    <message>
        <source>Close the details</source>
        <translation>Cerrar los detalles</translation>
    </message>
</context>
<context>
    <name>aik::ui::Dialogs</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version %1, with Qt %2</source>
        <translation>Versión %1, con Qt %2</translation>
    </message>
    <message>
        <source>Lets AI apps use your services without holding their keys.</source>
        <translation>Permite que las apps de IA usen sus servicios sin tener las claves de estos.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3. It comes with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3. Se ofrece sin ninguna garantía.</translation>
    </message>
    <message>
        <source>The French, German and Spanish translations were made by a language model.</source>
        <translation>Las traducciones al francés, al alemán y al español las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>No volver a preguntar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Keep the connector running?</source>
        <translation>¿Dejar el conector en marcha?</translation>
    </message>
    <message>
        <source>Your AI apps need it to reach your services. Minimise the window to keep it running.</source>
        <translation>Sus apps de IA lo necesitan para acceder a sus servicios. Minimice la ventana para que siga en marcha.</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Cerrar la ventana</translation>
    </message>
</context>
<context>
    <name>aik::ui::DoctorCard</name>
    <message>
        <source>Doctor</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Follows the way from your AI apps to their tools, and names the first broken link.</source>
        <translation>Recorre el camino de sus apps de IA a las herramientas e indica el primer eslabón que falla.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Comprobar ahora</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>Copiar informe</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (con fallo)</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Comprobado: %1</translation>
    </message>
    <message>
        <source>Nothing is broken.</source>
        <translation>No hay ningún fallo.</translation>
    </message>
    <message>
        <source>Choose a link to see what was found there.</source>
        <translation>Elija un eslabón para ver qué se encontró en él.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExamplesCard</name>
    <message>
        <source>Or paste it yourself</source>
        <translation>O péguelo a mano</translation>
    </message>
    <message>
        <source>Address and examples</source>
        <translation>Dirección y ejemplos</translation>
    </message>
    <message>
        <source>The text holds an access key for this app. Keep it out of files that you share.</source>
        <translation>El texto contiene una clave de acceso para esta app. No lo ponga en archivos que comparta.</translation>
    </message>
    <message>
        <source>Show the snippet</source>
        <translation>Mostrar el fragmento</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrarlos</translation>
    </message>
    <message>
        <source>Text to paste</source>
        <translation>Texto para pegar</translation>
    </message>
    <message>
        <source>Copy it now: this key is shown only once.</source>
        <translation>Cópiela ahora: esta clave solo se muestra una vez.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>It goes into %1</source>
        <translation>Va en %1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ExportPage</name>
    <message>
        <source>Export activity</source>
        <translation>Exportar actividad</translation>
    </message>
    <message>
        <source>Every entry that matches your filters, oldest first.</source>
        <translation>Todas las entradas que cumplen sus filtros, desde la más antigua.</translation>
    </message>
    <message>
        <source>Every entry, oldest first.</source>
        <translation>Todas las entradas, desde la más antigua.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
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
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>CSV is for spreadsheets, JSON Lines for programs.</source>
        <translation>CSV es para hojas de cálculo; JSON Lines, para programas.</translation>
    </message>
    <message>
        <source>The file holds the arguments of calls. Only you can read it.</source>
        <translation>El archivo contiene los argumentos de las llamadas. Solo usted puede leerlo.</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>A file of this name exists already.</source>
        <translation>Ya existe un archivo con este nombre.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Entries exported: %L1.</source>
        <translation>Entradas exportadas: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::FirstCallStep</name>
    <message>
        <source>Try it out</source>
        <translation>Haga la prueba</translation>
    </message>
    <message>
        <source>This page turns green by itself when it works.</source>
        <translation>Esta página se pondrá verde por sí sola cuando funcione.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Quit %1 completely, reopen it and ask this</source>
        <translation>Salga por completo de %1, vuelva a abrir la app y pregunte esto</translation>
    </message>
    <message>
        <source>Closing its window may not be enough: choose Quit in its menu.</source>
        <translation>Puede que no baste con cerrar su ventana: elija Salir en su menú.</translation>
    </message>
    <message>
        <source>Copy the question</source>
        <translation>Copiar la pregunta</translation>
    </message>
    <message>
        <source>Search “%1” and tell me how to revoke a key in AIK Connector.</source>
        <translation>Busca en «%1» y dime cómo revocar una clave en AIK Connector.</translation>
    </message>
    <message>
        <source>List my notes in “%1” and tell me what they are about.</source>
        <translation>Enumera mis notas de «%1» y dime de qué tratan.</translation>
    </message>
    <message>
        <source>Use “%1” to look something up, and tell me what you find.</source>
        <translation>Usa «%1» para consultar algo y dime qué encuentras.</translation>
    </message>
    <message>
        <source>You are all set</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>Activity shows everything that your AI does from now on.</source>
        <translation>A partir de ahora, Actividad muestra todo lo que hace su IA.</translation>
    </message>
    <message>
        <source>It works: %1 has just used %2.</source>
        <translation>Funciona: %1 acaba de usar %2.</translation>
    </message>
    <message>
        <source>It asked for %1.</source>
        <translation>Solicitó %1.</translation>
    </message>
    <message>
        <source>%1 has asked, but it did not work.</source>
        <translation>%1 hizo una solicitud, pero no funcionó.</translation>
    </message>
    <message>
        <source>%1 has found the connector.</source>
        <translation>%1 ha encontrado el conector.</translation>
    </message>
    <message>
        <source>Now ask it the question.</source>
        <translation>Ahora hágale la pregunta.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Nothing has arrived yet.</source>
        <translation>Aún no ha llegado nada.</translation>
    </message>
    <message>
        <source>Find out why</source>
        <translation>Averiguar por qué</translation>
    </message>
</context>
<context>
    <name>aik::ui::FormPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideOffer</name>
    <message>
        <source>No AI app has used the connector yet.</source>
        <translation>Ninguna app de IA ha usado aún el conector.</translation>
    </message>
    <message>
        <source>The guide takes about a minute.</source>
        <translation>La guía dura alrededor de un minuto.</translation>
    </message>
    <message>
        <source>Continue the guide</source>
        <translation>Continuar la guía</translation>
    </message>
</context>
<context>
    <name>aik::ui::GuideStep</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>Omitir por ahora</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthPage</name>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Whether everything works, and what to do if not.</source>
        <translation>Si todo funciona, y qué hacer si no es así.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Conector</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Llavero</translation>
    </message>
    <message>
        <source>Activity log</source>
        <translation>Registro de actividad</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Conectar una app</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>It keeps your keys.</source>
        <translation>Guarda sus claves.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Your keys are kept in the system&apos;s keychain.</source>
        <translation>Sus claves se guardan en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Reanudar todo</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Pausar todo</translation>
    </message>
    <message>
        <source>Every call is refused until you resume.</source>
        <translation>Se rechazan todas las llamadas hasta que lo reanude.</translation>
    </message>
    <message>
        <source>Not recording</source>
        <translation>Sin registrar</translation>
    </message>
    <message>
        <source>Calls are refused while they cannot be recorded.</source>
        <translation>Las llamadas se rechazan mientras no se puedan registrar.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Registrando</translation>
    </message>
    <message>
        <source>Every call is recorded. Days it is kept: %L1.</source>
        <translation>Se registran todas las llamadas. Días que se conservan: %L1.</translation>
    </message>
    <message>
        <source>Every call is recorded, and kept until you delete it.</source>
        <translation>Todas las llamadas se registran y se conservan hasta que las elimine.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>Cambiar el puerto</translation>
    </message>
    <message>
        <source>“aik serve” is serving this profile, as process %1.</source>
        <translation>«aik serve» atiende este perfil, como proceso %1.</translation>
    </message>
    <message>
        <source>What you change here applies to it. It cannot ask you to approve changes, so it denies them.</source>
        <translation>Lo que cambie aquí se le aplica. No puede pedirle que apruebe cambios, así que los deniega.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>“aik serve” has stopped, and nothing serves this profile now.</source>
        <translation>«aik serve» se ha detenido y ahora nada atiende este perfil.</translation>
    </message>
    <message>
        <source>Serve from here</source>
        <translation>Atender desde aquí</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) expire within a week.</source>
        <translation>
            <numerusform>%Ln clave caduca en menos de una semana.</numerusform>
            <numerusform>%Ln claves caducan en menos de una semana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Ir a Claves</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Aún no hay servicios</translation>
    </message>
    <message>
        <source>AI apps have nothing to use.</source>
        <translation>Las apps de IA no tienen nada que usar.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Ir a Servicios</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>aik::ui::HealthWording</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>At %1, for this computer only.</source>
        <translation>En %1, solo para este equipo.</translation>
    </message>
    <message>
        <source>Via aik serve</source>
        <translation>Con aik serve</translation>
    </message>
    <message>
        <source>At %1, served by process %2.</source>
        <translation>En %1, atendido por el proceso %2.</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>AI apps cannot connect.</source>
        <translation>Las apps de IA no pueden conectarse.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>AI apps can connect in a moment.</source>
        <translation>Las apps de IA podrán conectarse en un momento.</translation>
    </message>
    <message>
        <source>Every call is refused.</source>
        <translation>Se rechazan todas las llamadas.</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>Aún sin usar</translation>
    </message>
    <message>
        <source>Its health shows with the first call.</source>
        <translation>Su estado se verá con la primera llamada.</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Con fallos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Last answer: %1</source>
        <translation>Última respuesta: %1</translation>
    </message>
    <message>
        <source>Last error: %1</source>
        <translation>Último error: %1</translation>
    </message>
    <message>
        <source>Quota left: %L1 of %L2</source>
        <translation>Cuota restante: %L1 de %L2</translation>
    </message>
    <message>
        <source>Quota left: %L1</source>
        <translation>Cuota restante: %L1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Funciona</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyInputField</name>
    <message>
        <source>Where the key is kept</source>
        <translation>Dónde se guarda la clave</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>Llavero</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Environment variable</source>
        <translation>Variable de entorno</translation>
    </message>
    <message>
        <source>File that holds the key</source>
        <translation>Archivo que contiene la clave</translation>
    </message>
    <message>
        <source>Paste the key</source>
        <translation>Pegue la clave</translation>
    </message>
    <message>
        <source>It is stored in this computer&apos;s keychain, and never shown again.</source>
        <translation>Se guarda en el llavero de este equipo y no se vuelve a mostrar.</translation>
    </message>
    <message>
        <source>Only the name is stored. The variable must be set where the connector starts.</source>
        <translation>Solo se guarda el nombre. La variable debe estar definida donde se inicia el conector.</translation>
    </message>
    <message>
        <source>Only the path is stored. The file is read again when it changes.</source>
        <translation>Solo se guarda la ruta. El archivo se vuelve a leer cuando cambia.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyPage</name>
    <message>
        <source>Show key</source>
        <translation>Mostrar clave</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>If an AI app holds this key itself</source>
        <translation>Si una app de IA tiene esta misma clave</translation>
    </message>
    <message>
        <source>An app that was set up with the real key can use the connector with it.</source>
        <translation>Una app configurada con la clave real puede usar el conector con ella.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Qué puede hacer</translation>
    </message>
    <message>
        <source>Rotate…</source>
        <translation>Rotar…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revocar…</translation>
    </message>
    <message>
        <source>Replace the key</source>
        <translation>Reemplazar la clave</translation>
    </message>
    <message>
        <source>The new one is tested first. If it fails, this one stays.</source>
        <translation>Antes se prueba la nueva. Si falla, se conserva esta.</translation>
    </message>
    <message>
        <source>It gets a new secret and keeps its permissions.</source>
        <translation>Recibe un secreto nuevo y conserva sus permisos.</translation>
    </message>
    <message>
        <source>Stop accepting it from AI apps</source>
        <translation>Dejar de aceptarla de las apps de IA</translation>
    </message>
    <message>
        <source>Access keys that rely on it go on working.</source>
        <translation>Las claves de acceso que dependen de ella siguen funcionando.</translation>
    </message>
    <message>
        <source>Revoke the key</source>
        <translation>Revocar la clave</translation>
    </message>
    <message>
        <source>Its next request is refused.</source>
        <translation>Se rechazará su próxima solicitud.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Quitar la clave</translation>
    </message>
    <message>
        <source>It stays valid at the provider.</source>
        <translation>Sigue siendo válida en el proveedor.</translation>
    </message>
    <message>
        <source>This service key has been removed.</source>
        <translation>Esta clave de servicio se ha quitado.</translation>
    </message>
    <message>
        <source>An access key for %1.</source>
        <translation>Una clave de acceso para %1.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Accede a</translation>
    </message>
    <message>
        <source>%1, with the service key “%2”</source>
        <translation>%1, con la clave de servicio «%2»</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Last used by</source>
        <translation>Último uso por</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>A key that the provider of %1 gave you.</source>
        <translation>Una clave que le dio el proveedor de %1.</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>Guardada en</translation>
    </message>
    <message>
        <source>Goes only to</source>
        <translation>Solo se envía a</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>Introducida</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Revocada</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Caduca</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>%L1 a minute</source>
        <translation>%L1 por minuto</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Ámbitos</translation>
    </message>
    <message>
        <source>Tools off</source>
        <translation>Herramientas desactivadas</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Siempre permitidas</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando al servicio…</translation>
    </message>
    <message>
        <source>Rotate “%1”?</source>
        <translation>¿Rotar «%1»?</translation>
    </message>
    <message>
        <source>The present key stops working at once.</source>
        <translation>La clave actual deja de funcionar de inmediato.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Revoke “%1”?</source>
        <translation>¿Revocar «%1»?</translation>
    </message>
    <message>
        <source>An AI app that uses it is refused from its next request. This cannot be undone.</source>
        <translation>Toda app de IA que la use será rechazada a partir de su próxima solicitud. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Access keys that rely on it fail until you give them another service key.</source>
        <translation>Las claves de acceso que dependen de ella fallarán hasta que les asigne otra clave de servicio.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>These access keys need another service key: %1.</source>
        <translation>Claves de acceso que necesitan otra clave de servicio: %1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeyTable</name>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Accede a</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Claves de acceso</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Claves de servicio</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
</context>
<context>
    <name>aik::ui::KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Who may use your services, and the keys that those services gave you.</source>
        <translation>Quién puede usar sus servicios, y las claves que esos servicios le dieron.</translation>
    </message>
    <message>
        <source>New access key</source>
        <translation>Nueva clave de acceso</translation>
    </message>
    <message>
        <source>Show revoked</source>
        <translation>Mostrar revocadas</translation>
    </message>
    <message>
        <source>Show revoked keys</source>
        <translation>Mostrar claves revocadas</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Claves de acceso</translation>
    </message>
    <message>
        <source>Each lets one AI app use one service, on this computer only.</source>
        <translation>Cada una permite que una app de IA use un servicio, solo en este equipo.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Claves de servicio</translation>
    </message>
    <message>
        <source>Each goes only to its own service. AI apps never see them.</source>
        <translation>Cada una se envía solo a su servicio. Las apps de IA nunca las ven.</translation>
    </message>
    <message>
        <source>No access keys yet</source>
        <translation>Aún no hay claves de acceso</translation>
    </message>
    <message>
        <source>An AI app gets its own key when you connect it.</source>
        <translation>Cada app de IA recibe su propia clave cuando usted la conecta.</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Conectar una app</translation>
    </message>
    <message>
        <source>No service keys</source>
        <translation>No hay claves de servicio</translation>
    </message>
    <message>
        <source>You enter one with the service that it belongs to.</source>
        <translation>Se introducen junto con el servicio al que pertenecen.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Ir a Servicios</translation>
    </message>
</context>
<context>
    <name>aik::ui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>No page holds all of these words.</source>
        <translation>Ninguna página contiene todas estas palabras.</translation>
    </message>
</context>
<context>
    <name>aik::ui::MarkdownView</name>
    <message>
        <source>[image, not loaded]</source>
        <translation>[imagen no cargada]</translation>
    </message>
</context>
<context>
    <name>aik::ui::MoveKeyPage</name>
    <message>
        <source>Move a key</source>
        <translation>Mover una clave</translation>
    </message>
    <message>
        <source>The key goes into the keychain, and the app reaches the same server through the connector.</source>
        <translation>La clave pasa al llavero y la app accede al mismo servidor a través del conector.</translation>
    </message>
    <message>
        <source>Test the key</source>
        <translation>Probar la clave</translation>
    </message>
    <message>
        <source>AI app</source>
        <translation>App de IA</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>Mover la clave</translation>
    </message>
    <message>
        <source>The key works, and the app keeps all of its tools.</source>
        <translation>La clave funciona y la app conserva todas sus herramientas.</translation>
    </message>
    <message>
        <source>The key works, but with this access the app loses these tools:</source>
        <translation>La clave funciona, pero con este acceso la app pierde estas herramientas:</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>Moviendo…</translation>
    </message>
    <message>
        <source>The key is in the keychain, for the service %1.</source>
        <translation>La clave está en el llavero, para el servicio %1.</translation>
    </message>
    <message>
        <source>Quit %1 completely and open it again.</source>
        <translation>Salga por completo de %1 y vuelva a abrir la app.</translation>
    </message>
    <message>
        <source>The backup of the config still holds the key.</source>
        <translation>La copia de seguridad de la configuración aún contiene la clave.</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>Eliminar la copia</translation>
    </message>
    <message>
        <source>The backup is deleted.</source>
        <translation>Se eliminó la copia de seguridad.</translation>
    </message>
</context>
<context>
    <name>aik::ui::NewKeyPage</name>
    <message>
        <source>New access key</source>
        <translation>Nueva clave de acceso</translation>
    </message>
    <message>
        <source>For one AI app and one service. It works only on this computer.</source>
        <translation>Para una app de IA y un servicio. Solo funciona en este equipo.</translation>
    </message>
    <message>
        <source>Create key</source>
        <translation>Crear clave</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Who will use it</source>
        <translation>Quién la usará</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>Creando…</translation>
    </message>
    <message>
        <source>The key is ready to use with %1.</source>
        <translation>La clave está lista para usarse con %1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Notice</name>
    <message>
        <source>Copy details</source>
        <translation>Copiar detalles</translation>
    </message>
</context>
<context>
    <name>aik::ui::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>aik::ui::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsForm</name>
    <message>
        <source>Expires</source>
        <translation>Caduca</translation>
    </message>
    <message>
        <source>Budget a minute</source>
        <translation>Presupuesto por minuto</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Ámbitos</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Siempre permitidas</translation>
    </message>
    <message>
        <source>A tool needs every scope that the service names for it.</source>
        <translation>Una herramienta necesita todos los ámbitos que el servicio indica para ella.</translation>
    </message>
    <message>
        <source>Untick a tool to hide it from this key. The access level still applies to the others.</source>
        <translation>Desmarque una herramienta para ocultarla a esta clave. El nivel de acceso se sigue aplicando a las demás.</translation>
    </message>
    <message>
        <source>These changes go ahead without asking. Untick one to be asked again.</source>
        <translation>Estos cambios se hacen sin preguntar. Desmarque uno para que se le vuelva a preguntar.</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>Qué puede hacer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>En %Ln día</numerusform>
            <numerusform>En %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Health tells you a week before.</source>
        <translation>La página Estado le avisa una semana antes.</translation>
    </message>
    <message>
        <source>A call costs 1, unless the service gives the tool another cost. 0 means no limit.</source>
        <translation>Una llamada cuesta 1, salvo que el servicio asigne otro costo a la herramienta. 0 significa sin límite.</translation>
    </message>
</context>
<context>
    <name>aik::ui::PermissionsPage</name>
    <message>
        <source>Permissions of %1</source>
        <translation>Permisos de %1</translation>
    </message>
    <message>
        <source>Changes hold from the key&apos;s next request.</source>
        <translation>Los cambios se aplican a partir de la próxima solicitud de la clave.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>The provider counts these calls against it.</source>
        <translation>El proveedor atribuye las llamadas a esta clave.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>aik::ui::Playground</name>
    <message>
        <source>Makes a real call to %1, which Activity records.</source>
        <translation>Hace una llamada real a %1, que se registra en Actividad.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Cancel the call</source>
        <translation>Cancelar llamada</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Run %1?</source>
        <translation>¿Ejecutar %1?</translation>
    </message>
    <message>
        <source>This call can change data in %1.</source>
        <translation>Esta llamada puede modificar datos en %1.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
</context>
<context>
    <name>aik::ui::PrunePage</name>
    <message>
        <source>Delete old activity</source>
        <translation>Eliminar actividad antigua</translation>
    </message>
    <message>
        <source>To have this done automatically, see Settings.</source>
        <translation>Para que se haga automáticamente, vaya a Ajustes.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete entries before</source>
        <translation>Eliminar entradas anteriores al</translation>
    </message>
    <message>
        <source>For all keys and services. The deletion itself is recorded.</source>
        <translation>Para todas las claves y servicios. La eliminación también se registra.</translation>
    </message>
    <message>
        <source>Delete all activity before %1?</source>
        <translation>¿Eliminar toda la actividad anterior al %1?</translation>
    </message>
    <message>
        <source>It cannot be brought back. Export it first if you may need it.</source>
        <translation>No se podrá recuperar. Expórtela antes si cree que la necesitará.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Entries deleted: %L1.</source>
        <translation>Entradas eliminadas: %L1.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Remedies</name>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Go to Connect</source>
        <translation>Ir a Conectar</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Iniciarlo</translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation>Usar un puerto libre</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Abrir el servicio</translation>
    </message>
    <message>
        <source>Go to Keys</source>
        <translation>Ir a Claves</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
</context>
<context>
    <name>aik::ui::ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Show the result as</source>
        <translation>Cómo mostrar el resultado</translation>
    </message>
    <message>
        <source>Formatted</source>
        <translation>Con formato</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Sin formato</translation>
    </message>
    <message>
        <source>Only the start is shown. The Copy button above gives all of it.</source>
        <translation>Solo se muestra el principio. El botón Copiar de arriba lo copia todo.</translation>
    </message>
    <message>
        <source>Copy the whole reply</source>
        <translation>Copiar toda la respuesta</translation>
    </message>
    <message>
        <source>Status %1, after %2</source>
        <translation>Estado %1, tras %2</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>The image in the result</source>
        <translation>La imagen del resultado</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretCard</name>
    <message>
        <source>The key</source>
        <translation>La clave</translation>
    </message>
    <message>
        <source>Give it to the AI app as its bearer token. A copy is cleared from the clipboard after a minute.</source>
        <translation>Désela a la app de IA como token bearer. Si la copia, se borra del portapapeles al cabo de un minuto.</translation>
    </message>
    <message>
        <source>Copy it now: it cannot be shown again.</source>
        <translation>Cópiela ahora: no se podrá volver a mostrar.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SecretField</name>
    <message>
        <source>Copy the key for one minute</source>
        <translation>Copiar la clave durante un minuto</translation>
    </message>
    <message>
        <source>Show the key</source>
        <translation>Mostrar la clave</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceForm</name>
    <message>
        <source>Add service</source>
        <translation>Añadir servicio</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere until you add it.</source>
        <translation>No se envía nada hasta que lo añada.</translation>
    </message>
    <message>
        <source>AI apps will be able to search and read it.</source>
        <translation>Las apps de IA podrán buscar y leer su contenido.</translation>
    </message>
    <message>
        <source>If the host changes, its keys must be entered again.</source>
        <translation>Si cambia el host, habrá que volver a introducir sus claves.</translation>
    </message>
    <message>
        <source>Changes hold from the next request.</source>
        <translation>Los cambios se aplican a partir de la próxima solicitud.</translation>
    </message>
    <message>
        <source>AI apps list it under this name. Use letters, digits and hyphens.</source>
        <translation>Las apps de IA lo muestran con este nombre. Use letras (sin ñ ni tildes), dígitos y guiones.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Déjela en blanco si el servicio no la necesita.</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Rutas bloqueadas</translation>
    </message>
    <message>
        <source>Extra certificate authority</source>
        <translation>Autoridad de certificación adicional</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Límite de tiempo en segundos</translation>
    </message>
    <message>
        <source>Result limit in KiB</source>
        <translation>Límite del resultado en KiB</translation>
    </message>
    <message>
        <source>No key can reach them. * matches anything; put commas between them.</source>
        <translation>Ninguna clave puede acceder a ellas. * equivale a cualquier texto; sepárelas con comas.</translation>
    </message>
    <message>
        <source>A longer result is cut, and says so.</source>
        <translation>Un resultado más largo se recorta, con un aviso.</translation>
    </message>
    <message>
        <source>A PEM file, for a service with a private certificate.</source>
        <translation>Un archivo PEM, para un servicio con un certificado privado.</translation>
    </message>
    <message>
        <source>How long one call may take.</source>
        <translation>Cuánto puede durar una llamada.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>How the key is sent</source>
        <translation>Cómo se envía la clave</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Such as “Authorization: Token {key}”, “?api_key={key}” or “Cookie: session={key}”.</source>
        <translation>Por ejemplo, «Authorization: Token {key}», «?api_key={key}» o «Cookie: session={key}».</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKeyForm</name>
    <message>
        <source>Add key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Test and replace</source>
        <translation>Probar y reemplazar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Añadir una clave a %1</translation>
    </message>
    <message>
        <source>Replace %1/%2</source>
        <translation>Reemplazar %1/%2</translation>
    </message>
    <message>
        <source>It will be sent only to %1.</source>
        <translation>Solo se enviará a %1.</translation>
    </message>
    <message>
        <source>It tells this service&apos;s keys apart.</source>
        <translation>Sirve para distinguir las claves de este servicio.</translation>
    </message>
    <message>
        <source>Service key</source>
        <translation>Clave de servicio</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServiceKindPage</name>
    <message>
        <source>Add a service</source>
        <translation>Añadir un servicio</translation>
    </message>
    <message>
        <source>What should your AI apps be able to use?</source>
        <translation>¿Qué quiere que puedan usar sus apps de IA?</translation>
    </message>
    <message>
        <source>Markdown pages on this computer: a project&apos;s docs, an Obsidian vault.</source>
        <translation>Páginas Markdown de este equipo: la documentación de un proyecto, una bóveda de Obsidian.</translation>
    </message>
    <message>
        <source>Any API that has an OpenAPI or Swagger document.</source>
        <translation>Cualquier API que tenga un documento OpenAPI o Swagger.</translation>
    </message>
    <message>
        <source>A remote server that AI apps would otherwise need your key for.</source>
        <translation>Un servidor remoto para el que, de otro modo, las apps de IA necesitarían su clave.</translation>
    </message>
    <message>
        <source>A documentation site with an API for AI under /api/ai/v1.</source>
        <translation>Un sitio de documentación con una API para IA en /api/ai/v1.</translation>
    </message>
    <message>
        <source>Known providers</source>
        <translation>Proveedores conocidos</translation>
    </message>
    <message>
        <source>These need only your key.</source>
        <translation>Solo necesitan su clave.</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicePage</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Pause this service</source>
        <translation>Pausar este servicio</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Connect an app</source>
        <translation>Conectar una app</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Añadir una clave</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
    <message>
        <source>Calls to this service are sent without one.</source>
        <translation>Las llamadas a este servicio se envían sin clave.</translation>
    </message>
    <message>
        <source>Service keys</source>
        <translation>Claves de servicio</translation>
    </message>
    <message>
        <source>Open one to test, replace or remove it.</source>
        <translation>Abra una para probarla, reemplazarla o quitarla.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Calls are refused, and AI apps are told why.</source>
        <translation>Las llamadas se rechazan y se explica el motivo a las apps de IA.</translation>
    </message>
    <message>
        <source>Remove this service</source>
        <translation>Quitar este servicio</translation>
    </message>
    <message>
        <source>Its keys go with it. Its activity is kept.</source>
        <translation>También se quitan sus claves. Su actividad se conserva.</translation>
    </message>
    <message>
        <source>This service has been removed.</source>
        <translation>Este servicio se ha quitado.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Cargado</translation>
    </message>
    <message>
        <source>Offered as</source>
        <translation>Se ofrece como</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Una herramienta por operación</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Tres herramientas para explorarla</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Blocked paths</source>
        <translation>Rutas bloqueadas</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando al servicio…</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Refreshing…</source>
        <translation>Actualizando…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Its access keys are revoked, and its service keys are deleted from this computer. This cannot be undone.</source>
        <translation>Sus claves de acceso se revocan y sus claves de servicio se eliminan de este equipo. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Key sent as</source>
        <translation>Clave enviada como</translation>
    </message>
</context>
<context>
    <name>aik::ui::ServicesPage</name>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>The folders, sites and APIs that your AI apps can use.</source>
        <translation>Las carpetas, los sitios y las API que pueden usar sus apps de IA.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Access keys</source>
        <translation>Claves de acceso</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Añadir un servicio</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Aún no hay servicios</translation>
    </message>
    <message>
        <source>Add a folder of notes, or a service that you have a key for.</source>
        <translation>Añada una carpeta de notas o un servicio del que tenga una clave.</translation>
    </message>
</context>
<context>
    <name>aik::ui::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>How the connector looks, listens and remembers.</source>
        <translation>Cómo se ve el conector, dónde escucha y qué conserva.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Keep activity</source>
        <translation>Conservar la actividad</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>“System” follows your desktop.</source>
        <translation>«Sistema» usa el tema de su escritorio.</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Conector</translation>
    </message>
    <message>
        <source>Change it only if another program needs this one. Connected AI apps must then be updated.</source>
        <translation>Cámbielo solo si otro programa necesita este puerto. Después habrá que actualizar las apps de IA conectadas.</translation>
    </message>
    <message>
        <source>Older entries are deleted automatically.</source>
        <translation>Las entradas más antiguas se eliminan automáticamente.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Acerca de %1</translation>
    </message>
    <message>
        <source>Until I delete it</source>
        <translation>Hasta que yo la elimine</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln day(s)</source>
        <translation>
            <numerusform>Durante %Ln día</numerusform>
            <numerusform>Durante %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete activity older than %Ln day(s)?</source>
        <translation>
            <numerusform>¿Eliminar la actividad de hace más de %Ln día?</numerusform>
            <numerusform>¿Eliminar la actividad de hace más de %Ln días?</numerusform>
        </translation>
    </message>
    <message>
        <source>It is deleted now and from now on, and cannot be brought back.</source>
        <translation>Se eliminará ahora y en adelante, y no se podrá recuperar.</translation>
    </message>
    <message>
        <source>Delete older activity</source>
        <translation>Eliminar actividad anterior</translation>
    </message>
</context>
<context>
    <name>aik::ui::Sidebar</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Servicios</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceFields</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Its Markdown pages are read, and never changed.</source>
        <translation>Sus páginas Markdown se leen, pero nunca se modifican.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>OpenAPI document (optional)</source>
        <translation>Documento OpenAPI (opcional)</translation>
    </message>
    <message>
        <source>A file or a web address. Needed only if the site&apos;s routes differ from the usual ones.</source>
        <translation>Un archivo o una dirección web. Solo hace falta si las rutas del sitio no son las habituales.</translation>
    </message>
    <message>
        <source>OpenAPI document</source>
        <translation>Documento OpenAPI</translation>
    </message>
    <message>
        <source>A file or a web address, in JSON or YAML. A copy is kept.</source>
        <translation>Un archivo o una dirección web, en JSON o YAML. Se guarda una copia.</translation>
    </message>
    <message>
        <source>Address of the API (optional)</source>
        <translation>Dirección de la API (opcional)</translation>
    </message>
    <message>
        <source>Leave it empty to use the one in the document.</source>
        <translation>Déjela en blanco para usar la del documento.</translation>
    </message>
    <message>
        <source>Offer it as</source>
        <translation>Ofrecer como</translation>
    </message>
    <message>
        <source>Whatever suits its size</source>
        <translation>Según su tamaño</translation>
    </message>
    <message>
        <source>A tool for each operation</source>
        <translation>Una herramienta por operación</translation>
    </message>
    <message>
        <source>Three tools to explore it</source>
        <translation>Tres herramientas para explorarla</translation>
    </message>
    <message>
        <source>Only these tags</source>
        <translation>Solo estas etiquetas</translation>
    </message>
    <message>
        <source>All operations</source>
        <translation>Todas las operaciones</translation>
    </message>
</context>
<context>
    <name>aik::ui::SourceStep</name>
    <message>
        <source>Welcome to %1</source>
        <translation>Le damos la bienvenida a %1</translation>
    </message>
    <message>
        <source>Add a service</source>
        <translation>Añadir un servicio</translation>
    </message>
    <message>
        <source>What should your AI be able to use? It never gets to see your key.</source>
        <translation>¿Qué quiere que pueda usar su IA? La IA nunca verá su clave.</translation>
    </message>
    <message>
        <source>Test and continue</source>
        <translation>Probar y continuar</translation>
    </message>
    <message>
        <source>Key, web address or setup instructions</source>
        <translation>Clave, dirección web o instrucciones de configuración</translation>
    </message>
    <message>
        <source>Web address of the service</source>
        <translation>Dirección web del servicio</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Leave it empty if the service needs none.</source>
        <translation>Déjela en blanco si el servicio no la necesita.</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Pegue aquí</translation>
    </message>
    <message>
        <source>Paste your key</source>
        <translation>Pegue su clave</translation>
    </message>
    <message>
        <source>A web address works too, as do the setup instructions that a service gives you.</source>
        <translation>También sirven una dirección web o las instrucciones de configuración que le dé un servicio.</translation>
    </message>
    <message>
        <source>Pick a folder of notes</source>
        <translation>Elegir una carpeta de notas</translation>
    </message>
    <message>
        <source>Or drop one on this window.</source>
        <translation>O arrastre una a esta ventana.</translation>
    </message>
    <message>
        <source>Try it with our manual</source>
        <translation>Probar con nuestro manual</translation>
    </message>
    <message>
        <source>It needs no key.</source>
        <translation>No necesita clave.</translation>
    </message>
    <message>
        <source>Enter the details myself</source>
        <translation>Introducir los datos a mano</translation>
    </message>
    <message>
        <source>This looks like it is for %1.</source>
        <translation>Parece que es para %1.</translation>
    </message>
    <message>
        <source>Which service is this key for?</source>
        <translation>¿Para qué servicio es esta clave?</translation>
    </message>
    <message>
        <source>Paste its web address or setup instructions below.</source>
        <translation>Pegue abajo su dirección web o sus instrucciones de configuración.</translation>
    </message>
    <message>
        <source>Your key will go to %1, and nowhere else.</source>
        <translation>Su clave se enviará a %1 y a ningún otro lugar.</translation>
    </message>
    <message>
        <source>Where to get a key</source>
        <translation>Dónde obtener una clave</translation>
    </message>
    <message>
        <source>Your AI will be able to search and read the notes in this folder.</source>
        <translation>Su IA podrá buscar y leer las notas de esta carpeta.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>This describes a service that your AI can use.</source>
        <translation>Esto describe un servicio que su IA puede usar.</translation>
    </message>
    <message>
        <source>Check its web address, then continue.</source>
        <translation>Compruebe su dirección web y continúe.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
</context>
<context>
    <name>aik::ui::StartupProblem</name>
    <message>
        <source>%1 cannot start</source>
        <translation>No se puede iniciar %1</translation>
    </message>
    <message>
        <source>Your settings and activity were left as they are.</source>
        <translation>Sus ajustes y su actividad se dejaron como estaban.</translation>
    </message>
    <message>
        <source>Profile folder</source>
        <translation>Carpeta de perfil</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolDetails</name>
    <message>
        <source>Accept the change</source>
        <translation>Aceptar el cambio</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Offer this tool</source>
        <translation>Ofrecer esta herramienta</translation>
    </message>
    <message>
        <source>Treat it as</source>
        <translation>Cómo tratarla</translation>
    </message>
    <message>
        <source>Read-only keys can call only tools that read.</source>
        <translation>Las claves de solo lectura solo pueden llamar a herramientas que leen.</translation>
    </message>
    <message>
        <source>Your verdicts on routes</source>
        <translation>Sus decisiones sobre rutas</translation>
    </message>
    <message>
        <source>Other routes read where their method is GET or HEAD.</source>
        <translation>Las demás rutas cuentan como lectura si su método es GET o HEAD.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>When off, no key sees it.</source>
        <translation>Si se desactiva, ninguna clave la ve.</translation>
    </message>
    <message>
        <source>Method and route</source>
        <translation>Método y ruta</translation>
    </message>
    <message>
        <source>It only reads</source>
        <translation>Solo lee</translation>
    </message>
    <message>
        <source>It writes</source>
        <translation>Escribe</translation>
    </message>
    <message>
        <source>Automatic: it reads</source>
        <translation>Automático: lee</translation>
    </message>
    <message>
        <source>Automatic: it writes</source>
        <translation>Automático: escribe</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Disponible para</translation>
    </message>
    <message>
        <source>This tool used to write, and now says that it only reads.</source>
        <translation>Esta herramienta antes escribía y ahora dice que solo lee.</translation>
    </message>
    <message>
        <source>It counts as a write until you accept the change.</source>
        <translation>Cuenta como escritura hasta que usted acepte el cambio.</translation>
    </message>
    <message>
        <source>The server has added this tool.</source>
        <translation>El servidor ha añadido esta herramienta.</translation>
    </message>
    <message>
        <source>The server has changed this tool.</source>
        <translation>El servidor ha modificado esta herramienta.</translation>
    </message>
    <message>
        <source>A key that always allowed it will ask again.</source>
        <translation>Las claves que la permitían siempre volverán a preguntar.</translation>
    </message>
    <message>
        <source>Remove the verdict on %1</source>
        <translation>Quitar la decisión sobre %1</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolList</name>
    <message>
        <source>By route</source>
        <translation>Según la ruta</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activada</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Con cambios</translation>
    </message>
    <message>
        <source>This list takes roughly %L1 tokens of an AI&apos;s context.</source>
        <translation>Esta lista ocupa unos %L1 tokens del contexto de una IA.</translation>
    </message>
    <message>
        <source>%1 (asks first)</source>
        <translation>%1 (pregunta antes)</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
</context>
<context>
    <name>aik::ui::ToolsPage</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>What AI apps can do with each service, and your say over it.</source>
        <translation>Qué pueden hacer las apps de IA con cada servicio, y qué les permite usted.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Con cambios</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Descartadas</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Accept all changes</source>
        <translation>Aceptar todos los cambios</translation>
    </message>
    <message>
        <source>Not offered, and why</source>
        <translation>Lo que no se ofrece y por qué</translation>
    </message>
    <message>
        <source>Operations that are set aside</source>
        <translation>Operaciones descartadas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Tools (%L1)</source>
        <translation>Herramientas (%L1)</translation>
    </message>
    <message>
        <source>Changed (%L1)</source>
        <translation>Con cambios (%L1)</translation>
    </message>
    <message>
        <source>Set aside (%L1)</source>
        <translation>Descartadas (%L1)</translation>
    </message>
    <message>
        <source>No services yet</source>
        <translation>Aún no hay servicios</translation>
    </message>
    <message>
        <source>Tools come from the services that you add.</source>
        <translation>Las herramientas proceden de los servicios que usted añade.</translation>
    </message>
    <message>
        <source>Go to Services</source>
        <translation>Ir a Servicios</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando al servicio…</translation>
    </message>
    <message>
        <source>Its tools will be listed here.</source>
        <translation>Sus herramientas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>Names, descriptions, routes and scopes were searched.</source>
        <translation>Se buscó en los nombres, las descripciones, las rutas y los ámbitos.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar búsqueda</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>No hay herramientas</translation>
    </message>
    <message>
        <source>This service offers none just now.</source>
        <translation>Este servicio no ofrece ninguna por ahora.</translation>
    </message>
    <message>
        <source>Open the service</source>
        <translation>Abrir el servicio</translation>
    </message>
</context>
<context>
    <name>aik::ui::TrafficCard</name>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Calls over time</source>
        <translation>Evolución de las llamadas</translation>
    </message>
    <message>
        <source>Latency over time</source>
        <translation>Evolución de la latencia</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>Percentil 95</translation>
    </message>
    <message>
        <source>Busiest tools</source>
        <translation>Herramientas más usadas</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>Todos los servicios</translation>
    </message>
    <message>
        <source>No calls in the last hour</source>
        <translation>Sin llamadas en la última hora</translation>
    </message>
    <message>
        <source>No calls in the last day</source>
        <translation>Sin llamadas en el último día</translation>
    </message>
    <message>
        <source>Charts show once an AI app uses a service.</source>
        <translation>Los gráficos aparecerán cuando una app de IA use un servicio.</translation>
    </message>
    <message>
        <source>Show the week</source>
        <translation>Mostrar la semana</translation>
    </message>
    <message>
        <source>No calls in the last week</source>
        <translation>Sin llamadas en la última semana</translation>
    </message>
    <message>
        <source>Connect an AI app and ask it something.</source>
        <translation>Conecte una app de IA y pregúntele algo.</translation>
    </message>
</context>
<context>
    <name>aik::ui::Tray</name>
    <message>
        <source>Open the window</source>
        <translation>Abrir la ventana</translation>
    </message>
    <message>
        <source>Resume all</source>
        <translation>Reanudar todo</translation>
    </message>
    <message>
        <source>Pause all</source>
        <translation>Pausar todo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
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
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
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
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Built-in manual</source>
        <translation>Manual integrado</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Docs site</source>
        <translation>Sitio de documentación</translation>
    </message>
    <message>
        <source>REST API</source>
        <translation>API REST</translation>
    </message>
    <message>
        <source>MCP server</source>
        <translation>Servidor MCP</translation>
    </message>
    <message>
        <source>Comes with the app</source>
        <translation>Incluido en la app</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>La variable %1</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>El archivo %1</translation>
    </message>
    <message>
        <source>This computer&apos;s keychain</source>
        <translation>El llavero de este equipo</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Preguntar antes</translation>
    </message>
    <message>
        <source>Full access</source>
        <translation>Acceso total</translation>
    </message>
    <message>
        <source>It can look things up, and can change nothing.</source>
        <translation>Puede consultar información, pero no cambiar nada.</translation>
    </message>
    <message>
        <source>It can look things up. Each change waits for your approval in this window.</source>
        <translation>Puede consultar información. Cada cambio espera su aprobación en esta ventana.</translation>
    </message>
    <message>
        <source>It can look things up and make changes without asking.</source>
        <translation>Puede consultar información y hacer cambios sin preguntar.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>An AI app</source>
        <translation>Una app de IA</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>La línea de comandos</translation>
    </message>
    <message>
        <source>This window</source>
        <translation>Esta ventana</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lee</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Escribe</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Revocada</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducada</translation>
    </message>
    <message>
        <source>Ends soon</source>
        <translation>Caduca pronto</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activa</translation>
    </message>
</context>
</TS>
