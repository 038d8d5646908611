<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Abilities</name>
    <message>
        <source>%1, costs %2</source>
        <translation>%1, cuesta %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>cuesta %1</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>requiere %1</translation>
    </message>
</context>
<context>
    <name>AbilityChips</name>
    <message>
        <source>%1, costs %2</source>
        <translation>%1, cuesta %2</translation>
    </message>
</context>
<context>
    <name>ArrowScope</name>
    <message>
        <source>Move between controls</source>
        <translation>Pasar de un control a otro</translation>
    </message>
</context>
<context>
    <name>BotResults</name>
    <message>
        <source>Kind of bot</source>
        <translation>Tipo de bot</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Play more matches, to narrow the margin of error</source>
        <translation>Jugar más partidas para reducir el margen de error</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Bots play the level for a few seconds, one on each start. You see how often each start wins, how long it takes, where lives are lost, and which medals would fit.</source>
        <translation>Los bots juegan el nivel unos segundos, uno en cada inicio. Verás cuántas veces gana cada inicio, cuánto se tarda, dónde se pierden vidas y qué medallas encajarían.</translation>
    </message>
    <message>
        <source>The level has changed since this test began.</source>
        <translation>El nivel ha cambiado desde que empezó la prueba.</translation>
    </message>
    <message>
        <source>Wins by start, with 95% margin</source>
        <translation>Victorias por inicio, margen del 95%</translation>
    </message>
    <message>
        <source>Cleared, with 95% margin</source>
        <translation>Superado, margen del 95%</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Tráfico</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Suggested medals</source>
        <translation>Medallas sugeridas</translation>
    </message>
    <message>
        <source>None, since the bots did too badly.</source>
        <translation>Ninguna: los bots lo hicieron muy mal.</translation>
    </message>
    <message>
        <source>They need whole matches, with the seats that Play gives.</source>
        <translation>Hacen falta partidas enteras, con los puestos que da Jugar.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usarlas</translation>
    </message>
    <message>
        <source>Play those</source>
        <translation>Jugarlas</translation>
    </message>
    <message>
        <source>Watch a match</source>
        <translation>Ver una partida</translation>
    </message>
</context>
<context>
    <name>Briefing</name>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Muévete para empezar</translation>
    </message>
</context>
<context>
    <name>CalibrationSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>CameraList</name>
    <message>
        <source>Director</source>
        <translation>Realizador</translation>
    </message>
    <message>
        <source>Free camera</source>
        <translation>Cámara libre</translation>
    </message>
</context>
<context>
    <name>CampaignBar</name>
    <message>
        <source>Back to the level</source>
        <translation>Volver al nivel</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Aún sin archivo</translation>
    </message>
    <message>
        <source>Other levels and campaigns</source>
        <translation>Otros niveles y campañas</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation>Crear paquete…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
</context>
<context>
    <name>CampaignEnding</name>
    <message>
        <source>The end of %1</source>
        <translation>Fin de «%1»</translation>
    </message>
    <message>
        <source>Total time, counting every try</source>
        <translation>Tiempo total, con todos los intentos</translation>
    </message>
</context>
<context>
    <name>CampaignPage</name>
    <message>
        <source>Name of the campaign</source>
        <translation>Nombre de la campaña</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Take the level out</source>
        <translation>Quitar el nivel</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Añadir niveles…</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Aún no hay niveles</translation>
    </message>
    <message>
        <source>Press Enter to add some from the gallery.</source>
        <translation>Pulsa Intro para añadir algunos de la galería.</translation>
    </message>
    <message>
        <source>Before level %1, %2</source>
        <translation>Antes del nivel %1, %2</translation>
    </message>
    <message>
        <source>Before each level</source>
        <translation>Antes de cada nivel</translation>
    </message>
    <message>
        <source>A few sentences that lead into the level. Without any, it starts at once.</source>
        <translation>Unas frases que presenten el nivel. Sin ellas, empieza enseguida.</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>What players read once they have cleared the last level.</source>
        <translation>Lo que se lee tras superar el último nivel.</translation>
    </message>
    <message>
        <source>Drag a level to move it, or hold Ctrl and press an arrow.</source>
        <translation>Arrastra un nivel para moverlo, o mantén Ctrl y pulsa una flecha.</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Crear un paquete</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>Volver al nivel</translation>
    </message>
</context>
<context>
    <name>CampaignStrip</name>
    <message>
        <source>All levels…</source>
        <translation>Niveles…</translation>
    </message>
    <message>
        <source>%1, cleared</source>
        <translation>%1, superado</translation>
    </message>
</context>
<context>
    <name>CanvasMessages</name>
    <message>
        <source>The file has changed on disk.</source>
        <translation>El archivo ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar el mío</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>You can undo this</source>
        <translation>Puedes deshacerlo</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>%1 closes nothing: players can walk round it, or there is no floor behind it</source>
        <translation>%1 no cierra nada: se puede rodear, o no hay suelo detrás</translation>
    </message>
    <message>
        <source>%1 is sealed off: no start can reach it</source>
        <translation>%1 no tiene acceso: no se llega desde ningún inicio</translation>
    </message>
    <message>
        <source>the map has no start; draw one with ^ &gt; v or &lt;</source>
        <translation>el mapa no tiene inicio; dibuja uno con ^ &gt; v o &lt;</translation>
    </message>
    <message>
        <source>the start at %1 faces the edge</source>
        <translation>el inicio en %1 mira al borde</translation>
    </message>
    <message>
        <source>the start at %1 faces a wall</source>
        <translation>el inicio en %1 mira a un muro</translation>
    </message>
    <message>
        <source>%1 does not stand on floor</source>
        <translation>%1 no está sobre suelo</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 (%2 such cells in all)</source>
        <translation>%1 (%2 casillas así en total)</translation>
    </message>
    <message>
        <source>the start at %1 is nose to nose with the one at %2: they crash unless one turns at once</source>
        <translation>el inicio en %1 está cara a cara con el de %2: chocan si ninguno gira enseguida</translation>
    </message>
    <message>
        <source>the start at %1 is on a collision course with the one at %2: they crash unless one turns at once</source>
        <translation>el inicio en %1 va a chocar con el de %2 si ninguno gira enseguida</translation>
    </message>
    <message>
        <source>the start at %1 leads into a dead end: it crashes whichever way it turns</source>
        <translation>el inicio en %1 da a un callejón sin salida: choca gire adonde gire</translation>
    </message>
    <message>
        <source>the start at %1 warps straight into a wall: it must turn at once at %2</source>
        <translation>el inicio en %1 lleva por un túnel contra un muro: hay que girar enseguida en %2</translation>
    </message>
    <message>
        <source>%1 is in a dead end: a snake that eats it cannot get out</source>
        <translation>%1 está en un callejón sin salida: la serpiente que se la coma no podrá salir</translation>
    </message>
    <message>
        <source>%1 overlaps the edge</source>
        <translation>%1 se sale del borde</translation>
    </message>
    <message>
        <source>%1 overlaps a wall</source>
        <translation>%1 se solapa con un muro</translation>
    </message>
    <message>
        <source>%1 overlaps special floor</source>
        <translation>%1 se solapa con suelo especial</translation>
    </message>
    <message>
        <source>%1 overlaps a start</source>
        <translation>%1 se solapa con un inicio</translation>
    </message>
    <message>
        <source>%1 overlaps a warp</source>
        <translation>%1 se solapa con un túnel</translation>
    </message>
    <message>
        <source>%1 overlaps another building</source>
        <translation>%1 se solapa con otro edificio</translation>
    </message>
    <message>
        <source>%1 cannot be encircled; leave a way right round it</source>
        <translation>%1 no se puede rodear; deja un camino alrededor</translation>
    </message>
    <message>
        <source>%1 can be neither reached nor encircled</source>
        <translation>%1 no se puede alcanzar ni rodear</translation>
    </message>
    <message>
        <source>the map has no building, so each match will place some from its seed</source>
        <translation>el mapa no tiene edificios, así que cada partida pondrá algunos según su semilla</translation>
    </message>
    <message>
        <source>the level has places for food, but no rule that serves any; switch on the rule &quot;food&quot;</source>
        <translation>el nivel tiene sitios para comida, pero ninguna regla que la sirva; activa la regla «comida»</translation>
    </message>
    <message>
        <source>%1 has no floor that a start can reach</source>
        <translation>%1 no tiene suelo al que se llegue desde un inicio</translation>
    </message>
    <message>
        <source>%1 cannot be reached from any start</source>
        <translation>%1 no se alcanza desde ningún inicio</translation>
    </message>
    <message>
        <source>the goal %1 cannot be met: %2</source>
        <translation>el objetivo %1 no se puede cumplir: %2</translation>
    </message>
    <message>
        <source>the level has food for only %1 meal</source>
        <translation>el nivel solo tiene comida para %1 bocado</translation>
    </message>
    <message>
        <source>the level has food for only %1 meals</source>
        <translation>el nivel solo tiene comida para %1 bocados</translation>
    </message>
    <message>
        <source>%1, which make a length of %2</source>
        <translation>%1, lo que da una longitud de %2</translation>
    </message>
    <message>
        <source>%1, which score %2</source>
        <translation>%1, lo que da una puntuación de %2</translation>
    </message>
    <message>
        <source>the map has room for a length of only %1</source>
        <translation>en el mapa solo cabe una longitud de %1</translation>
    </message>
    <message>
        <source>it takes at least %1 moves, but goal-moves allows %2</source>
        <translation>hacen falta al menos %1 movimientos, pero el límite es %2</translation>
    </message>
    <message>
        <source>the nearest exit is %1 moves from a start, but goal-moves allows %2</source>
        <translation>la salida más cercana está a %1 movimientos de un inicio, pero el límite es %2</translation>
    </message>
    <message>
        <source>gold is no harder than silver; this level ranks by time, so gold takes fewer seconds</source>
        <translation>el oro no es más difícil que la plata; aquí cuenta el tiempo, así que el oro pide menos segundos</translation>
    </message>
    <message>
        <source>gold is no harder than silver; this level ranks by points, so gold takes more</source>
        <translation>el oro no es más difícil que la plata; aquí cuentan los puntos, así que el oro pide más</translation>
    </message>
    <message>
        <source>a medal allows as much time as goal-seconds does, so everyone who clears the level earns it</source>
        <translation>una medalla da tanto tiempo como el límite, así que la gana todo el que supere el nivel</translation>
    </message>
    <message>
        <source>the level has no food</source>
        <translation>el nivel no tiene comida</translation>
    </message>
    <message>
        <source>players do not grow in the mode %1</source>
        <translation>los jugadores no crecen en el modo %1</translation>
    </message>
    <message>
        <source>nothing in the level makes a snake grow</source>
        <translation>nada en el nivel hace crecer a una serpiente</translation>
    </message>
    <message>
        <source>nothing gives points while a life lasts; give food some, or choose the goal &quot;length&quot;</source>
        <translation>nada da puntos mientras dura una vida; dáselos a la comida o elige el objetivo «longitud»</translation>
    </message>
    <message>
        <source>it takes %1 seconds, but goal-seconds ends the match after %2</source>
        <translation>hacen falta %1 segundos, pero el límite de tiempo acaba la partida a los %2</translation>
    </message>
    <message>
        <source>the goal is met at once, since snakes begin with that length; raise goal-target</source>
        <translation>el objetivo se cumple enseguida, porque las serpientes empiezan con esa longitud; sube la cifra objetivo</translation>
    </message>
    <message>
        <source>%1 cannot be reached after the other keys: a warp leads one way</source>
        <translation>%1 no se alcanza tras las otras llaves: un túnel es de sentido único</translation>
    </message>
    <message>
        <source>%1 is sealed off: the start cannot reach it</source>
        <translation>%1 no tiene acceso: no se llega desde el inicio</translation>
    </message>
    <message>
        <source>%1 was not reached in any of the orders tried; use fewer one-way warps</source>
        <translation>%1 no se alcanzó en ninguno de los órdenes probados; usa menos túneles de sentido único</translation>
    </message>
    <message>
        <source>%1 lies behind its own door, %2</source>
        <translation>%1 está tras su propia puerta: %2</translation>
    </message>
    <message>
        <source>%1 lies behind %2, which cannot be opened first</source>
        <translation>%1 está tras la %2, que no se puede abrir antes</translation>
    </message>
    <message>
        <source>%1 shares its cell with a start, warp, key, door or exit</source>
        <translation>%1 comparte casilla con un inicio, túnel, llave, puerta o salida</translation>
    </message>
    <message>
        <source>%1 has no key</source>
        <translation>%1 no tiene llave</translation>
    </message>
    <message>
        <source>the level has no exit, so each match puts one somewhere else; place one</source>
        <translation>el nivel no tiene salida, así que cada partida la pone en otro sitio; coloca una</translation>
    </message>
    <message>
        <source>the %1 %2 at %3</source>
        <extracomment>A colour, a thing and a place, as in &quot;the red key at [3, 4]&quot;.</extracomment>
        <translation>%2 (%1) en %3</translation>
    </message>
    <message>
        <source>%1 is of no known kind; define it as a [[monster-kind]]</source>
        <translation>%1 no es de un tipo conocido; defínelo como [[monster-kind]]</translation>
    </message>
    <message>
        <source>%1 stands on a start or in a door</source>
        <translation>%1 está sobre un inicio o en una puerta</translation>
    </message>
    <message>
        <source>%1 sees the start at %2, so it notices the player at once</source>
        <translation>%1 ve el inicio en %2, así que descubre enseguida al jugador</translation>
    </message>
    <message>
        <source>%1 has a patrol but no waypoints, so it stands still</source>
        <translation>%1 patrulla, pero no tiene puntos de ruta, así que no se mueve</translation>
    </message>
    <message>
        <source>the waypoint at %1 is out of reach of %2</source>
        <translation>el punto de ruta en %1 queda fuera del alcance de %2</translation>
    </message>
    <message>
        <source>%1 shares its cell with special floor</source>
        <translation>%1 comparte casilla con suelo especial</translation>
    </message>
    <message>
        <source>%1 shares its cell with a start</source>
        <translation>%1 comparte casilla con un inicio</translation>
    </message>
    <message>
        <source>%1 shares its cell with food</source>
        <translation>%1 comparte casilla con comida</translation>
    </message>
    <message>
        <source>%1 shares its cell with a warp</source>
        <translation>%1 comparte casilla con un túnel</translation>
    </message>
    <message>
        <source>%1 shares its cell with something else</source>
        <translation>%1 comparte casilla con otra cosa</translation>
    </message>
    <message>
        <source>%1 is behind a gate that cannot be opened</source>
        <translation>%1 está tras una verja que no se puede abrir</translation>
    </message>
    <message>
        <source>%1 has no switch or plate of its colour</source>
        <translation>%1 no tiene interruptor ni placa de su color</translation>
    </message>
    <message>
        <source>%1 has no gate of its colour</source>
        <translation>%1 no tiene verja de su color</translation>
    </message>
    <message>
        <source>the sign at %1 says nothing; give it a text</source>
        <translation>el cartel en %1 no dice nada; ponle un texto</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>CleanUpSheet</name>
    <message>
        <source>Clean up</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Moves replays to the trash. Records stay, and so does whatever you have starred, named or bookmarked.</source>
        <translation>Mueve repeticiones a la papelera. Se quedan los récords y todo lo que tenga estrella, título o marcadores.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>A la papelera</translation>
    </message>
    <message>
        <source>Older than</source>
        <translation>Anteriores a</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Una semana</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Un mes</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Un año</translation>
    </message>
    <message>
        <source>%L1 of %L2 would go, with %3.</source>
        <translation>Afecta a %L1 de %L2, con %3.</translation>
    </message>
    <message>
        <source>None would go.</source>
        <translation>No afecta a ninguna.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Find me, Charge</source>
        <translation>Buscarme, embestir</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Desviar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Plano o 3D</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>Puntos LED</translation>
    </message>
    <message>
        <source>Bot steers</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Ver búsquedas</translation>
    </message>
    <message>
        <source>Next search</source>
        <translation>Otra búsqueda</translation>
    </message>
    <message>
        <source>Search details</source>
        <translation>Detalles de búsqueda</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>%1 wins the cup</source>
        <translation>%1 gana la copa</translation>
    </message>
    <message>
        <source>The cup</source>
        <translation>La copa</translation>
    </message>
    <message>
        <source>After match %1 of %2</source>
        <translation>Tras la partida %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1. You are number %2, with %n points.</source>
        <translation>
            <numerusform>%1. Vas en la posición %2, con %n punto.</numerusform>
            <numerusform>%1. Vas en la posición %2, con %n puntos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CupResults</name>
    <message>
        <source>A match that is ended early gives no points.</source>
        <translation>Una partida terminada antes de tiempo no da puntos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n punto</numerusform>
            <numerusform>%1, %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Another cup</source>
        <translation>Otra copa</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Dejar la copa</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
</context>
<context>
    <name>DailyShare</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear today&apos;s level to start a streak.</source>
        <translation>Supera el nivel de hoy para empezar una racha.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy to share</source>
        <translation>Copiar y compartir</translation>
    </message>
</context>
<context>
    <name>DailySheet</name>
    <message>
        <source>Daily level</source>
        <translation>Nivel diario</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DesktopChooser</name>
    <message>
        <source>As the desktop</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>DisplaySettings</name>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>3D quality</source>
        <translation>Calidad 3D</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Cámara trasera</translation>
    </message>
    <message>
        <source>Explain monsters and mechanics again</source>
        <translation>Volver a explicar monstruos y mecánicas</translation>
    </message>
</context>
<context>
    <name>Dropdown</name>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
</context>
<context>
    <name>EditorBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Aún sin archivo</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Test with bots</source>
        <translation>Probar con bots</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play from the start (F5), or from the cursor (Shift+F5)</source>
        <translation>Jugar desde el inicio (F5) o desde el cursor (Mayús+F5)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Click to place it. X and Y flip, Z rotates, and Esc ends.</source>
        <translation>Haz clic para colocarlo. X e Y voltean, Z gira y Esc termina.</translation>
    </message>
    <message>
        <source>Open or import</source>
        <translation>Abrir o importar</translation>
    </message>
    <message>
        <source>Choose what to paint</source>
        <translation>Elegir qué pintar</translation>
    </message>
    <message>
        <source>Cancel, or deselect</source>
        <translation>Cancelar o deseleccionar</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>the food</source>
        <translation>la comida</translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 of the clipboard: it falls off the map</source>
        <translation>%1 del portapapeles: cae fuera del mapa</translation>
    </message>
    <message>
        <source>%1 is too small for %2</source>
        <translation>%1 es demasiado pequeño para %2</translation>
    </message>
    <message>
        <source>%1&apos;s route</source>
        <translation>ruta de %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>se ha quitado: %1</translation>
    </message>
    <message>
        <source>a level holds at most %1 starts</source>
        <translation>un nivel admite como máximo %1 inicios</translation>
    </message>
    <message>
        <source>a level holds at most %1 foods</source>
        <translation>un nivel admite como máximo %1 comidas</translation>
    </message>
    <message>
        <source>a warp needs two cells</source>
        <translation>un túnel necesita dos casillas</translation>
    </message>
    <message>
        <source>a level holds at most %1 warps</source>
        <translation>un nivel admite como máximo %1 túneles</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 está en medio</translation>
    </message>
    <message>
        <source>dropped the rule %1</source>
        <translation>se ha quitado la regla %1</translation>
    </message>
    <message>
        <source>dropped the setting %1</source>
        <translation>se ha quitado el ajuste %1</translation>
    </message>
    <message>
        <source>dropped %1</source>
        <translation>se ha quitado: %1</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>se ha añadido: %1</translation>
    </message>
    <message>
        <source>a level&apos;s name must be one line of 1 to %1 bytes</source>
        <translation>el nombre de un nivel debe ser una línea de 1 a %1 bytes</translation>
    </message>
    <message>
        <source>an author must be one line of at most %1 bytes</source>
        <translation>el autor debe ser una línea de %1 bytes como máximo</translation>
    </message>
    <message>
        <source>a %1 needs a %2, and the level has none yet</source>
        <translation>«%1» necesita «%2», y el nivel aún no lo tiene</translation>
    </message>
    <message>
        <source>the %1 of a %2 must be one line of 1 to %3 bytes</source>
        <translation>«%1» de «%2» debe ser una línea de 1 a %3 bytes</translation>
    </message>
    <message>
        <source>a %1 needs the rule %2</source>
        <translation>«%1» necesita la regla %2</translation>
    </message>
    <message>
        <source>a level holds at most %1 of the type %2</source>
        <translation>un nivel admite como máximo %1 del tipo %2</translation>
    </message>
    <message>
        <source>%1: there is no %2 %3</source>
        <translation>%1: no existe %2 %3</translation>
    </message>
    <message>
        <source>the text of a %1 must be one line of at most %2 bytes</source>
        <translation>el texto de «%1» debe ser una línea de %2 bytes como máximo</translation>
    </message>
    <message>
        <source>a %1 has no route</source>
        <translation>«%1» no tiene ruta</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes a whole number from %3</source>
        <translation>%1 no puede ser %2; admite un número entero de %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes a number with up to three decimals from %3</source>
        <translation>%1 no puede ser %2; admite un número con hasta tres decimales de %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes %3</source>
        <translation>%1 no puede ser %2; admite %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Alt+↑</source>
        <translation>Alt+↑</translation>
    </message>
    <message>
        <source>Nothing of this kind is in this folder</source>
        <translation>No hay nada de este tipo en esta carpeta</translation>
    </message>
    <message>
        <source>File name or path</source>
        <translation>Nombre o ruta del archivo</translation>
    </message>
    <message>
        <source>Choose a file in the other window.</source>
        <translation>Elige un archivo en la otra ventana.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose here</source>
        <translation>Elegir aquí</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Levels and campaigns…</source>
        <translation>Niveles y campañas…</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Abrir o importar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export to Tiled…</source>
        <translation>Exportar a Tiled…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Cambiar tamaño…</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nueva campaña</translation>
    </message>
    <message>
        <source>Play from the cursor</source>
        <translation>Jugar desde el cursor</translation>
    </message>
</context>
<context>
    <name>FileQuestions</name>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving replaces those changes, except for comments.</source>
        <translation>Otro programa ha cambiado %1. Al guardar se reemplazan esos cambios, salvo los comentarios.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Recover your work?</source>
        <translation>¿Recuperar tu trabajo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Export as TMX or TMJ</source>
        <translation>Exportar como TMX o TMJ</translation>
    </message>
</context>
<context>
    <name>FilmSheet</name>
    <message>
        <source>Export an animation</source>
        <translation>Exportar una animación</translation>
    </message>
    <message>
        <source>Export a video</source>
        <translation>Exportar un vídeo</translation>
    </message>
    <message>
        <source>It plays at %L1×, without sound, and is scaled down to 640 pixels.</source>
        <translation>Va a %L1×, sin sonido, y se reduce a 640 píxeles.</translation>
    </message>
    <message>
        <source>It plays at %L1×, with names, scores and sound.</source>
        <translation>Va a %L1×, con nombres, puntos y sonido.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>The highlights</source>
        <translation>Lo más destacado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Wide, 1280 × 720</source>
        <translation>Ancho, 1280 × 720</translation>
    </message>
    <message>
        <source>Wide, 1920 × 1080</source>
        <translation>Ancho, 1920 × 1080</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <translation>Cuadrado, 1080 × 1080</translation>
    </message>
    <message>
        <source>Upright, 1080 × 1920</source>
        <translation>Vertical, 1080 × 1920</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Error at %1</source>
        <translation>Error en %1</translation>
    </message>
    <message>
        <source>Warning at %1</source>
        <translation>Aviso en %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>the key</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>RePág</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Edit the campaign</source>
        <translation>Editar la campaña</translation>
    </message>
    <message>
        <source>Remove the pack</source>
        <translation>Quitar el paquete</translation>
    </message>
    <message>
        <source>Move the campaign to the trash</source>
        <translation>Mover la campaña a la papelera</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play from the first level that is not cleared</source>
        <translation>Jugar desde el primer nivel sin superar</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Buscar (Ctrl+F)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a pack, a campaign or a level (Ctrl+O)</source>
        <translation>Abrir un paquete, una campaña o un nivel (Ctrl+O)</translation>
    </message>
    <message>
        <source>No level here matches</source>
        <translation>Ningún nivel coincide</translation>
    </message>
    <message>
        <source>You have no levels yet</source>
        <translation>Aún no tienes niveles</translation>
    </message>
    <message>
        <source>Search for a name, a mode or a campaign, or look under All levels.</source>
        <translation>Busca un nombre, un modo o una campaña, o mira en «Todos los niveles».</translation>
    </message>
    <message>
        <source>Save one in the Editor, or duplicate any level to make it yours.</source>
        <translation>Guarda uno en el editor, o duplica cualquier nivel para hacerlo tuyo.</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Renombrar el nivel</translation>
    </message>
    <message>
        <source>Its scores, its medal and its place in campaigns stay.</source>
        <translation>Conserva sus puntuaciones, su medalla y su lugar en las campañas.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>¿Mover %1 a la papelera?</translation>
    </message>
    <message>
        <source>These campaigns cannot be played without it: %1</source>
        <translation>Estas campañas no se pueden jugar sin él: %1</translation>
    </message>
    <message>
        <source>Its scores are kept, in case you bring it back.</source>
        <translation>Sus puntuaciones se guardan por si lo recuperas.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>A la papelera</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>The pack goes to the trash. Your scores and progress are kept, in case you install it again.</source>
        <translation>El paquete va a la papelera. Tus puntuaciones y tu progreso se guardan por si vuelves a instalarlo.</translation>
    </message>
    <message>
        <source>The campaign goes to the trash. Its levels stay.</source>
        <translation>La campaña va a la papelera. Sus niveles se quedan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Open a pack, a campaign or a level</source>
        <translation>Abrir un paquete, una campaña o un nivel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Choose it, and set up the match</source>
        <translation>Elegirlo y preparar la partida</translation>
    </message>
</context>
<context>
    <name>GameSpeed</name>
    <message>
        <source>%1 (%2% speed)</source>
        <extracomment>A score, and the game speed in per cent at which it was made.</extracomment>
        <translation>%1 (velocidad al %2 %)</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Place a start</source>
        <translation>Colocar un inicio</translation>
    </message>
    <message>
        <source>Place a warp</source>
        <translation>Colocar un túnel</translation>
    </message>
    <message>
        <source>Choose the other end</source>
        <translation>Elige el otro extremo</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Dibujar una línea</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Dibujar un rectángulo</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>Dibujar una elipse</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>First click something that follows a route, such as a monster.</source>
        <translation>Primero haz clic en algo que siga una ruta, como un monstruo.</translation>
    </message>
    <message>
        <source>Add to the route</source>
        <translation>Añadir a la ruta</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>No hay camino</translation>
    </message>
    <message>
        <source>Steps: %1 · cells searched: %2</source>
        <translation>Pasos: %1 · casillas exploradas: %2</translation>
    </message>
</context>
<context>
    <name>GoalBar</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>La misma semilla da el mismo mapa.</translation>
    </message>
    <message>
        <source>The LEDs in one row, as the panel is wired.</source>
        <translation>Los LED de una fila, según el cableado del panel.</translation>
    </message>
    <message>
        <source>The number of its rows.</source>
        <translation>El número de filas.</translation>
    </message>
    <message>
        <source>LEDs from the left edge of the face, seen from outside.</source>
        <translation>LED desde el borde izquierdo de la cara, vista desde fuera.</translation>
    </message>
    <message>
        <source>LEDs from the top edge of the face.</source>
        <translation>LED desde el borde superior de la cara.</translation>
    </message>
    <message>
        <source>Which of its destination&apos;s parallel chains.</source>
        <translation>Cuál de las cadenas paralelas de su destino.</translation>
    </message>
    <message>
        <source>Side by side on one face.</source>
        <translation>Uno junto a otro en una cara.</translation>
    </message>
    <message>
        <source>One below the other on one face.</source>
        <translation>Uno bajo otro en una cara.</translation>
    </message>
    <message>
        <source>The most frames that are sent in a second.</source>
        <translation>El máximo de fotogramas que se envían por segundo.</translation>
    </message>
    <message>
        <source>Automatic is what suits each receiver.</source>
        <translation>Automático usa lo que conviene a cada receptor.</translation>
    </message>
    <message>
        <source>A frame that would draw more is dimmed. Without a budget, only test patterns are, to 2 A. This does not replace a fuse.</source>
        <translation>Un fotograma que consumiría más se atenúa. Sin límite, solo se atenúan las cartas de ajuste, a 2 A. Esto no sustituye a un fusible.</translation>
    </message>
    <message>
        <source>At full white: 3.3 on HUB75 panels, and about 55 for a WS2812. Automatic goes by the receiver.</source>
        <translation>En blanco total: 3,3 en paneles HUB75 y unos 55 en un WS2812. Automático depende del receptor.</translation>
    </message>
    <message>
        <source>Chooses the art.</source>
        <translation>Elige el aspecto.</translation>
    </message>
    <message>
        <source>The art of floor, walls and snakes.</source>
        <translation>El aspecto del suelo, los muros y las serpientes.</translation>
    </message>
    <message>
        <source>Fills seats with bots, and lets a player hand over to one.</source>
        <translation>Llena puestos con bots y permite ceder el control a uno.</translation>
    </message>
    <message>
        <source>Seats that bots fill up to, unless their number is given.</source>
        <translation>Puestos que se completan con bots, si no se indica su número.</translation>
    </message>
    <message>
        <source>Snakes move cell by cell. Walls and bodies kill.</source>
        <translation>Las serpientes avanzan casilla a casilla. Los muros y los cuerpos matan.</translation>
    </message>
    <message>
        <source>A new snake&apos;s length.</source>
        <translation>La longitud de una serpiente nueva.</translation>
    </message>
    <message>
        <source>A new snake&apos;s speed.</source>
        <translation>La velocidad de una serpiente nueva.</translation>
    </message>
    <message>
        <source>A cell that a tail is leaving still kills.</source>
        <translation>La casilla que una cola está dejando aún mata.</translation>
    </message>
    <message>
        <source>Eaten food is replaced at once, on a random free cell.</source>
        <translation>La comida se repone enseguida, en una casilla libre al azar.</translation>
    </message>
    <message>
        <source>Foods on the board at a time.</source>
        <translation>Comidas que hay a la vez en el tablero.</translation>
    </message>
    <message>
        <source>Growth from one food.</source>
        <translation>Crecimiento por cada comida.</translation>
    </message>
    <message>
        <source>Score for one food.</source>
        <translation>Puntos por cada comida.</translation>
    </message>
    <message>
        <source>The picture of a food.</source>
        <translation>La imagen de la comida.</translation>
    </message>
    <message>
        <source>Alone, death loses and a full board wins. With several, the last seat or team alive takes the round.</source>
        <translation>A solas, morir pierde y llenar el tablero gana. En grupo, gana la ronda el último jugador o equipo con vida.</translation>
    </message>
    <message>
        <source>Rounds that take a match of several snakes.</source>
        <translation>Rondas que ganan una partida de varias serpientes.</translation>
    </message>
    <message>
        <source>Power-ups appear on a timer, and grow whoever eats them.</source>
        <translation>Los potenciadores aparecen cada cierto tiempo y hacen crecer a quien los come.</translation>
    </message>
    <message>
        <source>The most power-ups on the board at a time.</source>
        <translation>El máximo de potenciadores a la vez en el tablero.</translation>
    </message>
    <message>
        <source>Power-ups at the start, first where the map has food.</source>
        <translation>Potenciadores al empezar, primero donde el mapa tiene comida.</translation>
    </message>
    <message>
        <source>From one new power-up to the next.</source>
        <translation>De un potenciador nuevo al siguiente.</translation>
    </message>
    <message>
        <source>Growth from one power-up.</source>
        <translation>Crecimiento por cada potenciador.</translation>
    </message>
    <message>
        <source>Score for one power-up.</source>
        <translation>Puntos por cada potenciador.</translation>
    </message>
    <message>
        <source>Random walls stand at the start, and more rise with the score, each after a warning.</source>
        <translation>Al empezar hay muros al azar, y surgen más con la puntuación, cada uno tras un aviso.</translation>
    </message>
    <message>
        <source>Share of the free floor that starts as random walls, rounded up.</source>
        <translation>Parte del suelo libre que empieza como muros al azar, redondeada hacia arriba.</translation>
    </message>
    <message>
        <source>A wall rises each time that the best score gains this much; 0 never does.</source>
        <translation>Surge un muro cada vez que la mejor puntuación sube esta cantidad; con 0, nunca.</translation>
    </message>
    <message>
        <source>From a wall&apos;s announcement to its rising.</source>
        <translation>Desde el aviso de un muro hasta que surge.</translation>
    </message>
    <message>
        <source>No wall rises within this run ahead of a head.</source>
        <translation>No surgen muros en este tramo por delante de una cabeza.</translation>
    </message>
    <message>
        <source>The players&apos; meals bring in rivals. Each takes a shortest route to the furthest item.</source>
        <translation>Los bocados de los jugadores traen rivales. Cada uno va por el camino más corto al objeto más lejano.</translation>
    </message>
    <message>
        <source>A player brings in a rival by eating this many; 0 never does.</source>
        <translation>Entra un rival cuando un jugador come esta cantidad; con 0, nunca.</translation>
    </message>
    <message>
        <source>Rivals at the start. Whenever fewer live, another comes in.</source>
        <translation>Rivales al empezar. Si quedan menos, entra otro.</translation>
    </message>
    <message>
        <source>A rival&apos;s speed, as a share of the slowest player&apos;s.</source>
        <translation>La velocidad de un rival, en proporción a la del jugador más lento.</translation>
    </message>
    <message>
        <source>A new rival is at least this far from every player&apos;s head.</source>
        <translation>Un rival nuevo aparece al menos a esta distancia de la cabeza de cada jugador.</translation>
    </message>
    <message>
        <source>Score when a rival crashes into a player.</source>
        <translation>Puntos cuando un rival choca con un jugador.</translation>
    </message>
    <message>
        <source>The match ends when the last person dies, or the last bot if only bots play. With several seats, the best score wins.</source>
        <translation>La partida acaba cuando muere la última persona, o el último bot si solo juegan bots. Con varios puestos, gana la mejor puntuación.</translation>
    </message>
    <message>
        <source>Snakes are chains of blocks, one cell wide and a fifth of a cell apart, and may turn at any block. Lengths and growth count blocks. A person&apos;s snake waits for their first key, and a U-turn waits until it clears the body. Walls and bodies kill.</source>
        <translation>Las serpientes son cadenas de bloques, de una casilla de ancho y separados un quinto de casilla, y pueden girar en cualquier bloque. Longitud y crecimiento se cuentan en bloques. La serpiente de una persona espera a su primera tecla, y una media vuelta espera hasta librar el cuerpo. Los muros y los cuerpos matan.</translation>
    </message>
    <message>
        <source>The blocks right behind the head, which never harm it.</source>
        <translation>Los bloques justo detrás de la cabeza, que nunca la dañan.</translation>
    </message>
    <message>
        <source>A snake&apos;s own body is harmless for this long after it eats.</source>
        <translation>El propio cuerpo es inofensivo este tiempo después de comer.</translation>
    </message>
    <message>
        <source>How far a head may overlap a wall or a body and live.</source>
        <translation>Cuánto puede solaparse una cabeza con un muro o un cuerpo sin morir.</translation>
    </message>
    <message>
        <source>Once a snake has moved, food of a random kind appears at a fixed interval, and runs out.</source>
        <translation>En cuanto se mueve una serpiente, aparece a intervalos fijos comida de un tipo al azar, que caduca.</translation>
    </message>
    <message>
        <source>From one new food to the next.</source>
        <translation>De una comida nueva a la siguiente.</translation>
    </message>
    <message>
        <source>Floor between a new food and any wall or deadly edge, diagonals too.</source>
        <translation>Suelo entre una comida nueva y cualquier muro o borde mortal, también en diagonal.</translation>
    </message>
    <message>
        <source>Growth from a berry.</source>
        <translation>Crecimiento por una baya.</translation>
    </message>
    <message>
        <source>How long a berry lasts.</source>
        <translation>Cuánto dura una baya.</translation>
    </message>
    <message>
        <source>Growth from a fruit.</source>
        <translation>Crecimiento por una fruta.</translation>
    </message>
    <message>
        <source>How long a fruit lasts.</source>
        <translation>Cuánto dura una fruta.</translation>
    </message>
    <message>
        <source>Growth from a star.</source>
        <translation>Crecimiento por una estrella.</translation>
    </message>
    <message>
        <source>How long a star lasts.</source>
        <translation>Cuánto dura una estrella.</translation>
    </message>
    <message>
        <source>A seat scores by its longest snake, with what that has yet to grow.</source>
        <translation>Un jugador puntúa por su serpiente más larga, con lo que aún le falta por crecer.</translation>
    </message>
    <message>
        <source>The length that scores one point.</source>
        <translation>La longitud que vale un punto.</translation>
    </message>
    <message>
        <source>After a loss the level restarts at once, with the last score still showing.</source>
        <translation>Tras perder, el nivel se reinicia enseguida, con la última puntuación a la vista.</translation>
    </message>
    <message>
        <source>Meals and kills make a snake faster, up to a limit.</source>
        <translation>Los bocados y las bajas aceleran a una serpiente, hasta un límite.</translation>
    </message>
    <message>
        <source>Speed gained by eating.</source>
        <translation>Velocidad que se gana al comer.</translation>
    </message>
    <message>
        <source>Speed gained by being run into.</source>
        <translation>Velocidad que se gana cuando otra choca contigo.</translation>
    </message>
    <message>
        <source>The most that a person&apos;s snake speeds up to.</source>
        <translation>La velocidad máxima de la serpiente de una persona.</translation>
    </message>
    <message>
        <source>The most that a bot&apos;s snake speeds up to.</source>
        <translation>La velocidad máxima de la serpiente de un bot.</translation>
    </message>
    <message>
        <source>A snake grows when another dies by running into it.</source>
        <translation>Una serpiente crece cuando otra muere al chocar con ella.</translation>
    </message>
    <message>
        <source>Share of the victim&apos;s length that is gained, rounded down.</source>
        <translation>Parte que se gana de la longitud de la víctima, redondeada hacia abajo.</translation>
    </message>
    <message>
        <source>A pad that joins takes over a bot&apos;s seat, and the `respawn` rule gives it a fresh life. One that is pulled hands the seat back.</source>
        <translation>Un mando que se une ocupa el puesto de un bot, y la regla «reaparición» le da una vida nueva. Al desconectarlo, devuelve el puesto.</translation>
    </message>
    <message>
        <source>A seat without a snake gets a new one, somewhere safe.</source>
        <translation>Un jugador sin serpiente recibe otra, en un lugar seguro.</translation>
    </message>
    <message>
        <source>From a death to the next life.</source>
        <translation>De una muerte a la siguiente vida.</translation>
    </message>
    <message>
        <source>A person&apos;s new snake waits this long, so that they can find it.</source>
        <translation>La nueva serpiente de una persona espera este tiempo, para que pueda encontrarla.</translation>
    </message>
    <message>
        <source>A life scores the snake&apos;s length when it ends. A seat&apos;s score is its best life.</source>
        <translation>Una vida puntúa la longitud de la serpiente al acabar. A cada jugador le cuenta su mejor vida.</translation>
    </message>
    <message>
        <source>When the best life wins the match; 0 is endless.</source>
        <translation>Cuándo gana la partida la mejor vida; 0 es sin fin.</translation>
    </message>
    <message>
        <source>Each seat is a girl, who walks cell by cell and stops when no key is held.</source>
        <translation>Cada jugador es una niña, que anda casilla a casilla y se para si no se pulsa ninguna tecla.</translation>
    </message>
    <message>
        <source>How fast a girl walks.</source>
        <translation>Lo rápido que anda una niña.</translation>
    </message>
    <message>
        <source>Keys open the doors of their colour. With every key found, the exit wins.</source>
        <translation>Las llaves abren las puertas de su color. Con todas las llaves, se gana en la salida.</translation>
    </message>
    <message>
        <source>Monsters wander, lurk, chase what they see and raise the alarm. Their touch kills.</source>
        <translation>Los monstruos deambulan, acechan, persiguen lo que ven y dan la alarma. Su contacto mata.</translation>
    </message>
    <message>
        <source>Monsters are added up to this number. With auto, a level that has none gets some for its size.</source>
        <translation>Se añaden monstruos hasta este número. Con «auto», un nivel que no tiene recibe algunos según su tamaño.</translation>
    </message>
    <message>
        <source>Scales the speeds of every monster.</source>
        <translation>Escala la velocidad de todos los monstruos.</translation>
    </message>
    <message>
        <source>From spotting prey, or hearing a howl, to the chase.</source>
        <translation>Desde que ve una presa, u oye un aullido, hasta que la persigue.</translation>
    </message>
    <message>
        <source>A monster looks round this long where a chase ends.</source>
        <translation>Un monstruo busca este tiempo donde acaba una persecución.</translation>
    </message>
    <message>
        <source>A monster stands this long at each waypoint.</source>
        <translation>Un monstruo se queda este tiempo en cada punto de ruta.</translation>
    </message>
    <message>
        <source>A monster stands this long to howl.</source>
        <translation>Un monstruo se para este tiempo para aullar.</translation>
    </message>
    <message>
        <source>From one howl of a monster to its next.</source>
        <translation>De un aullido de un monstruo al siguiente.</translation>
    </message>
    <message>
        <source>A new life is neither seen nor touched this long.</source>
        <translation>Durante este tiempo nadie ve ni toca a una vida nueva.</translation>
    </message>
    <message>
        <source>Each new life sends the monsters back to their starts.</source>
        <translation>Cada vida nueva devuelve a los monstruos a su inicio.</translation>
    </message>
    <message>
        <source>A girl who is caught returns to the last door opened. With no lives left the match is lost.</source>
        <translation>Una niña atrapada vuelve a la última puerta abierta. Sin vidas, se pierde la partida.</translation>
    </message>
    <message>
        <source>How often a girl can be caught.</source>
        <translation>Cuántas veces pueden atrapar a una niña.</translation>
    </message>
    <message>
        <source>Players see what their light reaches. Walls cast shadows, and what was lit stays dimly mapped.</source>
        <translation>Los jugadores ven hasta donde llega su luz. Los muros dan sombra, y lo ya iluminado queda en penumbra.</translation>
    </message>
    <message>
        <source>How far each player&apos;s light reaches. With 0 nothing is dark.</source>
        <translation>Hasta dónde llega la luz de cada jugador. Con 0 no hay oscuridad.</translation>
    </message>
    <message>
        <source>In place of a countdown, a witch summons the serpents. Steering or a button cuts that short, and the clock starts after it.</source>
        <translation>En lugar de una cuenta atrás, una bruja invoca a las sierpes. Moverse o pulsar un botón lo abrevia, y el reloj empieza después.</translation>
    </message>
    <message>
        <source>How long it takes. 0 leaves it out.</source>
        <translation>Cuánto dura. Con 0 se omite.</translation>
    </message>
    <message>
        <source>Flame Parry sends ice back at its thrower. Charge rushes through wooden buildings and villagers. Each costs vertebrae from the tail, and is refused while it cools down, while the serpent is frozen, or if fewer than three would be left.</source>
        <translation>El desvío de fuego devuelve el hielo a quien lo lanzó. La embestida arrasa edificios de madera y aldeanos. Ambos cuestan vértebras de la cola, y no funcionan mientras se recargan, con la sierpe congelada o si quedarían menos de tres.</translation>
    </message>
    <message>
        <source>What a Flame Parry costs.</source>
        <translation>Lo que cuesta un desvío de fuego.</translation>
    </message>
    <message>
        <source>How long its fire lasts.</source>
        <translation>Cuánto dura su fuego.</translation>
    </message>
    <message>
        <source>From one Flame Parry to the next.</source>
        <translation>De un desvío de fuego al siguiente.</translation>
    </message>
    <message>
        <source>What a Charge costs.</source>
        <translation>Lo que cuesta una embestida.</translation>
    </message>
    <message>
        <source>How long its rush lasts.</source>
        <translation>Cuánto dura su impulso.</translation>
    </message>
    <message>
        <source>From one Charge to the next.</source>
        <translation>De una embestida a la siguiente.</translation>
    </message>
    <message>
        <source>A charging serpent&apos;s speed, against its usual one.</source>
        <translation>La velocidad de una sierpe al embestir, frente a la habitual.</translation>
    </message>
    <message>
        <source>A building falls when its centre is inside a loop, and leaves a ruin that can be crossed. When all have fallen the match is won.</source>
        <translation>Un edificio cae cuando su centro queda dentro de un lazo, y deja una ruina que se puede cruzar. Cuando caen todos, se gana la partida.</translation>
    </message>
    <message>
        <source>Snakes are chains of vertebrae, half a cell apart, and steer at any angle. Lengths and growth count vertebrae. A serpent slides along walls and edges, and crosses any body.</source>
        <translation>Las serpientes son cadenas de vértebras, separadas media casilla, y giran en cualquier ángulo. Longitud y crecimiento se cuentan en vértebras. Una sierpe se desliza por muros y bordes y cruza cualquier cuerpo.</translation>
    </message>
    <message>
        <source>How fast a serpent turns, up to 45 degrees at a vertebra.</source>
        <translation>Lo rápido que gira una sierpe, hasta 45 grados por vértebra.</translation>
    </message>
    <message>
        <source>How much faster an enormous serpent goes. It has half of that at 400 vertebrae.</source>
        <translation>Cuánto más rápida es una sierpe enorme. Con 400 vértebras gana la mitad.</translation>
    </message>
    <message>
        <source>Vertebrae keep appearing, and lengthen a serpent by more as it grows.</source>
        <translation>Aparecen vértebras sin parar, y alargan más a una sierpe cuanto más crece.</translation>
    </message>
    <message>
        <source>How many lie about when none has been taken, up to 2,000.</source>
        <translation>Cuántas hay si no se ha recogido ninguna, hasta 2000.</translation>
    </message>
    <message>
        <source>From one new vertebra to the next, while any are missing.</source>
        <translation>De una vértebra nueva a la siguiente, mientras falte alguna.</translation>
    </message>
    <message>
        <source>Growth from one.</source>
        <translation>Crecimiento por cada una.</translation>
    </message>
    <message>
        <source>Further growth, as a share of the serpent&apos;s length.</source>
        <translation>Crecimiento adicional, en proporción a la longitud de la sierpe.</translation>
    </message>
    <message>
        <source>Ice on the body breaks the tail off there. Touching any piece of that before it has faded takes all of it back.</source>
        <translation>El hielo en el cuerpo parte ahí la cola. Tocar cualquier trozo antes de que se desvanezca la recupera entera.</translation>
    </message>
    <message>
        <source>How long a broken tail lies.</source>
        <translation>Cuánto dura en el suelo una cola rota.</translation>
    </message>
    <message>
        <source>A snake may cross its own body. When its head touches that and so closes a loop round at least one cell, fire floods the inside and the snake gets all the food there.</source>
        <translation>Una serpiente puede cruzar su propio cuerpo. Si su cabeza lo toca y cierra un lazo en torno a una casilla o más, el fuego inunda el interior y ella se lleva toda la comida.</translation>
    </message>
    <message>
        <source>Villagers come out of standing buildings, stroll near them, and run from a serpent&apos;s head. A loop or a charge kills them.</source>
        <translation>Los aldeanos salen de los edificios en pie, pasean cerca y huyen de la cabeza de una sierpe. Un lazo o una embestida los mata.</translation>
    </message>
    <message>
        <source>The most villagers that are out at a time.</source>
        <translation>El máximo de aldeanos fuera a la vez.</translation>
    </message>
    <message>
        <source>How often each standing building sends one out.</source>
        <translation>Cada cuánto sale uno de cada edificio en pie.</translation>
    </message>
    <message>
        <source>How fast they run. They stroll at a third of it.</source>
        <translation>Lo rápido que corren. Pasean a un tercio de eso.</translation>
    </message>
    <message>
        <source>They run from a head that is nearer.</source>
        <translation>Huyen de una cabeza que esté más cerca.</translation>
    </message>
    <message>
        <source>A villager near a head winds up, showing its aim, and throws ice. That shatters on walls, buildings and serpents. Parried ice flies back and kills its thrower.</source>
        <translation>Un aldeano cerca de una cabeza toma impulso, muestra adónde apunta y lanza hielo, que se rompe contra muros, edificios y sierpes. El hielo desviado vuelve y mata a quien lo lanzó.</translation>
    </message>
    <message>
        <source>How near a head must be, both to wind up and to throw. Ice flies half as far again.</source>
        <translation>Lo cerca que debe estar una cabeza para apuntar y para lanzar. El hielo vuela una vez y media esa distancia.</translation>
    </message>
    <message>
        <source>The least time from one wind-up to the next, in the whole town.</source>
        <translation>El tiempo mínimo entre un lanzamiento y el siguiente, en todo el pueblo.</translation>
    </message>
    <message>
        <source>How long a villager shows its aim before it throws.</source>
        <translation>Cuánto tiempo apunta un aldeano antes de lanzar.</translation>
    </message>
    <message>
        <source>How fast ice flies.</source>
        <translation>Lo rápido que vuela el hielo.</translation>
    </message>
    <message>
        <source>Ice is harmless for this long after a hit and its freeze.</source>
        <translation>El hielo es inofensivo este tiempo tras un impacto y su congelación.</translation>
    </message>
    <message>
        <source>Ice on the head freezes a serpent and puts out one of its flames. The match is lost when the last person&apos;s serpent has none, or the last bot&apos;s if only bots play.</source>
        <translation>El hielo en la cabeza congela a una sierpe y apaga una de sus llamas. Se pierde cuando se queda sin ellas la sierpe de la última persona, o la del último bot si solo juegan bots.</translation>
    </message>
    <message>
        <source>The flames that a serpent begins with.</source>
        <translation>Las llamas con las que empieza una sierpe.</translation>
    </message>
    <message>
        <source>How long ice on the head holds it still.</source>
        <translation>Cuánto la inmoviliza el hielo en la cabeza.</translation>
    </message>
    <message>
        <source>Towers and keeps fire volleys of ice at a head that is near. Parried ice silences them for a while, and only loops bring them down.</source>
        <translation>Las torres y los torreones disparan ráfagas de hielo a una cabeza cercana. El hielo desviado los acalla un rato, y solo los lazos los derriban.</translation>
    </message>
    <message>
        <source>How near a head must be for a tower or keep to fire. Their ice flies as far from the wall.</source>
        <translation>Lo cerca que debe estar una cabeza para que dispare una torre o un torreón. Su hielo vuela esa distancia desde el muro.</translation>
    </message>
    <message>
        <source>From one volley of each to its next.</source>
        <translation>De una ráfaga de cada una a la siguiente.</translation>
    </message>
    <message>
        <source>How long their ice forms before it flies.</source>
        <translation>Cuánto tarda su hielo en formarse antes de volar.</translation>
    </message>
    <message>
        <source>How fast it flies.</source>
        <translation>Lo rápido que vuela.</translation>
    </message>
    <message>
        <source>How long parried ice stops the tower or keep that it came from.</source>
        <translation>Cuánto detiene el hielo desviado a la torre o el torreón del que vino.</translation>
    </message>
    <message>
        <source>Monsters neither see nor touch a girl who is in an open locker.</source>
        <translation>Los monstruos no ven ni tocan a una niña que esté en una taquilla abierta.</translation>
    </message>
    <message>
        <source>A girl&apos;s first button throws a marble the way that she faces. Monsters that hear it land go to look, unless they have her in sight.</source>
        <translation>El primer botón de una niña lanza una canica hacia donde mira. Los monstruos que la oyen caer van a mirar, salvo que tengan a la niña a la vista.</translation>
    </message>
    <message>
        <source>How far a marble flies, unless a wall stops it.</source>
        <translation>Lo lejos que vuela una canica, si no la para un muro.</translation>
    </message>
    <message>
        <source>How far away monsters hear it land, through walls too.</source>
        <translation>Desde qué distancia la oyen caer los monstruos, incluso tras los muros.</translation>
    </message>
    <message>
        <source>From one throw to the next.</source>
        <translation>De un lanzamiento al siguiente.</translation>
    </message>
    <message>
        <source>The first to meet the level&apos;s goal wins, or opens its exit if it has one. Clearing the level earns bronze.</source>
        <translation>Quien cumple antes el objetivo del nivel gana, o abre la salida si la hay. Superar el nivel da el bronce.</translation>
    </message>
    <message>
        <source>What wins, in place of the mode&apos;s own way.</source>
        <translation>Con qué se gana, en lugar de como dice el modo.</translation>
    </message>
    <message>
        <source>The meals, length, points or seconds that the goal asks for.</source>
        <translation>Los bocados, la longitud, los puntos o los segundos que pide el objetivo.</translation>
    </message>
    <message>
        <source>The limit of time; 0 is none.</source>
        <translation>El límite de tiempo; 0 es sin límite.</translation>
    </message>
    <message>
        <source>The limit of moves; 0 is none.</source>
        <translation>El límite de movimientos; 0 es sin límite.</translation>
    </message>
    <message>
        <source>The time or score that earns silver; 0 offers none.</source>
        <translation>El tiempo o los puntos que dan la plata; con 0 no hay.</translation>
    </message>
    <message>
        <source>The time or score that earns gold; 0 offers none.</source>
        <translation>El tiempo o los puntos que dan el oro; con 0 no hay.</translation>
    </message>
    <message>
        <source>Clearing the level earns a medal. A twist or another surface switches this off.</source>
        <translation>Superar el nivel da una medalla. Una variante u otra superficie lo desactivan.</translation>
    </message>
    <message>
        <source>Gates are walls while they are shut. Switches and plates work the gates of their colour. A gate never shuts on a body.</source>
        <translation>Las verjas cerradas son muros. Los interruptores y las placas accionan las de su color. Una verja nunca se cierra sobre un cuerpo.</translation>
    </message>
    <message>
        <source>Signs speak to players. They change neither a match nor its table of scores.</source>
        <translation>Los carteles hablan a los jugadores. No cambian la partida ni su tabla de récords.</translation>
    </message>
    <message>
        <source>A level with zones, spawners or trails gets new food only from those.</source>
        <translation>Un nivel con zonas, comederos o rastros solo recibe comida nueva de ellos.</translation>
    </message>
    <message>
        <source>Golden apples lie all over the board. Each gives one cell and one point, and is replaced at once.</source>
        <translation>Hay manzanas doradas por todo el tablero. Cada una da una casilla y un punto, y se repone enseguida.</translation>
    </message>
    <message>
        <source>There is a golden apple for this much floor, and 3 to 500 in all.</source>
        <translation>Hay una manzana dorada por esta cantidad de suelo, y de 3 a 500 en total.</translation>
    </message>
    <message>
        <source>Pairs of warps are added at random, where there is a clear run out of them.</source>
        <translation>Se añaden pares de túneles al azar, donde haya vía libre al salir.</translation>
    </message>
    <message>
        <source>Warps are added up to this many pairs.</source>
        <translation>Se añaden túneles hasta este número de pares.</translation>
    </message>
    <message>
        <source>Food wanders from cell to cell, and turns at whatever is in its way. That of spawners and trails stays.</source>
        <translation>La comida va de casilla en casilla y gira ante cualquier obstáculo. La de comederos y rastros no se mueve.</translation>
    </message>
    <message>
        <source>How fast food wanders.</source>
        <translation>Lo rápido que se mueve la comida.</translation>
    </message>
    <message>
        <source>Toadstools come and go, some of them beside food, and never close to a head. They do not kill.</source>
        <translation>Las setas venenosas van y vienen, algunas junto a la comida y nunca cerca de una cabeza. No matan.</translation>
    </message>
    <message>
        <source>There is a toadstool for this much floor, and 2 to 100 in all.</source>
        <translation>Hay una seta por esta cantidad de suelo, y de 2 a 100 en total.</translation>
    </message>
    <message>
        <source>How long a toadstool stands, on average.</source>
        <translation>Cuánto dura una seta, de media.</translation>
    </message>
    <message>
        <source>The points and cells that a toadstool costs.</source>
        <translation>Los puntos y las casillas que cuesta una seta.</translation>
    </message>
    <message>
        <source>Power-ups with a badge appear on a timer. Each gives a cell, a point, and its power in place of any other. A power whose time is set to 0 never appears.</source>
        <translation>Cada cierto tiempo aparecen potenciadores con insignia. Cada uno da una casilla, un punto y su poder, que sustituye a cualquier otro. Un poder con duración 0 nunca aparece.</translation>
    </message>
    <message>
        <source>From one new power to the next.</source>
        <translation>De un poder nuevo al siguiente.</translation>
    </message>
    <message>
        <source>How long a power lies.</source>
        <translation>Cuánto dura un poder en el suelo.</translation>
    </message>
    <message>
        <source>A shield turns its snake away from one crash.</source>
        <translation>Un escudo libra a su serpiente de un choque.</translation>
    </message>
    <message>
        <source>A ghost passes through bodies and monsters.</source>
        <translation>Un fantasma atraviesa cuerpos y monstruos.</translation>
    </message>
    <message>
        <source>A magnet pulls in the food within 7 cells.</source>
        <translation>Un imán atrae la comida a 7 casillas o menos.</translation>
    </message>
    <message>
        <source>Slow time leaves its snake 70% of its speed, and all others 45%.</source>
        <translation>El tiempo lento deja a su serpiente al 70 % de su velocidad, y a las demás al 45 %.</translation>
    </message>
    <message>
        <source>With cut, running into a body cuts that off there.</source>
        <translation>Con corte, chocar con un cuerpo lo corta por ahí.</translation>
    </message>
    <message>
        <source>Each player has a twin on the opposite side of the board, which makes the opposite moves. Its meals count for the player, and its body kills like any other. After a crash it is away for 3 seconds. Girls and serpents get none.</source>
        <translation>Cada jugador tiene una gemela al otro lado del tablero, que hace los movimientos opuestos. Sus bocados cuentan para el jugador, y su cuerpo mata como cualquier otro. Tras un choque desaparece 3 segundos. Las niñas y las sierpes no tienen.</translation>
    </message>
    <message>
        <source>At each meal a player&apos;s head and tail change places, unless the tail is shut in. The first move afterwards turns away from a crash.</source>
        <translation>Con cada bocado, la cabeza y la cola de un jugador se intercambian, salvo que la cola esté encerrada. El primer movimiento después esquiva un choque.</translation>
    </message>
    <message>
        <source>A snake stands this long after a swap, so that its head can be found.</source>
        <translation>Una serpiente espera este tiempo tras el cambio, para poder encontrar su cabeza.</translation>
    </message>
    <message>
        <source>Meals make a player&apos;s tail shed skin, which is harmless until it turns to stone. Like a rising wall, no stone forms just ahead of a head or splits the floor.</source>
        <translation>Los bocados hacen que la cola de un jugador mude piel, inofensiva hasta que se vuelve piedra. Como con los muros que surgen, no se forma piedra justo ante una cabeza ni donde partiría el suelo.</translation>
    </message>
    <message>
        <source>A player sheds skin by eating this many.</source>
        <translation>Un jugador muda la piel al comer esta cantidad.</translation>
    </message>
    <message>
        <source>How much skin the tail leaves.</source>
        <translation>Cuánta piel deja la cola.</translation>
    </message>
    <message>
        <source>From shedding to stone.</source>
        <translation>Desde la muda hasta la piedra.</translation>
    </message>
    <message>
        <source>Walls close in ring by ring, each after a warning, until no floor is left and the round is over. A rising ring kills a head and cuts off a tail. A cube closes towards the middle of its front.</source>
        <translation>Los muros avanzan anillo a anillo, cada uno tras un aviso, hasta que no queda suelo y acaba la ronda. Un anillo que surge mata una cabeza y corta una cola. Un cubo se cierra hacia el centro de su cara delantera.</translation>
    </message>
    <message>
        <source>From the start of a round to the first warning.</source>
        <translation>Desde el comienzo de una ronda hasta el primer aviso.</translation>
    </message>
    <message>
        <source>From then until no floor is left. A vast map takes longer, since at most 600 cells close in a second.</source>
        <translation>Desde entonces hasta que no queda suelo. Un mapa enorme tarda más, pues se cierran como máximo 600 casillas por segundo.</translation>
    </message>
    <message>
        <source>From a ring&apos;s announcement to its rising.</source>
        <translation>Desde el aviso de un anillo hasta que surge.</translation>
    </message>
    <message>
        <source>Heads steer at any angle, and leave lasting trails with short gaps. Any trail or wall kills.</source>
        <translation>Las cabezas giran en cualquier ángulo y dejan estelas permanentes con huecos cortos. Toda estela o muro mata.</translation>
    </message>
    <message>
        <source>The radius of the tightest curve.</source>
        <translation>El radio de la curva más cerrada.</translation>
    </message>
    <message>
        <source>The mean time from one gap in a trail to the next. 0 leaves no gaps.</source>
        <translation>El tiempo medio de un hueco de la estela al siguiente. Con 0 no hay huecos.</translation>
    </message>
    <message>
        <source>How long a gap is. A fat trail has longer ones.</source>
        <translation>Lo que mide un hueco. En una estela gruesa son más largos.</translation>
    </message>
    <message>
        <source>Pick-ups make the taker fast, slow or thin, or its opponents fast, slow or fat. Others make either turn at right angles, or wipe every trail away. A head keeps only the latest effect.</source>
        <translation>Los bonus hacen a quien los recoge rápido, lento o fino, o a sus rivales rápidos, lentos o gruesos. Otros obligan a uno u otros a girar en ángulo recto, o borran todas las estelas. Una cabeza solo conserva el último efecto.</translation>
    </message>
    <message>
        <source>The most pick-ups that lie about at a time.</source>
        <translation>El máximo de bonus a la vez.</translation>
    </message>
    <message>
        <source>From one new pick-up to the next.</source>
        <translation>De un bonus nuevo al siguiente.</translation>
    </message>
    <message>
        <source>How long a pick-up acts.</source>
        <translation>Cuánto dura el efecto de un bonus.</translation>
    </message>
    <message>
        <source>Each death gives every surviving opponent a point, and a round lasts until one seat or team is left. Whoever then leads, and has enough points, wins. Alone, each second scores a point.</source>
        <translation>Cada muerte da un punto a cada rival vivo, y una ronda dura hasta que queda un jugador o equipo. Gana quien entonces vaya en cabeza con puntos suficientes. A solas, cada segundo da un punto.</translation>
    </message>
    <message>
        <source>A match is played to this many points for each seat but one.</source>
        <translation>Una partida se juega a estos puntos por cada rival.</translation>
    </message>
    <message>
        <source>A further kind of food, which is drawn as often as each of the others.</source>
        <translation>Otro tipo de comida, que sale tan a menudo como cada uno de los demás.</translation>
    </message>
    <message>
        <source>Growth from it.</source>
        <translation>Crecimiento que da.</translation>
    </message>
    <message>
        <source>How long it lasts.</source>
        <translation>Cuánto dura.</translation>
    </message>
    <message>
        <source>Its picture.</source>
        <translation>Su imagen.</translation>
    </message>
    <message>
        <source>It opens the doors of its colour. The exit needs every key.</source>
        <translation>Abre las puertas de su color. La salida exige todas las llaves.</translation>
    </message>
    <message>
        <source>Keys, switches and plates open only what has their colour.</source>
        <translation>Las llaves, los interruptores y las placas solo abren lo que tiene su color.</translation>
    </message>
    <message>
        <source>A wall on a floor cell, until someone walks up to it with its key.</source>
        <translation>Un muro sobre una casilla de suelo, hasta que alguien se acerca con su llave.</translation>
    </message>
    <message>
        <source>Stepping on it wins, once every key is found.</source>
        <translation>Quien la pisa gana, una vez encontradas todas las llaves.</translation>
    </message>
    <message>
        <source>A ghost, runner, glower, hound, or one of the level&apos;s own kinds. Its cell is its start and post.</source>
        <translation>Un fantasma, corredor, acechador, sabueso o un tipo propio del nivel. Su casilla es su inicio y su puesto.</translation>
    </message>
    <message>
        <source>How it goes through its waypoints: at random if its kind wanders, or in order from its post.</source>
        <translation>Cómo recorre sus puntos de ruta: al azar si su tipo deambula, o en orden desde su puesto.</translation>
    </message>
    <message>
        <source>How long it stands at each waypoint. The usual time is `waypoint-time`.</source>
        <translation>Cuánto se queda en cada punto de ruta. Lo habitual es la «pausa en ruta».</translation>
    </message>
    <message>
        <source>While it does not chase.</source>
        <translation>Mientras no persigue.</translation>
    </message>
    <message>
        <source>While it chases.</source>
        <translation>Mientras persigue.</translation>
    </message>
    <message>
        <source>How far it sees.</source>
        <translation>Hasta dónde ve.</translation>
    </message>
    <message>
        <source>How close prey must come to rouse it, if it lurks.</source>
        <translation>Cuánto debe acercarse una presa para despertarlo, si acecha.</translation>
    </message>
    <message>
        <source>The width of its sight, until it hunts. Players see a cone below 360.</source>
        <translation>La amplitud de su vista, hasta que persigue. Por debajo de 360, los jugadores ven un cono.</translation>
    </message>
    <message>
        <source>Its colour.</source>
        <translation>Su color.</translation>
    </message>
    <message>
        <source>A combination of behaviours. One that has the name of a built-in kind replaces it.</source>
        <translation>Una combinación de conductas. Si lleva el nombre de un tipo incluido, lo sustituye.</translation>
    </message>
    <message>
        <source>It walks to waypoints drawn at random.</source>
        <translation>Va a puntos de ruta elegidos al azar.</translation>
    </message>
    <message>
        <source>It heads for where its prey was last seen, or was howled at.</source>
        <translation>Va adonde se vio a su presa por última vez, o donde le aullaron.</translation>
    </message>
    <message>
        <source>It heeds no howl, and no prey beyond its reach, and returns to its post.</source>
        <translation>Ignora los aullidos y las presas fuera de su alcance, y vuelve a su puesto.</translation>
    </message>
    <message>
        <source>It howls at its prey, which calls the others.</source>
        <translation>Aúlla a su presa, y eso llama a los demás.</translation>
    </message>
    <message>
        <source>It falls to a loop or a charge.</source>
        <translation>Cae con un lazo o una embestida.</translation>
    </message>
    <message>
        <source>Its side. It stands round its cell, and further east and south if this is even.</source>
        <translation>Su lado. Se alza en torno a su casilla, y más al este y al sur si es par.</translation>
    </message>
    <message>
        <source>It falls only to a loop.</source>
        <translation>Solo cae con un lazo.</translation>
    </message>
    <message>
        <source>A stone building of 3 cells a side, which fires a fan of ice.</source>
        <translation>Un edificio de piedra de 3 casillas de lado, que dispara un abanico de hielo.</translation>
    </message>
    <message>
        <source>A stone building of 7 cells a side. It answers each loop with a ring of ice, and then fires wider fans.</source>
        <translation>Un edificio de piedra de 7 casillas de lado. Responde a cada lazo con un anillo de hielo, y luego dispara abanicos más anchos.</translation>
    </message>
    <message>
        <source>How many loops bring it down.</source>
        <translation>Cuántos lazos lo derriban.</translation>
    </message>
    <message>
        <source>It stands on a floor cell. A girl hides by stepping into it.</source>
        <translation>Está sobre una casilla de suelo. Una niña se esconde entrando en ella.</translation>
    </message>
    <message>
        <source>A wall while it is shut. Switches and plates of its colour work it.</source>
        <translation>Un muro mientras está cerrada. La accionan los interruptores y las placas de su color.</translation>
    </message>
    <message>
        <source>It stands open at first.</source>
        <translation>Empieza abierta.</translation>
    </message>
    <message>
        <source>It holds the gates of its colour open while a body lies on it.</source>
        <translation>Mantiene abiertas las verjas de su color mientras haya un cuerpo encima.</translation>
    </message>
    <message>
        <source>A head that enters it opens the shut gates of its colour, and shuts the open ones.</source>
        <translation>Una cabeza que lo pisa abre las verjas cerradas de su color y cierra las abiertas.</translation>
    </message>
    <message>
        <source>It shows its text when a head comes near, and is in nobody&apos;s way.</source>
        <translation>Muestra su texto cuando se acerca una cabeza, y no estorba a nadie.</translation>
    </message>
    <message>
        <source>How near a head must come, with no wall between.</source>
        <translation>Cuánto debe acercarse una cabeza, sin muros en medio.</translation>
    </message>
    <message>
        <source>Random food appears only in zones. One is the rectangle round its cell and its corners, or without corners, five cells square.</source>
        <translation>La comida al azar solo aparece en zonas. Una zona es el rectángulo que abarca su casilla y sus esquinas o, sin esquinas, un cuadrado de cinco casillas.</translation>
    </message>
    <message>
        <source>A food lies on it, and comes back after each meal.</source>
        <translation>Tiene una comida encima, que vuelve tras cada bocado.</translation>
    </message>
    <message>
        <source>From a meal to the next food.</source>
        <translation>De un bocado a la siguiente comida.</translation>
    </message>
    <message>
        <source>One food at a time: first on its cell, and then on each further place in order.</source>
        <translation>Una comida cada vez: primero en su casilla y luego en cada lugar, por orden.</translation>
    </message>
    <message>
        <source>After the last place it begins again.</source>
        <translation>Tras el último lugar vuelve a empezar.</translation>
    </message>
    <message>
        <source>Bare floor, and one start.</source>
        <translation>Suelo vacío y un inicio.</translation>
    </message>
    <message>
        <source>Winding passages, without dead ends.</source>
        <translation>Pasillos sinuosos, sin callejones sin salida.</translation>
    </message>
    <message>
        <source>Rooms and halls, each with two ways out.</source>
        <translation>Salas y pasillos, cada uno con dos salidas.</translation>
    </message>
    <message>
        <source>Blocks and bars, with room to pass between.</source>
        <translation>Bloques y barras, con sitio para pasar.</translation>
    </message>
    <message>
        <source>The map that this mode makes for itself.</source>
        <translation>El mapa que este modo genera por sí mismo.</translation>
    </message>
    <message>
        <source>Open ground. Paint it to clear a way.</source>
        <translation>Terreno libre. Píntalo para abrir paso.</translation>
    </message>
    <message>
        <source>It blocks the way. Paint it with any tool.</source>
        <translation>Corta el paso. Se pinta con cualquier herramienta.</translation>
    </message>
    <message>
        <source>Nothing enters it against its arrow.</source>
        <translation>Nada entra contra su flecha.</translation>
    </message>
    <message>
        <source>Nothing turns on it.</source>
        <translation>Sobre él nada gira.</translation>
    </message>
    <message>
        <source>A head on it goes 60% faster.</source>
        <translation>Una cabeza encima va un 60 % más rápido.</translation>
    </message>
    <message>
        <source>A head on it goes at half speed.</source>
        <translation>Una cabeza encima va a media velocidad.</translation>
    </message>
    <message>
        <source>They rise on a steady beat, and then kill a head.</source>
        <translation>Suben a ritmo constante, y entonces matan una cabeza.</translation>
    </message>
    <message>
        <source>Spikes that rise while the others are down.</source>
        <translation>Pinchos que suben cuando los otros están abajo.</translation>
    </message>
    <message>
        <source>It becomes a pit behind the tail.</source>
        <translation>Se vuelve foso tras la cola.</translation>
    </message>
    <message>
        <source>It is as deadly as a wall, but hides nothing.</source>
        <translation>Es tan mortal como un muro, pero no oculta nada.</translation>
    </message>
    <message>
        <source>Decoration. It plays as plain floor.</source>
        <translation>Adorno. Se juega como suelo normal.</translation>
    </message>
    <message>
        <source>Decoration. It plays as a plain wall.</source>
        <translation>Adorno. Se juega como un muro normal.</translation>
    </message>
    <message>
        <source>The side of one cell.</source>
        <translation>El lado de una casilla.</translation>
    </message>
    <message>
        <source>A cell that is less bright than this is a wall.</source>
        <translation>Una casilla con menos brillo que este es un muro.</translation>
    </message>
    <message>
        <source>Each face shows its name upright, with red at the top left and green at the top right.</source>
        <translation>Cada cara muestra derecho su nombre en inglés, con rojo arriba a la izquierda y verde arriba a la derecha.</translation>
    </message>
    <message>
        <source>The two sides of each edge have the same colour, and fade the same way.</source>
        <translation>Los dos lados de cada arista tienen el mismo color y se difuminan en el mismo sentido.</translation>
    </message>
    <message>
        <source>Red, green, blue and white bands, from the top, each grow brighter to the right.</source>
        <translation>Desde arriba, franjas roja, verde, azul y blanca, cada una más brillante hacia la derecha.</translation>
    </message>
    <message>
        <source>Snakes cross every edge without a gap or a jump.</source>
        <translation>Las serpientes cruzan cada arista sin huecos ni saltos.</translation>
    </message>
    <message>
        <source>Every LED is white. This draws the most current.</source>
        <translation>Todos los LED están en blanco. Es lo que más consume.</translation>
    </message>
    <message>
        <source>Cube 64×64, faces in order</source>
        <translation>Cubo 64×64, caras en orden</translation>
    </message>
    <message>
        <source>Cube 64×64, squarewavedot</source>
        <translation>Cubo 64×64, squarewavedot</translation>
    </message>
    <message>
        <source>Cube 64×64, bjoernh</source>
        <translation>Cubo 64×64, bjoernh</translation>
    </message>
    <message>
        <source>Cube 64×64, three chains</source>
        <translation>Cubo 64×64, tres cadenas</translation>
    </message>
    <message>
        <source>Cube 32×32</source>
        <translation>Cubo 32×32</translation>
    </message>
    <message>
        <source>Cube 16×16, LED strip</source>
        <translation>Cubo 16×16, tira LED</translation>
    </message>
    <message>
        <source>Cube 8×8, LED strip</source>
        <translation>Cubo 8×8, tira LED</translation>
    </message>
    <message>
        <source>Flat 64×64</source>
        <translation>Plano 64×64</translation>
    </message>
    <message>
        <source>Flat 64×32</source>
        <translation>Plano 64×32</translation>
    </message>
    <message>
        <source>Flat 32×32</source>
        <translation>Plano 32×32</translation>
    </message>
    <message>
        <source>Flat 16×16, LED strip</source>
        <translation>Plano 16×16, tira LED</translation>
    </message>
    <message>
        <source>Flat 32×8, LED strip</source>
        <translation>Plano 32×8, tira LED</translation>
    </message>
    <message>
        <source>Adalight (USB serial)</source>
        <translation>Adalight (serie USB)</translation>
    </message>
    <message>
        <source>Art-Net</source>
        <translation>Art-Net</translation>
    </message>
    <message>
        <source>DDP (Falcon Player)</source>
        <translation>DDP (Falcon Player)</translation>
    </message>
    <message>
        <source>Flaschen-Taschen</source>
        <translation>Flaschen-Taschen</translation>
    </message>
    <message>
        <source>HUB75 panels on this computer&apos;s GPIO</source>
        <translation>Paneles HUB75 en el GPIO de este equipo</translation>
    </message>
    <message>
        <source>matrixserver (LED cube)</source>
        <translation>matrixserver (cubo LED)</translation>
    </message>
    <message>
        <source>sACN (E1.31)</source>
        <translation>sACN (E1.31)</translation>
    </message>
    <message>
        <source>WLED</source>
        <translation>WLED</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>This level is too large for a preview.</source>
        <translation>Este nivel es demasiado grande para la vista previa.</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>%1, as it is set up now</source>
        <translation>%1, con los ajustes actuales</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Back to the modes</source>
        <translation>Volver a los modos</translation>
    </message>
</context>
<context>
    <name>IconButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>IniText</name>
    <message>
        <source>a bracket is missing</source>
        <translation>falta un corchete</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>an equals sign is missing</source>
        <translation>falta un signo igual</translation>
    </message>
</context>
<context>
    <name>InputStrip</name>
    <message>
        <source>A bot steers</source>
        <translation>Juega un bot</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>a place is two whole numbers, as in 3, 4</source>
        <translation>una posición son dos números enteros, como 3, 4</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n pieces</source>
        <translation>
            <numerusform>Quitar %n pieza</numerusform>
            <numerusform>Quitar %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Where the first food lies.</source>
        <translation>Donde está la primera comida.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Posición</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here applies to them all.</source>
        <translation>Un cambio aquí se aplica a todas.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Un sentido</translation>
    </message>
    <message>
        <source>Change the warps</source>
        <translation>Cambiar los túneles</translation>
    </message>
    <message>
        <source>Choose for all</source>
        <translation>Elegir para todas</translation>
    </message>
    <message>
        <source>Change the pieces</source>
        <translation>Cambiar las piezas</translation>
    </message>
    <message>
        <source>Type for all</source>
        <translation>Escribir para todas</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where a seat begins.</source>
        <translation>Donde empieza un jugador.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Turn a start</source>
        <translation>Girar un inicio</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Intercambiar puestos</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>Túnel %1</translation>
    </message>
    <message>
        <source>What steps onto one end comes out on the other.</source>
        <translation>Lo que entra por un extremo sale por el otro.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Change a warp</source>
        <translation>Cambiar un túnel</translation>
    </message>
    <message>
        <source>Remove the %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>The route tool (W) adds a point with each click.</source>
        <translation>La herramienta de ruta (W) añade un punto con cada clic.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punto %1</translation>
    </message>
    <message>
        <source>Remove point %1</source>
        <translation>Quitar el punto %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>QR code to join</source>
        <translation>Código QR para unirse</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>KeyHints</name>
    <message>
        <source>Choose what to paint</source>
        <translation>Elegir qué pintar</translation>
    </message>
    <message>
        <source>Inspect or move something</source>
        <translation>Examinar o mover algo</translation>
    </message>
    <message>
        <source>New level, maze, school or town</source>
        <translation>Nuevo nivel, laberinto, escuela o pueblo</translation>
    </message>
    <message>
        <source>Open, or import a Tiled map</source>
        <translation>Abrir, o importar de Tiled</translation>
    </message>
    <message>
        <source>Resize, or make a torus or cube</source>
        <translation>Cambiar tamaño, o hacer toro o cubo</translation>
    </message>
    <message>
        <source>Save, and find it in Play</source>
        <translation>Guardar, y encontrarlo en Jugar</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>Todas las teclas</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Keys go by their place on the keyboard. Alone, you can use either of the first two rows.</source>
        <translation>Cuenta la posición de la tecla en el teclado. A solas puedes usar cualquiera de las dos primeras filas.</translation>
    </message>
    <message>
        <source>With several: flat or 3D</source>
        <translation>En grupo: plano o 3D</translation>
    </message>
    <message>
        <source>With several: LED dots</source>
        <translation>En grupo: puntos LED</translation>
    </message>
    <message>
        <source>With several: bot steers</source>
        <translation>En grupo: juega un bot</translation>
    </message>
    <message>
        <source>With several: hold to restart</source>
        <translation>En grupo: reiniciar (mantener)</translation>
    </message>
    <message>
        <source>Restore the standard keys</source>
        <translation>Restaurar las teclas estándar</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>In the whole window</source>
        <translation>En toda la ventana</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This whole catalogue was translated by an AI model. No native speaker has checked it.</translatorcomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>This holds from the next start.</source>
        <translation>Se aplica al volver a abrir Coil.</translation>
    </message>
    <message>
        <source>Translated by an AI model.</source>
        <translation>Traducido por un modelo de IA.</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>LedPage</name>
    <message>
        <source>Save a copy of the rig</source>
        <translation>Guardar una copia del montaje</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Abrir un montaje</translation>
    </message>
    <message>
        <source>Connect or disconnect</source>
        <translation>Conectar o desconectar</translation>
    </message>
</context>
<context>
    <name>LedReadings</name>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>perdidos</translation>
    </message>
    <message>
        <source>%1 A</source>
        <translation>%1 A</translation>
    </message>
    <message>
        <source>dimmed to %1%</source>
        <translation>atenuado al %1 %</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimado</translation>
    </message>
</context>
<context>
    <name>LedSide</name>
    <message>
        <source>Rig</source>
        <translation>Montaje</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Rig files</source>
        <translation>Archivos de montaje</translation>
    </message>
    <message>
        <source>Open a rig…</source>
        <translation>Abrir un montaje…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Lights one panel at a time, and asks what you see</source>
        <translation>Enciende los paneles uno a uno y te pregunta qué ves</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
</context>
<context>
    <name>LedSources</name>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
</context>
<context>
    <name>LessonCards</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>It chases what it sees, but slowly. Get away, and turn a corner.</source>
        <translation>Persigue lo que ve, pero despacio. Aléjate y dobla una esquina.</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Once it has seen you it is fast. Turn back at once, and get out of its sight.</source>
        <translation>Cuando te ve, es rápido. Da la vuelta enseguida y sal de su vista.</translation>
    </message>
    <message>
        <source>Glower</source>
        <translation>Acechador</translation>
    </message>
    <message>
        <source>It guards its post, and wakes when you come close. Lure it off, and go round.</source>
        <translation>Guarda su puesto y despierta si te acercas. Atráelo lejos y rodéalo.</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Sabueso</translation>
    </message>
    <message>
        <source>It never chases, but its howl calls the others. Leave the place where it saw you.</source>
        <translation>Nunca persigue, pero su aullido llama a los demás. Vete de donde te vio.</translation>
    </message>
    <message>
        <source>Cone of sight</source>
        <translation>Cono de visión</translation>
    </message>
    <message>
        <source>This monster sees only what is in its cone. Watch its round, and pass behind it.</source>
        <translation>Este monstruo solo ve lo que hay en su cono. Observa su ronda y pasa por detrás.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>A key opens the doors that have its colour and sign. The exit needs every key.</source>
        <translation>Una llave abre las puertas de su color y su símbolo. La salida exige todas las llaves.</translation>
    </message>
    <message>
        <source>Open locker</source>
        <translation>Taquilla abierta</translation>
    </message>
    <message>
        <source>Step in to hide. No monster can see or touch you until you step out.</source>
        <translation>Entra para esconderte. Ningún monstruo te ve ni te toca hasta que salgas.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Canicas</translation>
    </message>
    <message>
        <source>Throw one the way you face. Monsters nearby go to see what made the noise.</source>
        <translation>Lanza una hacia donde miras. Los monstruos cercanos irán a ver qué ha sonado.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Lazos</translation>
    </message>
    <message>
        <source>Circle round and touch your own body. Everything inside burns.</source>
        <translation>Da una vuelta y toca tu propio cuerpo. Todo lo de dentro arde.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>A charge smashes wood, but only a loop brings down stone.</source>
        <translation>Una embestida rompe la madera, pero solo un lazo derriba la piedra.</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>Aldeanos</translation>
    </message>
    <message>
        <source>They aim, and then throw ice. Parry to send it back.</source>
        <translation>Apuntan y luego lanzan hielo. Desvíalo para devolvérselo.</translation>
    </message>
    <message>
        <source>Ice tower</source>
        <translation>Torre de hielo</translation>
    </message>
    <message>
        <source>It fires fans of ice. Parry a shard to silence it, and then loop it.</source>
        <translation>Dispara abanicos de hielo. Desvía una esquirla para acallarla y luego enlázala.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Torreón</translation>
    </message>
    <message>
        <source>It takes a loop for each crystal, and answers with a ring of ice. Be ready to parry.</source>
        <translation>Exige un lazo por cristal y responde con un anillo de hielo. Prepárate para desviar.</translation>
    </message>
    <message>
        <source>Broken tail</source>
        <translation>Cola rota</translation>
    </message>
    <message>
        <source>Touch any part of it before it fades, and you get all of it back.</source>
        <translation>Toca cualquier trozo antes de que se desvanezca y la recuperas entera.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Verjas</translation>
    </message>
    <message>
        <source>A shut gate is a wall. Find what has its colour and sign to open it.</source>
        <translation>Una verja cerrada es un muro. Para abrirla, busca lo que tenga su color y su símbolo.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Cross it to open the shut gates of its colour, and to shut the open ones.</source>
        <translation>Crúzalo para abrir las verjas cerradas de su color y cerrar las abiertas.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Its gates stay open only while a body lies on it. A longer one reaches further.</source>
        <translation>Sus verjas solo siguen abiertas mientras haya un cuerpo encima. Uno más largo llega más lejos.</translation>
    </message>
    <message>
        <source>One-way tiles</source>
        <translation>Sentido único</translation>
    </message>
    <message>
        <source>Nothing gets in against the arrow. Go with it, or across it.</source>
        <translation>Nada entra contra la flecha. Síguela o crúzala.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>You cannot turn on it. Line up before you slide.</source>
        <translation>Sobre él no puedes girar. Alinéate antes de resbalar.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>They glow, and then they rise. Get your head across first; the rest of you is safe.</source>
        <translation>Primero brillan y luego suben. Pasa antes la cabeza; el resto está a salvo.</translation>
    </message>
    <message>
        <source>Crumbling floor</source>
        <translation>Suelo frágil</translation>
    </message>
    <message>
        <source>It falls away behind you, so you can cross it only once.</source>
        <translation>Se hunde tras de ti, así que solo puedes cruzarlo una vez.</translation>
    </message>
    <message>
        <source>Fast floor</source>
        <translation>Suelo rápido</translation>
    </message>
    <message>
        <source>You speed up while your head is on it.</source>
        <translation>Aceleras mientras tu cabeza está encima.</translation>
    </message>
    <message>
        <source>Slow floor</source>
        <translation>Suelo lento</translation>
    </message>
    <message>
        <source>You go at half speed while your head is on it.</source>
        <translation>Vas a media velocidad mientras tu cabeza está encima.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Comedero</translation>
    </message>
    <message>
        <source>Food keeps appearing here, so come back for more.</source>
        <translation>Aquí sigue apareciendo comida, así que vuelve a por más.</translation>
    </message>
    <message>
        <source>Food trail</source>
        <translation>Rastro de comida</translation>
    </message>
    <message>
        <source>Food comes in order. This mark shows where the next will lie.</source>
        <translation>La comida llega en orden. Esta marca indica dónde estará la siguiente.</translation>
    </message>
    <message>
        <source>Food zone</source>
        <translation>Zona de comida</translation>
    </message>
    <message>
        <source>Food appears between these corner marks.</source>
        <translation>La comida aparece entre estas esquinas.</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Túneles</translation>
    </message>
    <message>
        <source>Go into one, and you come out of the other of its colour.</source>
        <translation>Entra en uno y saldrás por el otro de su color.</translation>
    </message>
    <message>
        <source>One-way warps</source>
        <translation>Túneles de un sentido</translation>
    </message>
    <message>
        <source>Go into the swirl, and you come out here. There is no way back.</source>
        <translation>Entra en el remolino y saldrás aquí. No hay vuelta atrás.</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Potenciadores</translation>
    </message>
    <message>
        <source>Each scores a point, and every few bring in a rival.</source>
        <translation>Cada uno da un punto, y cada pocos entra un rival.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>It races to the furthest power-up. Make it crash into you for extra points.</source>
        <translation>Corre hacia el potenciador más lejano. Haz que choque contigo para ganar más puntos.</translation>
    </message>
    <message>
        <source>Rising wall</source>
        <translation>Muro emergente</translation>
    </message>
    <message>
        <source>A wall is about to rise on the flashing cell.</source>
        <translation>Va a surgir un muro en la casilla que parpadea.</translation>
    </message>
    <message>
        <source>Food that runs out</source>
        <translation>Comida que caduca</translation>
    </message>
    <message>
        <source>Reach it before its ring drains. The shorter it lasts, the more it is worth.</source>
        <translation>Llega antes de que se vacíe su anillo. Cuanto menos dura, más vale.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>A snake that runs into you gives you part of its length.</source>
        <translation>La serpiente que choca contigo te da parte de su longitud.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Seta venenosa</translation>
    </message>
    <message>
        <source>It does not kill, but it costs points and length. Go round it.</source>
        <translation>No mata, pero cuesta puntos y longitud. Esquívala.</translation>
    </message>
    <message>
        <source>Shed skin</source>
        <translation>Piel mudada</translation>
    </message>
    <message>
        <source>It is harmless now, and will be stone in a moment.</source>
        <translation>Ahora es inofensiva, pero enseguida será piedra.</translation>
    </message>
    <message>
        <source>Mirrored twin</source>
        <translation>Gemela espejo</translation>
    </message>
    <message>
        <source>It makes the opposite of each move, and eats for you. Its body kills.</source>
        <translation>Hace lo contrario que tú y come por ti. Su cuerpo mata.</translation>
    </message>
    <message>
        <source>Heads and tails</source>
        <translation>Cabeza y cola</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head. Look there before you eat.</source>
        <translation>Con cada bocado tu cola pasa a ser tu cabeza. Mírala antes de comer.</translation>
    </message>
    <message>
        <source>Shrinking arena</source>
        <translation>Arena menguante</translation>
    </message>
    <message>
        <source>The flashing ring is about to be wall. Head for the middle.</source>
        <translation>El anillo que parpadea va a ser muro. Ve hacia el centro.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>It turns you away from one crash.</source>
        <translation>Te libra de un choque.</translation>
    </message>
    <message>
        <source>Ghost power</source>
        <translation>Poder fantasma</translation>
    </message>
    <message>
        <source>For a while you pass through bodies and monsters, but not through walls.</source>
        <translation>Durante un rato atraviesas cuerpos y monstruos, pero no muros.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>For a while the food nearby comes to you.</source>
        <translation>Durante un rato la comida cercana viene hacia ti.</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>Tiempo lento</translation>
    </message>
    <message>
        <source>For a while you go slower, and the other snakes slower still.</source>
        <translation>Durante un rato vas más despacio, y las demás serpientes aún más.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>For a while you cut off any body that you run into, even your own.</source>
        <translation>Durante un rato cortas cualquier cuerpo con el que choques, incluso el tuyo.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Hold left or right to curve. Every trail kills, but you can slip through its gaps.</source>
        <translation>Mantén izquierda o derecha para girar. Toda estela mata, pero puedes colarte por sus huecos.</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Round ones act on you, and spiky ones on the others. The square one wipes all trails.</source>
        <translation>Los redondos te afectan a ti y los puntiagudos a los demás. El cuadrado borra todas las estelas.</translation>
    </message>
</context>
<context>
    <name>LevelBar</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Choose it, and set up the match (Space)</source>
        <translation>Elegirlo y preparar la partida (Espacio)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
</context>
<context>
    <name>LevelCanvas</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Nudge the selection</source>
        <translation>Desplazar la selección</translation>
    </message>
    <message>
        <source>Hold to drag the view</source>
        <translation>Mantener para arrastrar la vista</translation>
    </message>
</context>
<context>
    <name>LevelFitQuestion</name>
    <message>
        <source>This level does not fit your LEDs</source>
        <translation>Este nivel no encaja en tus LED</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jugar este nivel</translation>
    </message>
    <message>
        <source>Generate a map</source>
        <translation>Generar un mapa</translation>
    </message>
</context>
<context>
    <name>LevelGrid</name>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Daily %1</source>
        <translation>Nivel diario %1</translation>
    </message>
    <message>
        <source>Generated map</source>
        <translation>Mapa generado</translation>
    </message>
    <message>
        <source>Lawn</source>
        <comment>classic</comment>
        <translation>Césped</translation>
    </message>
    <message>
        <source>An open lawn: just the snake, the apple and the fence.</source>
        <translation>Un césped abierto: solo la serpiente, la manzana y la valla.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <comment>classic</comment>
        <translation>Fruta caída</translation>
    </message>
    <message>
        <source>A trail of apples. Eat them in turn; a ring shows where the next will fall.</source>
        <translation>Un rastro de manzanas. Cómelas en orden; un anillo indica dónde caerá la siguiente.</translation>
    </message>
    <message>
        <source>Turn early: the ring shows where the next apple falls.</source>
        <translation>Gira pronto: el anillo indica dónde cae la próxima manzana.</translation>
    </message>
    <message>
        <source>Turnstiles</source>
        <comment>classic</comment>
        <translation>Torniquetes</translation>
    </message>
    <message>
        <source>Arrows. The four beds can only be visited clockwise, so clear each one before you leave it.</source>
        <translation>Flechas. Los cuatro parterres solo se recorren en sentido horario, así que vacía cada uno antes de dejarlo.</translation>
    </message>
    <message>
        <source>An arrow is a wall if you meet it head-on.</source>
        <translation>Una flecha es un muro si la encuentras de frente.</translation>
    </message>
    <message>
        <source>Over the Top</source>
        <comment>classic</comment>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>Edges. Hedges part the four sides of this garden, so the way to the next leads over the top or under the bottom.</source>
        <translation>Aristas. Unos setos separan los cuatro lados de este jardín, así que al siguiente se llega por arriba o por abajo.</translation>
    </message>
    <message>
        <source>The edge of a cube is safe. Keep going.</source>
        <translation>La arista de un cubo es segura. Sigue adelante.</translation>
    </message>
    <message>
        <source>The Potting Sheds</source>
        <comment>classic</comment>
        <translation>Los cobertizos</translation>
    </message>
    <message>
        <source>Switches. One switch opens one shed and shuts the other, and the apples are in both.</source>
        <translation>Interruptores. Uno solo abre un cobertizo y cierra el otro, y hay manzanas en los dos.</translation>
    </message>
    <message>
        <source>Each pass over the switch swaps the two gates.</source>
        <translation>Cada paso por el interruptor alterna las dos verjas.</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <comment>classic</comment>
        <translation>Largo alcance</translation>
    </message>
    <message>
        <source>Plates. A gate stays open only while you lie on its plate, and the second plate is a long way from its gate.</source>
        <translation>Placas. Una verja solo sigue abierta mientras estés sobre su placa, y la segunda placa queda muy lejos de su verja.</translation>
    </message>
    <message>
        <source>A plate holds its gate open while any part of you lies on it.</source>
        <translation>Una placa mantiene abierta su verja mientras tengas algo de ti encima.</translation>
    </message>
    <message>
        <source>Too short for the blue gate? Eat first.</source>
        <translation>¿No llegas a la verja azul? Come primero.</translation>
    </message>
    <message>
        <source>The Frozen Pond</source>
        <comment>classic</comment>
        <translation>El estanque helado</translation>
    </message>
    <message>
        <source>Ice. You cannot turn on it, so line up with an island before you leave the shore.</source>
        <translation>Hielo. Sobre él no puedes girar, así que apunta a una isla antes de dejar la orilla.</translation>
    </message>
    <message>
        <source>On ice you slide straight on.</source>
        <translation>Sobre el hielo resbalas en recto.</translation>
    </message>
    <message>
        <source>The Ice House</source>
        <comment>classic</comment>
        <translation>La nevera</translation>
    </message>
    <message>
        <source>Ice on every edge. Once you slide off a face you cannot turn until the next, so remember where your tail lies.</source>
        <translation>Hielo en cada arista. Al resbalar de una cara no puedes girar hasta la siguiente, así que recuerda dónde tienes la cola.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <comment>classic</comment>
        <translation>Toperas</translation>
    </message>
    <message>
        <source>Crumbling ground. Each bridge bears three crossings, so do not waste one, and never strand yourself.</source>
        <translation>Suelo frágil. Cada puente aguanta tres cruces, así que no malgastes ninguno ni te quedes sin salida.</translation>
    </message>
    <message>
        <source>Cracked ground falls away behind your tail.</source>
        <translation>El suelo agrietado se hunde tras tu cola.</translation>
    </message>
    <message>
        <source>The Knot Garden</source>
        <comment>classic</comment>
        <translation>El jardín de nudos</translation>
    </message>
    <message>
        <source>Room. You will fill half of this little garden, so fold yourself neatly and follow your tail.</source>
        <translation>Espacio. Llenarás la mitad de este jardincito, así que pliégate con orden y sigue tu cola.</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <comment>classic</comment>
        <translation>Siempreverde</translation>
    </message>
    <message>
        <source>The whole garden at once: ice round the sides, crumbling steps to the cellar, and a switch that opens the roof. Grow, and then leave by the top.</source>
        <translation>Todo el jardín a la vez: hielo por los lados, escalones frágiles al sótano y un interruptor que abre el tejado. Crece y sal por arriba.</translation>
    </message>
    <message>
        <source>The switch for these gates is on the far side.</source>
        <translation>El interruptor de estas verjas está en la cara opuesta.</translation>
    </message>
    <message>
        <source>Burrows</source>
        <comment>classic</comment>
        <translation>Madrigueras</translation>
    </message>
    <message>
        <source>A hedged garden. Each burrow comes out in the opposite corner.</source>
        <translation>Un jardín con setos. Cada madriguera sale en la esquina opuesta.</translation>
    </message>
    <message>
        <source>Dice</source>
        <comment>classic</comment>
        <translation>Dado</translation>
    </message>
    <message>
        <source>For a cube of 8×8 LEDs. The pips of a die are its only walls, and the food is often on a side that you cannot see.</source>
        <translation>Para un cubo de 8×8 LED. Los puntos del dado son sus únicos muros, y la comida suele estar en una cara que no ves.</translation>
    </message>
    <message>
        <source>Six Forts</source>
        <comment>classic</comment>
        <translation>Seis fuertes</translation>
    </message>
    <message>
        <source>For a cube of 32×32 LEDs. Each face has a fort with food inside. Spikes guard the gates of the top and the bottom one.</source>
        <translation>Para un cubo de 32×32 LED. Cada cara tiene un fuerte con comida dentro. Hay pinchos en las entradas del de arriba y el de abajo.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <comment>classic</comment>
        <translation>Prado</translation>
    </message>
    <message>
        <source>No fence: leave by one side and come back by the other.</source>
        <translation>Sin valla: sal por un lado y vuelve por el otro.</translation>
    </message>
    <message>
        <source>Parcel</source>
        <comment>classic</comment>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>For a cube of 16×16 LEDs. Two ribbons of fast floor are tied round it, and meet in a bow on top.</source>
        <translation>Para un cubo de 16×16 LED. Lo atan dos cintas de suelo rápido, que se unen arriba en un lazo.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>classic</comment>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>For a matrix of 16×16 LEDs. Four vanes turn round an open middle, and every edge wraps round.</source>
        <translation>Para una matriz de 16×16 LED. Cuatro aspas giran en torno a un centro abierto, y cada borde lleva al opuesto.</translation>
    </message>
    <message>
        <source>Ticker</source>
        <comment>classic</comment>
        <translation>Teletipo</translation>
    </message>
    <message>
        <source>For a matrix of 32×8 LEDs. Every edge wraps round, and the gaps between the dashes are the way from lane to lane.</source>
        <translation>Para una matriz de 32×8 LED. Cada borde lleva al opuesto, y por los huecos entre las rayas se cambia de carril.</translation>
    </message>
    <message>
        <source>Topiary</source>
        <comment>classic</comment>
        <translation>Topiaria</translation>
    </message>
    <message>
        <source>A lawn on all six faces of a cube, with a bush on every corner.</source>
        <translation>Césped en las seis caras de un cubo, con un arbusto en cada esquina.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <comment>rivals</comment>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>An open arena with a bracket in each corner, to trap rivals against.</source>
        <translation>Una arena abierta con una escuadra en cada esquina, para acorralar rivales.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <comment>rivals</comment>
        <translation>Clasificatoria</translation>
    </message>
    <message>
        <source>Rivals. Every third power-up brings in another snake. They are slower than you, and always go for the furthest one.</source>
        <translation>Rivales. Cada tres potenciadores entra otra serpiente. Son más lentas que tú y siempre van a por el más lejano.</translation>
    </message>
    <message>
        <source>Rivals want the power-ups, not you. Just keep off their bodies.</source>
        <translation>Los rivales quieren los potenciadores, no a ti. Basta con evitar sus cuerpos.</translation>
    </message>
    <message>
        <source>Hard Hat</source>
        <comment>rivals</comment>
        <translation>Casco de obra</translation>
    </message>
    <message>
        <source>The shield. A wall rises with every point on this building site, and a shield turns you away from one crash.</source>
        <translation>El escudo. En esta obra surge un muro con cada punto, y un escudo te libra de un choque.</translation>
    </message>
    <message>
        <source>A flashing cell is about to become a wall. Fetch a shield.</source>
        <translation>Una casilla que parpadea va a ser muro. Busca un escudo.</translation>
    </message>
    <message>
        <source>Cut-Off</source>
        <comment>rivals</comment>
        <translation>Encerrona</translation>
    </message>
    <message>
        <source>Traps. A rival that crashes into you is worth five power-ups here, and the two tunnels are the place to shut one in.</source>
        <translation>Trampas. Aquí un rival que choca contigo vale cinco potenciadores, y los dos pasadizos son el sitio para encerrarlo.</translation>
    </message>
    <message>
        <source>Lie across a tunnel, and a rival inside has nowhere to go.</source>
        <translation>Crúzate ante un pasadizo y el rival de dentro no tendrá salida.</translation>
    </message>
    <message>
        <source>Pole to Pole</source>
        <comment>rivals</comment>
        <translation>De polo a polo</translation>
    </message>
    <message>
        <source>Fast lanes. Power-ups appear only on the top and the bottom. Take a lane, and reach the far side before the rivals do.</source>
        <translation>Carriles rápidos. Los potenciadores solo salen arriba y abajo. Toma un carril y llega al otro lado antes que los rivales.</translation>
    </message>
    <message>
        <source>The lane beside you is the quick way up and down.</source>
        <translation>El carril de al lado es la vía rápida para subir y bajar.</translation>
    </message>
    <message>
        <source>Live Wires</source>
        <comment>rivals</comment>
        <translation>Alta tensión</translation>
    </message>
    <message>
        <source>Spikes, and slow time to get through them. They warn before they rise, and harm only a head.</source>
        <translation>Pinchos, y tiempo lento para pasarlos. Avisan antes de subir y solo dañan la cabeza.</translation>
    </message>
    <message>
        <source>Circle until the spikes sink, and then cross.</source>
        <translation>Da vueltas hasta que bajen los pinchos y entonces cruza.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <comment>rivals</comment>
        <translation>Piedra imán</translation>
    </message>
    <message>
        <source>The magnet. Each side keeps its power-ups in a ring of spikes. Brave them, or fetch a magnet and pull the prize out.</source>
        <translation>El imán. Cada cara guarda sus potenciadores en un anillo de pinchos. Atrévete, o busca un imán y saca el premio.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <comment>rivals</comment>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>Ghost and cut. The streets wrap round and are jammed with long rivals: pass through them, or bite them short.</source>
        <translation>Fantasma y corte. Las calles no tienen borde y están atascadas de rivales largos: atraviésalos o acórtalos a mordiscos.</translation>
    </message>
    <message>
        <source>With a badge, a body in your way is no longer the end.</source>
        <translation>Con una insignia, un cuerpo en tu camino ya no es el fin.</translation>
    </message>
    <message>
        <source>Closing Time</source>
        <comment>rivals</comment>
        <translation>Hora de cerrar</translation>
    </message>
    <message>
        <source>The shrinking arena. Every power-up scores, but makes you longer and brings in company, and the room is running out.</source>
        <translation>La arena menguante. Cada potenciador puntúa, pero te alarga y trae compañía, y el espacio se acaba.</translation>
    </message>
    <message>
        <source>Inside Job</source>
        <comment>rivals</comment>
        <translation>Desde dentro</translation>
    </message>
    <message>
        <source>Keys. Each opens the vault on another face, while rivals crowd the doors. Score enough, and leave by the roof.</source>
        <translation>Llaves. Cada una abre la cámara de otra cara, mientras los rivales se agolpan en las puertas. Puntúa lo suficiente y sal por el tejado.</translation>
    </message>
    <message>
        <source>Grand Final</source>
        <comment>rivals</comment>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Every power, and you will need them: a fast lane round the middle, spikes, rising walls, and rivals that keep on coming.</source>
        <translation>Todos los poderes, y los necesitarás: un carril rápido en torno al centro, pinchos, muros que surgen y rivales sin parar.</translation>
    </message>
    <message>
        <source>Freeway</source>
        <comment>rivals</comment>
        <translation>Autopista</translation>
    </message>
    <message>
        <source>A quick arena that wraps round, with chevrons to weave between.</source>
        <translation>Una arena rápida y sin bordes, con cuñas entre las que zigzaguear.</translation>
    </message>
    <message>
        <source>Heist</source>
        <comment>rivals</comment>
        <translation>El golpe</translation>
    </message>
    <message>
        <source>Each key opens the vault that holds the next, and the exit lies in the last. Only the points that you get out with earn a medal.</source>
        <translation>Cada llave abre la cámara que guarda la siguiente, y la salida está en la última. Solo dan medalla los puntos con los que escapes.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <comment>rivals</comment>
        <translation>Reactor</translation>
    </message>
    <message>
        <source>A core on each side, and an open cage on the top and the bottom.</source>
        <translation>Un núcleo en cada lado, y una jaula abierta arriba y abajo.</translation>
    </message>
    <message>
        <source>Switchyard</source>
        <comment>rivals</comment>
        <translation>Patio de maniobras</translation>
    </message>
    <message>
        <source>Sidings to cut rivals off in. Each warp comes out in the opposite corner.</source>
        <translation>Vías muertas donde encerrar rivales. Cada túnel sale en la esquina opuesta.</translation>
    </message>
    <message>
        <source>Glide</source>
        <comment>glide</comment>
        <translation>Planeo</translation>
    </message>
    <message>
        <source>An open hall with cut corners, and all the room that a ribbon could want.</source>
        <translation>Una sala abierta de esquinas cortadas, con todo el espacio que una cinta pueda desear.</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <comment>glide</comment>
        <translation>El ocho</translation>
    </message>
    <message>
        <source>Gliding. The ribbon turns anywhere, not only on the grid. Follow the berries round the two islands.</source>
        <translation>Planear. La cinta gira en cualquier punto, no solo en la cuadrícula. Sigue las bayas alrededor de las dos islas.</translation>
    </message>
    <message>
        <source>A near miss still counts: the ribbon only has to touch a berry.</source>
        <translation>Un roce también cuenta: a la cinta le basta con tocar la baya.</translation>
    </message>
    <message>
        <source>Shooting Stars</source>
        <comment>glide</comment>
        <translation>Estrellas fugaces</translation>
    </message>
    <message>
        <source>Food that runs out. A star is worth five berries but fades first, so choose what you can still reach.</source>
        <translation>Comida que caduca. Una estrella vale cinco bayas, pero se apaga antes, así que elige lo que aún puedas alcanzar.</translation>
    </message>
    <message>
        <source>The ring round a food shows the time that it has left.</source>
        <translation>El anillo de cada comida muestra el tiempo que le queda.</translation>
    </message>
    <message>
        <source>Regatta</source>
        <comment>glide</comment>
        <translation>Regata</translation>
    </message>
    <message>
        <source>Currents. Sail three laps. The outside of the course is longer but runs fast, and the shallows by the island drag.</source>
        <translation>Corrientes. Navega tres vueltas. El exterior del recorrido es más largo pero rápido, y los bajíos de la isla frenan.</translation>
    </message>
    <message>
        <source>Ride the current, and turn as soon as it ends.</source>
        <translation>Déjate llevar por la corriente y gira en cuanto acabe.</translation>
    </message>
    <message>
        <source>Gift Wrap</source>
        <comment>glide</comment>
        <translation>Para regalo</translation>
    </message>
    <message>
        <source>The cube. The berries lead round it one way and then the other, until your own ribbon lies across the path.</source>
        <translation>El cubo. Las bayas lo rodean en un sentido y luego en el otro, hasta que tu propia cinta te corta el camino.</translation>
    </message>
    <message>
        <source>Glide straight over the edge.</source>
        <translation>Pasa la arista sin miedo.</translation>
    </message>
    <message>
        <source>Pearl Diver</source>
        <comment>glide</comment>
        <translation>Pesca de perlas</translation>
    </message>
    <message>
        <source>Loops. Here the ribbon may cross itself, and takes everything that it encircles. One loop empties a whole bed.</source>
        <translation>Lazos. Aquí la cinta puede cruzarse y se lleva todo lo que rodea. Un lazo vacía un banco entero.</translation>
    </message>
    <message>
        <source>Circle a bed of berries, and cross your own ribbon.</source>
        <translation>Rodea un banco de bayas y cruza tu propia cinta.</translation>
    </message>
    <message>
        <source>The Reef</source>
        <comment>glide</comment>
        <translation>El arrecife</translation>
    </message>
    <message>
        <source>Spikes. They guard the straits between three pools. Wheel about until they sink, and then dart through.</source>
        <translation>Pinchos. Guardan los estrechos entre tres pozas. Da vueltas hasta que bajen y pasa como una flecha.</translation>
    </message>
    <message>
        <source>Spikes harm only your head, and warn before they rise.</source>
        <translation>Los pinchos solo dañan tu cabeza y avisan antes de subir.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>glide</comment>
        <translation>Medusas</translation>
    </message>
    <message>
        <source>Patrols. Jellyfish drift up and down their lanes, and follow you if you come close. They are slow, but their touch stings.</source>
        <translation>Patrullas. Las medusas van y vienen por sus carriles y te siguen si te acercas. Son lentas, pero pican.</translation>
    </message>
    <message>
        <source>Cross a lane just behind its jellyfish.</source>
        <translation>Cruza cada carril justo detrás de su medusa.</translation>
    </message>
    <message>
        <source>Gulf Stream</source>
        <comment>glide</comment>
        <translation>Corriente del Golfo</translation>
    </message>
    <message>
        <source>A current and spikes together. The stream runs round the cube past four gaps in the reef, and the food lies beyond them, at the poles.</source>
        <translation>Corriente y pinchos a la vez. La corriente rodea el cubo junto a cuatro huecos del arrecife, y la comida está tras ellos, en los polos.</translation>
    </message>
    <message>
        <source>Atoll</source>
        <comment>glide</comment>
        <translation>Atolón</translation>
    </message>
    <message>
        <source>Room. Everything is worth double in this small lagoon, and soon the ribbon is its own maze. Keep to the rim, and spiral.</source>
        <translation>Espacio. En esta pequeña laguna todo vale el doble, y pronto la cinta es su propio laberinto. Pégate al borde y ve en espiral.</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <comment>glide</comment>
        <translation>Vorágine</translation>
    </message>
    <message>
        <source>The whole sea at once: currents over the edges, spikes round the poles, jellyfish, and a ribbon that could wrap the cube three times.</source>
        <translation>Todo el mar a la vez: corrientes sobre las aristas, pinchos en torno a los polos, medusas y una cinta que daría tres vueltas al cubo.</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <comment>glide</comment>
        <translation>Archipiélago</translation>
    </message>
    <message>
        <source>Open water that wraps round, with four islands.</source>
        <translation>Mar abierto sin bordes, con cuatro islas.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>glide</comment>
        <translation>Farol</translation>
    </message>
    <message>
        <source>A cube with capped corners, a block on the top and the bottom, and a fourth food that is worth a chase.</source>
        <translation>Un cubo de esquinas tapadas, con un bloque arriba y otro abajo, y una cuarta comida que merece la carrera.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <comment>glide</comment>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>The ribbon may cross itself, and takes all the food that it encircles. Walls rise as you score.</source>
        <translation>La cinta puede cruzarse y se lleva toda la comida que rodea. Surgen muros según puntúas.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <comment>glide</comment>
        <translation>Eslalon</translation>
    </message>
    <message>
        <source>Baffles from either side. A gate of warps leads from each end to the other.</source>
        <translation>Barreras desde ambos lados. Una fila de túneles lleva de cada extremo al otro.</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>cube</comment>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Eight snakes on six open faces, for as long as you like.</source>
        <translation>Ocho serpientes en seis caras abiertas, todo el tiempo que quieras.</translation>
    </message>
    <message>
        <source>First Orbit</source>
        <comment>cube</comment>
        <translation>Primera órbita</translation>
    </message>
    <message>
        <source>Six faces and no walls. Last half a minute for bronze, whoever grows longest, and eat what you can for a better medal.</source>
        <translation>Seis caras y ningún muro. Aguanta medio minuto para el bronce, crezca quien crezca más, y come cuanto puedas para una medalla mejor.</translation>
    </message>
    <message>
        <source>Every edge is safe. Only snakes are not.</source>
        <translation>Todas las aristas son seguras. Las serpientes, no.</translation>
    </message>
    <message>
        <source>Escape Velocity</source>
        <comment>cube</comment>
        <translation>Velocidad de escape</translation>
    </message>
    <message>
        <source>Speed. Every orb makes you faster, and the trail winds round and round the cube. The slow patches give you time to think.</source>
        <translation>Velocidad. Cada orbe te acelera, y el rastro da vueltas y vueltas al cubo. Los tramos lentos te dan tiempo para pensar.</translation>
    </message>
    <message>
        <source>Each orb adds speed. Watch the ring, not the orb.</source>
        <translation>Cada orbe te acelera. Mira el anillo, no el orbe.</translation>
    </message>
    <message>
        <source>Wells</source>
        <comment>cube</comment>
        <translation>Pozos</translation>
    </message>
    <message>
        <source>Warps. Walls seal off the top and the bottom, where half of the orbs are. The wells in the four sides lead through the cube to them.</source>
        <translation>Túneles. Unos muros aíslan las caras de arriba y abajo, donde está la mitad de los orbes. Los pozos de los cuatro lados llevan allí a través del cubo.</translation>
    </message>
    <message>
        <source>Dive into a well. You come out heading the same way.</source>
        <translation>Lánzate a un pozo. Saldrás en la misma dirección.</translation>
    </message>
    <message>
        <source>Sentries</source>
        <comment>cube</comment>
        <translation>Centinelas</translation>
    </message>
    <message>
        <source>Patrols. A sentry walks round the orb on each side, and chases what enters its cone. An orb is slow to return, so go on round the cube.</source>
        <translation>Patrullas. En cada cara un centinela rodea el orbe y persigue lo que entra en su cono. Los orbes tardan en volver, así que sigue rodeando el cubo.</translation>
    </message>
    <message>
        <source>Slip in behind a sentry. You are faster than it is.</source>
        <translation>Cuélate detrás de un centinela. Vas más deprisa que él.</translation>
    </message>
    <message>
        <source>Duel</source>
        <comment>cube</comment>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>A race, and the bounty. Your opponent never speeds up. Outgrow it, or cut it off and take a quarter of its length.</source>
        <translation>Una carrera, con recompensa. Tu rival nunca acelera. Crece más que él, o córtale el paso y quédate un cuarto de su longitud.</translation>
    </message>
    <message>
        <source>A snake that runs into you starts again, and you grow.</source>
        <translation>La serpiente que choca contigo vuelve a empezar, y tú creces.</translation>
    </message>
    <message>
        <source>The Dark Side</source>
        <comment>cube</comment>
        <translation>La cara oculta</translation>
    </message>
    <message>
        <source>Darkness, in a race. The paved paths circle the cube and are always clear of walls, so search from them.</source>
        <translation>Una carrera a oscuras. Los caminos empedrados rodean el cubo y nunca tienen muros, así que busca desde ellos.</translation>
    </message>
    <message>
        <source>What you have lit stays on the map.</source>
        <translation>Lo que has iluminado se queda en el mapa.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <comment>cube</comment>
        <translation>Ronda de noche</translation>
    </message>
    <message>
        <source>Sentries in the dark. Three of the sides hide a key. Find them, grow, and get out through the bottom.</source>
        <translation>Centinelas a oscuras. Tres de las caras esconden una llave. Encuéntralas, crece y sal por abajo.</translation>
    </message>
    <message>
        <source>Trade Winds</source>
        <comment>cube</comment>
        <translation>Vientos alisios</translation>
    </message>
    <message>
        <source>Arrows, in a race of three. The wind blows one way round the sides. To fetch an orb behind you, go over the top.</source>
        <translation>Flechas, en una carrera de tres. El viento sopla en un solo sentido por los lados. Para ir a por un orbe que dejaste atrás, pasa por arriba.</translation>
    </message>
    <message>
        <source>Never turn back into the wind.</source>
        <translation>Nunca te vuelvas contra el viento.</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <comment>cube</comment>
        <translation>Cáscara de huevo</translation>
    </message>
    <message>
        <source>Crumbling edges, in a race of four. Every crossing leaves a crack that nobody can pass, until its maker crashes.</source>
        <translation>Aristas frágiles, en una carrera de cuatro. Cada cruce deja una grieta que nadie puede pasar hasta que choque quien la hizo.</translation>
    </message>
    <message>
        <source>Cross an edge straight, and leave room for the next time.</source>
        <translation>Cruza la arista en recto y deja sitio para la próxima vez.</translation>
    </message>
    <message>
        <source>The Crown</source>
        <comment>cube</comment>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Six snakes and one crown. Ride the wind round the sides, or cross the crumbling rim to the poles, where sentries guard the richest orbs.</source>
        <translation>Seis serpientes y una corona. Sigue el viento por los lados, o cruza el borde frágil hasta los polos, donde los centinelas guardan los mejores orbes.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <comment>cube</comment>
        <translation>Catacumbas</translation>
    </message>
    <message>
        <source>A cube in the dark, where a warden guards the crypt on each side.</source>
        <translation>Un cubo a oscuras, donde un guardián vigila la cripta de cada cara.</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>cube</comment>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>A flat board that wraps round. Two one-way gates lead into the chip at its centre; a third leads both ways.</source>
        <translation>Una placa plana sin bordes. Dos túneles de un sentido llevan al chip del centro; un tercero va en ambos.</translation>
    </message>
    <message>
        <source>Cube 64</source>
        <comment>cube</comment>
        <translation>Cubo 64</translation>
    </message>
    <message>
        <source>One cell for each pixel of an LED cube of six 64x64 panels.</source>
        <translation>Una casilla por cada píxel de un cubo LED de seis paneles de 64×64.</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <comment>cube</comment>
        <translation>Agujeros de gusano</translation>
    </message>
    <message>
        <source>The well in the middle of each face leads through the cube to the opposite one.</source>
        <translation>El pozo del centro de cada cara atraviesa el cubo hasta la opuesta.</translation>
    </message>
    <message>
        <source>After Hours</source>
        <comment>haunt</comment>
        <translation>Después de clase</translation>
    </message>
    <message>
        <source>Ghosts go to where they last saw you, so turn a corner, and then another.</source>
        <translation>Los fantasmas van adonde te vieron por última vez, así que dobla una esquina y luego otra.</translation>
    </message>
    <message>
        <source>The Cloakrooms</source>
        <comment>haunt</comment>
        <translation>Los vestuarios</translation>
    </message>
    <message>
        <source>More Ghosts, among lockers that hide them from you as well as you from them.</source>
        <translation>Más fantasmas, entre taquillas que los ocultan de ti tanto como a ti de ellos.</translation>
    </message>
    <message>
        <source>The Gymnasium</source>
        <comment>haunt</comment>
        <translation>El gimnasio</translation>
    </message>
    <message>
        <source>Runners outpace you in the open. Keep something tall within reach.</source>
        <translation>En campo abierto los corredores te ganan. Ten siempre algo alto a mano.</translation>
    </message>
    <message>
        <source>The Library</source>
        <comment>haunt</comment>
        <translation>La biblioteca</translation>
    </message>
    <message>
        <source>Glowers stay put until you come close. Lure one from its key, and go round.</source>
        <translation>Los acechadores no se mueven hasta que te acercas. Aleja a uno de su llave y rodéalo.</translation>
    </message>
    <message>
        <source>The Schoolyard</source>
        <comment>haunt</comment>
        <translation>El patio</translation>
    </message>
    <message>
        <source>Hounds never chase, but their howl tells every Ghost and Runner where you were.</source>
        <translation>Los sabuesos nunca persiguen, pero su aullido dice a cada fantasma y corredor dónde estabas.</translation>
    </message>
    <message>
        <source>The Science Wing</source>
        <comment>haunt</comment>
        <translation>El ala de ciencias</translation>
    </message>
    <message>
        <source>All four monsters, and laboratories that open one after another.</source>
        <translation>Los cuatro monstruos, y laboratorios que se abren uno tras otro.</translation>
    </message>
    <message>
        <source>The Cloisters</source>
        <comment>haunt</comment>
        <translation>El claustro</translation>
    </message>
    <message>
        <source>Every corridor comes round to itself, for monsters and their eyes too.</source>
        <translation>Cada pasillo vuelve sobre sí mismo, también para los monstruos y sus ojos.</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <comment>haunt</comment>
        <translation>La torre del reloj</translation>
    </message>
    <message>
        <source>Six floors folded into a cube. Light, sight and monsters all cross its edges.</source>
        <translation>Seis pisos plegados en un cubo. La luz, la vista y los monstruos cruzan sus aristas.</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <comment>haunt</comment>
        <translation>Objetos perdidos</translation>
    </message>
    <message>
        <source>Open lockers. The corridors are too narrow to dodge in, so hide and let each patrol go by.</source>
        <translation>Taquillas abiertas. Los pasillos son muy estrechos para esquivar, así que escóndete y deja pasar cada patrulla.</translation>
    </message>
    <message>
        <source>Detention</source>
        <comment>haunt</comment>
        <translation>Castigo</translation>
    </message>
    <message>
        <source>Marbles. A guard sits in every doorway, so throw a marble and slip past while it goes to look.</source>
        <translation>Canicas. Hay un guardia en cada puerta, así que lanza una canica y cuélate mientras va a mirar.</translation>
    </message>
    <message>
        <source>The Observatory</source>
        <comment>haunt</comment>
        <translation>El observatorio</translation>
    </message>
    <message>
        <source>Patrols in orbit. Three corridors run right round the cube, so whatever you avoid comes back from behind.</source>
        <translation>Patrullas en órbita. Tres pasillos dan la vuelta al cubo, así que lo que esquivas vuelve por detrás.</translation>
    </message>
    <message>
        <source>The Headmaster</source>
        <comment>haunt</comment>
        <translation>El director</translation>
    </message>
    <message>
        <source>Lockers and marbles together. Cross the hall, rob both wings, and get past the Headmaster, who outruns you.</source>
        <translation>Taquillas y canicas a la vez. Cruza el vestíbulo, saquea las dos alas y esquiva al director, que corre más que tú.</translation>
    </message>
    <message>
        <source>First Spark</source>
        <comment>blaze</comment>
        <translation>Primera chispa</translation>
    </message>
    <message>
        <source>A lone cottage with a trail of vertebrae round it, a farm, and a hamlet.</source>
        <translation>Una cabaña solitaria rodeada por un rastro de vértebras, una granja y una aldea.</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <comment>blaze</comment>
        <translation>Arroyomolino</translation>
    </message>
    <message>
        <source>Two villages round stone halls, which no charge can bring down.</source>
        <translation>Dos aldeas en torno a casonas de piedra que ninguna embestida derriba.</translation>
    </message>
    <message>
        <source>Frostmere</source>
        <comment>blaze</comment>
        <translation>Lago Escarcha</translation>
    </message>
    <message>
        <source>No edges: a ring of houses round a crag, and hamlets that straddle the seams.</source>
        <translation>Sin bordes: un anillo de casas en torno a un risco, y aldeas a caballo de las costuras.</translation>
    </message>
    <message>
        <source>Crag Pass</source>
        <comment>blaze</comment>
        <translation>Paso del risco</translation>
    </message>
    <message>
        <source>Three valleys joined by passes, and a gate from the first to the last.</source>
        <translation>Tres valles unidos por pasos, y un túnel del primero al último.</translation>
    </message>
    <message>
        <source>Snowglobe</source>
        <comment>blaze</comment>
        <translation>Bola de nieve</translation>
    </message>
    <message>
        <source>A village on five faces of a cube, and a town on each of two opposite corners.</source>
        <translation>Una aldea en cinco caras de un cubo, y un pueblo en cada una de dos esquinas opuestas.</translation>
    </message>
    <message>
        <source>Winterhold</source>
        <comment>blaze</comment>
        <translation>Fuerteinvierno</translation>
    </message>
    <message>
        <source>A walled city and four market towns. One loop can take them all.</source>
        <translation>Una ciudad amurallada y cuatro villas. Un solo lazo puede con todas.</translation>
    </message>
    <message>
        <source>The Watchtowers</source>
        <comment>blaze</comment>
        <translation>Las atalayas</translation>
    </message>
    <message>
        <source>Ice towers. Parry a shard to silence a tower, and close your loop before it wakes.</source>
        <translation>Torres de hielo. Desvía una esquirla para acallar una torre y cierra el lazo antes de que despierte.</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <comment>blaze</comment>
        <translation>Hielo negro</translation>
    </message>
    <message>
        <source>Crossfire. The towers cover one another, but crags stop their ice, so keep a crag between you and the next.</source>
        <translation>Fuego cruzado. Las torres se cubren entre sí, pero los riscos frenan su hielo, así que deja uno entre tú y la siguiente.</translation>
    </message>
    <message>
        <source>The North Pole</source>
        <comment>blaze</comment>
        <translation>El Polo Norte</translation>
    </message>
    <message>
        <source>Ice over the edge. Four towers fire round the rim of the top face, and one great loop just below the houses takes them all.</source>
        <translation>Hielo sobre la arista. Cuatro torres disparan por el borde de la cara superior, y un gran lazo justo bajo las casas acaba con todas.</translation>
    </message>
    <message>
        <source>The Frost Keep</source>
        <comment>blaze</comment>
        <translation>El torreón helado</translation>
    </message>
    <message>
        <source>The keep fights back. It takes three loops, and answers each with a ring of ice. Parry that, draw off, and come round again.</source>
        <translation>El torreón se defiende. Exige tres lazos y responde a cada uno con un anillo de hielo. Desvíalo, retírate y vuelve a la carga.</translation>
    </message>
    <message>
        <source>Trails</source>
        <comment>trails</comment>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Two buttons, one speed, and less room every second.</source>
        <translation>Dos botones, una velocidad y menos espacio a cada segundo.</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <comment>trails</comment>
        <translation>Asteroides</translation>
    </message>
    <message>
        <source>The edges lead on, the rocks do not, and pick-ups come thick and fast.</source>
        <translation>Los bordes dejan pasar, las rocas no, y llueven los bonus.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>trails</comment>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Tighter curves and more gaps, round a broken ring.</source>
        <translation>Curvas más cerradas y más huecos, en torno a un anillo roto.</translation>
    </message>
    <message>
        <source>Satellite</source>
        <comment>trails</comment>
        <translation>Satélite</translation>
    </message>
    <message>
        <source>A straight line comes round to meet you.</source>
        <translation>Una línea recta da la vuelta y sale a tu encuentro.</translation>
    </message>
    <message>
        <source>A Year in the Garden</source>
        <comment>campaign</comment>
        <translation>Un año en el jardín</translation>
    </message>
    <message>
        <source>Spring. A small snake wakes up hungry under the apple trees, with a whole garden to itself.</source>
        <translation>Primavera. Una pequeña serpiente despierta hambrienta bajo los manzanos, con todo un jardín para ella.</translation>
    </message>
    <message>
        <source>Summer. The gardener has noticed the missing apples, and has put up gates.</source>
        <translation>Verano. El jardinero ha notado que faltan manzanas y ha puesto verjas.</translation>
    </message>
    <message>
        <source>Winter comes early. The last apples have rolled out onto the ice.</source>
        <translation>El invierno llega pronto. Las últimas manzanas han rodado hasta el hielo.</translation>
    </message>
    <message>
        <source>The thaw. The moles have been busy, and the ground is not what it was.</source>
        <translation>El deshielo. Los topos no han parado, y el suelo ya no es lo que era.</translation>
    </message>
    <message>
        <source>The year comes round. The snake stretches out along the warm roof, and it takes up all of it.</source>
        <translation>El año se cierra. La serpiente se estira sobre el tejado tibio, y lo ocupa entero.</translation>
    </message>
    <message>
        <source>Night School</source>
        <comment>campaign</comment>
        <translation>Escuela nocturna</translation>
    </message>
    <message>
        <source>The clock strikes six, the doors swing open, and she walks home in the first light.</source>
        <translation>El reloj da las seis, las puertas se abren y ella vuelve a casa con las primeras luces.</translation>
    </message>
    <message>
        <source>Out to Sea</source>
        <comment>campaign</comment>
        <translation>Mar adentro</translation>
    </message>
    <message>
        <source>At dusk a scrap of ribbon slips off the pier. The water is calm, and it is in no hurry.</source>
        <translation>Al anochecer, un trozo de cinta se desliza del muelle. El agua está en calma, y no tiene prisa.</translation>
    </message>
    <message>
        <source>Beyond the harbour the sea has corners.</source>
        <translation>Más allá del puerto, el mar tiene esquinas.</translation>
    </message>
    <message>
        <source>The open water lies past the reef, and not everything there is friendly.</source>
        <translation>Tras el arrecife está el mar abierto, y allí no todo es amistoso.</translation>
    </message>
    <message>
        <source>All the currents end in the same place.</source>
        <translation>Todas las corrientes acaban en el mismo lugar.</translation>
    </message>
    <message>
        <source>The water stills. By morning the ribbon reaches from one horizon to the other.</source>
        <translation>El agua se aquieta. Por la mañana, la cinta llega de un horizonte al otro.</translation>
    </message>
    <message>
        <source>Six Sides</source>
        <comment>campaign</comment>
        <translation>Seis caras</translation>
    </message>
    <message>
        <source>This world has six sides and no way to fall off it. Whoever grows longest wears its crown.</source>
        <translation>Este mundo tiene seis caras y no hay forma de caerse. Quien más crezca llevará su corona.</translation>
    </message>
    <message>
        <source>You have trained alone for long enough. The others are slow, but they never waste a move.</source>
        <translation>Ya has entrenado bastante a solas. Las demás son lentas, pero no malgastan un movimiento.</translation>
    </message>
    <message>
        <source>The sun sets on all six sides at once.</source>
        <translation>El sol se pone en las seis caras a la vez.</translation>
    </message>
    <message>
        <source>Morning. The old world is cracking under the weight of its snakes.</source>
        <translation>Amanece. El viejo mundo se agrieta bajo el peso de sus serpientes.</translation>
    </message>
    <message>
        <source>The crown is yours. You wear it on whichever side is up.</source>
        <translation>La corona es tuya. La llevas en la cara que quede arriba.</translation>
    </message>
    <message>
        <source>The Long Winter</source>
        <comment>campaign</comment>
        <translation>El largo invierno</translation>
    </message>
    <message>
        <source>The Frost Keep has fallen. The serpent curls up in the warm ashes, and the snow begins to melt.</source>
        <translation>El torreón helado ha caído. La serpiente se enrosca en las cenizas tibias, y la nieve empieza a fundirse.</translation>
    </message>
    <message>
        <source>The Neon League</source>
        <comment>campaign</comment>
        <translation>La liga de neón</translation>
    </message>
    <message>
        <source>The league takes one newcomer a season. The others are not fast, but there are a great many of them.</source>
        <translation>La liga admite una cara nueva por temporada. Los demás no son rápidos, pero son muchísimos.</translation>
    </message>
    <message>
        <source>You are through the heats. From here on, some arenas have six sides.</source>
        <translation>Has pasado las eliminatorias. A partir de aquí, algunas arenas tienen seis caras.</translation>
    </message>
    <message>
        <source>Word has got round, and every rival in the city has come to race you.</source>
        <translation>Se ha corrido la voz, y todos los rivales de la ciudad vienen a retarte.</translation>
    </message>
    <message>
        <source>One match is left. The crowd has gone quiet.</source>
        <translation>Queda una partida. El público ha enmudecido.</translation>
    </message>
    <message>
        <source>The lights go down on the arena, all but one. It spells your name.</source>
        <translation>Las luces de la arena se apagan, todas menos una. Esa escribe tu nombre.</translation>
    </message>
</context>
<context>
    <name>LibraryColumns</name>
    <message>
        <source>Sort by %1</source>
        <translation>Ordenar por %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>%L1 in all, %2</source>
        <translation>%L1 en total, %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Buscar (Ctrl+F)</translation>
    </message>
    <message>
        <source>Starred only</source>
        <translation>Solo con estrella</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Limpiar…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>No replay matches</source>
        <translation>Ninguna repetición coincide</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>Aún no hay repeticiones</translation>
    </message>
    <message>
        <source>Play for five seconds or more, and the match appears here. Or drop a replay on this window.</source>
        <translation>Juega cinco segundos o más y la partida aparecerá aquí. O suelta una repetición en esta ventana.</translation>
    </message>
    <message>
        <source>Only starred replays are shown. Press the star above to see all.</source>
        <translation>Solo ves las repeticiones con estrella. Pulsa la estrella de arriba para verlas todas.</translation>
    </message>
    <message>
        <source>Search for a title, level, mode, player or bookmark.</source>
        <translation>Busca un título, nivel, modo, jugador o marcador.</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Limpiando</translation>
    </message>
    <message>
        <source>Moving replays to the trash</source>
        <translation>Moviendo repeticiones a la papelera</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Elegir una repetición</translation>
    </message>
    <message>
        <source>A page up or down</source>
        <translation>Una página arriba o abajo</translation>
    </message>
    <message>
        <source>First or last replay</source>
        <translation>Primera o última repetición</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Look for new replays</source>
        <translation>Buscar repeticiones nuevas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>LibraryRow</name>
    <message>
        <source>Holds a record</source>
        <translation>Tiene un récord</translation>
    </message>
    <message>
        <source>Remove the star</source>
        <translation>Quitar la estrella</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Poner estrella</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>A la papelera</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
</context>
<context>
    <name>Lives</name>
    <message>
        <source>Lives: %1</source>
        <translation>Vidas: %1</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Who plays %1?</source>
        <translation>¿Quién juega a %1?</translation>
    </message>
    <message>
        <source>To join, press a button on a pad, or one of these keys:</source>
        <translation>Para unirte, pulsa un botón de un mando o una de estas teclas:</translation>
    </message>
    <message>
        <source>Left and right choose your colour, and up and down your team. On a pad, B leaves, the shoulders add and remove bots, Start starts, and Y starts a cup.</source>
        <translation>Izquierda y derecha eligen tu color; arriba y abajo, tu equipo. En un mando, B sale, los botones superiores añaden y quitan bots, Start empieza e Y inicia una copa.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Play a cup</source>
        <translation>Jugar una copa</translation>
    </message>
    <message>
        <source>Five short matches in five modes, for points</source>
        <translation>Cinco partidas cortas en cinco modos, por puntos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Keys %1: join, team, colour</source>
        <translation>Teclas %1: unirse, equipo, color</translation>
    </message>
    <message>
        <source>Keys %1: leave</source>
        <translation>Teclas %1: salir</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Coil</source>
        <translation>Coil</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Mostrar estas teclas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>MarkerRow</name>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Quitar el marcador</translation>
    </message>
    <message>
        <source>A note, then Enter</source>
        <translation>Una nota, luego Intro</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Best: %1 by %2</source>
        <translation>Récord: %1 de %2</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Invitar móviles</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediano</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>It does not go with %1.</source>
        <translation>No combina con «%1».</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Bot skill</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Level&apos;s own: %1</source>
        <translation>Del nivel: %1</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>Hold %1</source>
        <translation>Mantén %1</translation>
    </message>
    <message>
        <source>Look at a face of the cube</source>
        <translation>Mirar una cara del cubo</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>Match ended</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>¡El tablero está lleno!</translation>
    </message>
    <message>
        <source>The town has fallen!</source>
        <translation>¡El pueblo ha caído!</translation>
    </message>
    <message>
        <source>You got out</source>
        <translation>Has escapado</translation>
    </message>
    <message>
        <source>%1 got out</source>
        <translation>%1 ha escapado</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>¡Objetivo cumplido!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Sin movimientos</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>Ronda empatada</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 gana la ronda</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gana</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>Choque con un muro</translation>
    </message>
    <message>
        <source>%1 hit a wall</source>
        <translation>%1 chocó con un muro</translation>
    </message>
    <message>
        <source>Ran off the edge</source>
        <translation>Caída por el borde</translation>
    </message>
    <message>
        <source>%1 ran off the edge</source>
        <translation>%1 se salió por el borde</translation>
    </message>
    <message>
        <source>Ran into own body</source>
        <translation>Choque con su cuerpo</translation>
    </message>
    <message>
        <source>%1 ran into their own body</source>
        <translation>%1 chocó con su propio cuerpo</translation>
    </message>
    <message>
        <source>Ran into %1</source>
        <translation>Choque con %1</translation>
    </message>
    <message>
        <source>%1 ran into %2</source>
        <translation>%1 chocó con %2</translation>
    </message>
    <message>
        <source>Met %1 head-on</source>
        <translation>Choque frontal con %1</translation>
    </message>
    <message>
        <source>%1 met %2 head-on</source>
        <translation>%1 chocó de frente con %2</translation>
    </message>
    <message>
        <source>Caught by a monster</source>
        <translation>Presa de un monstruo</translation>
    </message>
    <message>
        <source>%1 was caught by a monster</source>
        <translation>Un monstruo atrapó a %1</translation>
    </message>
    <message>
        <source>Frozen by ice</source>
        <translation>Víctima del hielo</translation>
    </message>
    <message>
        <source>%1 was put out by ice</source>
        <translation>El hielo apagó a %1</translation>
    </message>
    <message>
        <source>Caught by spikes</source>
        <translation>Víctima de los pinchos</translation>
    </message>
    <message>
        <source>%1 was caught by spikes</source>
        <translation>Los pinchos alcanzaron a %1</translation>
    </message>
    <message>
        <source>Fell into a pit</source>
        <translation>Caída en un foso</translation>
    </message>
    <message>
        <source>%1 fell into a pit</source>
        <translation>%1 cayó en un foso</translation>
    </message>
    <message>
        <source>Hit a shut gate</source>
        <translation>Choque con una verja</translation>
    </message>
    <message>
        <source>%1 hit a shut gate</source>
        <translation>%1 chocó con una verja cerrada</translation>
    </message>
    <message>
        <source>Ran against an arrow</source>
        <translation>Choque contra una flecha</translation>
    </message>
    <message>
        <source>%1 ran against an arrow</source>
        <translation>%1 fue contra una flecha</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 murió</translation>
    </message>
    <message>
        <source>another snake</source>
        <translation>otra serpiente</translation>
    </message>
    <message>
        <source>Be the first to eat.</source>
        <translation>Come antes que nadie.</translation>
    </message>
    <message>
        <source>Eat once.</source>
        <translation>Come una vez.</translation>
    </message>
    <message>
        <source>Be the first to eat %1 %2.</source>
        <translation>Come %1 %2 antes que nadie.</translation>
    </message>
    <message>
        <source>Eat %1 %2.</source>
        <translation>Come %1 %2.</translation>
    </message>
    <message>
        <source>pieces of food</source>
        <translation>bocados</translation>
    </message>
    <message>
        <source>Be the first to grow to length %1.</source>
        <translation>Alcanza la longitud %1 antes que nadie.</translation>
    </message>
    <message>
        <source>Grow to length %1.</source>
        <translation>Crece hasta la longitud %1.</translation>
    </message>
    <message>
        <source>Be the first to score %1.</source>
        <translation>Llega a %1 antes que nadie.</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Logra una puntuación de %1.</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Sobrevive durante %1.</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>un movimiento</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n movimiento</numerusform>
            <numerusform>%n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>You have %1 and %2.</source>
        <translation>Tienes %1 y %2.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Tienes %1.</translation>
    </message>
    <message>
        <source>Drifting</source>
        <translation>Sin rumbo</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>%1 wins on a tie-break</source>
        <translation>%1 gana en el desempate</translation>
    </message>
    <message>
        <source>%1 share the win</source>
        <translation>%1 comparten la victoria</translation>
    </message>
    <message>
        <source>%1 did best</source>
        <translation>Mejor resultado: %1</translation>
    </message>
</context>
<context>
    <name>MenuItem</name>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
</context>
<context>
    <name>ModeCards</name>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Frenética</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>Planeo</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuto</translation>
    </message>
    <message>
        <source>3 minutes</source>
        <translation>3 minutos</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 minutos</translation>
    </message>
    <message>
        <source>Haunt</source>
        <translation>Espanto</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Soñolientos</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Inquietos</translation>
    </message>
    <message>
        <source>Blaze</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Llamas</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinco</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>%1, at length %2</source>
        <translation>%1, con longitud %2</translation>
    </message>
    <message>
        <source>A rival ran into %1</source>
        <translation>Un rival chocó con %1</translation>
    </message>
    <message>
        <source>%1 cleared the level</source>
        <translation>%1 superó el nivel</translation>
    </message>
    <message>
        <source>%1 took a key</source>
        <translation>%1 recogió una llave</translation>
    </message>
    <message>
        <source>A monster raised the alarm about %1</source>
        <translation>Un monstruo dio la alarma por %1</translation>
    </message>
    <message>
        <source>%1 closed a loop</source>
        <translation>%1 cerró un lazo</translation>
    </message>
    <message>
        <source>%1 was frozen</source>
        <translation>%1 se congeló</translation>
    </message>
    <message>
        <source>%1 cracked a keep</source>
        <translation>%1 agrietó un torreón</translation>
    </message>
    <message>
        <source>%1 reached the goal</source>
        <translation>%1 cumplió el objetivo</translation>
    </message>
    <message>
        <source>A bot steers for %1</source>
        <translation>Un bot juega por %1</translation>
    </message>
    <message>
        <source>%1 steers</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>%1 earned bronze</source>
        <translation>%1 ganó el bronce</translation>
    </message>
    <message>
        <source>%1 earned silver</source>
        <translation>%1 ganó la plata</translation>
    </message>
    <message>
        <source>%1 earned gold</source>
        <translation>%1 ganó el oro</translation>
    </message>
</context>
<context>
    <name>MotionSettings</name>
    <message>
        <source>Speed and motion</source>
        <translation>Velocidad y movimiento</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Velocidad de juego</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Slows every mode, from the next match on. Each speed has its own best scores. Medals and campaigns count at any speed.</source>
        <translation>Ralentiza todos los modos desde la próxima partida. Cada velocidad tiene sus propios récords. Las medallas y las campañas cuentan a cualquier velocidad.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Nothing shakes, sways or slides for show, and the previews stand still.</source>
        <translation>Nada tiembla, oscila ni se desliza por adorno, y las vistas previas se quedan quietas.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>width</source>
        <translation>ancho</translation>
    </message>
    <message>
        <source>height</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semilla</translation>
    </message>
    <message>
        <source>from-the-left</source>
        <translation>desde la izquierda</translation>
    </message>
    <message>
        <source>from-the-top</source>
        <translation>desde arriba</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>panels-across</source>
        <translation>paneles a lo ancho</translation>
    </message>
    <message>
        <source>panels-down</source>
        <translation>paneles a lo alto</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>frame-rate</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>gamma</translation>
    </message>
    <message>
        <source>power-budget</source>
        <translation>límite de corriente</translation>
    </message>
    <message>
        <source>one-LED-draws</source>
        <translation>consumo por LED</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>túnel</translation>
    </message>
    <message>
        <source>point of a route</source>
        <translation>punto de ruta</translation>
    </message>
    <message>
        <source>stone building</source>
        <translation>edificio de piedra</translation>
    </message>
    <message>
        <source>wooden building</source>
        <translation>edificio de madera</translation>
    </message>
    <message>
        <source>food zone</source>
        <translation>zona de comida</translation>
    </message>
    <message>
        <source>place for food</source>
        <translation>sitio para comida</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>escenario</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>tema</translation>
    </message>
    <message>
        <source>lawn</source>
        <translation>césped</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>resplandor</translation>
    </message>
    <message>
        <source>neon</source>
        <translation>neón</translation>
    </message>
    <message>
        <source>ribbon</source>
        <translation>cinta</translation>
    </message>
    <message>
        <source>school</source>
        <translation>escuela</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>nieve</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>glaciar</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>estrellas</translation>
    </message>
    <message>
        <source>seats</source>
        <translation>puestos</translation>
    </message>
    <message>
        <source>snakes</source>
        <translation>serpientes</translation>
    </message>
    <message>
        <source>start-length</source>
        <translation>longitud inicial</translation>
    </message>
    <message>
        <source>cells or blocks</source>
        <translation>casillas/bloques</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>cells a second</source>
        <translation>casillas/s</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lento</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rápido</translation>
    </message>
    <message>
        <source>frantic</source>
        <translation>frenético</translation>
    </message>
    <message>
        <source>solid-tail</source>
        <translation>cola sólida</translation>
    </message>
    <message>
        <source>foods</source>
        <translation>comidas</translation>
    </message>
    <message>
        <source>food-growth</source>
        <translation>crecimiento</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>casillas</translation>
    </message>
    <message>
        <source>food-points</source>
        <translation>puntos por comida</translation>
    </message>
    <message>
        <source>food-look</source>
        <translation>aspecto de la comida</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>orb</source>
        <translation>orbe</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>rondas</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>potenciadores</translation>
    </message>
    <message>
        <source>start-power-ups</source>
        <translation>potenciadores iniciales</translation>
    </message>
    <message>
        <source>power-up-interval</source>
        <translation>intervalo de potenciador</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>power-up-growth</source>
        <translation>crecimiento por potenciador</translation>
    </message>
    <message>
        <source>power-up-points</source>
        <translation>puntos por potenciador</translation>
    </message>
    <message>
        <source>rising-walls</source>
        <translation>muros emergentes</translation>
    </message>
    <message>
        <source>start-walls</source>
        <translation>muros iniciales</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>wall-every</source>
        <translation>muro cada</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>wall-warning</source>
        <translation>aviso de muro</translation>
    </message>
    <message>
        <source>wall-clearance</source>
        <translation>margen de muro</translation>
    </message>
    <message>
        <source>rivals</source>
        <translation>rivales</translation>
    </message>
    <message>
        <source>rival-every</source>
        <translation>rival cada</translation>
    </message>
    <message>
        <source>meals</source>
        <translation>bocados</translation>
    </message>
    <message>
        <source>rival-speed</source>
        <translation>velocidad rival</translation>
    </message>
    <message>
        <source>rival-clearance</source>
        <translation>margen de rival</translation>
    </message>
    <message>
        <source>rival-points</source>
        <translation>puntos por rival</translation>
    </message>
    <message>
        <source>one-life</source>
        <translation>una vida</translation>
    </message>
    <message>
        <source>gliders</source>
        <translation>planeadoras</translation>
    </message>
    <message>
        <source>neck</source>
        <translation>cuello</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>bloques</translation>
    </message>
    <message>
        <source>meal-grace</source>
        <translation>gracia al comer</translation>
    </message>
    <message>
        <source>graze</source>
        <translation>roce</translation>
    </message>
    <message>
        <source>fifths of a cell</source>
        <translation>quintos de casilla</translation>
    </message>
    <message>
        <source>timed-food</source>
        <translation>comida que caduca</translation>
    </message>
    <message>
        <source>food-interval</source>
        <translation>intervalo de comida</translation>
    </message>
    <message>
        <source>food-clearance</source>
        <translation>margen de comida</translation>
    </message>
    <message>
        <source>berry-worth</source>
        <translation>valor de baya</translation>
    </message>
    <message>
        <source>berry-lifetime</source>
        <translation>duración de baya</translation>
    </message>
    <message>
        <source>fruit-worth</source>
        <translation>valor de fruta</translation>
    </message>
    <message>
        <source>fruit-lifetime</source>
        <translation>duración de fruta</translation>
    </message>
    <message>
        <source>star-worth</source>
        <translation>valor de estrella</translation>
    </message>
    <message>
        <source>star-lifetime</source>
        <translation>duración de estrella</translation>
    </message>
    <message>
        <source>length-score</source>
        <translation>puntos por longitud</translation>
    </message>
    <message>
        <source>length-per-point</source>
        <translation>longitud por punto</translation>
    </message>
    <message>
        <source>quick-restart</source>
        <translation>reinicio rápido</translation>
    </message>
    <message>
        <source>speed-up</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>meal-speed-up</source>
        <translation>aumento por bocado</translation>
    </message>
    <message>
        <source>kill-speed-up</source>
        <translation>aumento por baja</translation>
    </message>
    <message>
        <source>top-speed</source>
        <translation>velocidad máxima</translation>
    </message>
    <message>
        <source>bot-top-speed</source>
        <translation>máxima de los bots</translation>
    </message>
    <message>
        <source>bounty</source>
        <translation>recompensa</translation>
    </message>
    <message>
        <source>kill-growth</source>
        <translation>crecimiento por baja</translation>
    </message>
    <message>
        <source>drop-in</source>
        <translation>unirse en marcha</translation>
    </message>
    <message>
        <source>respawn</source>
        <translation>reaparición</translation>
    </message>
    <message>
        <source>respawn-delay</source>
        <translation>espera al reaparecer</translation>
    </message>
    <message>
        <source>respawn-hold</source>
        <translation>pausa al reaparecer</translation>
    </message>
    <message>
        <source>best-life</source>
        <translation>mejor vida</translation>
    </message>
    <message>
        <source>time-limit</source>
        <translation>duración de partida</translation>
    </message>
    <message>
        <source>girls</source>
        <translation>niñas</translation>
    </message>
    <message>
        <source>walking-speed</source>
        <translation>velocidad al andar</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>llaves</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>monstruos</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>monster-pace</source>
        <translation>ritmo de monstruos</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>por ciento</translation>
    </message>
    <message>
        <source>startle-time</source>
        <translation>tiempo de reacción</translation>
    </message>
    <message>
        <source>search-time</source>
        <translation>tiempo de búsqueda</translation>
    </message>
    <message>
        <source>waypoint-time</source>
        <translation>pausa en ruta</translation>
    </message>
    <message>
        <source>howl-time</source>
        <translation>duración del aullido</translation>
    </message>
    <message>
        <source>howl-interval</source>
        <translation>intervalo de aullido</translation>
    </message>
    <message>
        <source>safe-time</source>
        <translation>tiempo a salvo</translation>
    </message>
    <message>
        <source>monsters-reset</source>
        <translation>reiniciar monstruos</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>vidas</translation>
    </message>
    <message>
        <source>darkness</source>
        <translation>oscuridad</translation>
    </message>
    <message>
        <source>light</source>
        <translation>luz</translation>
    </message>
    <message>
        <source>summoning</source>
        <translation>invocación</translation>
    </message>
    <message>
        <source>summoning-time</source>
        <translation>tiempo de invocación</translation>
    </message>
    <message>
        <source>abilities</source>
        <translation>habilidades</translation>
    </message>
    <message>
        <source>parry-cost</source>
        <translation>coste del desvío</translation>
    </message>
    <message>
        <source>vertebrae</source>
        <translation>vértebras</translation>
    </message>
    <message>
        <source>parry-time</source>
        <translation>duración del desvío</translation>
    </message>
    <message>
        <source>parry-cooldown</source>
        <translation>recarga del desvío</translation>
    </message>
    <message>
        <source>charge-cost</source>
        <translation>coste de embestida</translation>
    </message>
    <message>
        <source>charge-time</source>
        <translation>duración de embestida</translation>
    </message>
    <message>
        <source>charge-cooldown</source>
        <translation>recarga de embestida</translation>
    </message>
    <message>
        <source>charge-speed</source>
        <translation>velocidad de embestida</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>edificios</translation>
    </message>
    <message>
        <source>serpents</source>
        <translation>sierpes</translation>
    </message>
    <message>
        <source>turn-rate</source>
        <translation>velocidad de giro</translation>
    </message>
    <message>
        <source>degrees a second</source>
        <translation>grados/s</translation>
    </message>
    <message>
        <source>speed-gain</source>
        <translation>aumento de velocidad</translation>
    </message>
    <message>
        <source>vertebra-density</source>
        <translation>densidad de vértebras</translation>
    </message>
    <message>
        <source>in 1,000 cells</source>
        <translation>por 1000 casillas</translation>
    </message>
    <message>
        <source>vertebra-interval</source>
        <translation>intervalo de vértebra</translation>
    </message>
    <message>
        <source>vertebra-worth</source>
        <translation>valor de vértebra</translation>
    </message>
    <message>
        <source>vertebra-bonus</source>
        <translation>extra por vértebra</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>colas</translation>
    </message>
    <message>
        <source>tail-lifetime</source>
        <translation>duración de la cola</translation>
    </message>
    <message>
        <source>loop-capture</source>
        <translation>captura con lazo</translation>
    </message>
    <message>
        <source>villagers</source>
        <translation>aldeanos</translation>
    </message>
    <message>
        <source>villager-interval</source>
        <translation>intervalo de aldeano</translation>
    </message>
    <message>
        <source>villager-speed</source>
        <translation>velocidad de aldeano</translation>
    </message>
    <message>
        <source>villager-distance</source>
        <translation>distancia de huida</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>throw-range</source>
        <translation>alcance de tiro</translation>
    </message>
    <message>
        <source>throw-interval</source>
        <translation>intervalo de tiro</translation>
    </message>
    <message>
        <source>wind-up</source>
        <translation>tiempo de apuntar</translation>
    </message>
    <message>
        <source>ice-speed</source>
        <translation>velocidad del hielo</translation>
    </message>
    <message>
        <source>ice-grace</source>
        <translation>gracia tras el hielo</translation>
    </message>
    <message>
        <source>flames</source>
        <translation>llamas</translation>
    </message>
    <message>
        <source>freeze-time</source>
        <translation>congelación</translation>
    </message>
    <message>
        <source>ice-towers</source>
        <translation>torres de hielo</translation>
    </message>
    <message>
        <source>tower-range</source>
        <translation>alcance de torre</translation>
    </message>
    <message>
        <source>tower-interval</source>
        <translation>intervalo de torre</translation>
    </message>
    <message>
        <source>tower-wind-up</source>
        <translation>carga de torre</translation>
    </message>
    <message>
        <source>tower-ice-speed</source>
        <translation>velocidad de ráfaga</translation>
    </message>
    <message>
        <source>tower-silence</source>
        <translation>silencio de torre</translation>
    </message>
    <message>
        <source>hiding</source>
        <translation>escondites</translation>
    </message>
    <message>
        <source>marbles</source>
        <translation>canicas</translation>
    </message>
    <message>
        <source>marble-range</source>
        <translation>alcance de canica</translation>
    </message>
    <message>
        <source>marble-noise</source>
        <translation>ruido de canica</translation>
    </message>
    <message>
        <source>marble-cooldown</source>
        <translation>recarga de canica</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>modo</translation>
    </message>
    <message>
        <source>eat</source>
        <translation>comer</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>survive</source>
        <translation>sobrevivir</translation>
    </message>
    <message>
        <source>goal-target</source>
        <translation>cifra objetivo</translation>
    </message>
    <message>
        <source>goal-seconds</source>
        <translation>límite de tiempo</translation>
    </message>
    <message>
        <source>goal-moves</source>
        <translation>límite de movimientos</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>plata</translation>
    </message>
    <message>
        <source>seconds or points</source>
        <translation>s o puntos</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>medals</source>
        <translation>medallas</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>verjas</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>carteles</translation>
    </message>
    <message>
        <source>food-places</source>
        <translation>sitios para comida</translation>
    </message>
    <message>
        <source>many-apples</source>
        <translation>más manzanas</translation>
    </message>
    <message>
        <source>floor-per-apple</source>
        <translation>suelo por manzana</translation>
    </message>
    <message>
        <source>portals</source>
        <translation>portales</translation>
    </message>
    <message>
        <source>portal-pairs</source>
        <translation>pares de portales</translation>
    </message>
    <message>
        <source>moving-food</source>
        <translation>comida móvil</translation>
    </message>
    <message>
        <source>food-speed</source>
        <translation>velocidad de la comida</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>veneno</translation>
    </message>
    <message>
        <source>floor-per-toadstool</source>
        <translation>suelo por seta</translation>
    </message>
    <message>
        <source>toadstool-lifetime</source>
        <translation>duración de seta</translation>
    </message>
    <message>
        <source>poison-cost</source>
        <translation>coste del veneno</translation>
    </message>
    <message>
        <source>powers</source>
        <translation>poderes</translation>
    </message>
    <message>
        <source>power-interval</source>
        <translation>intervalo de poder</translation>
    </message>
    <message>
        <source>power-lifetime</source>
        <translation>poder en el suelo</translation>
    </message>
    <message>
        <source>shield-time</source>
        <translation>tiempo de escudo</translation>
    </message>
    <message>
        <source>ghost-time</source>
        <translation>tiempo de fantasma</translation>
    </message>
    <message>
        <source>magnet-time</source>
        <translation>tiempo de imán</translation>
    </message>
    <message>
        <source>slow-time</source>
        <translation>tiempo lento</translation>
    </message>
    <message>
        <source>cut-time</source>
        <translation>tiempo de corte</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>gemela</translation>
    </message>
    <message>
        <source>swap-ends</source>
        <translation>cabeza y cola</translation>
    </message>
    <message>
        <source>swap-pause</source>
        <translation>pausa del cambio</translation>
    </message>
    <message>
        <source>stone-skin</source>
        <translation>piel de piedra</translation>
    </message>
    <message>
        <source>shed-every</source>
        <translation>mudar cada</translation>
    </message>
    <message>
        <source>shed-length</source>
        <translation>longitud de la muda</translation>
    </message>
    <message>
        <source>hardening-time</source>
        <translation>endurecimiento</translation>
    </message>
    <message>
        <source>shrinking-arena</source>
        <translation>arena menguante</translation>
    </message>
    <message>
        <source>shrink-delay</source>
        <translation>espera del cierre</translation>
    </message>
    <message>
        <source>shrink-time</source>
        <translation>duración del cierre</translation>
    </message>
    <message>
        <source>shrink-warning</source>
        <translation>aviso del cierre</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>estelas</translation>
    </message>
    <message>
        <source>turn-radius</source>
        <translation>radio de giro</translation>
    </message>
    <message>
        <source>gap-interval</source>
        <translation>intervalo de huecos</translation>
    </message>
    <message>
        <source>gap-length</source>
        <translation>longitud de hueco</translation>
    </message>
    <message>
        <source>pick-ups</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>pick-up-interval</source>
        <translation>intervalo de bonus</translation>
    </message>
    <message>
        <source>pick-up-time</source>
        <translation>duración de bonus</translation>
    </message>
    <message>
        <source>outliving</source>
        <translation>supervivencia</translation>
    </message>
    <message>
        <source>points-per-rival</source>
        <translation>puntos por oponente</translation>
    </message>
    <message>
        <source>worth</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>lifetime</source>
        <translation>duración</translation>
    </message>
    <message>
        <source>look</source>
        <translation>aspecto</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>baya</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>fruta</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>door</source>
        <translation>puerta</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>monstruo</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>puntos de ruta</translation>
    </message>
    <message>
        <source>patrol</source>
        <translation>patrulla</translation>
    </message>
    <message>
        <source>wander</source>
        <translation>deambular</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>circuito</translation>
    </message>
    <message>
        <source>back-and-forth</source>
        <translation>ida y vuelta</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>habitual</translation>
    </message>
    <message>
        <source>chase-speed</source>
        <translation>velocidad de caza</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>alcance</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>cono</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>tint</source>
        <translation>tinte</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>monster-kind</source>
        <translation>tipo de monstruo</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>corredor</translation>
    </message>
    <message>
        <source>glower</source>
        <translation>acechador</translation>
    </message>
    <message>
        <source>hound</source>
        <translation>sabueso</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>persecución</translation>
    </message>
    <message>
        <source>lurk</source>
        <translation>acecho</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>alarma</translation>
    </message>
    <message>
        <source>wooden-building</source>
        <translation>edificio de madera</translation>
    </message>
    <message>
        <source>wooden</source>
        <translation>madera</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>stone-building</source>
        <translation>edificio de piedra</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>ice-tower</source>
        <translation>torre helada</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>torreón</translation>
    </message>
    <message>
        <source>loops</source>
        <translation>lazos</translation>
    </message>
    <message>
        <source>open-locker</source>
        <translation>taquilla abierta</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierta</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>verja</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>placa</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>interruptor</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>cartel</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>food-zone</source>
        <translation>zona</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>esquinas</translation>
    </message>
    <message>
        <source>spawner</source>
        <translation>comedero</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>retardo</translation>
    </message>
    <message>
        <source>food-trail</source>
        <translation>rastro</translation>
    </message>
    <message>
        <source>then</source>
        <translation>después</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>repetir</translation>
    </message>
    <message>
        <source>true</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>false</source>
        <translation>no</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clásico</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>planeo</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>cubo</translation>
    </message>
    <message>
        <source>haunt</source>
        <translation>espanto</translation>
    </message>
    <message>
        <source>blaze</source>
        <translation>incendio</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>sin rumbo</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfecto</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>laberinto</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>salas</translation>
    </message>
    <message>
        <source>scatter</source>
        <translation>disperso</translation>
    </message>
    <message>
        <source>town</source>
        <translation>pueblo</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>desk</source>
        <translation>pupitre</translation>
    </message>
    <message>
        <source>locker</source>
        <translation>taquilla</translation>
    </message>
    <message>
        <source>one-way-right</source>
        <translation>flecha a la derecha</translation>
    </message>
    <message>
        <source>one-way-down</source>
        <translation>flecha abajo</translation>
    </message>
    <message>
        <source>one-way-left</source>
        <translation>flecha a la izquierda</translation>
    </message>
    <message>
        <source>one-way-up</source>
        <translation>flecha arriba</translation>
    </message>
    <message>
        <source>fast-floor</source>
        <translation>suelo rápido</translation>
    </message>
    <message>
        <source>slow-floor</source>
        <translation>suelo lento</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>pinchos</translation>
    </message>
    <message>
        <source>offbeat-spikes</source>
        <translation>pinchos alternos</translation>
    </message>
    <message>
        <source>offbeat</source>
        <translation>alternos</translation>
    </message>
    <message>
        <source>crumbling-floor</source>
        <translation>suelo frágil</translation>
    </message>
    <message>
        <source>crumbling</source>
        <translation>frágil</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>foso</translation>
    </message>
    <message>
        <source>paved-floor</source>
        <translation>suelo empedrado</translation>
    </message>
    <message>
        <source>paved</source>
        <translation>empedrado</translation>
    </message>
    <message>
        <source>rough-floor</source>
        <translation>suelo áspero</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>áspero</translation>
    </message>
    <message>
        <source>floor-prop</source>
        <translation>adorno</translation>
    </message>
    <message>
        <source>floor-lamp</source>
        <translation>farol</translation>
    </message>
    <message>
        <source>wall-prop</source>
        <translation>adorno alto</translation>
    </message>
    <message>
        <source>wall-lamp</source>
        <translation>aplique</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>plano</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>toro</translation>
    </message>
    <message>
        <source>cell-size</source>
        <translation>tamaño de casilla</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>píxeles</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>caras</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>aristas</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>colores</translation>
    </message>
    <message>
        <source>front</source>
        <translation>delante</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>back</source>
        <translation>detrás</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
</context>
<context>
    <name>NewLevelForm</name>
    <message>
        <source>New level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Empezar con</translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>Nivel incluido</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Take the size of my LEDs</source>
        <translation>Usar el tamaño de mis LED</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Probar otra semilla</translation>
    </message>
</context>
<context>
    <name>NoGraphics</name>
    <message>
        <source>Coil</source>
        <translation>Coil</translation>
    </message>
    <message>
        <source>Coil cannot draw here</source>
        <translation>Coil no puede dibujar aquí</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message numerus="yes">
        <source>A pack of %n levels</source>
        <translation>
            <numerusform>Un paquete de %n nivel</numerusform>
            <numerusform>Un paquete de %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Actualizar y jugar</translation>
    </message>
    <message>
        <source>Install and play</source>
        <translation>Instalar y jugar</translation>
    </message>
    <message>
        <source>It replaces your version of %1. Your progress stays.</source>
        <translation>Reemplaza tu versión de %1. Tu progreso se conserva.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>PadSettings</name>
    <message>
        <source>Pads</source>
        <translation>Mandos</translation>
    </message>
    <message>
        <source>No pads. Plug one in at any time.</source>
        <translation>No hay mandos. Conecta uno cuando quieras.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Pulsa un botón</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These hold for all pads during a match. The left stick always steers, and menus keep the standard buttons.</source>
        <translation>Valen para todos los mandos durante una partida. El stick izquierdo siempre dirige, y los menús conservan los botones estándar.</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Zona muerta</translation>
    </message>
    <message>
        <source>Restore the standard buttons</source>
        <translation>Restaurar los botones estándar</translation>
    </message>
</context>
<context>
    <name>PalettePages</name>
    <message>
        <source>Basics</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Adorno</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Sellos</translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>A bot steers for you</source>
        <translation>Un bot juega por ti</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <source>Record this match</source>
        <translation>Grabar esta partida</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plana</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Trasera</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>Puntos LED</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Ver búsquedas</translation>
    </message>
    <message>
        <source>Search details</source>
        <translation>Detalles de búsqueda</translation>
    </message>
    <message>
        <source>Show the next search</source>
        <translation>Ver la siguiente búsqueda</translation>
    </message>
</context>
<context>
    <name>PercentSlider</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>en</source>
        <translation>es</translation>
    </message>
    <message>
        <source>The code on the screen</source>
        <translation>El código de la pantalla</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>The surroundings of your head</source>
        <translation>Los alrededores de tu cabeza</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Swipe to steer</source>
        <translation>Desliza para moverte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Nueva copa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Show my surroundings</source>
        <translation>Mostrar mis alrededores</translation>
    </message>
    <message>
        <source>Swipe, where the level allows</source>
        <translation>Deslizar, si el nivel lo permite</translation>
    </message>
    <message>
        <source>Name, colour</source>
        <translation>Nombre, color</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>QR code for a friend to join</source>
        <translation>Código QR para que se una alguien más</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Try the computer&apos;s name instead.</source>
        <translation>Prueba con el nombre del equipo.</translation>
    </message>
    <message>
        <source>That is not this party&apos;s code.</source>
        <translation>Ese no es el código de esta fiesta.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried. Scan the QR code, or wait a minute.</source>
        <translation>Demasiados códigos erróneos. Escanea el código QR o espera un minuto.</translation>
    </message>
    <message>
        <source>The host has locked the room.</source>
        <translation>El anfitrión ha cerrado la sala.</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>La fiesta está llena.</translation>
    </message>
    <message>
        <source>The host has taken you out of the game.</source>
        <translation>El anfitrión te ha sacado del juego.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>Estás jugando en otra pestaña.</translation>
    </message>
    <message>
        <source>The party is over.</source>
        <translation>La fiesta ha terminado.</translation>
    </message>
    <message>
        <source>You have left the game.</source>
        <translation>Has salido del juego.</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elige un nivel</translation>
    </message>
    <message>
        <source>A friend can scan this, or open %1 and type %2.</source>
        <translation>Para unirse, hay que escanear esto, o abrir %1 y escribir %2.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>Watching. You are number %1 in the queue.</source>
        <translation>Estás mirando. Eres el número %1 de la cola.</translation>
    </message>
    <message>
        <source>You host. Start when all are in.</source>
        <translation>Tú mandas. Empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>You are in. The host will start.</source>
        <translation>Estás dentro. El anfitrión empezará.</translation>
    </message>
    <message>
        <source>Touch the pad to play, now or in the next match.</source>
        <translation>Toca el mando para jugar, ahora o en la próxima partida.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PhonesCard</name>
    <message>
        <source>Phones</source>
        <translation>Móviles</translation>
    </message>
    <message>
        <source>On this Wi-Fi, scan the picture, or open the address and type the code.</source>
        <translation>En esta wifi, escanea la imagen, o abre la dirección y escribe el código.</translation>
    </message>
    <message>
        <source>Any phone on this Wi-Fi can be a pad. It needs no app and no internet.</source>
        <translation>Cualquier móvil de esta wifi puede ser un mando, sin aplicación ni internet.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Cerrar la sala</translation>
    </message>
    <message>
        <source>Send phones away</source>
        <translation>Desconectar móviles</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Invitar móviles</translation>
    </message>
</context>
<context>
    <name>PiecePane</name>
    <message>
        <source>Nothing is placed yet. Choose a piece in the Paint tab.</source>
        <translation>Aún no hay nada. Elige una pieza en la pestaña «Pintar».</translation>
    </message>
    <message>
        <source>Click a piece, or a heading for all under it. Ctrl or Shift picks several, to change them at once.</source>
        <translation>Haz clic en una pieza, o en un título para todas las de debajo. Con Ctrl o Mayús eliges varias y las cambias a la vez.</translation>
    </message>
</context>
<context>
    <name>Pressable</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>PreviewFormPane</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>RacedReplay</name>
    <message>
        <source>Ghost %1 of %2</source>
        <translation>Fantasma %1 de %2</translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation>Fantasma %1</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>LED</source>
        <translation>LED</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>ReplayHud</name>
    <message>
        <source>Find the way out</source>
        <translation>Buscar la escapatoria</translation>
    </message>
    <message>
        <source>Take over there</source>
        <translation>Tomar el control ahí</translation>
    </message>
</context>
<context>
    <name>ReplayTimeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Part of the timeline in view</source>
        <translation>Parte visible de la línea de tiempo</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message numerus="yes">
        <source>%n bots</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 won)</source>
        <translation>%1 (ganó %2)</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>%1 in %2 · %3</source>
        <translation>%1 en %2 · %3</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>Retomada</translation>
    </message>
</context>
<context>
    <name>ReplaysPage</name>
    <message>
        <source>Open a replay</source>
        <translation>Abrir una repetición</translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Keep across</source>
        <translation>Ancla horizontal</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Keep down</source>
        <translation>Ancla vertical</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>This crops:</source>
        <translation>Esto recorta:</translation>
    </message>
</context>
<context>
    <name>RestartHold</name>
    <message>
        <source>Keep holding to restart</source>
        <translation>Sigue pulsando para reiniciar</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Slow motion: %1</source>
        <translation>Cámara lenta: %1</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>See it again</source>
        <translation>Verlo otra vez</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Played with help, so it sets no record.</source>
        <translation>Jugada con ayuda, así que no marca récord.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>You now wear the %1 skin</source>
        <translation>Ahora llevas el aspecto «%1»</translation>
    </message>
    <message>
        <source>New skin: %1. Wear it</source>
        <translation>Nuevo aspecto: %1. Póntelo</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Nothing here yet. Play without help to set the first record.</source>
        <translation>Aún no hay nada. Juega sin ayuda para marcar el primer récord.</translation>
    </message>
    <message>
        <source>Nothing here yet. The first medal sets the first record.</source>
        <translation>Aún no hay nada. La primera medalla marca el primer récord.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Race the best</source>
        <translation>Retar al récord</translation>
    </message>
    <message>
        <source>Play again beside a ghost of the best run</source>
        <translation>Jugar otra vez junto al fantasma de la mejor partida</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Open the replay of this match</source>
        <translation>Abrir la repetición de esta partida</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Lazos</translation>
    </message>
    <message>
        <source>Parries</source>
        <translation>Desvíos</translation>
    </message>
    <message>
        <source>Times seen</source>
        <translation>Veces vista</translation>
    </message>
    <message>
        <source>Times caught</source>
        <translation>Veces atrapada</translation>
    </message>
    <message>
        <source>Times hidden</source>
        <translation>Veces escondida</translation>
    </message>
    <message>
        <source>Rivals cut off</source>
        <translation>Rivales vencidos</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Recompensas</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>Bocados</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Túneles</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Charge</source>
        <translation>Embestir</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Desviar</translation>
    </message>
    <message>
        <source>Each building that you burn is a point.</source>
        <translation>Cada edificio que quemas es un punto.</translation>
    </message>
    <message>
        <source>Burn every building.</source>
        <translation>Quema todos los edificios.</translation>
    </message>
    <message>
        <source>Burn the whole town together.</source>
        <translation>Quema todo el pueblo con los demás.</translation>
    </message>
    <message>
        <source>vertebrae</source>
        <translation>vértebras</translation>
    </message>
    <message>
        <source>Make the others run into you.</source>
        <translation>Haz que los demás choquen contigo.</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>manzanas</translation>
    </message>
    <message>
        <source>orbs</source>
        <translation>orbes</translation>
    </message>
    <message>
        <source>Eat apples.</source>
        <translation>Come manzanas.</translation>
    </message>
    <message>
        <source>Eat orbs.</source>
        <translation>Come orbes.</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>potenciadores</translation>
    </message>
    <message>
        <source>Collect power-ups.</source>
        <translation>Recoge potenciadores.</translation>
    </message>
    <message>
        <source>pieces of food</source>
        <translation>bocados</translation>
    </message>
    <message>
        <source>Reach the food before its ring runs out.</source>
        <translation>Llega a la comida antes de que se agote su anillo.</translation>
    </message>
    <message>
        <source>Grow as long as you can in one life.</source>
        <translation>Crece todo lo que puedas en una vida.</translation>
    </message>
    <message>
        <source>When time is up, the best score wins.</source>
        <translation>Al acabar el tiempo, gana la mejor puntuación.</translation>
    </message>
    <message>
        <source>When nobody is left, the best score wins.</source>
        <translation>Cuando no quede nadie, gana la mejor puntuación.</translation>
    </message>
    <message>
        <source>Fill the board to win.</source>
        <translation>Llena el tablero para ganar.</translation>
    </message>
    <message>
        <source>The last one alive takes the round.</source>
        <translation>Quien sobreviva gana la ronda.</translation>
    </message>
    <message>
        <source>You see only what your light reaches.</source>
        <translation>Solo ves hasta donde llega tu luz.</translation>
    </message>
    <message>
        <source>Find every key too, and reach the exit.</source>
        <translation>Encuentra también todas las llaves y llega a la salida.</translation>
    </message>
    <message>
        <source>Find every key too. The first at the exit wins.</source>
        <translation>Encuentra también todas las llaves. Gana quien llegue antes a la salida.</translation>
    </message>
    <message>
        <source>Reach the exit once it opens.</source>
        <translation>Llega a la salida cuando se abra.</translation>
    </message>
    <message>
        <source>Once the exit opens, the first there wins.</source>
        <translation>Cuando se abra la salida, gana quien llegue antes.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Llega a la salida.</translation>
    </message>
    <message>
        <source>The first at the exit wins.</source>
        <translation>Gana quien llegue antes a la salida.</translation>
    </message>
    <message>
        <source>Find every key and reach the exit.</source>
        <translation>Encuentra todas las llaves y llega a la salida.</translation>
    </message>
    <message>
        <source>Find every key together. The first at the exit wins.</source>
        <translation>Encuentra todas las llaves con los demás. Gana quien llegue antes a la salida.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Stay out of the monsters&apos; sight.</source>
        <translation>Que no te vean los monstruos.</translation>
    </message>
    <message>
        <source>Close a loop with your body to take what is in it.</source>
        <translation>Cierra un lazo con tu cuerpo para llevarte lo de dentro.</translation>
    </message>
    <message>
        <source>Make the rivals crash into you.</source>
        <translation>Haz que los rivales choquen contigo.</translation>
    </message>
    <message>
        <source>A wall rises where a sign flashes.</source>
        <translation>Donde parpadea una señal surge un muro.</translation>
    </message>
    <message>
        <source>Each second scores a point.</source>
        <translation>Cada segundo da un punto.</translation>
    </message>
    <message>
        <source>Each rival that you outlive scores a point.</source>
        <translation>Cada rival al que sobrevives da un punto.</translation>
    </message>
    <message>
        <source>Reach the target in the lead to win.</source>
        <translation>Llega en cabeza a la cifra objetivo para ganar.</translation>
    </message>
    <message>
        <source>Keep off the walls and every trail.</source>
        <translation>Evita los muros y todas las estelas.</translation>
    </message>
    <message>
        <source>golden apples</source>
        <translation>manzanas doradas</translation>
    </message>
    <message>
        <source>Golden apples are food too.</source>
        <translation>Las manzanas doradas también son comida.</translation>
    </message>
    <message>
        <source>The food wanders, so head it off.</source>
        <translation>La comida se mueve, así que córtale el paso.</translation>
    </message>
    <message>
        <source>Toadstools cost you points and length.</source>
        <translation>Las setas venenosas te cuestan puntos y longitud.</translation>
    </message>
    <message>
        <source>A portal leads to the one with the same number.</source>
        <translation>Un portal lleva al que tiene el mismo número.</translation>
    </message>
    <message>
        <source>Badges give you a power for a while.</source>
        <translation>Las insignias te dan un poder durante un rato.</translation>
    </message>
    <message>
        <source>The arena closes in, so keep off the flashing ring.</source>
        <translation>La arena se estrecha, así que evita el anillo que parpadea.</translation>
    </message>
    <message>
        <source>The skin that you shed turns to stone.</source>
        <translation>La piel que mudas se vuelve piedra.</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head.</source>
        <translation>Con cada bocado tu cola pasa a ser tu cabeza.</translation>
    </message>
    <message>
        <source>A red twin mirrors you and eats for you. Do not run into it.</source>
        <translation>Una gemela roja te imita en espejo y come por ti. No choques con ella.</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>a newer release of Coil wrote it; update Coil to use it</source>
        <translation>lo escribió una versión más nueva de Coil; actualiza Coil para usarlo</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>otro programa lo está usando</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be replaced</source>
        <translation>está dañado y no se puede reemplazar</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be moved (%1)</source>
        <translation>está dañado y no se puede mover (%1)</translation>
    </message>
    <message>
        <source>The best scores and progress could not be read, so a new list was started. The old file is kept as %1.</source>
        <translation>No se pudieron leer los récords ni el progreso, así que se ha empezado una lista nueva. El archivo anterior se guarda como %1.</translation>
    </message>
    <message>
        <source>Cannot use the score file %1: %2.</source>
        <translation>No se puede usar el archivo de puntuaciones %1: %2.</translation>
    </message>
</context>
<context>
    <name>ScoreNames</name>
    <message>
        <source>Saved under this name</source>
        <translation>Guardado con este nombre</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>No scores yet. Play to set the first.</source>
        <translation>Aún no hay récords. Juega y marca el primero.</translation>
    </message>
    <message>
        <source>These scores are for a game speed of %1%.</source>
        <translation>Estos récords son para una velocidad de juego del %1 %.</translation>
    </message>
    <message>
        <source>%1. %4, %2, %3</source>
        <translation>%1. %4, %2, %3</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>ScrubberBar</name>
    <message>
        <source>Back to the library</source>
        <translation>Volver a la biblioteca</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Lights off</source>
        <translation>Apagar la luz</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Encender la luz</translation>
    </message>
    <message>
        <source>Play the highlights</source>
        <translation>Ver lo más destacado</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>Puntos LED</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Ver búsquedas</translation>
    </message>
    <message>
        <source>Open the level in the editor</source>
        <translation>Abrir el nivel en el editor</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Añadir a la biblioteca</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>En la biblioteca</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>This picture</source>
        <translation>Esta imagen</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Animación…</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>Vídeo…</translation>
    </message>
    <message>
        <source>Video: install ffmpeg</source>
        <translation>Vídeo: instala ffmpeg</translation>
    </message>
    <message>
        <source>Clip, for watching only</source>
        <translation>Clip, solo para ver</translation>
    </message>
    <message>
        <source>Replay, to share</source>
        <translation>Repetición, para compartir</translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Retar al fantasma</translation>
    </message>
    <message>
        <source>Play the same seed and settings beside this run (G)</source>
        <translation>Jugar con la misma semilla y ajustes junto a esta partida (G)</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>Play on in seat %1, for no record (T)</source>
        <translation>Seguir jugando en el puesto %1, sin récord (T)</translation>
    </message>
</context>
<context>
    <name>ScrubberKeys</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Backwards or forwards, faster each time</source>
        <translation>Atrás o adelante, cada vez más rápido</translation>
    </message>
    <message>
        <source>Pause; hold for J and L to step</source>
        <translation>Pausa; mantener para ir paso a paso con J y L</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>Más lento o más rápido</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>Un tic</translation>
    </message>
    <message>
        <source>One second</source>
        <translation>Un segundo</translation>
    </message>
    <message>
        <source>Ten seconds</source>
        <translation>Diez segundos</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un movimiento</translation>
    </message>
    <message>
        <source>Previous or next marker</source>
        <translation>Marca anterior o siguiente</translation>
    </message>
    <message>
        <source>Start or end</source>
        <translation>Principio o final</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>Empezar aquí el tramo</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>Terminar aquí el tramo</translation>
    </message>
    <message>
        <source>Clear the range</source>
        <translation>Quitar el tramo</translation>
    </message>
    <message>
        <source>Loop the range</source>
        <translation>Repetir el tramo</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Añadir un marcador</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Quitar el marcador</translation>
    </message>
    <message>
        <source>Zoom the timeline</source>
        <translation>Ampliar la línea de tiempo</translation>
    </message>
    <message>
        <source>Show the whole timeline</source>
        <translation>Ver toda la línea de tiempo</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Plano o 3D</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>Puntos LED</translation>
    </message>
    <message>
        <source>Next camera</source>
        <translation>Siguiente cámara</translation>
    </message>
    <message>
        <source>Look at a face of the cube</source>
        <translation>Mirar una cara del cubo</translation>
    </message>
    <message>
        <source>Lights on or off</source>
        <translation>Encender o apagar la luz</translation>
    </message>
    <message>
        <source>Play the highlights</source>
        <translation>Ver lo más destacado</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Ver búsquedas</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>Buscar la escapatoria</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Tomar el control</translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Retar al fantasma</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation>Volver a la biblioteca</translation>
    </message>
</context>
<context>
    <name>ScrubberPage</name>
    <message>
        <source>Export this picture</source>
        <translation>Exportar esta imagen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Compare with another run</source>
        <translation>Comparar con otra partida</translation>
    </message>
    <message>
        <source>%1 is dead here</source>
        <translation>%1 ya ha muerto aquí</translation>
    </message>
    <message>
        <source>Take over at %1 instead, just before the snake was lost?</source>
        <translation>¿Tomar el control en %1, justo antes de perder la serpiente?</translation>
    </message>
    <message>
        <source>Take over there</source>
        <translation>Tomar el control ahí</translation>
    </message>
    <message>
        <source>Catching up</source>
        <translation>Poniéndose al día</translation>
    </message>
    <message>
        <source>Playing the match again up to %1</source>
        <translation>Reproduciendo la partida hasta %1</translation>
    </message>
</context>
<context>
    <name>ScrubberSide</name>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Parciales</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Kind of moment</source>
        <translation>Tipo de momento</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Who steers</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Score graph</source>
        <translation>Gráfica de puntos</translation>
    </message>
    <message>
        <source>Length graph</source>
        <translation>Gráfica de longitud</translation>
    </message>
    <message>
        <source>Speed graph</source>
        <translation>Gráfica de velocidad</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Deaths, goals, rounds and medals appear here. Press M to add a bookmark.</source>
        <translation>Aquí aparecen muertes, objetivos, rondas y medallas. Pulsa M para añadir un marcador.</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Add a bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>+ Add a bot</source>
        <translation>+ Añadir bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Siguiente color</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Puesto libre</translation>
    </message>
</context>
<context>
    <name>SeatSettings</name>
    <message>
        <source>Seats</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>Automatic steers by direction, except that a pad turns left and right in Cube.</source>
        <translation>Automático va por direcciones, salvo que en Cubo el mando gira a izquierda y derecha.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Giros</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Pads</source>
        <translation>Mandos</translation>
    </message>
</context>
<context>
    <name>ShelfList</name>
    <message>
        <source>Groups of levels</source>
        <translation>Grupos de niveles</translation>
    </message>
</context>
<context>
    <name>Shelves</name>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campañas</translation>
    </message>
    <message>
        <source>My campaigns</source>
        <translation>Mis campañas</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Buscar en las reglas</translation>
    </message>
</context>
<context>
    <name>SightSettings</name>
    <message>
        <source>Seeing</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Bright text, a black floor and a ring round all food.</source>
        <translation>Texto brillante, suelo negro y un anillo en toda la comida.</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Para daltonismo</translation>
    </message>
    <message>
        <source>Snakes, keys and gates stay apart with red, green or blue blindness. Food gets a ring.</source>
        <translation>Serpientes, llaves y verjas se distinguen con ceguera al rojo, al verde o al azul. La comida lleva un anillo.</translation>
    </message>
    <message>
        <source>Light in Haunt</source>
        <translation>Luz en Espanto</translation>
    </message>
    <message>
        <source>Brightens what you see and remember. The dark still hides the rest.</source>
        <translation>Aclara lo que ves y recuerdas. La oscuridad sigue ocultando el resto.</translation>
    </message>
    <message>
        <source>Text this large needs a larger window.</source>
        <translation>Un texto tan grande necesita una ventana mayor.</translation>
    </message>
</context>
<context>
    <name>SkinCard</name>
    <message numerus="yes">
        <source>%1 · %n medals</source>
        <translation>
            <numerusform>%1 · %n medalla</numerusform>
            <numerusform>%1 · %n medallas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
</context>
<context>
    <name>SkinSettings</name>
    <message>
        <source>Skins</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>Your medals: %1. On each built-in level, bronze counts 1, silver 2 and gold 3.</source>
        <translation>Tus medallas: %1. En cada nivel incluido, el bronce vale 1, la plata 2 y el oro 3.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
</context>
<context>
    <name>Skins</name>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Margarita</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Mago</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Huesos</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Realeza</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
</context>
<context>
    <name>SplitList</name>
    <message>
        <source>Choose another run of this level. It appears as a ghost, with the times of both.</source>
        <translation>Elige otra partida de este nivel. Aparece como fantasma, con los tiempos de ambas.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
</context>
<context>
    <name>StampShelf</name>
    <message>
        <source>Save the selection as a stamp</source>
        <translation>Guardar la selección como sello</translation>
    </message>
    <message>
        <source>Select part of the map (S) and save it, to use it again in any level.</source>
        <translation>Selecciona parte del mapa (S) y guárdala para volver a usarla en cualquier nivel.</translation>
    </message>
    <message>
        <source>Click a picture, and then the map.</source>
        <translation>Haz clic en una imagen y luego en el mapa.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
</context>
<context>
    <name>StampTray</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Follow %1 (F)</source>
        <translation>Seguir a %1 (F)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n punto</numerusform>
            <numerusform>%1, %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>máx. %1</translation>
    </message>
</context>
<context>
    <name>StatisticsList</name>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Show where the heads went</source>
        <translation>Mostrar por dónde pasaron las cabezas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visits</source>
        <translation>
            <numerusform>%Ln visita</numerusform>
            <numerusform>%Ln visitas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Unfold the net</source>
        <translation>Desplegar el cubo</translation>
    </message>
    <message>
        <source>Flat view</source>
        <translation>Vista plana</translation>
    </message>
    <message>
        <source>Fold the cube</source>
        <translation>Plegar el cubo</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Preview darkness, and what monsters see</source>
        <translation>Ver la oscuridad y lo que ven los monstruos</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Verlo todo</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Levels, in the order of play</source>
        <translation>Niveles, en orden de juego</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>No text before it</source>
        <translation>Sin texto previo</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elegir un nivel</translation>
    </message>
    <message>
        <source>First or last level</source>
        <translation>Primer o último nivel</translation>
    </message>
    <message>
        <source>Move the level</source>
        <translation>Mover el nivel</translation>
    </message>
    <message>
        <source>Move it to an end</source>
        <translation>Llevarlo a un extremo</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Añadir niveles…</translation>
    </message>
</context>
<context>
    <name>StoryPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>SurfaceForm</name>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
</context>
<context>
    <name>TabBar</name>
    <message>
        <source>Tabs</source>
        <translation>Pestañas</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TileChooser</name>
    <message>
        <source>Click a tile, here or on the map, to make it a wall. Walls turn pink.</source>
        <translation>Haz clic en una baldosa, aquí o en el mapa, para que sea muro. Los muros se ven rosas.</translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Pincel menor</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Tamaño %1</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Pincel mayor</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>Girar a la izquierda</translation>
    </message>
</context>
<context>
    <name>ToolPages</name>
    <message>
        <source>Levels in the campaign: %1</source>
        <translation>Niveles en la campaña: %1</translation>
    </message>
</context>
<context>
    <name>ToolStrip</name>
    <message>
        <source>Select and move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Click a piece to inspect it, with Ctrl for several. Drag to move, or to select.</source>
        <translation>Clic en una pieza para verla; con Ctrl, varias. Arrastra para mover o seleccionar.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Ctrl erases. Right-click picks, and right-drag moves the view.</source>
        <translation>Ctrl borra. El botón derecho copia y, al arrastrar, mueve la vista.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Leaves bare floor. [ and ] change the size.</source>
        <translation>Deja el suelo vacío. [ y ] cambian el tamaño.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Shift keeps it straight or diagonal. Ctrl erases.</source>
        <translation>Mayús la mantiene recta o diagonal. Ctrl borra.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Shift makes a square. Ctrl erases.</source>
        <translation>Mayús hace un cuadrado. Ctrl borra.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Shift makes a circle. Ctrl erases.</source>
        <translation>Mayús hace un círculo. Ctrl borra.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Bote de pintura</translation>
    </message>
    <message>
        <source>Fills all that is joined to a cell. Ctrl erases.</source>
        <translation>Rellena todo lo unido a una casilla. Ctrl borra.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click what you want to paint with.</source>
        <translation>Haz clic en lo que quieras pintar.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Click a monster, then each of its waypoints. Drag a point to move it.</source>
        <translation>Haz clic en un monstruo y en cada punto de su ruta. Arrastra un punto para moverlo.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Drag between two cells, or click each, for the shortest path.</source>
        <translation>Arrastra entre dos casillas, o haz clic en ambas, para ver el camino más corto.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1% speed</source>
        <translation>Velocidad: %1 %</translation>
    </message>
    <message>
        <source>A bot is steering</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>Helped: no record</source>
        <translation>Con ayuda: sin récord</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <source>Record this match, from its start</source>
        <translation>Grabar esta partida desde el principio</translation>
    </message>
    <message>
        <source>Steer again</source>
        <translation>Recuperar el control</translation>
    </message>
    <message>
        <source>Let a bot steer</source>
        <translation>Dejar jugar a un bot</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Ver búsquedas</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>Puntos LED</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Tick %L1 of %L2</source>
        <translation>Tic %L1 de %L2</translation>
    </message>
    <message>
        <source>Previous marker</source>
        <translation>Marca anterior</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Un movimiento atrás</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Un movimiento adelante</translation>
    </message>
    <message>
        <source>Next marker</source>
        <translation>Marca siguiente</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed (comma and full stop)</source>
        <translation>Velocidad (coma y punto)</translation>
    </message>
    <message>
        <source>Clear the range</source>
        <translation>Quitar el tramo</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>Empezar el tramo aquí</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>Terminar el tramo aquí</translation>
    </message>
    <message>
        <source>Loop the range</source>
        <translation>Repetir el tramo</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Añadir un marcador</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Alejar la línea de tiempo</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Acercar la línea de tiempo</translation>
    </message>
</context>
<context>
    <name>TwistStrip</name>
    <message>
        <source>Twists</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>This combination has its own best scores, and earns no medal.</source>
        <translation>Esta combinación tiene sus propios récords y no da medalla.</translation>
    </message>
    <message>
        <source>Tick any number.</source>
        <translation>Marca las que quieras.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Twists</name>
    <message>
        <source>Many apples</source>
        <translation>Más manzanas</translation>
    </message>
    <message>
        <source>Golden apples lie all over the board.</source>
        <translation>Hay manzanas doradas por todo el tablero.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Go in at one, and come out at its partner.</source>
        <translation>Entra por uno y sal por su pareja.</translation>
    </message>
    <message>
        <source>Moving food</source>
        <translation>Comida móvil</translation>
    </message>
    <message>
        <source>The food wanders about.</source>
        <translation>La comida va de un lado a otro.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Toadstools cost points and length.</source>
        <translation>Las setas venenosas cuestan puntos y longitud.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Collect shield, ghost, magnet, slow time and cut.</source>
        <translation>Recoge escudo, fantasma, imán, tiempo lento y corte.</translation>
    </message>
    <message>
        <source>Rising walls</source>
        <translation>Muros nuevos</translation>
    </message>
    <message>
        <source>More walls rise as you score.</source>
        <translation>Surgen más muros según puntúas.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>You see only what your light reaches.</source>
        <translation>Solo ves hasta donde llega tu luz.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Lazos</translation>
    </message>
    <message>
        <source>Cross your own body, and take all the food in the loop.</source>
        <translation>Cruza tu propio cuerpo y llévate toda la comida del lazo.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstruos</translation>
    </message>
    <message>
        <source>They chase your head once they see it.</source>
        <translation>Persiguen tu cabeza en cuanto la ven.</translation>
    </message>
    <message>
        <source>Mirrored twin</source>
        <translation>Gemela espejo</translation>
    </message>
    <message>
        <source>A twin mirrors your moves, and eats for you.</source>
        <translation>Una gemela te imita en espejo y come por ti.</translation>
    </message>
    <message>
        <source>Heads and tails</source>
        <translation>Cabeza y cola</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head.</source>
        <translation>Con cada bocado tu cola pasa a ser tu cabeza.</translation>
    </message>
    <message>
        <source>Stone skin</source>
        <translation>Piel de piedra</translation>
    </message>
    <message>
        <source>The skin that you shed turns to stone.</source>
        <translation>La piel que mudas se vuelve piedra.</translation>
    </message>
    <message>
        <source>Shrinking arena</source>
        <translation>Arena menguante</translation>
    </message>
    <message>
        <source>The walls close in, until no floor is left.</source>
        <translation>Los muros avanzan hasta que no queda suelo.</translation>
    </message>
</context>
<context>
    <name>ViewButton</name>
    <message>
        <source>Flat view</source>
        <translation>Vista plana</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Cámara trasera</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
</context>
<context>
    <name>WinRateRow</name>
    <message>
        <source>Wins of start %1</source>
        <translation>Victorias del inicio %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation>%1–%2 %</translation>
    </message>
</context>
<context>
    <name>coil::Application</name>
    <message>
        <source>Edit the level</source>
        <translation>Editar el nivel</translation>
    </message>
    <message>
        <source>No driver for OpenGL 3.1 was found. Install the one for your graphics card, or Mesa&apos;s software renderer, which Debian calls libgl1-mesa-dri. coilctl works without either.</source>
        <translation>No se ha encontrado un controlador para OpenGL 3.1. Instala el de tu tarjeta gráfica o el renderizador por software de Mesa, que en Debian se llama libgl1-mesa-dri. coilctl funciona sin ellos.</translation>
    </message>
</context>
<context>
    <name>coil::BotTrialModel</name>
    <message>
        <source>Cut short</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sin ganador</translation>
    </message>
    <message>
        <source>Start %1 won</source>
        <translation>Ganó el inicio %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>%1: always %2.</source>
        <translation>%1: siempre %2.</translation>
    </message>
    <message>
        <source>%1: usually %2, from %3 to %4.</source>
        <translation>%1: normalmente %2, de %3 a %4.</translation>
    </message>
    <message>
        <source>Matches: %1. Deaths: %2.</source>
        <translation>Partidas: %1. Muertes: %2.</translation>
    </message>
    <message>
        <source>Cut short: %1.</source>
        <translation>Interrumpidas: %1.</translation>
    </message>
    <message>
        <source>After %1 the best score wins.</source>
        <translation>Tras %1 gana la mejor puntuación.</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Tiempo para superarlo</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Oro %1</translation>
    </message>
    <message>
        <source>Silver %1
Gold %2</source>
        <translation>Plata %1
Oro %2</translation>
    </message>
    <message>
        <source>Set the medals</source>
        <translation>Fijar las medallas</translation>
    </message>
    <message numerus="yes">
        <source>%n deaths nearby</source>
        <translation>
            <numerusform>%n muerte cerca</numerusform>
            <numerusform>%n muertes cerca</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 visits a match</source>
        <translation>%L1 visitas por partida</translation>
    </message>
</context>
<context>
    <name>coil::Calibration</name>
    <message>
        <source>The receiver has told other panels. Please start the calibration again.</source>
        <translation>El receptor ha indicado otros paneles. Vuelve a empezar la calibración.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>How many amps does the power supply give?</source>
        <translation>¿Cuántos amperios da la fuente de alimentación?</translation>
    </message>
    <message>
        <source>Its label says. Choose that or the next lower figure, and Coil dims any picture that would draw more.</source>
        <translation>Lo dice su etiqueta. Elige esa cifra o la inmediatamente inferior, y Coil atenuará toda imagen que consuma más.</translation>
    </message>
    <message>
        <source>%L1 A</source>
        <translation>%L1 A</translation>
    </message>
    <message>
        <source>Panel %1 of %2</source>
        <translation>Panel %1 de %2</translation>
    </message>
    <message>
        <source>The rig is as it was: %1. Check the address, the power and the wiring.</source>
        <translation>El montaje queda como estaba: %1. Revisa la dirección, la alimentación y el cableado.</translation>
    </message>
</context>
<context>
    <name>coil::CampaignEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A campaign has at most %1 levels.</source>
        <translation>Una campaña tiene como máximo %1 niveles.</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Añadir un nivel</translation>
    </message>
    <message>
        <source>Move a level</source>
        <translation>Mover un nivel</translation>
    </message>
    <message>
        <source>Take a level out</source>
        <translation>Quitar un nivel</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Made %1. Whoever opens it in Coil can play the campaign.</source>
        <translation>Se ha creado %1. Quien lo abra en Coil podrá jugar la campaña.</translation>
    </message>
</context>
<context>
    <name>coil::CanvasModel</name>
    <message>
        <source>Front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Detrás</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
</context>
<context>
    <name>coil::Comparison</name>
    <message>
        <source>Meal %1</source>
        <translation>Bocado %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Llave %1</translation>
    </message>
    <message>
        <source>Loop %1</source>
        <translation>Lazo %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Only two whole runs of the same level, each by one player, can be compared.</source>
        <translation>Solo se pueden comparar dos partidas enteras del mismo nivel, cada una de un jugador.</translation>
    </message>
</context>
<context>
    <name>coil::Controls</name>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Móvil</translation>
    </message>
    <message>
        <source>hold to walk</source>
        <translation>mantén para andar</translation>
    </message>
    <message>
        <source>or the mouse to steer</source>
        <translation>o el ratón para moverte</translation>
    </message>
    <message>
        <source>to steer</source>
        <translation>para moverte</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>left and right to turn</source>
        <translation>izquierda y derecha para girar</translation>
    </message>
    <message>
        <source>needs a pad</source>
        <translation>necesita un mando</translation>
    </message>
    <message>
        <source>to turn</source>
        <translation>para girar</translation>
    </message>
</context>
<context>
    <name>coil::DailyModel</name>
    <message>
        <source>%1 on a plane · %2</source>
        <translation>%1 en un plano · %2</translation>
    </message>
    <message>
        <source>%1 on a torus · %2</source>
        <translation>%1 en un toro · %2</translation>
    </message>
    <message>
        <source>%1 on a cube · %2</source>
        <translation>%1 en un cubo · %2</translation>
    </message>
    <message>
        <source>%1, bronze</source>
        <translation>%1, bronce</translation>
    </message>
    <message>
        <source>%1, silver</source>
        <translation>%1, plata</translation>
    </message>
    <message>
        <source>%1, gold</source>
        <translation>%1, oro</translation>
    </message>
    <message>
        <source>Silver takes %1 seconds, and gold %2.</source>
        <translation>La plata pide %1 segundos y el oro, %2.</translation>
    </message>
    <message>
        <source>Your best is %1. %2</source>
        <translation>Tu mejor marca: %1. %2</translation>
    </message>
    <message>
        <source>Coil daily %1 · %2 · %3</source>
        <translation>Nivel diario de Coil %1 · %2 · %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n days in a row</source>
        <translation>
            <numerusform>%1 · %n día seguido</numerusform>
            <numerusform>%1 · %n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::DocumentFile</name>
    <message>
        <source>a new level</source>
        <translation>un nivel nuevo</translation>
    </message>
    <message>
        <source>a new campaign</source>
        <translation>una campaña nueva</translation>
    </message>
    <message>
        <source>Coil ended before %1 was saved. A copy was kept on %2.</source>
        <translation>Coil se cerró antes de guardar %1. Hay una copia del %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. Saving replaces all of it, and keeps it as a .bak file.</source>
        <translation>%1 está dañado. Al guardar se reemplaza entero y se conserva como archivo .bak.</translation>
    </message>
    <message>
        <source>The recovery file</source>
        <translation>El archivo de recuperación</translation>
    </message>
    <message>
        <source>No recovery copy was kept: %1</source>
        <translation>No se guardó copia de recuperación: %1</translation>
    </message>
</context>
<context>
    <name>coil::EditorModel</name>
    <message>
        <source>The mode makes this map for each match, so play it from the start.</source>
        <translation>El modo genera este mapa en cada partida, así que juégalo desde el inicio.</translation>
    </message>
    <message>
        <source>Point at the floor where you want to start.</source>
        <translation>Señala el suelo donde quieras empezar.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
</context>
<context>
    <name>coil::Exporter</name>
    <message>
        <source>The export has failed: %1</source>
        <translation>La exportación ha fallado: %1</translation>
    </message>
    <message>
        <source>A replay cannot be exported over itself. Choose another name.</source>
        <translation>Una repetición no se puede exportar sobre sí misma. Elige otro nombre.</translation>
    </message>
    <message>
        <source>the highlights are still being chosen; try again in a moment</source>
        <translation>aún se está eligiendo lo más destacado; prueba de nuevo en un momento</translation>
    </message>
</context>
<context>
    <name>coil::FileBrowser</name>
    <message>
        <source>Home</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>You may not read this folder.</source>
        <translation>No tienes permiso para leer esta carpeta.</translation>
    </message>
    <message>
        <source>There is no file called “%1”.</source>
        <translation>No hay ningún archivo llamado «%1».</translation>
    </message>
    <message>
        <source>There is no folder called “%1”.</source>
        <translation>No hay ninguna carpeta llamada «%1».</translation>
    </message>
    <message>
        <source>You may not write to this folder. Choose another.</source>
        <translation>No tienes permiso para escribir en esta carpeta. Elige otra.</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>coil::FormModel</name>
    <message>
        <source>%1 From %2.</source>
        <translation>%1 De %2.</translation>
    </message>
</context>
<context>
    <name>coil::Gallery</name>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
</context>
<context>
    <name>coil::Game</name>
    <message>
        <source>The recording has stopped, and the game goes on: %1</source>
        <translation>La grabación se ha detenido y el juego continúa: %1</translation>
    </message>
</context>
<context>
    <name>coil::HomeModel</name>
    <message>
        <source>This cannot be played: %1</source>
        <translation>Esto no se puede jugar: %1</translation>
    </message>
</context>
<context>
    <name>coil::HudModel</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>Última: %1</translation>
    </message>
    <message>
        <source>Last %1 · %2</source>
        <translation>Última: %1 · %2</translation>
    </message>
</context>
<context>
    <name>coil::ImportForm</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Nothing in the file says which tiles are walls. Click them.</source>
        <translation>El archivo no dice qué baldosas son muros. Haz clic en ellas.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Como en el archivo</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>El nivel</translation>
    </message>
    <message>
        <source>Tiled&apos;s tiles</source>
        <translation>Baldosas de Tiled</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Click tiles to make them walls, or choose whole layers and types.</source>
        <translation>Haz clic en baldosas para que sean muros, o elige capas y tipos enteros.</translation>
    </message>
    <message>
        <source>More walls</source>
        <translation>Más muros</translation>
    </message>
    <message>
        <source>Separated by commas: a layer, a type, ID, FIRST-LAST or TILESET:ID.</source>
        <translation>Separados por comas: una capa, un tipo, ID, PRIMERO-ÚLTIMO o TILESET:ID.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Nothing was ignored.</source>
        <translation>No se ha ignorado nada.</translation>
    </message>
    <message>
        <source>Ignored:</source>
        <translation>Ignorado:</translation>
    </message>
    <message>
        <source>To make it playable:</source>
        <translation>Para que se pueda jugar:</translation>
    </message>
</context>
<context>
    <name>coil::Job</name>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
</context>
<context>
    <name>coil::KeyBindings</name>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>AltGr</source>
        <translation>AltGr</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>coil::Language</name>
    <message>
        <source>As the desktop</source>
        <translation>Como el sistema</translation>
    </message>
</context>
<context>
    <name>coil::LedModel</name>
    <message>
        <source>This level is a cube, so your matrix can only show its net. The same mode can be played on a generated map of %1×%2 that wraps round.</source>
        <translation>Este nivel es un cubo, así que tu matriz solo puede mostrarlo desplegado. Se puede jugar el mismo modo en un mapa generado de %1×%2 con los bordes unidos.</translation>
    </message>
    <message>
        <source>This level&apos;s faces are %1 cells wide and your cube&apos;s are %2 LEDs, so its picture must be resampled. The same mode can be played on a generated map with one cell for each LED.</source>
        <translation>Las caras de este nivel miden %1 casillas y las de tu cubo %2 LED, así que hay que reescalar la imagen. Se puede jugar el mismo modo en un mapa generado con una casilla por LED.</translation>
    </message>
    <message>
        <source>The LEDs were disconnected. %1</source>
        <translation>Los LED se han desconectado. %1</translation>
    </message>
</context>
<context>
    <name>coil::LedSource</name>
    <message>
        <source>The match</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>Dark until you start a match in Play</source>
        <translation>Apagado hasta que empieces una partida en Jugar</translation>
    </message>
    <message>
        <source>The replay under the scrubber</source>
        <translation>La repetición abierta</translation>
    </message>
    <message>
        <source>Dark until you open a replay</source>
        <translation>Apagado hasta que abras una repetición</translation>
    </message>
    <message>
        <source>The level in the editor</source>
        <translation>El nivel del editor</translation>
    </message>
    <message>
        <source>Dark until you open the editor</source>
        <translation>Apagado hasta que abras el editor</translation>
    </message>
    <message>
        <source>Bots play %1</source>
        <translation>Los bots juegan a %1</translation>
    </message>
</context>
<context>
    <name>coil::LedStatus</name>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Reintentando</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>En uso por otro</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Cube of %1×%2, %3 LEDs</source>
        <translation>Cubo de %1×%2, %3 LED</translation>
    </message>
    <message>
        <source>Matrix of %1×%2, %3 LEDs</source>
        <translation>Matriz de %1×%2, %3 LED</translation>
    </message>
</context>
<context>
    <name>coil::LevelCatalog</name>
    <message>
        <source>%1: only the first %2 levels are offered</source>
        <translation>%1: solo se ofrecen los primeros %2 niveles</translation>
    </message>
    <message>
        <source>Other files that cannot be offered: %1</source>
        <translation>Otros archivos que no se pueden ofrecer: %1</translation>
    </message>
</context>
<context>
    <name>coil::LevelDocument</name>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Omitido:</translation>
    </message>
</context>
<context>
    <name>coil::LevelFiles</name>
    <message>
        <source>Saved. The level is now in Play.</source>
        <translation>Guardado. El nivel ya está en Jugar.</translation>
    </message>
    <message>
        <source>Saved. Play offers only the levels in %1</source>
        <translation>Guardado. Jugar solo ofrece los niveles de %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>coil::LevelForm</name>
    <message>
        <source>Change the %1&apos;s %2</source>
        <translation>%1: cambiar %2</translation>
    </message>
    <message>
        <source>Switch the rule %1</source>
        <translation>Cambiar la regla «%1»</translation>
    </message>
</context>
<context>
    <name>coil::LiveChecks</name>
    <message>
        <source>The mode makes this map for each match. Painting replaces it with yours.</source>
        <translation>El modo genera este mapa en cada partida. Si pintas, el tuyo lo reemplaza.</translation>
    </message>
</context>
<context>
    <name>coil::LobbyModel</name>
    <message>
        <source>No team</source>
        <translation>Sin equipo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Móvil</translation>
    </message>
</context>
<context>
    <name>coil::MomentModel</name>
    <message>
        <source>Looking for a way out…</source>
        <translation>Buscando una escapatoria…</translation>
    </message>
    <message>
        <source>No way out can be looked for: %1</source>
        <translation>No se puede buscar una escapatoria: %1</translation>
    </message>
    <message>
        <source>No way out was found in the last %1 seconds</source>
        <translation>No se encontró escapatoria en los últimos %1 segundos</translation>
    </message>
    <message>
        <source>going straight on</source>
        <translation>seguir recto</translation>
    </message>
    <message>
        <source>a right turn</source>
        <translation>girar a la derecha</translation>
    </message>
    <message>
        <source>turning round</source>
        <translation>dar la vuelta</translation>
    </message>
    <message>
        <source>a left turn</source>
        <translation>girar a la izquierda</translation>
    </message>
    <message>
        <source>at the last move</source>
        <translation>en el último movimiento</translation>
    </message>
    <message numerus="yes">
        <source>%n moves earlier</source>
        <translation>
            <numerusform>%n movimiento antes</numerusform>
            <numerusform>%n movimientos antes</numerusform>
        </translation>
    </message>
    <message>
        <source>The last chance: %1, %2</source>
        <translation>La última oportunidad: %1, %2</translation>
    </message>
</context>
<context>
    <name>coil::NotesWriter</name>
    <message>
        <source>The change to a replay&apos;s notes could not be saved: %1</source>
        <translation>No se pudo guardar el cambio en las notas de una repetición: %1</translation>
    </message>
</context>
<context>
    <name>coil::PadBindings</name>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Find me, Charge</source>
        <translation>Buscarme, embestir</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Desviar</translation>
    </message>
    <message>
        <source>Charge, too</source>
        <translation>También embestir</translation>
    </message>
    <message>
        <source>Bot steers</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Plano o 3D</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
</context>
<context>
    <name>coil::PanelsForm</name>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>They are numbered in the order of their wiring.</source>
        <translation>Se numeran en el orden del cableado.</translation>
    </message>
    <message>
        <source>Remove this panel</source>
        <translation>Quitar este panel</translation>
    </message>
    <message>
        <source>Add a panel after this one</source>
        <translation>Añadir un panel tras este</translation>
    </message>
    <message>
        <source>Panel %1 of %2</source>
        <translation>Panel %1 de %2</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>None: dark</source>
        <translation>Ninguna: apagado</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>La matriz</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>En espejo</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>En zigzag</translation>
    </message>
    <message>
        <source>Every second row runs backwards.</source>
        <translation>Una de cada dos filas va al revés.</translation>
    </message>
    <message>
        <source>Colour order</source>
        <translation>Orden de color</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Its own receiver, such as ddp://wled-2.local</source>
        <translation>Su propio receptor, como ddp://wled-2.local</translation>
    </message>
    <message>
        <source>the rig&apos;s</source>
        <translation>el del montaje</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>For equal panels in a grid. Calibrate them afterwards.</source>
        <translation>Para paneles iguales en cuadrícula. Calíbralos después.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plana</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Replace all panels</source>
        <translation>Reemplazar todos los paneles</translation>
    </message>
</context>
<context>
    <name>coil::PhonesModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No phone can join: %1</source>
        <translation>Ningún móvil puede unirse: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>coil::PlayModel</name>
    <message>
        <source>Your best run cannot be raced: %1</source>
        <translation>No se puede retar a tu mejor partida: %1</translation>
    </message>
    <message>
        <source>%1&apos;s pad was unplugged. Plug it in again to play on.</source>
        <translation>El mando de %1 se ha desconectado. Vuelve a conectarlo para seguir.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
</context>
<context>
    <name>coil::ReplayLibrary</name>
    <message>
        <source>Damaged: %1</source>
        <translation>Dañada: %1</translation>
    </message>
    <message>
        <source>Cube of %1</source>
        <translation>Cubo de %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>The clean-up has stopped: %1</source>
        <translation>La limpieza se ha detenido: %1</translation>
    </message>
    <message>
        <source>The replay could not be moved to the trash: %1</source>
        <translation>No se pudo mover la repetición a la papelera: %1</translation>
    </message>
</context>
<context>
    <name>coil::ReplaysModel</name>
    <message>
        <source>This replay can be watched, but not taken over here: %1.</source>
        <translation>Esta repetición se puede ver, pero aquí no se puede tomar el control: %1.</translation>
    </message>
    <message>
        <source>%1 has no snake at this moment.</source>
        <translation>%1 no tiene serpiente en este momento.</translation>
    </message>
    <message>
        <source>This replay&apos;s level cannot be edited: %1.</source>
        <translation>El nivel de esta repetición no se puede editar: %1.</translation>
    </message>
    <message>
        <source>Only a replay with one player can be raced.</source>
        <translation>Solo se puede retar a una repetición de un jugador.</translation>
    </message>
    <message>
        <source>This replay can be watched, but not raced: %1.</source>
        <translation>Esta repetición se puede ver, pero no retar: %1.</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Volver a la repetición</translation>
    </message>
</context>
<context>
    <name>coil::ResultsModel</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>%1 short of gold</source>
        <translation>A %1 del oro</translation>
    </message>
    <message>
        <source>%1 short of silver</source>
        <translation>A %1 de la plata</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sin medalla</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>New medal: bronze!</source>
        <translation>¡Nueva medalla: bronce!</translation>
    </message>
    <message>
        <source>New medal: silver!</source>
        <translation>¡Nueva medalla: plata!</translation>
    </message>
    <message>
        <source>New medal: gold!</source>
        <translation>¡Nueva medalla: oro!</translation>
    </message>
    <message>
        <source>Reach the goal for bronze</source>
        <translation>Cumple el objetivo para el bronce</translation>
    </message>
    <message>
        <source>Score and win for bronze</source>
        <translation>Puntúa y gana para el bronce</translation>
    </message>
    <message>
        <source>%1 short of bronze</source>
        <translation>A %1 del bronce</translation>
    </message>
    <message>
        <source>Play to the end for bronze</source>
        <translation>Juega hasta el final para el bronce</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
</context>
<context>
    <name>coil::RigForm</name>
    <message>
        <source>Your own cube</source>
        <translation>Tu propio cubo</translation>
    </message>
    <message>
        <source>Your own matrix</source>
        <translation>Tu propia matriz</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Choose the number and size of your panels, unless WLED or matrixserver tells them.</source>
        <translation>Elige el número y el tamaño de tus paneles, salvo que WLED o matrixserver los indiquen.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Nothing is sent until you connect.</source>
        <translation>No se envía nada hasta que conectes.</translation>
    </message>
    <message>
        <source>Kind of receiver</source>
        <translation>Tipo de receptor</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>A host, with a port and options if they are not the usual ones.</source>
        <translation>Un host, con puerto y opciones si no son los habituales.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
    <message>
        <source>Arcade buttons on GPIO lines, such as buttons://?left=19&amp;right=25</source>
        <translation>Botones arcade en líneas GPIO, como buttons://?left=19&amp;right=25</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Light and power</source>
        <translation>Luz y consumo</translation>
    </message>
</context>
<context>
    <name>coil::RulesForm</name>
    <message>
        <source>level name author description mode size resize surface</source>
        <translation>nivel nombre autor descripción modo tamaño cambiar superficie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Only what would have an effect on this level is listed.</source>
        <translation>Solo aparece lo que tendría efecto en este nivel.</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>Switching a rule on adds what the map needs for it.</source>
        <translation>Al activar una regla se añade lo que el mapa necesita para ella.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Cambiar el autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Change the description</source>
        <translation>Cambiar la descripción</translation>
    </message>
    <message>
        <source>Players read this before the match begins.</source>
        <translation>Los jugadores leen esto antes de la partida.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>Cambiar el modo</translation>
    </message>
    <message>
        <source>%1 of %2 × %3: resize…</source>
        <translation>%1 de %2 × %3: cambiar…</translation>
    </message>
    <message>
        <source>Define a new %1</source>
        <translation>Definir: %1</translation>
    </message>
    <message>
        <source>Switch this rule off</source>
        <translation>Desactivar esta regla</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Ajustar %1</translation>
    </message>
    <message>
        <source>Use the mode&apos;s value</source>
        <translation>Usar el valor del modo</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Remove this %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Also removed: %1 on the map of this %2</source>
        <translation>También se han quitado del mapa: %1 de este tipo (%2)</translation>
    </message>
</context>
<context>
    <name>coil::SavedStamps</name>
    <message>
        <source>%1 cannot be renamed: %2</source>
        <translation>No se puede renombrar %1: %2</translation>
    </message>
</context>
<context>
    <name>coil::ScreenSaver</name>
    <message>
        <source>A match or a replay is running</source>
        <translation>Hay una partida o una repetición en marcha</translation>
    </message>
</context>
<context>
    <name>coil::Scrubber</name>
    <message>
        <source>The searches cannot be shown: %1.</source>
        <translation>No se pueden mostrar las búsquedas: %1.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Only the intact part plays: %1</source>
        <translation>Solo se reproduce la parte intacta: %1</translation>
    </message>
</context>
<context>
    <name>coil::SelectionModel</name>
    <message>
        <source>Erase the selection</source>
        <translation>Borrar la selección</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>coil::SettingsFile</name>
    <message>
        <source>%1:%2. Please mend that line. The other settings are in use.</source>
        <translation>%1:%2. Corrige esa línea. Los demás ajustes están en uso.</translation>
    </message>
    <message>
        <source>%1. The standard settings are used instead.</source>
        <translation>%1. Se usan los ajustes estándar.</translation>
    </message>
    <message>
        <source>%1. Until that is mended, new settings last only until you quit.</source>
        <translation>%1. Hasta que se arregle, los ajustes nuevos solo duran hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>coil::Speaker</name>
    <message>
        <source>There is no music, because its instruments are missing: %1</source>
        <translation>No hay música porque faltan sus instrumentos: %1</translation>
    </message>
    <message>
        <source>No sound device could be opened (%1). Check the system&apos;s sound settings.</source>
        <translation>No se pudo abrir ningún dispositivo de sonido (%1). Revisa los ajustes de sonido del sistema.</translation>
    </message>
</context>
<context>
    <name>coil::StampPalette</name>
    <message>
        <source>Where the first food lies.</source>
        <translation>Donde está la primera comida.</translation>
    </message>
    <message>
        <source>Press on its cell, and drag the way that it faces.</source>
        <translation>Pulsa en su casilla y arrastra hacia donde mira.</translation>
    </message>
    <message>
        <source>Drag from one end to the other, or click each.</source>
        <translation>Arrastra de un extremo al otro, o haz clic en ambos.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Un sentido</translation>
    </message>
    <message>
        <source>More things</source>
        <translation>Más objetos</translation>
    </message>
    <message>
        <source>Each of these rules brings things to place.</source>
        <translation>Cada una de estas reglas trae objetos que colocar.</translation>
    </message>
</context>
<context>
    <name>coil::StatisticsModel</name>
    <message>
        <source>Time alive</source>
        <translation>Tiempo con vida</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>Longitud máxima</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>Bocados</translation>
    </message>
    <message>
        <source>Moves for meals</source>
        <translation>Camino a la comida</translation>
    </message>
    <message>
        <source>%L1× shortest</source>
        <translation>%L1× el mínimo</translation>
    </message>
    <message>
        <source>%L1 moves, where %L2 would have done had no body been in the way</source>
        <translation>%L1 movimientos, cuando sin cuerpos en medio habrían bastado %L2</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Turns away from a wall, an edge or a body on the very next cell</source>
        <translation>Giros que esquivan un muro, un borde o un cuerpo en la casilla siguiente</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Bajas</translation>
    </message>
    <message>
        <source>Snakes that died by running into this one</source>
        <translation>Serpientes que murieron al chocar con esta</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
</context>
<context>
    <name>coil::Story</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 de %3</translation>
    </message>
</context>
<context>
    <name>coil::TimelineGraph</name>
    <message>
        <source>Score %L1</source>
        <translation>Puntos %L1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Longitud %L1</translation>
    </message>
    <message>
        <source>%L1 cells a second</source>
        <translation>%L1 casillas por segundo</translation>
    </message>
</context>
<context>
    <name>coil::Toolbox</name>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Ambos espejos</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Cuartos de vuelta</translation>
    </message>
    <message>
        <source>Four sides</source>
        <translation>Cuatro lados</translation>
    </message>
    <message>
        <source>Six faces</source>
        <translation>Seis caras</translation>
    </message>
</context>
<context>
    <name>coil::UserRig</name>
    <message>
        <source>The old rig is kept as %1.</source>
        <translation>El montaje anterior se guarda como %1.</translation>
    </message>
    <message>
        <source>The rig could not be saved: %1</source>
        <translation>No se pudo guardar el montaje: %1</translation>
    </message>
    <message>
        <source>Another program has changed %1. The LED panel now uses that rig.</source>
        <translation>Otro programa ha cambiado %1. La sección LED usa ahora ese montaje.</translation>
    </message>
    <message>
        <source>%1. That file is not used until it is mended.</source>
        <translation>%1. Ese archivo no se usa hasta que se corrija.</translation>
    </message>
</context>
<context>
    <name>coil::ViewModel</name>
    <message>
        <source>Nothing is searching</source>
        <translation>Nadie está buscando</translation>
    </message>
    <message>
        <source>All searches</source>
        <translation>Todas las búsquedas</translation>
    </message>
    <message>
        <source>Search %1 of %2</source>
        <translation>Búsqueda %1 de %2</translation>
    </message>
    <message>
        <source>%1/%2: %3</source>
        <translation>%1/%2: %3</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>wandering</source>
        <translation>deambula</translation>
    </message>
    <message>
        <source>chasing</source>
        <translation>persigue</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>busca</translation>
    </message>
    <message>
        <source>howling</source>
        <translation>aúlla</translation>
    </message>
    <message>
        <source>returning</source>
        <translation>regresa</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
</context>
<context>
    <name>coil::led::Wizard</name>
    <message>
        <source>Front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Detrás</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>The whole display</source>
        <translation>Toda la pantalla</translation>
    </message>
    <message>
        <source>Top left, running %1</source>
        <translation>Arriba a la izquierda, hacia %1</translation>
    </message>
    <message>
        <source>Top right, running %1</source>
        <translation>Arriba a la derecha, hacia %1</translation>
    </message>
    <message>
        <source>Bottom left, running %1</source>
        <translation>Abajo a la izquierda, hacia %1</translation>
    </message>
    <message>
        <source>Bottom right, running %1</source>
        <translation>Abajo a la derecha, hacia %1</translation>
    </message>
    <message>
        <source>right</source>
        <translation>la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>la izquierda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>Two combs: %1, %2, %3</source>
        <translation>Dos peines: %1, %2, %3</translation>
    </message>
    <message>
        <source>Solid: %1, %2, %3</source>
        <translation>Lisa: %1, %2, %3</translation>
    </message>
    <message>
        <source>Nothing lights up</source>
        <translation>No se enciende nada</translation>
    </message>
    <message>
        <source>It shows something else</source>
        <translation>Muestra otra cosa</translation>
    </message>
    <message>
        <source>Which panel is lit?</source>
        <translation>¿Qué panel está encendido?</translation>
    </message>
    <message>
        <source>A short line starts in one corner of the panel. Which, and which way does it run?</source>
        <translation>Una línea corta empieza en una esquina del panel. ¿En cuál, y hacia dónde va?</translation>
    </message>
    <message>
        <source>What shape does it show, and in which colours from top to bottom?</source>
        <translation>¿Qué forma muestra, y con qué colores de arriba abajo?</translation>
    </message>
    <message>
        <source>What shape does it show, and in which colours from left to right?</source>
        <translation>¿Qué forma muestra, y con qué colores de izquierda a derecha?</translation>
    </message>
    <message>
        <source>A short red line starts in one corner of the panel, with a green one right beside it. Which corner, and which way do they run?</source>
        <translation>Una línea roja corta empieza en una esquina del panel, con una verde justo al lado. ¿En qué esquina, y hacia dónde van?</translation>
    </message>
    <message>
        <source>Choose one side as the front, and keep to it. Left and right are yours as you face it.</source>
        <translation>Elige una cara como la delantera y no la cambies. Izquierda y derecha son las tuyas al mirarla de frente.</translation>
    </message>
    <message>
        <source>Look down on the top, with the edge that meets the front at the bottom of your view.</source>
        <translation>Mira la cara superior desde arriba, con la arista que toca la delantera en la parte baja de tu vista.</translation>
    </message>
    <message>
        <source>Tip the cube back to see its bottom, with the edge that meets the front at the top.</source>
        <translation>Inclina el cubo hacia atrás para ver su base, con la arista que toca la delantera arriba.</translation>
    </message>
    <message>
        <source>Look straight at this side, with the top of the cube upwards.</source>
        <translation>Mira esta cara de frente, con la parte superior del cubo hacia arriba.</translation>
    </message>
</context>
</TS>
