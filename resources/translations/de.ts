<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Abilities</name>
    <message>
        <source>%1, costs %2</source>
        <translation>%1, kostet %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>warten</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
</context>
<context>
    <name>AbilityChips</name>
    <message>
        <source>%1, costs %2</source>
        <translation>%1, kostet %2</translation>
    </message>
</context>
<context>
    <name>ArrowScope</name>
    <message>
        <source>Move between controls</source>
        <translation>Zwischen Bedienelementen wechseln</translation>
    </message>
</context>
<context>
    <name>BotResults</name>
    <message>
        <source>Kind of bot</source>
        <translation>Bot-Art</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Play more matches, to narrow the margin of error</source>
        <translation>Mehr Partien spielen, damit das Ergebnis genauer wird</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Bots play the level for a few seconds, one on each start. You see how often each start wins, how long it takes, where lives are lost, and which medals would fit.</source>
        <translation>Bots spielen das Level ein paar Sekunden lang, einer auf jedem Start. Du siehst, wie oft jeder Start gewinnt, wie lange es dauert, wo Leben verloren gehen und welche Medaillen passen würden.</translation>
    </message>
    <message>
        <source>The level has changed since this test began.</source>
        <translation>Das Level hat sich seit Beginn des Tests geändert.</translation>
    </message>
    <message>
        <source>Wins by start, with 95% margin</source>
        <translation>Siege je Start, mit 95%-Intervall</translation>
    </message>
    <message>
        <source>Cleared, with 95% margin</source>
        <translation>Geschafft, mit 95%-Intervall</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Suggested medals</source>
        <translation>Medaillenvorschlag</translation>
    </message>
    <message>
        <source>None, since the bots did too badly.</source>
        <translation>Keiner, die Bots waren zu schlecht.</translation>
    </message>
    <message>
        <source>They need whole matches, with the seats that Play gives.</source>
        <translation>Dafür braucht es ganze Partien, besetzt wie unter Spielen.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Play those</source>
        <translation>Diese spielen</translation>
    </message>
    <message>
        <source>Watch a match</source>
        <translation>Partie ansehen</translation>
    </message>
</context>
<context>
    <name>Briefing</name>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Steer to start</source>
        <translation>Lenke, um zu starten</translation>
    </message>
</context>
<context>
    <name>CalibrationSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>CameraList</name>
    <message>
        <source>Director</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Free camera</source>
        <translation>Freie Kamera</translation>
    </message>
</context>
<context>
    <name>CampaignBar</name>
    <message>
        <source>Back to the level</source>
        <translation>Zurück zum Level</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Noch ohne Datei</translation>
    </message>
    <message>
        <source>Other levels and campaigns</source>
        <translation>Andere Levels und Kampagnen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation>Paket erstellen…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>CampaignEnding</name>
    <message>
        <source>The end of %1</source>
        <translation>Das Ende von „%1“</translation>
    </message>
    <message>
        <source>Total time, counting every try</source>
        <translation>Gesamtzeit, mit allen Versuchen</translation>
    </message>
</context>
<context>
    <name>CampaignPage</name>
    <message>
        <source>Name of the campaign</source>
        <translation>Name der Kampagne</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Take the level out</source>
        <translation>Level herausnehmen</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Levels hinzufügen…</translation>
    </message>
    <message>
        <source>No levels yet</source>
        <translation>Noch keine Levels</translation>
    </message>
    <message>
        <source>Press Enter to add some from the gallery.</source>
        <translation>Drücke Enter, um welche aus der Galerie hinzuzufügen.</translation>
    </message>
    <message>
        <source>Before level %1, %2</source>
        <translation>Vor Level %1, %2</translation>
    </message>
    <message>
        <source>Before each level</source>
        <translation>Vor jedem Level</translation>
    </message>
    <message>
        <source>A few sentences that lead into the level. Without any, it starts at once.</source>
        <translation>Ein paar Sätze, die ins Level führen. Ohne sie startet es sofort.</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>Der Schluss</translation>
    </message>
    <message>
        <source>What players read once they have cleared the last level.</source>
        <translation>Was die Spieler lesen, wenn sie das letzte Level geschafft haben.</translation>
    </message>
    <message>
        <source>Drag a level to move it, or hold Ctrl and press an arrow.</source>
        <translation>Ziehe ein Level, um es zu verschieben, oder drücke Strg und eine Pfeiltaste.</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>Back to the level</source>
        <translation>Zurück zum Level</translation>
    </message>
</context>
<context>
    <name>CampaignStrip</name>
    <message>
        <source>All levels…</source>
        <translation>Alle Levels…</translation>
    </message>
    <message>
        <source>%1, cleared</source>
        <translation>%1, geschafft</translation>
    </message>
</context>
<context>
    <name>CanvasMessages</name>
    <message>
        <source>The file has changed on disk.</source>
        <translation>Die Datei wurde von außen geändert.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>You can undo this</source>
        <translation>Das lässt sich rückgängig machen</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>%1 closes nothing: players can walk round it, or there is no floor behind it</source>
        <translation>%1 versperrt nichts: Man kann außen herumgehen, oder dahinter ist kein Boden</translation>
    </message>
    <message>
        <source>%1 is sealed off: no start can reach it</source>
        <translation>%1 ist abgeschnitten: Kein Start führt dorthin</translation>
    </message>
    <message>
        <source>the map has no start; draw one with ^ &gt; v or &lt;</source>
        <translation>die Karte hat keinen Start; zeichne einen mit ^ &gt; v oder &lt;</translation>
    </message>
    <message>
        <source>the start at %1 faces the edge</source>
        <translation>der Start bei %1 zeigt auf den Rand</translation>
    </message>
    <message>
        <source>the start at %1 faces a wall</source>
        <translation>der Start bei %1 zeigt auf eine Wand</translation>
    </message>
    <message>
        <source>%1 does not stand on floor</source>
        <translation>%1 steht nicht auf Boden</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 (%2 such cells in all)</source>
        <translation>%1 (insgesamt %2 solche Felder)</translation>
    </message>
    <message>
        <source>the start at %1 is nose to nose with the one at %2: they crash unless one turns at once</source>
        <translation>der Start bei %1 steht dem bei %2 direkt gegenüber: Sie stoßen zusammen, wenn keiner sofort abbiegt</translation>
    </message>
    <message>
        <source>the start at %1 is on a collision course with the one at %2: they crash unless one turns at once</source>
        <translation>der Start bei %1 ist auf Kollisionskurs mit dem bei %2: Sie stoßen zusammen, wenn keiner sofort abbiegt</translation>
    </message>
    <message>
        <source>the start at %1 leads into a dead end: it crashes whichever way it turns</source>
        <translation>der Start bei %1 führt in eine Sackgasse: Kein Abbiegen hilft</translation>
    </message>
    <message>
        <source>the start at %1 warps straight into a wall: it must turn at once at %2</source>
        <translation>der Start bei %1 führt per Warp direkt vor eine Wand: Bei %2 muss man sofort abbiegen</translation>
    </message>
    <message>
        <source>%1 is in a dead end: a snake that eats it cannot get out</source>
        <translation>%1 liegt in einer Sackgasse: Wer es frisst, kommt nicht mehr heraus</translation>
    </message>
    <message>
        <source>%1 overlaps the edge</source>
        <translation>%1 ragt über den Rand</translation>
    </message>
    <message>
        <source>%1 overlaps a wall</source>
        <translation>%1 überlappt eine Wand</translation>
    </message>
    <message>
        <source>%1 overlaps special floor</source>
        <translation>%1 überlappt Spezialboden</translation>
    </message>
    <message>
        <source>%1 overlaps a start</source>
        <translation>%1 überlappt einen Start</translation>
    </message>
    <message>
        <source>%1 overlaps a warp</source>
        <translation>%1 überlappt einen Warp</translation>
    </message>
    <message>
        <source>%1 overlaps another building</source>
        <translation>%1 überlappt ein anderes Gebäude</translation>
    </message>
    <message>
        <source>%1 cannot be encircled; leave a way right round it</source>
        <translation>%1 lässt sich nicht umkreisen; lass ringsum einen Weg frei</translation>
    </message>
    <message>
        <source>%1 can be neither reached nor encircled</source>
        <translation>%1 lässt sich weder erreichen noch umkreisen</translation>
    </message>
    <message>
        <source>the map has no building, so each match will place some from its seed</source>
        <translation>die Karte hat kein Gebäude, also setzt jede Partie welche nach ihrem Seed</translation>
    </message>
    <message>
        <source>the level has places for food, but no rule that serves any; switch on the rule &quot;food&quot;</source>
        <translation>das Level hat Futterplätze, aber keine Regel, die Futter bringt; schalte die Regel „Futter“ ein</translation>
    </message>
    <message>
        <source>%1 has no floor that a start can reach</source>
        <translation>%1 hat keinen Boden, der von einem Start aus erreichbar ist</translation>
    </message>
    <message>
        <source>%1 cannot be reached from any start</source>
        <translation>%1 ist von keinem Start aus erreichbar</translation>
    </message>
    <message>
        <source>the goal %1 cannot be met: %2</source>
        <translation>das Ziel %1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>the level has food for only %1 meal</source>
        <translation>das Level hat nur Futter für %1 Happen</translation>
    </message>
    <message>
        <source>the level has food for only %1 meals</source>
        <translation>das Level hat nur Futter für %1 Happen</translation>
    </message>
    <message>
        <source>%1, which make a length of %2</source>
        <translation>%1; das ergibt Länge %2</translation>
    </message>
    <message>
        <source>%1, which score %2</source>
        <translation>%1; das ergibt eine Punktzahl von %2</translation>
    </message>
    <message>
        <source>the map has room for a length of only %1</source>
        <translation>die Karte hat nur Platz für Länge %1</translation>
    </message>
    <message>
        <source>it takes at least %1 moves, but goal-moves allows %2</source>
        <translation>es braucht mindestens %1 Züge, aber das Zuglimit ist %2</translation>
    </message>
    <message>
        <source>the nearest exit is %1 moves from a start, but goal-moves allows %2</source>
        <translation>der nächste Ausgang ist %1 Züge von einem Start entfernt, aber das Zuglimit ist %2</translation>
    </message>
    <message>
        <source>gold is no harder than silver; this level ranks by time, so gold takes fewer seconds</source>
        <translation>Gold ist nicht schwerer als Silber; hier zählt die Zeit, also braucht Gold weniger Sekunden</translation>
    </message>
    <message>
        <source>gold is no harder than silver; this level ranks by points, so gold takes more</source>
        <translation>Gold ist nicht schwerer als Silber; hier zählen Punkte, also braucht Gold mehr</translation>
    </message>
    <message>
        <source>a medal allows as much time as goal-seconds does, so everyone who clears the level earns it</source>
        <translation>eine Medaille erlaubt so viel Zeit wie das Zeitlimit, also bekommt sie jeder, der das Level schafft</translation>
    </message>
    <message>
        <source>the level has no food</source>
        <translation>das Level hat kein Futter</translation>
    </message>
    <message>
        <source>players do not grow in the mode %1</source>
        <translation>im Modus %1 wachsen die Spieler nicht</translation>
    </message>
    <message>
        <source>nothing in the level makes a snake grow</source>
        <translation>nichts im Level lässt eine Schlange wachsen</translation>
    </message>
    <message>
        <source>nothing gives points while a life lasts; give food some, or choose the goal &quot;length&quot;</source>
        <translation>nichts bringt während eines Lebens Punkte; gib dem Futter welche, oder wähle das Ziel „Länge“</translation>
    </message>
    <message>
        <source>it takes %1 seconds, but goal-seconds ends the match after %2</source>
        <translation>es dauert %1 Sekunden, aber das Zeitlimit beendet die Partie nach %2</translation>
    </message>
    <message>
        <source>the goal is met at once, since snakes begin with that length; raise goal-target</source>
        <translation>das Ziel ist sofort erreicht, weil Schlangen mit dieser Länge beginnen; erhöhe den Zielwert</translation>
    </message>
    <message>
        <source>%1 cannot be reached after the other keys: a warp leads one way</source>
        <translation>%1 ist nach den anderen Schlüsseln nicht erreichbar: Ein Warp führt nur in eine Richtung</translation>
    </message>
    <message>
        <source>%1 is sealed off: the start cannot reach it</source>
        <translation>%1 ist abgeschnitten: Vom Start führt kein Weg dorthin</translation>
    </message>
    <message>
        <source>%1 was not reached in any of the orders tried; use fewer one-way warps</source>
        <translation>%1 wurde in keiner der probierten Reihenfolgen erreicht; nimm weniger Einweg-Warps</translation>
    </message>
    <message>
        <source>%1 lies behind its own door, %2</source>
        <translation>%1 liegt hinter der eigenen Tür: %2</translation>
    </message>
    <message>
        <source>%1 lies behind %2, which cannot be opened first</source>
        <translation>%1 liegt hinter %2, die sich vorher nicht öffnen lässt</translation>
    </message>
    <message>
        <source>%1 shares its cell with a start, warp, key, door or exit</source>
        <translation>%1 teilt das Feld mit einem Start, Warp, Schlüssel, Ausgang oder einer Tür</translation>
    </message>
    <message>
        <source>%1 has no key</source>
        <translation>%1 hat keinen Schlüssel</translation>
    </message>
    <message>
        <source>the level has no exit, so each match puts one somewhere else; place one</source>
        <translation>das Level hat keinen Ausgang, also setzt ihn jede Partie woandershin; platziere einen</translation>
    </message>
    <message>
        <source>the %1 %2 at %3</source>
        <extracomment>A colour, a thing and a place, as in &quot;the red key at [3, 4]&quot;.</extracomment>
        <translation>%2 (%1) bei %3</translation>
    </message>
    <message>
        <source>%1 is of no known kind; define it as a [[monster-kind]]</source>
        <translation>%1 ist von keiner bekannten Art; definiere sie als [[monster-kind]]</translation>
    </message>
    <message>
        <source>%1 stands on a start or in a door</source>
        <translation>%1 steht auf einem Start oder in einer Tür</translation>
    </message>
    <message>
        <source>%1 sees the start at %2, so it notices the player at once</source>
        <translation>%1 sieht den Start bei %2 und bemerkt den Spieler sofort</translation>
    </message>
    <message>
        <source>%1 has a patrol but no waypoints, so it stands still</source>
        <translation>%1 hat eine Patrouille, aber keine Wegpunkte, und steht deshalb still</translation>
    </message>
    <message>
        <source>the waypoint at %1 is out of reach of %2</source>
        <translation>der Wegpunkt bei %1 ist unerreichbar für %2</translation>
    </message>
    <message>
        <source>%1 shares its cell with special floor</source>
        <translation>%1 teilt das Feld mit Spezialboden</translation>
    </message>
    <message>
        <source>%1 shares its cell with a start</source>
        <translation>%1 teilt das Feld mit einem Start</translation>
    </message>
    <message>
        <source>%1 shares its cell with food</source>
        <translation>%1 teilt das Feld mit Futter</translation>
    </message>
    <message>
        <source>%1 shares its cell with a warp</source>
        <translation>%1 teilt das Feld mit einem Warp</translation>
    </message>
    <message>
        <source>%1 shares its cell with something else</source>
        <translation>%1 teilt das Feld mit etwas anderem</translation>
    </message>
    <message>
        <source>%1 is behind a gate that cannot be opened</source>
        <translation>%1 liegt hinter einem Tor, das sich nicht öffnen lässt</translation>
    </message>
    <message>
        <source>%1 has no switch or plate of its colour</source>
        <translation>%1 hat weder Schalter noch Druckplatte in seiner Farbe</translation>
    </message>
    <message>
        <source>%1 has no gate of its colour</source>
        <translation>%1 hat kein Tor in derselben Farbe</translation>
    </message>
    <message>
        <source>the sign at %1 says nothing; give it a text</source>
        <translation>auf dem Schild bei %1 steht nichts; gib ihm einen Text</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>CleanUpSheet</name>
    <message>
        <source>Clean up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Moves replays to the trash. Records stay, and so does whatever you have starred, named or bookmarked.</source>
        <translation>Verschiebt Replays in den Papierkorb. Rekorde bleiben, ebenso alles mit Stern, Titel oder Lesezeichen.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Older than</source>
        <translation>Älter als</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>A week</source>
        <translation>Eine Woche</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Ein Monat</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>Ein Jahr</translation>
    </message>
    <message>
        <source>%L1 of %L2 would go, with %3.</source>
        <translation>Betrifft %L1 von %L2, zusammen %3.</translation>
    </message>
    <message>
        <source>None would go.</source>
        <translation>Betrifft keines.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Find me, Charge</source>
        <translation>Finden, Ansturm</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parieren</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Flach oder 3D</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>LED-Punkte</translation>
    </message>
    <message>
        <source>Bot steers</source>
        <translation>Bot lenkt</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Suche einblenden</translation>
    </message>
    <message>
        <source>Next search</source>
        <translation>Nächste Suche</translation>
    </message>
    <message>
        <source>Search details</source>
        <translation>Suchdetails</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>%1 wins the cup</source>
        <translation>%1 gewinnt den Pokal</translation>
    </message>
    <message>
        <source>The cup</source>
        <translation>Der Pokal</translation>
    </message>
    <message>
        <source>After match %1 of %2</source>
        <translation>Nach Partie %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1. You are number %2, with %n points.</source>
        <translation>
            <numerusform>%1. Du bist auf Platz %2, mit %n Punkt.</numerusform>
            <numerusform>%1. Du bist auf Platz %2, mit %n Punkten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CupResults</name>
    <message>
        <source>A match that is ended early gives no points.</source>
        <translation>Eine vorzeitig beendete Partie bringt keine Punkte.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n Punkt</numerusform>
            <numerusform>%1, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Another cup</source>
        <translation>Noch ein Pokal</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Leave the cup</source>
        <translation>Pokal verlassen</translation>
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
        <translation>Tageslevel</translation>
    </message>
</context>
<context>
    <name>DailyShare</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear today&apos;s level to start a streak.</source>
        <translation>Schaffe das heutige Level, um eine Serie zu starten.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy to share</source>
        <translation>Zum Teilen kopieren</translation>
    </message>
</context>
<context>
    <name>DailySheet</name>
    <message>
        <source>Daily level</source>
        <translation>Tageslevel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DesktopChooser</name>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
</context>
<context>
    <name>DisplaySettings</name>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>3D quality</source>
        <translation>3D-Qualität</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Verfolgerkamera</translation>
    </message>
    <message>
        <source>Explain monsters and mechanics again</source>
        <translation>Monster und Mechaniken neu erklären</translation>
    </message>
</context>
<context>
    <name>Dropdown</name>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>EditorBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not in a file yet</source>
        <translation>Noch ohne Datei</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Test with bots</source>
        <translation>Mit Bots testen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play from the start (F5), or from the cursor (Shift+F5)</source>
        <translation>Vom Start spielen (F5) oder ab dem Cursor (Umschalt+F5)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Click to place it. X and Y flip, Z rotates, and Esc ends.</source>
        <translation>Klicke zum Platzieren. X und Y spiegeln, Z dreht, Esc beendet.</translation>
    </message>
    <message>
        <source>Open or import</source>
        <translation>Öffnen oder importieren</translation>
    </message>
    <message>
        <source>Choose what to paint</source>
        <translation>Wählen, was gemalt wird</translation>
    </message>
    <message>
        <source>Cancel, or deselect</source>
        <translation>Abbrechen oder Auswahl aufheben</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>the food</source>
        <translation>das Futter</translation>
    </message>
    <message>
        <source>the %1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 of the clipboard: it falls off the map</source>
        <translation>%1 aus der Zwischenablage: liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>%1 is too small for %2</source>
        <translation>%1 ist zu klein für %2</translation>
    </message>
    <message>
        <source>%1&apos;s route</source>
        <translation>Route von %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>entfernt: %1</translation>
    </message>
    <message>
        <source>a level holds at most %1 starts</source>
        <translation>ein Level hat höchstens %1 Starts</translation>
    </message>
    <message>
        <source>a level holds at most %1 foods</source>
        <translation>ein Level hat höchstens %1 Futterstücke</translation>
    </message>
    <message>
        <source>a warp needs two cells</source>
        <translation>ein Warp braucht zwei Felder</translation>
    </message>
    <message>
        <source>a level holds at most %1 warps</source>
        <translation>ein Level hat höchstens %1 Warps</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 ist im Weg</translation>
    </message>
    <message>
        <source>dropped the rule %1</source>
        <translation>Regel entfernt: %1</translation>
    </message>
    <message>
        <source>dropped the setting %1</source>
        <translation>Einstellung entfernt: %1</translation>
    </message>
    <message>
        <source>dropped %1</source>
        <translation>entfernt: %1</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>hinzugefügt: %1</translation>
    </message>
    <message>
        <source>a level&apos;s name must be one line of 1 to %1 bytes</source>
        <translation>der Name eines Levels muss eine Zeile mit 1 bis %1 Bytes sein</translation>
    </message>
    <message>
        <source>an author must be one line of at most %1 bytes</source>
        <translation>der Autor muss eine Zeile mit höchstens %1 Bytes sein</translation>
    </message>
    <message>
        <source>a %1 needs a %2, and the level has none yet</source>
        <translation>„%1“ braucht „%2“, und das fehlt dem Level noch</translation>
    </message>
    <message>
        <source>the %1 of a %2 must be one line of 1 to %3 bytes</source>
        <translation>„%1“ von „%2“ muss eine Zeile mit 1 bis %3 Bytes sein</translation>
    </message>
    <message>
        <source>a %1 needs the rule %2</source>
        <translation>„%1“ braucht die Regel %2</translation>
    </message>
    <message>
        <source>a level holds at most %1 of the type %2</source>
        <translation>ein Level hat höchstens %1 vom Typ %2</translation>
    </message>
    <message>
        <source>%1: there is no %2 %3</source>
        <translation>%1: %2 %3 gibt es nicht</translation>
    </message>
    <message>
        <source>the text of a %1 must be one line of at most %2 bytes</source>
        <translation>der Text von „%1“ muss eine Zeile mit höchstens %2 Bytes sein</translation>
    </message>
    <message>
        <source>a %1 has no route</source>
        <translation>„%1“ hat keine Route</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes a whole number from %3</source>
        <translation>%1 kann nicht %2 sein; erlaubt ist eine ganze Zahl von %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes a number with up to three decimals from %3</source>
        <translation>%1 kann nicht %2 sein; erlaubt ist eine Zahl mit bis zu drei Nachkommastellen von %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it takes %3</source>
        <translation>%1 kann nicht %2 sein; erlaubt ist %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting %1</source>
        <translation>Exportiere %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Übergeordneter Ordner</translation>
    </message>
    <message>
        <source>Alt+↑</source>
        <translation>Alt+↑</translation>
    </message>
    <message>
        <source>Nothing of this kind is in this folder</source>
        <translation>In diesem Ordner liegt nichts dieser Art</translation>
    </message>
    <message>
        <source>File name or path</source>
        <translation>Dateiname oder Pfad</translation>
    </message>
    <message>
        <source>Choose a file in the other window.</source>
        <translation>Wähle im anderen Fenster eine Datei.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose here</source>
        <translation>Hier wählen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Levels and campaigns…</source>
        <translation>Levels und Kampagnen…</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Öffnen, importieren…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export to Tiled…</source>
        <translation>Für Tiled exportieren…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Größe ändern…</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Play from the cursor</source>
        <translation>Ab Cursor spielen</translation>
    </message>
</context>
<context>
    <name>FileQuestions</name>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving replaces those changes, except for comments.</source>
        <translation>Ein anderes Programm hat %1 geändert. Speichern ersetzt diese Änderungen, bis auf Kommentare.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Recover your work?</source>
        <translation>Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Export as TMX or TMJ</source>
        <translation>Als TMX oder TMJ exportieren</translation>
    </message>
</context>
<context>
    <name>FilmSheet</name>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Export a video</source>
        <translation>Video exportieren</translation>
    </message>
    <message>
        <source>It plays at %L1×, without sound, and is scaled down to 640 pixels.</source>
        <translation>Sie läuft mit %L1×, ohne Ton, und wird auf 640 Pixel verkleinert.</translation>
    </message>
    <message>
        <source>It plays at %L1×, with names, scores and sound.</source>
        <translation>Es läuft mit %L1×, mit Namen, Punkten und Ton.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>The highlights</source>
        <translation>Die Höhepunkte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Wide, 1280 × 720</source>
        <translation>Breit, 1280 × 720</translation>
    </message>
    <message>
        <source>Wide, 1920 × 1080</source>
        <translation>Breit, 1920 × 1080</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <translation>Quadrat, 1080 × 1080</translation>
    </message>
    <message>
        <source>Upright, 1080 × 1920</source>
        <translation>Hochkant, 1080 × 1920</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Error at %1</source>
        <translation>Fehler bei %1</translation>
    </message>
    <message>
        <source>Warning at %1</source>
        <translation>Warnung bei %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>the key</comment>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>Bild↓</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Bild↑</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
</context>
<context>
    <name>GalleryPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Edit the campaign</source>
        <translation>Kampagne bearbeiten</translation>
    </message>
    <message>
        <source>Remove the pack</source>
        <translation>Paket entfernen</translation>
    </message>
    <message>
        <source>Move the campaign to the trash</source>
        <translation>Kampagne in den Papierkorb verschieben</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play from the first level that is not cleared</source>
        <translation>Ab dem ersten noch nicht geschafften Level spielen</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a pack, a campaign or a level (Ctrl+O)</source>
        <translation>Paket, Kampagne oder Level öffnen (Strg+O)</translation>
    </message>
    <message>
        <source>No level here matches</source>
        <translation>Hier passt kein Level</translation>
    </message>
    <message>
        <source>You have no levels yet</source>
        <translation>Du hast noch keine Levels</translation>
    </message>
    <message>
        <source>Search for a name, a mode or a campaign, or look under All levels.</source>
        <translation>Suche nach Name, Modus oder Kampagne, oder sieh unter „Alle Levels“ nach.</translation>
    </message>
    <message>
        <source>Save one in the Editor, or duplicate any level to make it yours.</source>
        <translation>Speichere eines im Editor, oder dupliziere ein Level, um es zu deinem zu machen.</translation>
    </message>
    <message>
        <source>Rename the level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Its scores, its medal and its place in campaigns stay.</source>
        <translation>Ergebnisse, Medaille und sein Platz in Kampagnen bleiben.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>These campaigns cannot be played without it: %1</source>
        <translation>Diese Kampagnen sind ohne das Level nicht spielbar: %1</translation>
    </message>
    <message>
        <source>Its scores are kept, in case you bring it back.</source>
        <translation>Die Ergebnisse bleiben, falls du es zurückholst.</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>The pack goes to the trash. Your scores and progress are kept, in case you install it again.</source>
        <translation>Das Paket kommt in den Papierkorb. Ergebnisse und Fortschritt bleiben, falls du es wieder installierst.</translation>
    </message>
    <message>
        <source>The campaign goes to the trash. Its levels stay.</source>
        <translation>Die Kampagne kommt in den Papierkorb. Ihre Levels bleiben.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Open a pack, a campaign or a level</source>
        <translation>Paket, Kampagne oder Level öffnen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Choose it, and set up the match</source>
        <translation>Wählen und Partie einrichten</translation>
    </message>
</context>
<context>
    <name>GameSpeed</name>
    <message>
        <source>%1 (%2% speed)</source>
        <extracomment>A score, and the game speed in per cent at which it was made.</extracomment>
        <translation>%1 (%2 % Tempo)</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Place a start</source>
        <translation>Start platzieren</translation>
    </message>
    <message>
        <source>Place a warp</source>
        <translation>Warp platzieren</translation>
    </message>
    <message>
        <source>Choose the other end</source>
        <translation>Wähle das andere Ende</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>Ellipse zeichnen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>First click something that follows a route, such as a monster.</source>
        <translation>Klicke zuerst auf etwas, das einer Route folgt, etwa ein Monster.</translation>
    </message>
    <message>
        <source>Add to the route</source>
        <translation>Route verlängern</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Steps: %1 · cells searched: %2</source>
        <translation>Schritte: %1 · durchsuchte Felder: %2</translation>
    </message>
</context>
<context>
    <name>GoalBar</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Züge übrig</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>Derselbe Seed ergibt dieselbe Karte.</translation>
    </message>
    <message>
        <source>The LEDs in one row, as the panel is wired.</source>
        <translation>Die LEDs in einer Reihe, so wie das Panel verdrahtet ist.</translation>
    </message>
    <message>
        <source>The number of its rows.</source>
        <translation>Die Zahl seiner Reihen.</translation>
    </message>
    <message>
        <source>LEDs from the left edge of the face, seen from outside.</source>
        <translation>LEDs vom linken Rand der Seite, von außen gesehen.</translation>
    </message>
    <message>
        <source>LEDs from the top edge of the face.</source>
        <translation>LEDs vom oberen Rand der Seite.</translation>
    </message>
    <message>
        <source>Which of its destination&apos;s parallel chains.</source>
        <translation>Welche der parallelen Ketten seines Empfängers.</translation>
    </message>
    <message>
        <source>Side by side on one face.</source>
        <translation>Nebeneinander auf einer Seite.</translation>
    </message>
    <message>
        <source>One below the other on one face.</source>
        <translation>Untereinander auf einer Seite.</translation>
    </message>
    <message>
        <source>The most frames that are sent in a second.</source>
        <translation>So viele Bilder werden höchstens pro Sekunde gesendet.</translation>
    </message>
    <message>
        <source>Automatic is what suits each receiver.</source>
        <translation>Automatisch nimmt, was zum Empfänger passt.</translation>
    </message>
    <message>
        <source>A frame that would draw more is dimmed. Without a budget, only test patterns are, to 2 A. This does not replace a fuse.</source>
        <translation>Ein Bild, das mehr Strom bräuchte, wird gedimmt. Ohne Limit werden nur Testbilder gedimmt, auf 2 A. Das ersetzt keine Sicherung.</translation>
    </message>
    <message>
        <source>At full white: 3.3 on HUB75 panels, and about 55 for a WS2812. Automatic goes by the receiver.</source>
        <translation>Bei vollem Weiß: 3,3 auf HUB75-Panels, etwa 55 bei einer WS2812. Automatisch richtet sich nach dem Empfänger.</translation>
    </message>
    <message>
        <source>Chooses the art.</source>
        <translation>Wählt das Aussehen.</translation>
    </message>
    <message>
        <source>The art of floor, walls and snakes.</source>
        <translation>Das Aussehen von Boden, Wänden und Schlangen.</translation>
    </message>
    <message>
        <source>Fills seats with bots, and lets a player hand over to one.</source>
        <translation>Besetzt Plätze mit Bots und lässt Spieler an einen Bot übergeben.</translation>
    </message>
    <message>
        <source>Seats that bots fill up to, unless their number is given.</source>
        <translation>Bis zu so vielen Plätzen füllen Bots auf, wenn ihre Zahl nicht angegeben ist.</translation>
    </message>
    <message>
        <source>Snakes move cell by cell. Walls and bodies kill.</source>
        <translation>Schlangen ziehen Feld für Feld. Wände und Körper töten.</translation>
    </message>
    <message>
        <source>A new snake&apos;s length.</source>
        <translation>Die Länge einer neuen Schlange.</translation>
    </message>
    <message>
        <source>A new snake&apos;s speed.</source>
        <translation>Das Tempo einer neuen Schlange.</translation>
    </message>
    <message>
        <source>A cell that a tail is leaving still kills.</source>
        <translation>Ein Feld, das ein Schwanz gerade verlässt, tötet noch.</translation>
    </message>
    <message>
        <source>Eaten food is replaced at once, on a random free cell.</source>
        <translation>Gefressenes Futter wird sofort ersetzt, auf einem zufälligen freien Feld.</translation>
    </message>
    <message>
        <source>Foods on the board at a time.</source>
        <translation>So viel Futter liegt gleichzeitig auf dem Spielfeld.</translation>
    </message>
    <message>
        <source>Growth from one food.</source>
        <translation>Wachstum durch ein Futter.</translation>
    </message>
    <message>
        <source>Score for one food.</source>
        <translation>Punkte für ein Futter.</translation>
    </message>
    <message>
        <source>The picture of a food.</source>
        <translation>Das Bild des Futters.</translation>
    </message>
    <message>
        <source>Alone, death loses and a full board wins. With several, the last seat or team alive takes the round.</source>
        <translation>Allein verliert, wer stirbt, und gewinnt, wer das Spielfeld füllt. Zu mehreren holt die Runde, wer als letzter Spieler oder letztes Team lebt.</translation>
    </message>
    <message>
        <source>Rounds that take a match of several snakes.</source>
        <translation>So viele Runden gewinnen eine Partie mit mehreren Schlangen.</translation>
    </message>
    <message>
        <source>Power-ups appear on a timer, and grow whoever eats them.</source>
        <translation>Power-ups erscheinen im Takt und lassen wachsen, wer sie frisst.</translation>
    </message>
    <message>
        <source>The most power-ups on the board at a time.</source>
        <translation>So viele Power-ups liegen höchstens gleichzeitig.</translation>
    </message>
    <message>
        <source>Power-ups at the start, first where the map has food.</source>
        <translation>Power-ups zu Beginn, zuerst dort, wo die Karte Futter hat.</translation>
    </message>
    <message>
        <source>From one new power-up to the next.</source>
        <translation>Von einem neuen Power-up zum nächsten.</translation>
    </message>
    <message>
        <source>Growth from one power-up.</source>
        <translation>Wachstum durch ein Power-up.</translation>
    </message>
    <message>
        <source>Score for one power-up.</source>
        <translation>Punkte für ein Power-up.</translation>
    </message>
    <message>
        <source>Random walls stand at the start, and more rise with the score, each after a warning.</source>
        <translation>Zu Beginn stehen zufällige Wände, und mit den Punkten wachsen weitere, jede nach einer Warnung.</translation>
    </message>
    <message>
        <source>Share of the free floor that starts as random walls, rounded up.</source>
        <translation>Anteil des freien Bodens, der als zufällige Wand beginnt, aufgerundet.</translation>
    </message>
    <message>
        <source>A wall rises each time that the best score gains this much; 0 never does.</source>
        <translation>Eine Wand wächst jedes Mal, wenn die beste Punktzahl um so viel steigt; bei 0 nie.</translation>
    </message>
    <message>
        <source>From a wall&apos;s announcement to its rising.</source>
        <translation>Von der Ankündigung einer Wand bis zu ihrem Wachsen.</translation>
    </message>
    <message>
        <source>No wall rises within this run ahead of a head.</source>
        <translation>So weit vor einem Kopf wächst keine Wand.</translation>
    </message>
    <message>
        <source>The players&apos; meals bring in rivals. Each takes a shortest route to the furthest item.</source>
        <translation>Die Happen der Spieler locken Rivalen an. Jeder nimmt den kürzesten Weg zum fernsten Gegenstand.</translation>
    </message>
    <message>
        <source>A player brings in a rival by eating this many; 0 never does.</source>
        <translation>Nach so vielen Happen eines Spielers kommt ein Rivale; bei 0 nie.</translation>
    </message>
    <message>
        <source>Rivals at the start. Whenever fewer live, another comes in.</source>
        <translation>Rivalen zu Beginn. Leben weniger, kommt einer nach.</translation>
    </message>
    <message>
        <source>A rival&apos;s speed, as a share of the slowest player&apos;s.</source>
        <translation>Das Tempo eines Rivalen, als Anteil von dem des langsamsten Spielers.</translation>
    </message>
    <message>
        <source>A new rival is at least this far from every player&apos;s head.</source>
        <translation>Ein neuer Rivale ist mindestens so weit vom Kopf jedes Spielers entfernt.</translation>
    </message>
    <message>
        <source>Score when a rival crashes into a player.</source>
        <translation>Punkte, wenn ein Rivale in einen Spieler kracht.</translation>
    </message>
    <message>
        <source>The match ends when the last person dies, or the last bot if only bots play. With several seats, the best score wins.</source>
        <translation>Die Partie endet, wenn der letzte Mensch stirbt, oder der letzte Bot, wenn nur Bots spielen. Bei mehreren Plätzen gewinnt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>Snakes are chains of blocks, one cell wide and a fifth of a cell apart, and may turn at any block. Lengths and growth count blocks. A person&apos;s snake waits for their first key, and a U-turn waits until it clears the body. Walls and bodies kill.</source>
        <translation>Schlangen sind Ketten aus Blöcken, ein Feld breit und ein Fünftelfeld voneinander entfernt, und können an jedem Block abbiegen. Längen und Wachstum zählen Blöcke. Die Schlange eines Menschen wartet auf die erste Taste, und eine Kehrtwende wartet, bis sie am Körper vorbeikommt. Wände und Körper töten.</translation>
    </message>
    <message>
        <source>The blocks right behind the head, which never harm it.</source>
        <translation>Die Blöcke direkt hinter dem Kopf, die ihm nie schaden.</translation>
    </message>
    <message>
        <source>A snake&apos;s own body is harmless for this long after it eats.</source>
        <translation>So lange nach dem Fressen ist der eigene Körper harmlos.</translation>
    </message>
    <message>
        <source>How far a head may overlap a wall or a body and live.</source>
        <translation>So weit darf ein Kopf eine Wand oder einen Körper überlappen und überlebt.</translation>
    </message>
    <message>
        <source>Once a snake has moved, food of a random kind appears at a fixed interval, and runs out.</source>
        <translation>Sobald sich eine Schlange bewegt hat, erscheint in festem Takt Futter zufälliger Art und läuft ab.</translation>
    </message>
    <message>
        <source>From one new food to the next.</source>
        <translation>Von einem neuen Futter zum nächsten.</translation>
    </message>
    <message>
        <source>Floor between a new food and any wall or deadly edge, diagonals too.</source>
        <translation>Boden zwischen neuem Futter und jeder Wand oder tödlichen Kante, auch diagonal.</translation>
    </message>
    <message>
        <source>Growth from a berry.</source>
        <translation>Wachstum durch eine Beere.</translation>
    </message>
    <message>
        <source>How long a berry lasts.</source>
        <translation>So lange bleibt eine Beere.</translation>
    </message>
    <message>
        <source>Growth from a fruit.</source>
        <translation>Wachstum durch eine Frucht.</translation>
    </message>
    <message>
        <source>How long a fruit lasts.</source>
        <translation>So lange bleibt eine Frucht.</translation>
    </message>
    <message>
        <source>Growth from a star.</source>
        <translation>Wachstum durch einen Stern.</translation>
    </message>
    <message>
        <source>How long a star lasts.</source>
        <translation>So lange bleibt ein Stern.</translation>
    </message>
    <message>
        <source>A seat scores by its longest snake, with what that has yet to grow.</source>
        <translation>Ein Spieler punktet mit seiner längsten Schlange, samt dem, was sie noch wachsen wird.</translation>
    </message>
    <message>
        <source>The length that scores one point.</source>
        <translation>Die Länge, die einen Punkt bringt.</translation>
    </message>
    <message>
        <source>After a loss the level restarts at once, with the last score still showing.</source>
        <translation>Nach einer Niederlage startet das Level sofort neu, und die letzte Punktzahl bleibt sichtbar.</translation>
    </message>
    <message>
        <source>Meals and kills make a snake faster, up to a limit.</source>
        <translation>Happen und besiegte Gegner machen eine Schlange schneller, bis zu einer Grenze.</translation>
    </message>
    <message>
        <source>Speed gained by eating.</source>
        <translation>Tempogewinn durch Fressen.</translation>
    </message>
    <message>
        <source>Speed gained by being run into.</source>
        <translation>Tempogewinn, wenn jemand in die Schlange läuft.</translation>
    </message>
    <message>
        <source>The most that a person&apos;s snake speeds up to.</source>
        <translation>So schnell wird die Schlange eines Menschen höchstens.</translation>
    </message>
    <message>
        <source>The most that a bot&apos;s snake speeds up to.</source>
        <translation>So schnell wird die Schlange eines Bots höchstens.</translation>
    </message>
    <message>
        <source>A snake grows when another dies by running into it.</source>
        <translation>Eine Schlange wächst, wenn eine andere in sie läuft und stirbt.</translation>
    </message>
    <message>
        <source>Share of the victim&apos;s length that is gained, rounded down.</source>
        <translation>Gewonnener Anteil an der Länge des Opfers, abgerundet.</translation>
    </message>
    <message>
        <source>A pad that joins takes over a bot&apos;s seat, and the `respawn` rule gives it a fresh life. One that is pulled hands the seat back.</source>
        <translation>Ein Controller, der dazukommt, übernimmt den Platz eines Bots, und die Regel „Wiedereinstieg“ gibt ihm ein neues Leben. Wird er abgezogen, gibt er den Platz zurück.</translation>
    </message>
    <message>
        <source>A seat without a snake gets a new one, somewhere safe.</source>
        <translation>Ein Spieler ohne Schlange bekommt an sicherer Stelle eine neue.</translation>
    </message>
    <message>
        <source>From a death to the next life.</source>
        <translation>Vom Tod bis zum nächsten Leben.</translation>
    </message>
    <message>
        <source>A person&apos;s new snake waits this long, so that they can find it.</source>
        <translation>So lange wartet die neue Schlange eines Menschen, damit er sie findet.</translation>
    </message>
    <message>
        <source>A life scores the snake&apos;s length when it ends. A seat&apos;s score is its best life.</source>
        <translation>Ein Leben zählt am Ende die Länge der Schlange. Für einen Spieler zählt sein bestes Leben.</translation>
    </message>
    <message>
        <source>When the best life wins the match; 0 is endless.</source>
        <translation>Wann das beste Leben die Partie gewinnt; 0 ist endlos.</translation>
    </message>
    <message>
        <source>Each seat is a girl, who walks cell by cell and stops when no key is held.</source>
        <translation>Jeder Spieler ist ein Mädchen, das Feld für Feld geht und stehen bleibt, wenn keine Taste gehalten wird.</translation>
    </message>
    <message>
        <source>How fast a girl walks.</source>
        <translation>So schnell geht ein Mädchen.</translation>
    </message>
    <message>
        <source>Keys open the doors of their colour. With every key found, the exit wins.</source>
        <translation>Schlüssel öffnen die Türen ihrer Farbe. Sind alle gefunden, gewinnt man am Ausgang.</translation>
    </message>
    <message>
        <source>Monsters wander, lurk, chase what they see and raise the alarm. Their touch kills.</source>
        <translation>Monster streifen umher, lauern, jagen, was sie sehen, und schlagen Alarm. Ihre Berührung tötet.</translation>
    </message>
    <message>
        <source>Monsters are added up to this number. With auto, a level that has none gets some for its size.</source>
        <translation>Monster werden bis zu dieser Zahl ergänzt. Mit „auto“ bekommt ein Level ohne Monster welche, passend zu seiner Größe.</translation>
    </message>
    <message>
        <source>Scales the speeds of every monster.</source>
        <translation>Skaliert das Tempo aller Monster.</translation>
    </message>
    <message>
        <source>From spotting prey, or hearing a howl, to the chase.</source>
        <translation>Vom Entdecken der Beute oder Hören eines Heulens bis zur Jagd.</translation>
    </message>
    <message>
        <source>A monster looks round this long where a chase ends.</source>
        <translation>So lange sieht sich ein Monster um, wo eine Jagd endet.</translation>
    </message>
    <message>
        <source>A monster stands this long at each waypoint.</source>
        <translation>So lange steht ein Monster an jedem Wegpunkt.</translation>
    </message>
    <message>
        <source>A monster stands this long to howl.</source>
        <translation>So lange steht ein Monster, um zu heulen.</translation>
    </message>
    <message>
        <source>From one howl of a monster to its next.</source>
        <translation>Von einem Heulen eines Monsters zum nächsten.</translation>
    </message>
    <message>
        <source>A new life is neither seen nor touched this long.</source>
        <translation>So lange wird ein neues Leben weder gesehen noch berührt.</translation>
    </message>
    <message>
        <source>Each new life sends the monsters back to their starts.</source>
        <translation>Jedes neue Leben schickt die Monster an ihren Start zurück.</translation>
    </message>
    <message>
        <source>A girl who is caught returns to the last door opened. With no lives left the match is lost.</source>
        <translation>Ein erwischtes Mädchen kehrt zur zuletzt geöffneten Tür zurück. Ohne Leben ist die Partie verloren.</translation>
    </message>
    <message>
        <source>How often a girl can be caught.</source>
        <translation>So oft darf ein Mädchen erwischt werden.</translation>
    </message>
    <message>
        <source>Players see what their light reaches. Walls cast shadows, and what was lit stays dimly mapped.</source>
        <translation>Spieler sehen, wohin ihr Licht reicht. Wände werfen Schatten, und was beleuchtet war, bleibt schwach sichtbar.</translation>
    </message>
    <message>
        <source>How far each player&apos;s light reaches. With 0 nothing is dark.</source>
        <translation>So weit reicht das Licht jedes Spielers. Bei 0 ist nichts dunkel.</translation>
    </message>
    <message>
        <source>In place of a countdown, a witch summons the serpents. Steering or a button cuts that short, and the clock starts after it.</source>
        <translation>Statt eines Countdowns beschwört eine Hexe die Feuerschlangen. Lenken oder ein Knopf kürzt das ab, und die Uhr startet danach.</translation>
    </message>
    <message>
        <source>How long it takes. 0 leaves it out.</source>
        <translation>So lange dauert es. Bei 0 entfällt es.</translation>
    </message>
    <message>
        <source>Flame Parry sends ice back at its thrower. Charge rushes through wooden buildings and villagers. Each costs vertebrae from the tail, and is refused while it cools down, while the serpent is frozen, or if fewer than three would be left.</source>
        <translation>Die Flammenparade schickt Eis zum Werfer zurück. Der Ansturm bricht durch Holzhäuser und Dorfbewohner. Beides kostet Wirbel vom Schwanz und geht nicht in der Abklingzeit, solange die Schlange eingefroren ist, oder wenn weniger als drei übrig blieben.</translation>
    </message>
    <message>
        <source>What a Flame Parry costs.</source>
        <translation>Was eine Flammenparade kostet.</translation>
    </message>
    <message>
        <source>How long its fire lasts.</source>
        <translation>So lange brennt ihr Feuer.</translation>
    </message>
    <message>
        <source>From one Flame Parry to the next.</source>
        <translation>Von einer Flammenparade zur nächsten.</translation>
    </message>
    <message>
        <source>What a Charge costs.</source>
        <translation>Was ein Ansturm kostet.</translation>
    </message>
    <message>
        <source>How long its rush lasts.</source>
        <translation>So lange dauert er.</translation>
    </message>
    <message>
        <source>From one Charge to the next.</source>
        <translation>Von einem Ansturm zum nächsten.</translation>
    </message>
    <message>
        <source>A charging serpent&apos;s speed, against its usual one.</source>
        <translation>Das Tempo im Ansturm, verglichen mit dem üblichen.</translation>
    </message>
    <message>
        <source>A building falls when its centre is inside a loop, and leaves a ruin that can be crossed. When all have fallen the match is won.</source>
        <translation>Ein Gebäude fällt, wenn seine Mitte in einer Schlinge liegt, und hinterlässt eine begehbare Ruine. Sind alle gefallen, ist die Partie gewonnen.</translation>
    </message>
    <message>
        <source>Snakes are chains of vertebrae, half a cell apart, and steer at any angle. Lengths and growth count vertebrae. A serpent slides along walls and edges, and crosses any body.</source>
        <translation>Schlangen sind Ketten aus Wirbeln, ein halbes Feld voneinander entfernt, und lenken in jedem Winkel. Längen und Wachstum zählen Wirbel. Eine Feuerschlange gleitet an Wänden und Rändern entlang und kreuzt jeden Körper.</translation>
    </message>
    <message>
        <source>How fast a serpent turns, up to 45 degrees at a vertebra.</source>
        <translation>So schnell wendet eine Feuerschlange, bis zu 45 Grad je Wirbel.</translation>
    </message>
    <message>
        <source>How much faster an enormous serpent goes. It has half of that at 400 vertebrae.</source>
        <translation>So viel schneller ist eine riesige Feuerschlange. Bei 400 Wirbeln hat sie die Hälfte davon.</translation>
    </message>
    <message>
        <source>Vertebrae keep appearing, and lengthen a serpent by more as it grows.</source>
        <translation>Ständig erscheinen Wirbel, und sie verlängern eine Feuerschlange umso mehr, je größer sie ist.</translation>
    </message>
    <message>
        <source>How many lie about when none has been taken, up to 2,000.</source>
        <translation>So viele liegen herum, wenn keiner genommen wurde, höchstens 2.000.</translation>
    </message>
    <message>
        <source>From one new vertebra to the next, while any are missing.</source>
        <translation>Von einem neuen Wirbel zum nächsten, solange welche fehlen.</translation>
    </message>
    <message>
        <source>Growth from one.</source>
        <translation>Wachstum durch einen.</translation>
    </message>
    <message>
        <source>Further growth, as a share of the serpent&apos;s length.</source>
        <translation>Weiteres Wachstum, als Anteil an der Länge der Feuerschlange.</translation>
    </message>
    <message>
        <source>Ice on the body breaks the tail off there. Touching any piece of that before it has faded takes all of it back.</source>
        <translation>Eis auf dem Körper bricht dort den Schwanz ab. Wer ein Stück davon berührt, bevor er verblasst, bekommt ihn ganz zurück.</translation>
    </message>
    <message>
        <source>How long a broken tail lies.</source>
        <translation>So lange liegt ein abgebrochener Schwanz.</translation>
    </message>
    <message>
        <source>A snake may cross its own body. When its head touches that and so closes a loop round at least one cell, fire floods the inside and the snake gets all the food there.</source>
        <translation>Eine Schlange darf ihren Körper kreuzen. Berührt ihr Kopf ihn und schließt so eine Schlinge um mindestens ein Feld, flutet Feuer das Innere, und sie bekommt alles Futter darin.</translation>
    </message>
    <message>
        <source>Villagers come out of standing buildings, stroll near them, and run from a serpent&apos;s head. A loop or a charge kills them.</source>
        <translation>Dorfbewohner kommen aus stehenden Gebäuden, spazieren in deren Nähe und fliehen vor dem Kopf einer Feuerschlange. Eine Schlinge oder ein Ansturm tötet sie.</translation>
    </message>
    <message>
        <source>The most villagers that are out at a time.</source>
        <translation>So viele Dorfbewohner sind höchstens gleichzeitig draußen.</translation>
    </message>
    <message>
        <source>How often each standing building sends one out.</source>
        <translation>So oft schickt jedes stehende Gebäude einen hinaus.</translation>
    </message>
    <message>
        <source>How fast they run. They stroll at a third of it.</source>
        <translation>So schnell rennen sie. Sie spazieren mit einem Drittel davon.</translation>
    </message>
    <message>
        <source>They run from a head that is nearer.</source>
        <translation>Vor einem Kopf, der näher ist, fliehen sie.</translation>
    </message>
    <message>
        <source>A villager near a head winds up, showing its aim, and throws ice. That shatters on walls, buildings and serpents. Parried ice flies back and kills its thrower.</source>
        <translation>Ein Dorfbewohner nahe einem Kopf holt aus, zeigt sein Ziel und wirft Eis. Das zerspringt an Wänden, Gebäuden und Feuerschlangen. Pariertes Eis fliegt zurück und tötet den Werfer.</translation>
    </message>
    <message>
        <source>How near a head must be, both to wind up and to throw. Ice flies half as far again.</source>
        <translation>So nah muss ein Kopf zum Ausholen und zum Werfen sein. Eis fliegt anderthalbmal so weit.</translation>
    </message>
    <message>
        <source>The least time from one wind-up to the next, in the whole town.</source>
        <translation>Die kürzeste Zeit von einem Ausholen zum nächsten, in der ganzen Stadt.</translation>
    </message>
    <message>
        <source>How long a villager shows its aim before it throws.</source>
        <translation>So lange zeigt ein Dorfbewohner sein Ziel, bevor er wirft.</translation>
    </message>
    <message>
        <source>How fast ice flies.</source>
        <translation>So schnell fliegt Eis.</translation>
    </message>
    <message>
        <source>Ice is harmless for this long after a hit and its freeze.</source>
        <translation>So lange nach einem Treffer und dem Einfrieren ist Eis harmlos.</translation>
    </message>
    <message>
        <source>Ice on the head freezes a serpent and puts out one of its flames. The match is lost when the last person&apos;s serpent has none, or the last bot&apos;s if only bots play.</source>
        <translation>Eis am Kopf friert eine Feuerschlange ein und löscht eine ihrer Flammen. Die Partie ist verloren, wenn die Schlange des letzten Menschen keine mehr hat, oder die des letzten Bots, wenn nur Bots spielen.</translation>
    </message>
    <message>
        <source>The flames that a serpent begins with.</source>
        <translation>Die Flammen, mit denen eine Feuerschlange beginnt.</translation>
    </message>
    <message>
        <source>How long ice on the head holds it still.</source>
        <translation>So lange hält Eis am Kopf sie fest.</translation>
    </message>
    <message>
        <source>Towers and keeps fire volleys of ice at a head that is near. Parried ice silences them for a while, and only loops bring them down.</source>
        <translation>Türme und Bergfriede feuern Eissalven auf einen nahen Kopf. Pariertes Eis lässt sie eine Weile schweigen, und nur Schlingen bringen sie zu Fall.</translation>
    </message>
    <message>
        <source>How near a head must be for a tower or keep to fire. Their ice flies as far from the wall.</source>
        <translation>So nah muss ein Kopf sein, damit ein Turm oder Bergfried feuert. So weit fliegt ihr Eis ab der Mauer.</translation>
    </message>
    <message>
        <source>From one volley of each to its next.</source>
        <translation>Von einer Salve eines Turms zur nächsten.</translation>
    </message>
    <message>
        <source>How long their ice forms before it flies.</source>
        <translation>So lange formt sich ihr Eis, bevor es fliegt.</translation>
    </message>
    <message>
        <source>How fast it flies.</source>
        <translation>So schnell fliegt es.</translation>
    </message>
    <message>
        <source>How long parried ice stops the tower or keep that it came from.</source>
        <translation>So lange stoppt pariertes Eis den Turm oder Bergfried, von dem es kam.</translation>
    </message>
    <message>
        <source>Monsters neither see nor touch a girl who is in an open locker.</source>
        <translation>Ein Mädchen in einem offenen Spind wird von Monstern weder gesehen noch berührt.</translation>
    </message>
    <message>
        <source>A girl&apos;s first button throws a marble the way that she faces. Monsters that hear it land go to look, unless they have her in sight.</source>
        <translation>Mit dem ersten Knopf wirft ein Mädchen eine Murmel in Blickrichtung. Monster, die sie landen hören, sehen nach, außer sie haben das Mädchen im Blick.</translation>
    </message>
    <message>
        <source>How far a marble flies, unless a wall stops it.</source>
        <translation>So weit fliegt eine Murmel, wenn keine Wand sie stoppt.</translation>
    </message>
    <message>
        <source>How far away monsters hear it land, through walls too.</source>
        <translation>So weit hören Monster sie landen, auch durch Wände.</translation>
    </message>
    <message>
        <source>From one throw to the next.</source>
        <translation>Von einem Wurf zum nächsten.</translation>
    </message>
    <message>
        <source>The first to meet the level&apos;s goal wins, or opens its exit if it has one. Clearing the level earns bronze.</source>
        <translation>Wer das Ziel des Levels zuerst erreicht, gewinnt, oder öffnet den Ausgang, falls es einen gibt. Das Level zu schaffen bringt Bronze.</translation>
    </message>
    <message>
        <source>What wins, in place of the mode&apos;s own way.</source>
        <translation>Womit man gewinnt, statt auf die Art des Modus.</translation>
    </message>
    <message>
        <source>The meals, length, points or seconds that the goal asks for.</source>
        <translation>Die Happen, Länge, Punkte oder Sekunden, die das Ziel verlangt.</translation>
    </message>
    <message>
        <source>The limit of time; 0 is none.</source>
        <translation>Das Zeitlimit; 0 heißt keines.</translation>
    </message>
    <message>
        <source>The limit of moves; 0 is none.</source>
        <translation>Das Zuglimit; 0 heißt keines.</translation>
    </message>
    <message>
        <source>The time or score that earns silver; 0 offers none.</source>
        <translation>Die Zeit oder Punktzahl für Silber; bei 0 gibt es keines.</translation>
    </message>
    <message>
        <source>The time or score that earns gold; 0 offers none.</source>
        <translation>Die Zeit oder Punktzahl für Gold; bei 0 gibt es keines.</translation>
    </message>
    <message>
        <source>Clearing the level earns a medal. A twist or another surface switches this off.</source>
        <translation>Das Level zu schaffen bringt eine Medaille. Eine Variante oder andere Fläche schaltet das aus.</translation>
    </message>
    <message>
        <source>Gates are walls while they are shut. Switches and plates work the gates of their colour. A gate never shuts on a body.</source>
        <translation>Geschlossene Tore sind Wände. Schalter und Druckplatten steuern die Tore ihrer Farbe. Ein Tor schließt sich nie auf einem Körper.</translation>
    </message>
    <message>
        <source>Signs speak to players. They change neither a match nor its table of scores.</source>
        <translation>Schilder sprechen zu den Spielern. Sie ändern weder die Partie noch ihre Bestenliste.</translation>
    </message>
    <message>
        <source>A level with zones, spawners or trails gets new food only from those.</source>
        <translation>Ein Level mit Futterzonen, -quellen oder -spuren bekommt neues Futter nur von dort.</translation>
    </message>
    <message>
        <source>Golden apples lie all over the board. Each gives one cell and one point, and is replaced at once.</source>
        <translation>Überall liegen goldene Äpfel. Jeder bringt ein Feld und einen Punkt und wird sofort ersetzt.</translation>
    </message>
    <message>
        <source>There is a golden apple for this much floor, and 3 to 500 in all.</source>
        <translation>Auf so viel Boden kommt ein goldener Apfel, insgesamt 3 bis 500.</translation>
    </message>
    <message>
        <source>Pairs of warps are added at random, where there is a clear run out of them.</source>
        <translation>Warp-Paare kommen zufällig dazu, wo der Weg aus ihnen heraus frei ist.</translation>
    </message>
    <message>
        <source>Warps are added up to this many pairs.</source>
        <translation>Warps werden bis zu so vielen Paaren ergänzt.</translation>
    </message>
    <message>
        <source>Food wanders from cell to cell, and turns at whatever is in its way. That of spawners and trails stays.</source>
        <translation>Futter wandert von Feld zu Feld und biegt vor Hindernissen ab. Das von Quellen und Spuren bleibt liegen.</translation>
    </message>
    <message>
        <source>How fast food wanders.</source>
        <translation>So schnell wandert das Futter.</translation>
    </message>
    <message>
        <source>Toadstools come and go, some of them beside food, and never close to a head. They do not kill.</source>
        <translation>Giftpilze kommen und gehen, manche neben Futter, und nie nahe einem Kopf. Sie töten nicht.</translation>
    </message>
    <message>
        <source>There is a toadstool for this much floor, and 2 to 100 in all.</source>
        <translation>Auf so viel Boden kommt ein Giftpilz, insgesamt 2 bis 100.</translation>
    </message>
    <message>
        <source>How long a toadstool stands, on average.</source>
        <translation>So lange steht ein Giftpilz im Schnitt.</translation>
    </message>
    <message>
        <source>The points and cells that a toadstool costs.</source>
        <translation>Die Punkte und Felder, die ein Giftpilz kostet.</translation>
    </message>
    <message>
        <source>Power-ups with a badge appear on a timer. Each gives a cell, a point, and its power in place of any other. A power whose time is set to 0 never appears.</source>
        <translation>Power-ups mit Abzeichen erscheinen im Takt. Jedes bringt ein Feld, einen Punkt und seine Kraft anstelle jeder anderen. Eine Kraft mit der Dauer 0 erscheint nie.</translation>
    </message>
    <message>
        <source>From one new power to the next.</source>
        <translation>Von einer neuen Kraft zur nächsten.</translation>
    </message>
    <message>
        <source>How long a power lies.</source>
        <translation>So lange liegt eine Kraft.</translation>
    </message>
    <message>
        <source>A shield turns its snake away from one crash.</source>
        <translation>Ein Schild bewahrt seine Schlange vor einem Zusammenstoß.</translation>
    </message>
    <message>
        <source>A ghost passes through bodies and monsters.</source>
        <translation>Ein Geist gleitet durch Körper und Monster.</translation>
    </message>
    <message>
        <source>A magnet pulls in the food within 7 cells.</source>
        <translation>Ein Magnet zieht das Futter im Umkreis von 7 Feldern an.</translation>
    </message>
    <message>
        <source>Slow time leaves its snake 70% of its speed, and all others 45%.</source>
        <translation>Zeitlupe lässt ihrer Schlange 70 % des Tempos, allen anderen 45 %.</translation>
    </message>
    <message>
        <source>With cut, running into a body cuts that off there.</source>
        <translation>Mit Schnitt wird ein Körper dort abgetrennt, wo man hineinläuft.</translation>
    </message>
    <message>
        <source>Each player has a twin on the opposite side of the board, which makes the opposite moves. Its meals count for the player, and its body kills like any other. After a crash it is away for 3 seconds. Girls and serpents get none.</source>
        <translation>Jeder Spieler hat auf der anderen Seite des Spielfelds einen Zwilling, der die entgegengesetzten Züge macht. Seine Happen zählen für den Spieler, und sein Körper tötet wie jeder andere. Nach einem Zusammenstoß ist er 3 Sekunden fort. Mädchen und Feuerschlangen bekommen keinen.</translation>
    </message>
    <message>
        <source>At each meal a player&apos;s head and tail change places, unless the tail is shut in. The first move afterwards turns away from a crash.</source>
        <translation>Bei jedem Happen tauschen Kopf und Schwanz eines Spielers die Plätze, außer der Schwanz ist eingeschlossen. Der erste Zug danach weicht einem Zusammenstoß aus.</translation>
    </message>
    <message>
        <source>A snake stands this long after a swap, so that its head can be found.</source>
        <translation>So lange steht eine Schlange nach dem Tausch, damit man ihren Kopf findet.</translation>
    </message>
    <message>
        <source>Meals make a player&apos;s tail shed skin, which is harmless until it turns to stone. Like a rising wall, no stone forms just ahead of a head or splits the floor.</source>
        <translation>Nach Happen streift der Schwanz eines Spielers Haut ab, die harmlos ist, bis sie zu Stein wird. Wie bei wachsenden Wänden entsteht kein Stein direkt vor einem Kopf oder so, dass er den Boden teilt.</translation>
    </message>
    <message>
        <source>A player sheds skin by eating this many.</source>
        <translation>Nach so vielen Happen häutet sich ein Spieler.</translation>
    </message>
    <message>
        <source>How much skin the tail leaves.</source>
        <translation>So viel Haut lässt der Schwanz zurück.</translation>
    </message>
    <message>
        <source>From shedding to stone.</source>
        <translation>Vom Häuten bis zum Stein.</translation>
    </message>
    <message>
        <source>Walls close in ring by ring, each after a warning, until no floor is left and the round is over. A rising ring kills a head and cuts off a tail. A cube closes towards the middle of its front.</source>
        <translation>Wände rücken Ring für Ring näher, jeder nach einer Warnung, bis kein Boden mehr bleibt und die Runde vorbei ist. Ein wachsender Ring tötet einen Kopf und trennt einen Schwanz ab. Ein Würfel schließt sich zur Mitte seiner Vorderseite hin.</translation>
    </message>
    <message>
        <source>From the start of a round to the first warning.</source>
        <translation>Vom Beginn einer Runde bis zur ersten Warnung.</translation>
    </message>
    <message>
        <source>From then until no floor is left. A vast map takes longer, since at most 600 cells close in a second.</source>
        <translation>Von da an, bis kein Boden mehr bleibt. Eine riesige Karte braucht länger, weil sich höchstens 600 Felder pro Sekunde schließen.</translation>
    </message>
    <message>
        <source>From a ring&apos;s announcement to its rising.</source>
        <translation>Von der Ankündigung eines Rings bis zu seinem Wachsen.</translation>
    </message>
    <message>
        <source>Heads steer at any angle, and leave lasting trails with short gaps. Any trail or wall kills.</source>
        <translation>Köpfe lenken in jedem Winkel und ziehen bleibende Spuren mit kurzen Lücken. Jede Spur und jede Wand tötet.</translation>
    </message>
    <message>
        <source>The radius of the tightest curve.</source>
        <translation>Der Radius der engsten Kurve.</translation>
    </message>
    <message>
        <source>The mean time from one gap in a trail to the next. 0 leaves no gaps.</source>
        <translation>Die mittlere Zeit von einer Lücke zur nächsten. Bei 0 gibt es keine Lücken.</translation>
    </message>
    <message>
        <source>How long a gap is. A fat trail has longer ones.</source>
        <translation>So lang ist eine Lücke. Eine dicke Spur hat längere.</translation>
    </message>
    <message>
        <source>Pick-ups make the taker fast, slow or thin, or its opponents fast, slow or fat. Others make either turn at right angles, or wipe every trail away. A head keeps only the latest effect.</source>
        <translation>Extras machen den Finder schnell, langsam oder dünn, oder seine Gegner schnell, langsam oder dick. Andere lassen ihn oder sie rechtwinklig abbiegen oder löschen alle Spuren. Ein Kopf behält nur die letzte Wirkung.</translation>
    </message>
    <message>
        <source>The most pick-ups that lie about at a time.</source>
        <translation>So viele Extras liegen höchstens gleichzeitig.</translation>
    </message>
    <message>
        <source>From one new pick-up to the next.</source>
        <translation>Von einem neuen Extra zum nächsten.</translation>
    </message>
    <message>
        <source>How long a pick-up acts.</source>
        <translation>So lange wirkt ein Extra.</translation>
    </message>
    <message>
        <source>Each death gives every surviving opponent a point, and a round lasts until one seat or team is left. Whoever then leads, and has enough points, wins. Alone, each second scores a point.</source>
        <translation>Jeder Tod gibt allen überlebenden Gegnern einen Punkt, und eine Runde dauert, bis ein Spieler oder Team übrig ist. Wer dann führt und genug Punkte hat, gewinnt. Allein bringt jede Sekunde einen Punkt.</translation>
    </message>
    <message>
        <source>A match is played to this many points for each seat but one.</source>
        <translation>Eine Partie geht bis zu so vielen Punkten je Gegner.</translation>
    </message>
    <message>
        <source>A further kind of food, which is drawn as often as each of the others.</source>
        <translation>Eine weitere Futterart, die so oft gezogen wird wie jede andere.</translation>
    </message>
    <message>
        <source>Growth from it.</source>
        <translation>Wachstum dadurch.</translation>
    </message>
    <message>
        <source>How long it lasts.</source>
        <translation>So lange bleibt es.</translation>
    </message>
    <message>
        <source>Its picture.</source>
        <translation>Sein Bild.</translation>
    </message>
    <message>
        <source>It opens the doors of its colour. The exit needs every key.</source>
        <translation>Er öffnet die Türen seiner Farbe. Der Ausgang braucht alle Schlüssel.</translation>
    </message>
    <message>
        <source>Keys, switches and plates open only what has their colour.</source>
        <translation>Schlüssel, Schalter und Druckplatten öffnen nur, was ihre Farbe hat.</translation>
    </message>
    <message>
        <source>A wall on a floor cell, until someone walks up to it with its key.</source>
        <translation>Eine Wand auf einem Bodenfeld, bis jemand mit ihrem Schlüssel herantritt.</translation>
    </message>
    <message>
        <source>Stepping on it wins, once every key is found.</source>
        <translation>Wer ihn betritt, gewinnt, sobald alle Schlüssel gefunden sind.</translation>
    </message>
    <message>
        <source>A ghost, runner, glower, hound, or one of the level&apos;s own kinds. Its cell is its start and post.</source>
        <translation>Ein Geist, Flitzer, Lauerer, Spürhund oder eine eigene Art des Levels. Sein Feld ist sein Start und sein Posten.</translation>
    </message>
    <message>
        <source>How it goes through its waypoints: at random if its kind wanders, or in order from its post.</source>
        <translation>Wie es seine Wegpunkte abgeht: zufällig, wenn seine Art umherstreift, oder der Reihe nach ab seinem Posten.</translation>
    </message>
    <message>
        <source>How long it stands at each waypoint. The usual time is `waypoint-time`.</source>
        <translation>So lange steht es an jedem Wegpunkt. Üblich ist die „Wegpunktzeit“.</translation>
    </message>
    <message>
        <source>While it does not chase.</source>
        <translation>Solange es nicht jagt.</translation>
    </message>
    <message>
        <source>While it chases.</source>
        <translation>Solange es jagt.</translation>
    </message>
    <message>
        <source>How far it sees.</source>
        <translation>So weit sieht es.</translation>
    </message>
    <message>
        <source>How close prey must come to rouse it, if it lurks.</source>
        <translation>So nah muss Beute kommen, um es zu wecken, wenn es lauert.</translation>
    </message>
    <message>
        <source>The width of its sight, until it hunts. Players see a cone below 360.</source>
        <translation>Die Breite seiner Sicht, bis es jagt. Unter 360 sehen die Spieler einen Kegel.</translation>
    </message>
    <message>
        <source>Its colour.</source>
        <translation>Seine Farbe.</translation>
    </message>
    <message>
        <source>A combination of behaviours. One that has the name of a built-in kind replaces it.</source>
        <translation>Eine Kombination von Verhaltensweisen. Trägt sie den Namen einer eingebauten Art, ersetzt sie diese.</translation>
    </message>
    <message>
        <source>It walks to waypoints drawn at random.</source>
        <translation>Es geht zu zufällig gewählten Wegpunkten.</translation>
    </message>
    <message>
        <source>It heads for where its prey was last seen, or was howled at.</source>
        <translation>Es läuft dorthin, wo seine Beute zuletzt gesehen oder angeheult wurde.</translation>
    </message>
    <message>
        <source>It heeds no howl, and no prey beyond its reach, and returns to its post.</source>
        <translation>Es achtet auf kein Heulen und keine Beute außer Reichweite und kehrt auf seinen Posten zurück.</translation>
    </message>
    <message>
        <source>It howls at its prey, which calls the others.</source>
        <translation>Es heult seine Beute an, was die anderen ruft.</translation>
    </message>
    <message>
        <source>It falls to a loop or a charge.</source>
        <translation>Es fällt durch eine Schlinge oder einen Ansturm.</translation>
    </message>
    <message>
        <source>Its side. It stands round its cell, and further east and south if this is even.</source>
        <translation>Seine Kantenlänge. Es steht rund um sein Feld, bei gerader Zahl weiter nach Osten und Süden.</translation>
    </message>
    <message>
        <source>It falls only to a loop.</source>
        <translation>Es fällt nur durch eine Schlinge.</translation>
    </message>
    <message>
        <source>A stone building of 3 cells a side, which fires a fan of ice.</source>
        <translation>Ein Steinbau mit 3 Feldern Kantenlänge, der einen Fächer aus Eis feuert.</translation>
    </message>
    <message>
        <source>A stone building of 7 cells a side. It answers each loop with a ring of ice, and then fires wider fans.</source>
        <translation>Ein Steinbau mit 7 Feldern Kantenlänge. Er beantwortet jede Schlinge mit einem Eisring und feuert danach breitere Fächer.</translation>
    </message>
    <message>
        <source>How many loops bring it down.</source>
        <translation>So viele Schlingen bringen ihn zu Fall.</translation>
    </message>
    <message>
        <source>It stands on a floor cell. A girl hides by stepping into it.</source>
        <translation>Er steht auf einem Bodenfeld. Ein Mädchen versteckt sich, indem es hineingeht.</translation>
    </message>
    <message>
        <source>A wall while it is shut. Switches and plates of its colour work it.</source>
        <translation>Eine Wand, solange es geschlossen ist. Schalter und Druckplatten seiner Farbe steuern es.</translation>
    </message>
    <message>
        <source>It stands open at first.</source>
        <translation>Es steht anfangs offen.</translation>
    </message>
    <message>
        <source>It holds the gates of its colour open while a body lies on it.</source>
        <translation>Sie hält die Tore ihrer Farbe offen, solange ein Körper darauf liegt.</translation>
    </message>
    <message>
        <source>A head that enters it opens the shut gates of its colour, and shuts the open ones.</source>
        <translation>Ein Kopf, der ihn betritt, öffnet die geschlossenen Tore seiner Farbe und schließt die offenen.</translation>
    </message>
    <message>
        <source>It shows its text when a head comes near, and is in nobody&apos;s way.</source>
        <translation>Es zeigt seinen Text, wenn ein Kopf nahe kommt, und steht niemandem im Weg.</translation>
    </message>
    <message>
        <source>How near a head must come, with no wall between.</source>
        <translation>So nah muss ein Kopf kommen, ohne Wand dazwischen.</translation>
    </message>
    <message>
        <source>Random food appears only in zones. One is the rectangle round its cell and its corners, or without corners, five cells square.</source>
        <translation>Zufälliges Futter erscheint nur in Zonen. Eine Zone ist das Rechteck um ihr Feld und ihre Ecken, oder ohne Ecken ein Quadrat von fünf Feldern.</translation>
    </message>
    <message>
        <source>A food lies on it, and comes back after each meal.</source>
        <translation>Darauf liegt ein Futter, das nach jedem Happen wiederkommt.</translation>
    </message>
    <message>
        <source>From a meal to the next food.</source>
        <translation>Von einem Happen bis zum nächsten Futter.</translation>
    </message>
    <message>
        <source>One food at a time: first on its cell, and then on each further place in order.</source>
        <translation>Immer ein Futter: zuerst auf ihrem Feld, dann der Reihe nach auf jedem weiteren Ort.</translation>
    </message>
    <message>
        <source>After the last place it begins again.</source>
        <translation>Nach dem letzten Ort beginnt sie von vorn.</translation>
    </message>
    <message>
        <source>Bare floor, and one start.</source>
        <translation>Leerer Boden und ein Start.</translation>
    </message>
    <message>
        <source>Winding passages, without dead ends.</source>
        <translation>Gewundene Gänge ohne Sackgassen.</translation>
    </message>
    <message>
        <source>Rooms and halls, each with two ways out.</source>
        <translation>Räume und Hallen mit je zwei Ausgängen.</translation>
    </message>
    <message>
        <source>Blocks and bars, with room to pass between.</source>
        <translation>Blöcke und Balken, mit Platz dazwischen.</translation>
    </message>
    <message>
        <source>The map that this mode makes for itself.</source>
        <translation>Die Karte, die dieser Modus selbst erzeugt.</translation>
    </message>
    <message>
        <source>Open ground. Paint it to clear a way.</source>
        <translation>Freier Boden. Male ihn, um einen Weg zu öffnen.</translation>
    </message>
    <message>
        <source>It blocks the way. Paint it with any tool.</source>
        <translation>Versperrt den Weg. Lässt sich mit jedem Werkzeug malen.</translation>
    </message>
    <message>
        <source>Nothing enters it against its arrow.</source>
        <translation>Gegen den Pfeil kommt nichts hinein.</translation>
    </message>
    <message>
        <source>Nothing turns on it.</source>
        <translation>Darauf biegt nichts ab.</translation>
    </message>
    <message>
        <source>A head on it goes 60% faster.</source>
        <translation>Ein Kopf darauf ist 60 % schneller.</translation>
    </message>
    <message>
        <source>A head on it goes at half speed.</source>
        <translation>Ein Kopf darauf ist halb so schnell.</translation>
    </message>
    <message>
        <source>They rise on a steady beat, and then kill a head.</source>
        <translation>Sie fahren in festem Takt aus und töten dann einen Kopf.</translation>
    </message>
    <message>
        <source>Spikes that rise while the others are down.</source>
        <translation>Stacheln, die ausfahren, während die anderen unten sind.</translation>
    </message>
    <message>
        <source>It becomes a pit behind the tail.</source>
        <translation>Er wird hinter dem Schwanz zur Grube.</translation>
    </message>
    <message>
        <source>It is as deadly as a wall, but hides nothing.</source>
        <translation>Sie ist so tödlich wie eine Wand, verdeckt aber nichts.</translation>
    </message>
    <message>
        <source>Decoration. It plays as plain floor.</source>
        <translation>Deko. Spielt sich wie normaler Boden.</translation>
    </message>
    <message>
        <source>Decoration. It plays as a plain wall.</source>
        <translation>Deko. Spielt sich wie eine normale Wand.</translation>
    </message>
    <message>
        <source>The side of one cell.</source>
        <translation>Die Kantenlänge eines Feldes.</translation>
    </message>
    <message>
        <source>A cell that is less bright than this is a wall.</source>
        <translation>Ein Feld, das dunkler ist, wird zur Wand.</translation>
    </message>
    <message>
        <source>Each face shows its name upright, with red at the top left and green at the top right.</source>
        <translation>Jede Seite zeigt aufrecht ihren englischen Namen, mit Rot oben links und Grün oben rechts.</translation>
    </message>
    <message>
        <source>The two sides of each edge have the same colour, and fade the same way.</source>
        <translation>Beide Seiten jeder Kante haben dieselbe Farbe und verlaufen in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>Red, green, blue and white bands, from the top, each grow brighter to the right.</source>
        <translation>Von oben ein roter, grüner, blauer und weißer Streifen, jeder nach rechts heller.</translation>
    </message>
    <message>
        <source>Snakes cross every edge without a gap or a jump.</source>
        <translation>Schlangen überqueren jede Kante ohne Lücke oder Sprung.</translation>
    </message>
    <message>
        <source>Every LED is white. This draws the most current.</source>
        <translation>Jede LED ist weiß. Das braucht am meisten Strom.</translation>
    </message>
    <message>
        <source>Cube 64×64, faces in order</source>
        <translation>Würfel 64×64, Seiten der Reihe nach</translation>
    </message>
    <message>
        <source>Cube 64×64, squarewavedot</source>
        <translation>Würfel 64×64, squarewavedot</translation>
    </message>
    <message>
        <source>Cube 64×64, bjoernh</source>
        <translation>Würfel 64×64, bjoernh</translation>
    </message>
    <message>
        <source>Cube 64×64, three chains</source>
        <translation>Würfel 64×64, drei Ketten</translation>
    </message>
    <message>
        <source>Cube 32×32</source>
        <translation>Würfel 32×32</translation>
    </message>
    <message>
        <source>Cube 16×16, LED strip</source>
        <translation>Würfel 16×16, LED-Streifen</translation>
    </message>
    <message>
        <source>Cube 8×8, LED strip</source>
        <translation>Würfel 8×8, LED-Streifen</translation>
    </message>
    <message>
        <source>Flat 64×64</source>
        <translation>Flach 64×64</translation>
    </message>
    <message>
        <source>Flat 64×32</source>
        <translation>Flach 64×32</translation>
    </message>
    <message>
        <source>Flat 32×32</source>
        <translation>Flach 32×32</translation>
    </message>
    <message>
        <source>Flat 16×16, LED strip</source>
        <translation>Flach 16×16, LED-Streifen</translation>
    </message>
    <message>
        <source>Flat 32×8, LED strip</source>
        <translation>Flach 32×8, LED-Streifen</translation>
    </message>
    <message>
        <source>Adalight (USB serial)</source>
        <translation>Adalight (USB seriell)</translation>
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
        <translation>HUB75-Panels am GPIO dieses Rechners</translation>
    </message>
    <message>
        <source>matrixserver (LED cube)</source>
        <translation>matrixserver (LED-Würfel)</translation>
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
        <translation>Dieses Level ist zu groß für eine Vorschau.</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>%1, as it is set up now</source>
        <translation>%1, mit den jetzigen Einstellungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Back to the modes</source>
        <translation>Zurück zu den Modi</translation>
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
        <translation>eine Klammer fehlt</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>an equals sign is missing</source>
        <translation>ein Gleichheitszeichen fehlt</translation>
    </message>
</context>
<context>
    <name>InputStrip</name>
    <message>
        <source>A bot steers</source>
        <translation>Ein Bot lenkt</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>a place is two whole numbers, as in 3, 4</source>
        <translation>ein Ort besteht aus zwei ganzen Zahlen, etwa 3, 4</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n pieces</source>
        <translation>
            <numerusform>%n Objekt entfernen</numerusform>
            <numerusform>%n Objekte entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Where the first food lies.</source>
        <translation>Wo das erste Futter liegt.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Ort</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here applies to them all.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einweg</translation>
    </message>
    <message>
        <source>Change the warps</source>
        <translation>Warps ändern</translation>
    </message>
    <message>
        <source>Choose for all</source>
        <translation>Für alle wählen</translation>
    </message>
    <message>
        <source>Change the pieces</source>
        <translation>Objekte ändern</translation>
    </message>
    <message>
        <source>Type for all</source>
        <translation>Für alle eingeben</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where a seat begins.</source>
        <translation>Wo ein Spieler beginnt.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>Turn a start</source>
        <translation>Start drehen</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Plätze tauschen</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>Warp %1</translation>
    </message>
    <message>
        <source>What steps onto one end comes out on the other.</source>
        <translation>Was ein Ende betritt, kommt am anderen heraus.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Change a warp</source>
        <translation>Warp ändern</translation>
    </message>
    <message>
        <source>Remove the %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The route tool (W) adds a point with each click.</source>
        <translation>Das Routenwerkzeug (W) setzt mit jedem Klick einen Punkt.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Remove point %1</source>
        <translation>Punkt %1 entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>QR code to join</source>
        <translation>QR-Code zum Mitspielen</translation>
    </message>
</context>
<context>
    <name>KeyButton</name>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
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
        <translation>Wählen, was du malst</translation>
    </message>
    <message>
        <source>Inspect or move something</source>
        <translation>Etwas ansehen oder verschieben</translation>
    </message>
    <message>
        <source>New level, maze, school or town</source>
        <translation>Neu: Level, Labyrinth, Schule, Stadt</translation>
    </message>
    <message>
        <source>Open, or import a Tiled map</source>
        <translation>Öffnen oder aus Tiled importieren</translation>
    </message>
    <message>
        <source>Resize, or make a torus or cube</source>
        <translation>Größe ändern, Torus oder Würfel</translation>
    </message>
    <message>
        <source>Save, and find it in Play</source>
        <translation>Speichern, dann unter Spielen finden</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>Alle Tasten</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys go by their place on the keyboard. Alone, you can use either of the first two rows.</source>
        <translation>Es zählt die Lage der Taste auf der Tastatur. Allein kannst du jede der ersten beiden Reihen nutzen.</translation>
    </message>
    <message>
        <source>With several: flat or 3D</source>
        <translation>Zu mehreren: flach oder 3D</translation>
    </message>
    <message>
        <source>With several: LED dots</source>
        <translation>Zu mehreren: LED-Punkte</translation>
    </message>
    <message>
        <source>With several: bot steers</source>
        <translation>Zu mehreren: Bot lenkt</translation>
    </message>
    <message>
        <source>With several: hold to restart</source>
        <translation>Zu mehreren: Neustart (halten)</translation>
    </message>
    <message>
        <source>Restore the standard keys</source>
        <translation>Standardtasten wiederherstellen</translation>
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
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>In the whole window</source>
        <translation>Im ganzen Fenster</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you translate into, in that language.</extracomment>
        <translatorcomment>This whole catalogue was translated by an AI model. No native speaker has checked it.</translatorcomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>This holds from the next start.</source>
        <translation>Gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Translated by an AI model.</source>
        <translation>Von einem KI-Modell übersetzt.</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>LedPage</name>
    <message>
        <source>Save a copy of the rig</source>
        <translation>Kopie des Aufbaus speichern</translation>
    </message>
    <message>
        <source>Open a rig</source>
        <translation>Aufbau öffnen</translation>
    </message>
    <message>
        <source>Connect or disconnect</source>
        <translation>Verbinden oder trennen</translation>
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
        <translation>verworfen</translation>
    </message>
    <message>
        <source>%1 A</source>
        <translation>%1 A</translation>
    </message>
    <message>
        <source>dimmed to %1%</source>
        <translation>gedimmt auf %1 %</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
</context>
<context>
    <name>LedSide</name>
    <message>
        <source>Rig</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
    <message>
        <source>Rig files</source>
        <translation>Aufbau-Dateien</translation>
    </message>
    <message>
        <source>Open a rig…</source>
        <translation>Aufbau öffnen…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Lights one panel at a time, and asks what you see</source>
        <translation>Lässt ein Panel nach dem anderen leuchten und fragt, was du siehst</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>LedSources</name>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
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
        <translation>Test</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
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
        <translation>Geist</translation>
    </message>
    <message>
        <source>It chases what it sees, but slowly. Get away, and turn a corner.</source>
        <translation>Er jagt, was er sieht, aber langsam. Lauf weg und bieg um eine Ecke.</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Flitzer</translation>
    </message>
    <message>
        <source>Once it has seen you it is fast. Turn back at once, and get out of its sight.</source>
        <translation>Hat er dich gesehen, ist er schnell. Kehr sofort um und geh ihm aus den Augen.</translation>
    </message>
    <message>
        <source>Glower</source>
        <translation>Lauerer</translation>
    </message>
    <message>
        <source>It guards its post, and wakes when you come close. Lure it off, and go round.</source>
        <translation>Er bewacht seinen Posten und erwacht, wenn du nahe kommst. Lock ihn weg und geh außen herum.</translation>
    </message>
    <message>
        <source>Hound</source>
        <translation>Spürhund</translation>
    </message>
    <message>
        <source>It never chases, but its howl calls the others. Leave the place where it saw you.</source>
        <translation>Er jagt nie, aber sein Heulen ruft die anderen. Verlass die Stelle, wo er dich sah.</translation>
    </message>
    <message>
        <source>Cone of sight</source>
        <translation>Sichtkegel</translation>
    </message>
    <message>
        <source>This monster sees only what is in its cone. Watch its round, and pass behind it.</source>
        <translation>Dieses Monster sieht nur, was in seinem Kegel ist. Beobachte seine Runde und schleich hinter ihm vorbei.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>A key opens the doors that have its colour and sign. The exit needs every key.</source>
        <translation>Ein Schlüssel öffnet die Türen mit seiner Farbe und seinem Zeichen. Der Ausgang braucht alle Schlüssel.</translation>
    </message>
    <message>
        <source>Open locker</source>
        <translation>Offener Spind</translation>
    </message>
    <message>
        <source>Step in to hide. No monster can see or touch you until you step out.</source>
        <translation>Versteck dich darin. Kein Monster sieht oder berührt dich, bis du herauskommst.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Murmeln</translation>
    </message>
    <message>
        <source>Throw one the way you face. Monsters nearby go to see what made the noise.</source>
        <translation>Wirf eine in Blickrichtung. Monster in der Nähe sehen nach, was den Lärm gemacht hat.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schlingen</translation>
    </message>
    <message>
        <source>Circle round and touch your own body. Everything inside burns.</source>
        <translation>Zieh einen Kreis und berühre deinen Körper. Alles darin brennt.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>A charge smashes wood, but only a loop brings down stone.</source>
        <translation>Ein Ansturm zerschmettert Holz, aber Stein fällt nur durch eine Schlinge.</translation>
    </message>
    <message>
        <source>Villagers</source>
        <translation>Dorfbewohner</translation>
    </message>
    <message>
        <source>They aim, and then throw ice. Parry to send it back.</source>
        <translation>Sie zielen und werfen dann Eis. Pariere, um es zurückzuschicken.</translation>
    </message>
    <message>
        <source>Ice tower</source>
        <translation>Eisturm</translation>
    </message>
    <message>
        <source>It fires fans of ice. Parry a shard to silence it, and then loop it.</source>
        <translation>Er feuert Fächer aus Eis. Pariere einen Splitter, damit er schweigt, und umschlinge ihn dann.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>It takes a loop for each crystal, and answers with a ring of ice. Be ready to parry.</source>
        <translation>Jeder Kristall braucht eine Schlinge, und er antwortet mit einem Eisring. Halte dich zum Parieren bereit.</translation>
    </message>
    <message>
        <source>Broken tail</source>
        <translation>Abgebrochener Schwanz</translation>
    </message>
    <message>
        <source>Touch any part of it before it fades, and you get all of it back.</source>
        <translation>Berühre ein Stück davon, bevor er verblasst, und du bekommst ihn ganz zurück.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>A shut gate is a wall. Find what has its colour and sign to open it.</source>
        <translation>Ein geschlossenes Tor ist eine Wand. Zum Öffnen such, was seine Farbe und sein Zeichen trägt.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Cross it to open the shut gates of its colour, and to shut the open ones.</source>
        <translation>Überquere ihn: Geschlossene Tore seiner Farbe öffnen sich, offene schließen sich.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Druckplatte</translation>
    </message>
    <message>
        <source>Its gates stay open only while a body lies on it. A longer one reaches further.</source>
        <translation>Ihre Tore sind nur offen, solange ein Körper darauf liegt. Ein längerer reicht weiter.</translation>
    </message>
    <message>
        <source>One-way tiles</source>
        <translation>Einwegfelder</translation>
    </message>
    <message>
        <source>Nothing gets in against the arrow. Go with it, or across it.</source>
        <translation>Gegen den Pfeil kommt nichts hinein. Geh mit ihm oder quer dazu.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>You cannot turn on it. Line up before you slide.</source>
        <translation>Darauf kannst du nicht abbiegen. Richte dich aus, bevor du rutschst.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>They glow, and then they rise. Get your head across first; the rest of you is safe.</source>
        <translation>Erst glühen sie, dann fahren sie aus. Bring den Kopf vorher hinüber; dem Rest passiert nichts.</translation>
    </message>
    <message>
        <source>Crumbling floor</source>
        <translation>Brüchiger Boden</translation>
    </message>
    <message>
        <source>It falls away behind you, so you can cross it only once.</source>
        <translation>Er bricht hinter dir weg, du kommst also nur einmal hinüber.</translation>
    </message>
    <message>
        <source>Fast floor</source>
        <translation>Schneller Boden</translation>
    </message>
    <message>
        <source>You speed up while your head is on it.</source>
        <translation>Du bist schneller, solange dein Kopf darauf ist.</translation>
    </message>
    <message>
        <source>Slow floor</source>
        <translation>Langsamer Boden</translation>
    </message>
    <message>
        <source>You go at half speed while your head is on it.</source>
        <translation>Du bist halb so schnell, solange dein Kopf darauf ist.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Futterquelle</translation>
    </message>
    <message>
        <source>Food keeps appearing here, so come back for more.</source>
        <translation>Hier erscheint immer wieder Futter, also komm zurück.</translation>
    </message>
    <message>
        <source>Food trail</source>
        <translation>Futterspur</translation>
    </message>
    <message>
        <source>Food comes in order. This mark shows where the next will lie.</source>
        <translation>Das Futter kommt der Reihe nach. Diese Marke zeigt, wo das nächste liegen wird.</translation>
    </message>
    <message>
        <source>Food zone</source>
        <translation>Futterzone</translation>
    </message>
    <message>
        <source>Food appears between these corner marks.</source>
        <translation>Futter erscheint zwischen diesen Eckmarken.</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>Go into one, and you come out of the other of its colour.</source>
        <translation>Geh in einen hinein, und du kommst aus dem anderen derselben Farbe.</translation>
    </message>
    <message>
        <source>One-way warps</source>
        <translation>Einweg-Warps</translation>
    </message>
    <message>
        <source>Go into the swirl, and you come out here. There is no way back.</source>
        <translation>Geh in den Wirbel, und du kommst hier heraus. Zurück geht es nicht.</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Power-ups</translation>
    </message>
    <message>
        <source>Each scores a point, and every few bring in a rival.</source>
        <translation>Jedes bringt einen Punkt, und nach ein paar kommt ein Rivale dazu.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>It races to the furthest power-up. Make it crash into you for extra points.</source>
        <translation>Er rast zum fernsten Power-up. Lass ihn in dich krachen, das gibt Extrapunkte.</translation>
    </message>
    <message>
        <source>Rising wall</source>
        <translation>Wachsende Wand</translation>
    </message>
    <message>
        <source>A wall is about to rise on the flashing cell.</source>
        <translation>Auf dem blinkenden Feld wächst gleich eine Wand.</translation>
    </message>
    <message>
        <source>Food that runs out</source>
        <translation>Futter auf Zeit</translation>
    </message>
    <message>
        <source>Reach it before its ring drains. The shorter it lasts, the more it is worth.</source>
        <translation>Erreiche es, bevor sein Ring abläuft. Je kürzer es bleibt, desto mehr ist es wert.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Kopfgeld</translation>
    </message>
    <message>
        <source>A snake that runs into you gives you part of its length.</source>
        <translation>Eine Schlange, die in dich läuft, gibt dir einen Teil ihrer Länge.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Giftpilz</translation>
    </message>
    <message>
        <source>It does not kill, but it costs points and length. Go round it.</source>
        <translation>Er tötet nicht, kostet aber Punkte und Länge. Mach einen Bogen darum.</translation>
    </message>
    <message>
        <source>Shed skin</source>
        <translation>Abgestreifte Haut</translation>
    </message>
    <message>
        <source>It is harmless now, and will be stone in a moment.</source>
        <translation>Noch ist sie harmlos, gleich ist sie aus Stein.</translation>
    </message>
    <message>
        <source>Mirrored twin</source>
        <translation>Spiegelzwilling</translation>
    </message>
    <message>
        <source>It makes the opposite of each move, and eats for you. Its body kills.</source>
        <translation>Er macht jeden Zug andersherum und frisst für dich. Sein Körper tötet.</translation>
    </message>
    <message>
        <source>Heads and tails</source>
        <translation>Kopf und Schwanz</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head. Look there before you eat.</source>
        <translation>Bei jedem Happen wird dein Schwanz zum Kopf. Schau dorthin, bevor du frisst.</translation>
    </message>
    <message>
        <source>Shrinking arena</source>
        <translation>Enge Arena</translation>
    </message>
    <message>
        <source>The flashing ring is about to be wall. Head for the middle.</source>
        <translation>Der blinkende Ring wird gleich zur Wand. Ab in die Mitte.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>It turns you away from one crash.</source>
        <translation>Er bewahrt dich vor einem Zusammenstoß.</translation>
    </message>
    <message>
        <source>Ghost power</source>
        <translation>Geisterkraft</translation>
    </message>
    <message>
        <source>For a while you pass through bodies and monsters, but not through walls.</source>
        <translation>Eine Weile gleitest du durch Körper und Monster, aber nicht durch Wände.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>For a while the food nearby comes to you.</source>
        <translation>Eine Weile kommt das Futter in der Nähe zu dir.</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>For a while you go slower, and the other snakes slower still.</source>
        <translation>Eine Weile bist du langsamer, und die anderen Schlangen erst recht.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>For a while you cut off any body that you run into, even your own.</source>
        <translation>Eine Weile trennst du jeden Körper durch, in den du läufst, auch deinen eigenen.</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Hold left or right to curve. Every trail kills, but you can slip through its gaps.</source>
        <translation>Halte links oder rechts für eine Kurve. Jede Spur tötet, aber du kannst durch ihre Lücken schlüpfen.</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Round ones act on you, and spiky ones on the others. The square one wipes all trails.</source>
        <translation>Runde wirken auf dich, zackige auf die anderen. Das eckige löscht alle Spuren.</translation>
    </message>
</context>
<context>
    <name>LevelBar</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Choose it, and set up the match (Space)</source>
        <translation>Wählen und die Partie einrichten (Leertaste)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>LevelCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Nudge the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Hold to drag the view</source>
        <translation>Halten, um die Ansicht zu ziehen</translation>
    </message>
</context>
<context>
    <name>LevelFitQuestion</name>
    <message>
        <source>This level does not fit your LEDs</source>
        <translation>Dieses Level passt nicht auf deine LEDs</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Dieses Level spielen</translation>
    </message>
    <message>
        <source>Generate a map</source>
        <translation>Karte erzeugen</translation>
    </message>
</context>
<context>
    <name>LevelGrid</name>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Daily %1</source>
        <translation>Tageslevel %1</translation>
    </message>
    <message>
        <source>Generated map</source>
        <translation>Erzeugte Karte</translation>
    </message>
    <message>
        <source>Lawn</source>
        <comment>classic</comment>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>An open lawn: just the snake, the apple and the fence.</source>
        <translation>Ein offener Rasen: nur die Schlange, der Apfel und der Zaun.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <comment>classic</comment>
        <translation>Fallobst</translation>
    </message>
    <message>
        <source>A trail of apples. Eat them in turn; a ring shows where the next will fall.</source>
        <translation>Eine Spur aus Äpfeln. Friss sie der Reihe nach; ein Ring zeigt, wo der nächste fällt.</translation>
    </message>
    <message>
        <source>Turn early: the ring shows where the next apple falls.</source>
        <translation>Bieg früh ab: Der Ring zeigt, wo der nächste Apfel fällt.</translation>
    </message>
    <message>
        <source>Turnstiles</source>
        <comment>classic</comment>
        <translation>Drehkreuze</translation>
    </message>
    <message>
        <source>Arrows. The four beds can only be visited clockwise, so clear each one before you leave it.</source>
        <translation>Pfeile. Die vier Beete lassen sich nur im Uhrzeigersinn besuchen, also räum jedes leer, bevor du es verlässt.</translation>
    </message>
    <message>
        <source>An arrow is a wall if you meet it head-on.</source>
        <translation>Ein Pfeil ist eine Wand, wenn du ihn von vorn triffst.</translation>
    </message>
    <message>
        <source>Over the Top</source>
        <comment>classic</comment>
        <translation>Obendrüber</translation>
    </message>
    <message>
        <source>Edges. Hedges part the four sides of this garden, so the way to the next leads over the top or under the bottom.</source>
        <translation>Kanten. Hecken trennen die vier Seiten dieses Gartens, also führt der Weg zur nächsten oben drüber oder unten durch.</translation>
    </message>
    <message>
        <source>The edge of a cube is safe. Keep going.</source>
        <translation>Die Kante eines Würfels ist sicher. Einfach weiter.</translation>
    </message>
    <message>
        <source>The Potting Sheds</source>
        <comment>classic</comment>
        <translation>Die Gartenschuppen</translation>
    </message>
    <message>
        <source>Switches. One switch opens one shed and shuts the other, and the apples are in both.</source>
        <translation>Schalter. Ein Schalter öffnet den einen Schuppen und schließt den anderen, und die Äpfel liegen in beiden.</translation>
    </message>
    <message>
        <source>Each pass over the switch swaps the two gates.</source>
        <translation>Jedes Überqueren des Schalters vertauscht die beiden Tore.</translation>
    </message>
    <message>
        <source>Long Reach</source>
        <comment>classic</comment>
        <translation>Langer Arm</translation>
    </message>
    <message>
        <source>Plates. A gate stays open only while you lie on its plate, and the second plate is a long way from its gate.</source>
        <translation>Druckplatten. Ein Tor ist nur offen, solange du auf seiner Platte liegst, und die zweite Platte ist weit von ihrem Tor entfernt.</translation>
    </message>
    <message>
        <source>A plate holds its gate open while any part of you lies on it.</source>
        <translation>Eine Platte hält ihr Tor offen, solange ein Teil von dir darauf liegt.</translation>
    </message>
    <message>
        <source>Too short for the blue gate? Eat first.</source>
        <translation>Zu kurz für das blaue Tor? Friss erst.</translation>
    </message>
    <message>
        <source>The Frozen Pond</source>
        <comment>classic</comment>
        <translation>Der gefrorene Teich</translation>
    </message>
    <message>
        <source>Ice. You cannot turn on it, so line up with an island before you leave the shore.</source>
        <translation>Eis. Darauf kannst du nicht abbiegen, also ziele auf eine Insel, bevor du das Ufer verlässt.</translation>
    </message>
    <message>
        <source>On ice you slide straight on.</source>
        <translation>Auf Eis rutschst du geradeaus.</translation>
    </message>
    <message>
        <source>The Ice House</source>
        <comment>classic</comment>
        <translation>Der Eiskeller</translation>
    </message>
    <message>
        <source>Ice on every edge. Once you slide off a face you cannot turn until the next, so remember where your tail lies.</source>
        <translation>Eis auf jeder Kante. Rutschst du von einer Seite, kannst du erst auf der nächsten abbiegen. Merk dir also, wo dein Schwanz liegt.</translation>
    </message>
    <message>
        <source>Molehills</source>
        <comment>classic</comment>
        <translation>Maulwurfshügel</translation>
    </message>
    <message>
        <source>Crumbling ground. Each bridge bears three crossings, so do not waste one, and never strand yourself.</source>
        <translation>Brüchiger Boden. Jede Brücke trägt dich dreimal. Verschwende also keinen Gang, und schneide dir nie den Rückweg ab.</translation>
    </message>
    <message>
        <source>Cracked ground falls away behind your tail.</source>
        <translation>Rissiger Boden bricht hinter deinem Schwanz weg.</translation>
    </message>
    <message>
        <source>The Knot Garden</source>
        <comment>classic</comment>
        <translation>Der Knotengarten</translation>
    </message>
    <message>
        <source>Room. You will fill half of this little garden, so fold yourself neatly and follow your tail.</source>
        <translation>Platz. Du wirst die Hälfte dieses Gärtchens füllen, also falte dich ordentlich und folge deinem Schwanz.</translation>
    </message>
    <message>
        <source>Evergreen</source>
        <comment>classic</comment>
        <translation>Immergrün</translation>
    </message>
    <message>
        <source>The whole garden at once: ice round the sides, crumbling steps to the cellar, and a switch that opens the roof. Grow, and then leave by the top.</source>
        <translation>Der ganze Garten auf einmal: Eis rund um die Seiten, brüchige Stufen zum Keller und ein Schalter, der das Dach öffnet. Wachse, und geh dann oben hinaus.</translation>
    </message>
    <message>
        <source>The switch for these gates is on the far side.</source>
        <translation>Der Schalter für diese Tore liegt auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Burrows</source>
        <comment>classic</comment>
        <translation>Erdlöcher</translation>
    </message>
    <message>
        <source>A hedged garden. Each burrow comes out in the opposite corner.</source>
        <translation>Ein Garten mit Hecken. Jedes Erdloch endet in der Ecke gegenüber.</translation>
    </message>
    <message>
        <source>Dice</source>
        <comment>classic</comment>
        <translation>Spielwürfel</translation>
    </message>
    <message>
        <source>For a cube of 8×8 LEDs. The pips of a die are its only walls, and the food is often on a side that you cannot see.</source>
        <translation>Für einen Würfel mit 8×8 LEDs. Die Augen des Würfels sind seine einzigen Wände, und das Futter liegt oft auf einer Seite, die du nicht siehst.</translation>
    </message>
    <message>
        <source>Six Forts</source>
        <comment>classic</comment>
        <translation>Sechs Festungen</translation>
    </message>
    <message>
        <source>For a cube of 32×32 LEDs. Each face has a fort with food inside. Spikes guard the gates of the top and the bottom one.</source>
        <translation>Für einen Würfel mit 32×32 LEDs. Auf jeder Seite steht eine Festung mit Futter darin. Oben und unten bewachen Stacheln die Eingänge.</translation>
    </message>
    <message>
        <source>Meadow</source>
        <comment>classic</comment>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>No fence: leave by one side and come back by the other.</source>
        <translation>Kein Zaun: Auf einer Seite hinaus, auf der anderen wieder herein.</translation>
    </message>
    <message>
        <source>Parcel</source>
        <comment>classic</comment>
        <translation>Päckchen</translation>
    </message>
    <message>
        <source>For a cube of 16×16 LEDs. Two ribbons of fast floor are tied round it, and meet in a bow on top.</source>
        <translation>Für einen Würfel mit 16×16 LEDs. Zwei Bänder aus schnellem Boden sind darum gebunden und treffen sich oben in einer Schleife.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <comment>classic</comment>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>For a matrix of 16×16 LEDs. Four vanes turn round an open middle, and every edge wraps round.</source>
        <translation>Für eine Matrix mit 16×16 LEDs. Vier Flügel um eine offene Mitte, und jeder Rand führt zum gegenüberliegenden.</translation>
    </message>
    <message>
        <source>Ticker</source>
        <comment>classic</comment>
        <translation>Laufschrift</translation>
    </message>
    <message>
        <source>For a matrix of 32×8 LEDs. Every edge wraps round, and the gaps between the dashes are the way from lane to lane.</source>
        <translation>Für eine Matrix mit 32×8 LEDs. Jeder Rand führt zum gegenüberliegenden, und durch die Lücken zwischen den Strichen wechselst du die Spur.</translation>
    </message>
    <message>
        <source>Topiary</source>
        <comment>classic</comment>
        <translation>Formschnitt</translation>
    </message>
    <message>
        <source>A lawn on all six faces of a cube, with a bush on every corner.</source>
        <translation>Rasen auf allen sechs Seiten eines Würfels, mit einem Busch an jeder Ecke.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <comment>rivals</comment>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>An open arena with a bracket in each corner, to trap rivals against.</source>
        <translation>Eine offene Arena mit einem Winkel in jeder Ecke, um Rivalen in die Enge zu treiben.</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <comment>rivals</comment>
        <translation>Qualifikation</translation>
    </message>
    <message>
        <source>Rivals. Every third power-up brings in another snake. They are slower than you, and always go for the furthest one.</source>
        <translation>Rivalen. Jedes dritte Power-up bringt eine weitere Schlange. Sie sind langsamer als du und wollen immer zum fernsten.</translation>
    </message>
    <message>
        <source>Rivals want the power-ups, not you. Just keep off their bodies.</source>
        <translation>Rivalen wollen die Power-ups, nicht dich. Meide nur ihre Körper.</translation>
    </message>
    <message>
        <source>Hard Hat</source>
        <comment>rivals</comment>
        <translation>Schutzhelm</translation>
    </message>
    <message>
        <source>The shield. A wall rises with every point on this building site, and a shield turns you away from one crash.</source>
        <translation>Der Schild. Auf dieser Baustelle wächst mit jedem Punkt eine Wand, und ein Schild bewahrt dich vor einem Zusammenstoß.</translation>
    </message>
    <message>
        <source>A flashing cell is about to become a wall. Fetch a shield.</source>
        <translation>Ein blinkendes Feld wird gleich zur Wand. Hol dir einen Schild.</translation>
    </message>
    <message>
        <source>Cut-Off</source>
        <comment>rivals</comment>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Traps. A rival that crashes into you is worth five power-ups here, and the two tunnels are the place to shut one in.</source>
        <translation>Fallen. Ein Rivale, der in dich kracht, ist hier fünf Power-ups wert, und in den zwei Tunneln sperrst du ihn am besten ein.</translation>
    </message>
    <message>
        <source>Lie across a tunnel, and a rival inside has nowhere to go.</source>
        <translation>Leg dich quer vor einen Tunnel, und der Rivale darin sitzt fest.</translation>
    </message>
    <message>
        <source>Pole to Pole</source>
        <comment>rivals</comment>
        <translation>Von Pol zu Pol</translation>
    </message>
    <message>
        <source>Fast lanes. Power-ups appear only on the top and the bottom. Take a lane, and reach the far side before the rivals do.</source>
        <translation>Schnellspuren. Power-ups erscheinen nur oben und unten. Nimm eine Spur und sei vor den Rivalen auf der anderen Seite.</translation>
    </message>
    <message>
        <source>The lane beside you is the quick way up and down.</source>
        <translation>Die Spur neben dir ist der schnelle Weg nach oben und unten.</translation>
    </message>
    <message>
        <source>Live Wires</source>
        <comment>rivals</comment>
        <translation>Unter Strom</translation>
    </message>
    <message>
        <source>Spikes, and slow time to get through them. They warn before they rise, and harm only a head.</source>
        <translation>Stacheln, und Zeitlupe, um hindurchzukommen. Sie warnen, bevor sie ausfahren, und verletzen nur den Kopf.</translation>
    </message>
    <message>
        <source>Circle until the spikes sink, and then cross.</source>
        <translation>Kreise, bis die Stacheln sinken, und dann hinüber.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <comment>rivals</comment>
        <translation>Magnetstein</translation>
    </message>
    <message>
        <source>The magnet. Each side keeps its power-ups in a ring of spikes. Brave them, or fetch a magnet and pull the prize out.</source>
        <translation>Der Magnet. Jede Seite hütet ihre Power-ups in einem Ring aus Stacheln. Trau dich hinein, oder hol einen Magneten und zieh die Beute heraus.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <comment>rivals</comment>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>Ghost and cut. The streets wrap round and are jammed with long rivals: pass through them, or bite them short.</source>
        <translation>Geist und Schnitt. Die Straßen haben keinen Rand und sind mit langen Rivalen verstopft: Gleite hindurch, oder beiß sie kürzer.</translation>
    </message>
    <message>
        <source>With a badge, a body in your way is no longer the end.</source>
        <translation>Mit einem Abzeichen ist ein Körper im Weg nicht mehr das Ende.</translation>
    </message>
    <message>
        <source>Closing Time</source>
        <comment>rivals</comment>
        <translation>Ladenschluss</translation>
    </message>
    <message>
        <source>The shrinking arena. Every power-up scores, but makes you longer and brings in company, and the room is running out.</source>
        <translation>Die enge Arena. Jedes Power-up bringt Punkte, macht dich aber länger und lockt Gesellschaft an, und der Platz wird knapp.</translation>
    </message>
    <message>
        <source>Inside Job</source>
        <comment>rivals</comment>
        <translation>Insiderjob</translation>
    </message>
    <message>
        <source>Keys. Each opens the vault on another face, while rivals crowd the doors. Score enough, and leave by the roof.</source>
        <translation>Schlüssel. Jeder öffnet den Tresor auf einer anderen Seite, während sich Rivalen an den Türen drängen. Hol genug Punkte und verschwinde übers Dach.</translation>
    </message>
    <message>
        <source>Grand Final</source>
        <comment>rivals</comment>
        <translation>Großes Finale</translation>
    </message>
    <message>
        <source>Every power, and you will need them: a fast lane round the middle, spikes, rising walls, and rivals that keep on coming.</source>
        <translation>Alle Kräfte, und du wirst sie brauchen: eine Schnellspur um die Mitte, Stacheln, wachsende Wände und immer neue Rivalen.</translation>
    </message>
    <message>
        <source>Freeway</source>
        <comment>rivals</comment>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>A quick arena that wraps round, with chevrons to weave between.</source>
        <translation>Eine schnelle Arena ohne Rand, mit Winkeln zum Durchschlängeln.</translation>
    </message>
    <message>
        <source>Heist</source>
        <comment>rivals</comment>
        <translation>Der Coup</translation>
    </message>
    <message>
        <source>Each key opens the vault that holds the next, and the exit lies in the last. Only the points that you get out with earn a medal.</source>
        <translation>Jeder Schlüssel öffnet den Tresor mit dem nächsten, und im letzten liegt der Ausgang. Für die Medaille zählen nur die Punkte, mit denen du entkommst.</translation>
    </message>
    <message>
        <source>Reactor</source>
        <comment>rivals</comment>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>A core on each side, and an open cage on the top and the bottom.</source>
        <translation>Ein Kern auf jeder Seite, und oben und unten ein offener Käfig.</translation>
    </message>
    <message>
        <source>Switchyard</source>
        <comment>rivals</comment>
        <translation>Rangierbahnhof</translation>
    </message>
    <message>
        <source>Sidings to cut rivals off in. Each warp comes out in the opposite corner.</source>
        <translation>Abstellgleise, um Rivalen den Weg abzuschneiden. Jeder Warp endet in der Ecke gegenüber.</translation>
    </message>
    <message>
        <source>Glide</source>
        <comment>glide</comment>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>An open hall with cut corners, and all the room that a ribbon could want.</source>
        <translation>Eine offene Halle mit schrägen Ecken und so viel Platz, wie ein Band sich nur wünschen kann.</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <comment>glide</comment>
        <translation>Die Acht</translation>
    </message>
    <message>
        <source>Gliding. The ribbon turns anywhere, not only on the grid. Follow the berries round the two islands.</source>
        <translation>Gleiten. Das Band biegt überall ab, nicht nur im Raster. Folge den Beeren um die beiden Inseln.</translation>
    </message>
    <message>
        <source>A near miss still counts: the ribbon only has to touch a berry.</source>
        <translation>Knapp daneben zählt auch: Das Band muss eine Beere nur streifen.</translation>
    </message>
    <message>
        <source>Shooting Stars</source>
        <comment>glide</comment>
        <translation>Sternschnuppen</translation>
    </message>
    <message>
        <source>Food that runs out. A star is worth five berries but fades first, so choose what you can still reach.</source>
        <translation>Futter auf Zeit. Ein Stern ist fünf Beeren wert, verblasst aber zuerst. Wähle also, was du noch erreichen kannst.</translation>
    </message>
    <message>
        <source>The ring round a food shows the time that it has left.</source>
        <translation>Der Ring um ein Futter zeigt, wie viel Zeit ihm bleibt.</translation>
    </message>
    <message>
        <source>Regatta</source>
        <comment>glide</comment>
        <translation>Regatta</translation>
    </message>
    <message>
        <source>Currents. Sail three laps. The outside of the course is longer but runs fast, and the shallows by the island drag.</source>
        <translation>Strömungen. Segle drei Runden. Außen ist der Kurs länger, aber schnell, und die Untiefen an der Insel bremsen.</translation>
    </message>
    <message>
        <source>Ride the current, and turn as soon as it ends.</source>
        <translation>Nimm die Strömung mit, und bieg ab, sobald sie endet.</translation>
    </message>
    <message>
        <source>Gift Wrap</source>
        <comment>glide</comment>
        <translation>Geschenkband</translation>
    </message>
    <message>
        <source>The cube. The berries lead round it one way and then the other, until your own ribbon lies across the path.</source>
        <translation>Der Würfel. Die Beeren führen erst so und dann andersherum um ihn, bis dein eigenes Band quer im Weg liegt.</translation>
    </message>
    <message>
        <source>Glide straight over the edge.</source>
        <translation>Gleite einfach über die Kante.</translation>
    </message>
    <message>
        <source>Pearl Diver</source>
        <comment>glide</comment>
        <translation>Perlentaucher</translation>
    </message>
    <message>
        <source>Loops. Here the ribbon may cross itself, and takes everything that it encircles. One loop empties a whole bed.</source>
        <translation>Schlingen. Hier darf sich das Band kreuzen und nimmt alles, was es umkreist. Eine Schlinge leert eine ganze Bank.</translation>
    </message>
    <message>
        <source>Circle a bed of berries, and cross your own ribbon.</source>
        <translation>Umkreise eine Beerenbank und kreuze dein eigenes Band.</translation>
    </message>
    <message>
        <source>The Reef</source>
        <comment>glide</comment>
        <translation>Das Riff</translation>
    </message>
    <message>
        <source>Spikes. They guard the straits between three pools. Wheel about until they sink, and then dart through.</source>
        <translation>Stacheln. Sie bewachen die Engen zwischen drei Becken. Kreise, bis sie sinken, und schieß dann hindurch.</translation>
    </message>
    <message>
        <source>Spikes harm only your head, and warn before they rise.</source>
        <translation>Stacheln verletzen nur deinen Kopf und warnen, bevor sie ausfahren.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <comment>glide</comment>
        <translation>Quallen</translation>
    </message>
    <message>
        <source>Patrols. Jellyfish drift up and down their lanes, and follow you if you come close. They are slow, but their touch stings.</source>
        <translation>Patrouillen. Quallen treiben auf ihren Bahnen auf und ab und folgen dir, wenn du nahe kommst. Sie sind langsam, aber ihre Berührung brennt.</translation>
    </message>
    <message>
        <source>Cross a lane just behind its jellyfish.</source>
        <translation>Quere eine Bahn dicht hinter ihrer Qualle.</translation>
    </message>
    <message>
        <source>Gulf Stream</source>
        <comment>glide</comment>
        <translation>Golfstrom</translation>
    </message>
    <message>
        <source>A current and spikes together. The stream runs round the cube past four gaps in the reef, and the food lies beyond them, at the poles.</source>
        <translation>Strömung und Stacheln zugleich. Der Strom läuft um den Würfel, an vier Lücken im Riff vorbei, und das Futter liegt dahinter, an den Polen.</translation>
    </message>
    <message>
        <source>Atoll</source>
        <comment>glide</comment>
        <translation>Atoll</translation>
    </message>
    <message>
        <source>Room. Everything is worth double in this small lagoon, and soon the ribbon is its own maze. Keep to the rim, and spiral.</source>
        <translation>Platz. In dieser kleinen Lagune zählt alles doppelt, und bald ist das Band sein eigenes Labyrinth. Bleib am Rand und zieh eine Spirale.</translation>
    </message>
    <message>
        <source>Maelstrom</source>
        <comment>glide</comment>
        <translation>Mahlstrom</translation>
    </message>
    <message>
        <source>The whole sea at once: currents over the edges, spikes round the poles, jellyfish, and a ribbon that could wrap the cube three times.</source>
        <translation>Das ganze Meer auf einmal: Strömungen über die Kanten, Stacheln um die Pole, Quallen und ein Band, das den Würfel dreimal umwickeln könnte.</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <comment>glide</comment>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Open water that wraps round, with four islands.</source>
        <translation>Offenes Wasser ohne Rand, mit vier Inseln.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <comment>glide</comment>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>A cube with capped corners, a block on the top and the bottom, and a fourth food that is worth a chase.</source>
        <translation>Ein Würfel mit gekappten Ecken, einem Block oben und unten und einem vierten Futter, für das sich die Jagd lohnt.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <comment>glide</comment>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>The ribbon may cross itself, and takes all the food that it encircles. Walls rise as you score.</source>
        <translation>Das Band darf sich kreuzen und nimmt alles Futter, das es umkreist. Mit deinen Punkten wachsen Wände.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <comment>glide</comment>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Baffles from either side. A gate of warps leads from each end to the other.</source>
        <translation>Sperren von beiden Seiten. Eine Reihe Warps führt von jedem Ende zum anderen.</translation>
    </message>
    <message>
        <source>Cube</source>
        <comment>cube</comment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Eight snakes on six open faces, for as long as you like.</source>
        <translation>Acht Schlangen auf sechs offenen Seiten, so lange du magst.</translation>
    </message>
    <message>
        <source>First Orbit</source>
        <comment>cube</comment>
        <translation>Erste Umlaufbahn</translation>
    </message>
    <message>
        <source>Six faces and no walls. Last half a minute for bronze, whoever grows longest, and eat what you can for a better medal.</source>
        <translation>Sechs Seiten, keine Wände. Halte für Bronze eine halbe Minute durch, egal wer am längsten wird, und friss für eine bessere Medaille, was du kannst.</translation>
    </message>
    <message>
        <source>Every edge is safe. Only snakes are not.</source>
        <translation>Jede Kante ist sicher. Nur Schlangen sind es nicht.</translation>
    </message>
    <message>
        <source>Escape Velocity</source>
        <comment>cube</comment>
        <translation>Fluchttempo</translation>
    </message>
    <message>
        <source>Speed. Every orb makes you faster, and the trail winds round and round the cube. The slow patches give you time to think.</source>
        <translation>Tempo. Jede Kugel macht dich schneller, und die Spur windet sich immer wieder um den Würfel. Die langsamen Stellen geben dir Zeit zum Denken.</translation>
    </message>
    <message>
        <source>Each orb adds speed. Watch the ring, not the orb.</source>
        <translation>Jede Kugel macht schneller. Achte auf den Ring, nicht auf die Kugel.</translation>
    </message>
    <message>
        <source>Wells</source>
        <comment>cube</comment>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Warps. Walls seal off the top and the bottom, where half of the orbs are. The wells in the four sides lead through the cube to them.</source>
        <translation>Warps. Wände riegeln Ober- und Unterseite ab, wo die Hälfte der Kugeln liegt. Die Brunnen in den vier Seiten führen durch den Würfel dorthin.</translation>
    </message>
    <message>
        <source>Dive into a well. You come out heading the same way.</source>
        <translation>Tauch in einen Brunnen. Du kommst in derselben Richtung heraus.</translation>
    </message>
    <message>
        <source>Sentries</source>
        <comment>cube</comment>
        <translation>Wachposten</translation>
    </message>
    <message>
        <source>Patrols. A sentry walks round the orb on each side, and chases what enters its cone. An orb is slow to return, so go on round the cube.</source>
        <translation>Patrouillen. Auf jeder Seite umrundet eine Wache die Kugel und jagt, was in ihren Kegel gerät. Eine Kugel kommt nur langsam wieder, also zieh weiter um den Würfel.</translation>
    </message>
    <message>
        <source>Slip in behind a sentry. You are faster than it is.</source>
        <translation>Schlüpf hinter einer Wache hinein. Du bist schneller als sie.</translation>
    </message>
    <message>
        <source>Duel</source>
        <comment>cube</comment>
        <translation>Duell</translation>
    </message>
    <message>
        <source>A race, and the bounty. Your opponent never speeds up. Outgrow it, or cut it off and take a quarter of its length.</source>
        <translation>Ein Rennen, mit Kopfgeld. Dein Gegner wird nie schneller. Wachse über ihn hinaus, oder schneide ihm den Weg ab und nimm ein Viertel seiner Länge.</translation>
    </message>
    <message>
        <source>A snake that runs into you starts again, and you grow.</source>
        <translation>Eine Schlange, die in dich läuft, fängt neu an, und du wächst.</translation>
    </message>
    <message>
        <source>The Dark Side</source>
        <comment>cube</comment>
        <translation>Die dunkle Seite</translation>
    </message>
    <message>
        <source>Darkness, in a race. The paved paths circle the cube and are always clear of walls, so search from them.</source>
        <translation>Ein Rennen im Dunkeln. Die gepflasterten Wege umrunden den Würfel und sind immer frei von Wänden, also such von dort aus.</translation>
    </message>
    <message>
        <source>What you have lit stays on the map.</source>
        <translation>Was du beleuchtet hast, bleibt auf der Karte.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <comment>cube</comment>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Sentries in the dark. Three of the sides hide a key. Find them, grow, and get out through the bottom.</source>
        <translation>Wachen im Dunkeln. Drei Seiten verbergen je einen Schlüssel. Finde sie, wachse und entkomme durch die Unterseite.</translation>
    </message>
    <message>
        <source>Trade Winds</source>
        <comment>cube</comment>
        <translation>Passatwinde</translation>
    </message>
    <message>
        <source>Arrows, in a race of three. The wind blows one way round the sides. To fetch an orb behind you, go over the top.</source>
        <translation>Pfeile, ein Rennen zu dritt. Der Wind weht in einer Richtung um die Seiten. Liegt eine Kugel hinter dir, geh oben herum.</translation>
    </message>
    <message>
        <source>Never turn back into the wind.</source>
        <translation>Dreh dich nie gegen den Wind.</translation>
    </message>
    <message>
        <source>Eggshell</source>
        <comment>cube</comment>
        <translation>Eierschale</translation>
    </message>
    <message>
        <source>Crumbling edges, in a race of four. Every crossing leaves a crack that nobody can pass, until its maker crashes.</source>
        <translation>Brüchige Kanten, ein Rennen zu viert. Jede Überquerung hinterlässt einen Riss, den niemand passieren kann, bis sein Verursacher verunglückt.</translation>
    </message>
    <message>
        <source>Cross an edge straight, and leave room for the next time.</source>
        <translation>Überquere eine Kante gerade, und lass Platz fürs nächste Mal.</translation>
    </message>
    <message>
        <source>The Crown</source>
        <comment>cube</comment>
        <translation>Die Krone</translation>
    </message>
    <message>
        <source>Six snakes and one crown. Ride the wind round the sides, or cross the crumbling rim to the poles, where sentries guard the richest orbs.</source>
        <translation>Sechs Schlangen, eine Krone. Reite auf dem Wind um die Seiten, oder geh über den brüchigen Rand zu den Polen, wo Wachen die wertvollsten Kugeln hüten.</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <comment>cube</comment>
        <translation>Katakomben</translation>
    </message>
    <message>
        <source>A cube in the dark, where a warden guards the crypt on each side.</source>
        <translation>Ein Würfel im Dunkeln, auf dem ein Wächter die Gruft jeder Seite bewacht.</translation>
    </message>
    <message>
        <source>Circuit</source>
        <comment>cube</comment>
        <translation>Schaltkreis</translation>
    </message>
    <message>
        <source>A flat board that wraps round. Two one-way gates lead into the chip at its centre; a third leads both ways.</source>
        <translation>Eine flache Platine ohne Rand. Zwei Einweg-Warps führen in den Chip in der Mitte, ein dritter in beide Richtungen.</translation>
    </message>
    <message>
        <source>Cube 64</source>
        <comment>cube</comment>
        <translation>Würfel 64</translation>
    </message>
    <message>
        <source>One cell for each pixel of an LED cube of six 64x64 panels.</source>
        <translation>Ein Feld für jedes Pixel eines LED-Würfels aus sechs 64×64-Panels.</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <comment>cube</comment>
        <translation>Wurmlöcher</translation>
    </message>
    <message>
        <source>The well in the middle of each face leads through the cube to the opposite one.</source>
        <translation>Der Brunnen in der Mitte jeder Seite führt durch den Würfel zur gegenüberliegenden.</translation>
    </message>
    <message>
        <source>After Hours</source>
        <comment>haunt</comment>
        <translation>Nach Schulschluss</translation>
    </message>
    <message>
        <source>Ghosts go to where they last saw you, so turn a corner, and then another.</source>
        <translation>Geister gehen dorthin, wo sie dich zuletzt sahen. Bieg also um eine Ecke, und dann um noch eine.</translation>
    </message>
    <message>
        <source>The Cloakrooms</source>
        <comment>haunt</comment>
        <translation>Die Umkleiden</translation>
    </message>
    <message>
        <source>More Ghosts, among lockers that hide them from you as well as you from them.</source>
        <translation>Mehr Geister, zwischen Spinden, die sie vor dir ebenso verbergen wie dich vor ihnen.</translation>
    </message>
    <message>
        <source>The Gymnasium</source>
        <comment>haunt</comment>
        <translation>Die Turnhalle</translation>
    </message>
    <message>
        <source>Runners outpace you in the open. Keep something tall within reach.</source>
        <translation>Im Freien sind Flitzer schneller als du. Bleib in der Nähe von etwas Hohem.</translation>
    </message>
    <message>
        <source>The Library</source>
        <comment>haunt</comment>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>Glowers stay put until you come close. Lure one from its key, and go round.</source>
        <translation>Lauerer bleiben, wo sie sind, bis du nahe kommst. Lock einen von seinem Schlüssel weg und geh außen herum.</translation>
    </message>
    <message>
        <source>The Schoolyard</source>
        <comment>haunt</comment>
        <translation>Der Schulhof</translation>
    </message>
    <message>
        <source>Hounds never chase, but their howl tells every Ghost and Runner where you were.</source>
        <translation>Spürhunde jagen nie, aber ihr Heulen verrät jedem Geist und Flitzer, wo du warst.</translation>
    </message>
    <message>
        <source>The Science Wing</source>
        <comment>haunt</comment>
        <translation>Der Labortrakt</translation>
    </message>
    <message>
        <source>All four monsters, and laboratories that open one after another.</source>
        <translation>Alle vier Monster, und Labore, die sich nacheinander öffnen.</translation>
    </message>
    <message>
        <source>The Cloisters</source>
        <comment>haunt</comment>
        <translation>Der Kreuzgang</translation>
    </message>
    <message>
        <source>Every corridor comes round to itself, for monsters and their eyes too.</source>
        <translation>Jeder Gang führt zu sich selbst zurück, auch für Monster und ihre Augen.</translation>
    </message>
    <message>
        <source>The Clock Tower</source>
        <comment>haunt</comment>
        <translation>Der Uhrturm</translation>
    </message>
    <message>
        <source>Six floors folded into a cube. Light, sight and monsters all cross its edges.</source>
        <translation>Sechs Stockwerke, zum Würfel gefaltet. Licht, Blicke und Monster gehen über seine Kanten.</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <comment>haunt</comment>
        <translation>Fundbüro</translation>
    </message>
    <message>
        <source>Open lockers. The corridors are too narrow to dodge in, so hide and let each patrol go by.</source>
        <translation>Offene Spinde. Die Gänge sind zu eng zum Ausweichen, also versteck dich und lass jede Patrouille vorbei.</translation>
    </message>
    <message>
        <source>Detention</source>
        <comment>haunt</comment>
        <translation>Nachsitzen</translation>
    </message>
    <message>
        <source>Marbles. A guard sits in every doorway, so throw a marble and slip past while it goes to look.</source>
        <translation>Murmeln. In jeder Tür sitzt eine Wache. Wirf eine Murmel und schlüpf vorbei, während sie nachsieht.</translation>
    </message>
    <message>
        <source>The Observatory</source>
        <comment>haunt</comment>
        <translation>Die Sternwarte</translation>
    </message>
    <message>
        <source>Patrols in orbit. Three corridors run right round the cube, so whatever you avoid comes back from behind.</source>
        <translation>Patrouillen im Orbit. Drei Gänge laufen ganz um den Würfel: Wem du ausweichst, der kommt von hinten wieder.</translation>
    </message>
    <message>
        <source>The Headmaster</source>
        <comment>haunt</comment>
        <translation>Der Direktor</translation>
    </message>
    <message>
        <source>Lockers and marbles together. Cross the hall, rob both wings, and get past the Headmaster, who outruns you.</source>
        <translation>Spinde und Murmeln zugleich. Durchquere die Aula, plündere beide Flügel und komm am Direktor vorbei, der schneller ist als du.</translation>
    </message>
    <message>
        <source>First Spark</source>
        <comment>blaze</comment>
        <translation>Erster Funke</translation>
    </message>
    <message>
        <source>A lone cottage with a trail of vertebrae round it, a farm, and a hamlet.</source>
        <translation>Eine einsame Hütte mit einer Spur aus Wirbeln ringsum, ein Hof und ein Weiler.</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <comment>blaze</comment>
        <translation>Mühlbach</translation>
    </message>
    <message>
        <source>Two villages round stone halls, which no charge can bring down.</source>
        <translation>Zwei Dörfer um steinerne Hallen, die kein Ansturm einreißt.</translation>
    </message>
    <message>
        <source>Frostmere</source>
        <comment>blaze</comment>
        <translation>Frostsee</translation>
    </message>
    <message>
        <source>No edges: a ring of houses round a crag, and hamlets that straddle the seams.</source>
        <translation>Keine Ränder: ein Ring aus Häusern um einen Felsen, und Weiler, die über den Nähten liegen.</translation>
    </message>
    <message>
        <source>Crag Pass</source>
        <comment>blaze</comment>
        <translation>Felsenpass</translation>
    </message>
    <message>
        <source>Three valleys joined by passes, and a gate from the first to the last.</source>
        <translation>Drei Täler, durch Pässe verbunden, und ein Warp vom ersten zum letzten.</translation>
    </message>
    <message>
        <source>Snowglobe</source>
        <comment>blaze</comment>
        <translation>Schneekugel</translation>
    </message>
    <message>
        <source>A village on five faces of a cube, and a town on each of two opposite corners.</source>
        <translation>Ein Dorf auf fünf Seiten eines Würfels, und je eine Stadt auf zwei gegenüberliegenden Ecken.</translation>
    </message>
    <message>
        <source>Winterhold</source>
        <comment>blaze</comment>
        <translation>Winterfeste</translation>
    </message>
    <message>
        <source>A walled city and four market towns. One loop can take them all.</source>
        <translation>Eine ummauerte Stadt und vier Marktflecken. Eine einzige Schlinge kann alle nehmen.</translation>
    </message>
    <message>
        <source>The Watchtowers</source>
        <comment>blaze</comment>
        <translation>Die Wachtürme</translation>
    </message>
    <message>
        <source>Ice towers. Parry a shard to silence a tower, and close your loop before it wakes.</source>
        <translation>Eistürme. Pariere einen Splitter, damit ein Turm schweigt, und schließ deine Schlinge, bevor er erwacht.</translation>
    </message>
    <message>
        <source>Black Ice</source>
        <comment>blaze</comment>
        <translation>Glatteis</translation>
    </message>
    <message>
        <source>Crossfire. The towers cover one another, but crags stop their ice, so keep a crag between you and the next.</source>
        <translation>Kreuzfeuer. Die Türme decken einander, aber Felsen halten ihr Eis auf. Lass also einen Felsen zwischen dir und dem nächsten.</translation>
    </message>
    <message>
        <source>The North Pole</source>
        <comment>blaze</comment>
        <translation>Der Nordpol</translation>
    </message>
    <message>
        <source>Ice over the edge. Four towers fire round the rim of the top face, and one great loop just below the houses takes them all.</source>
        <translation>Eis über die Kante. Vier Türme feuern rund um den Rand der Oberseite, und eine große Schlinge knapp unter den Häusern erwischt sie alle.</translation>
    </message>
    <message>
        <source>The Frost Keep</source>
        <comment>blaze</comment>
        <translation>Die Frostburg</translation>
    </message>
    <message>
        <source>The keep fights back. It takes three loops, and answers each with a ring of ice. Parry that, draw off, and come round again.</source>
        <translation>Der Bergfried wehrt sich. Er braucht drei Schlingen und beantwortet jede mit einem Eisring. Pariere ihn, zieh dich zurück und komm wieder.</translation>
    </message>
    <message>
        <source>Trails</source>
        <comment>trails</comment>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Two buttons, one speed, and less room every second.</source>
        <translation>Zwei Tasten, ein Tempo und jede Sekunde weniger Platz.</translation>
    </message>
    <message>
        <source>Asteroids</source>
        <comment>trails</comment>
        <translation>Asteroiden</translation>
    </message>
    <message>
        <source>The edges lead on, the rocks do not, and pick-ups come thick and fast.</source>
        <translation>Die Ränder führen weiter, die Felsen nicht, und es hagelt Extras.</translation>
    </message>
    <message>
        <source>Orbit</source>
        <comment>trails</comment>
        <translation>Orbit</translation>
    </message>
    <message>
        <source>Tighter curves and more gaps, round a broken ring.</source>
        <translation>Engere Kurven und mehr Lücken, um einen zerbrochenen Ring.</translation>
    </message>
    <message>
        <source>Satellite</source>
        <comment>trails</comment>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>A straight line comes round to meet you.</source>
        <translation>Eine gerade Linie kommt dir von hinten wieder entgegen.</translation>
    </message>
    <message>
        <source>A Year in the Garden</source>
        <comment>campaign</comment>
        <translation>Ein Jahr im Garten</translation>
    </message>
    <message>
        <source>Spring. A small snake wakes up hungry under the apple trees, with a whole garden to itself.</source>
        <translation>Frühling. Eine kleine Schlange erwacht hungrig unter den Apfelbäumen und hat den ganzen Garten für sich.</translation>
    </message>
    <message>
        <source>Summer. The gardener has noticed the missing apples, and has put up gates.</source>
        <translation>Sommer. Der Gärtner hat die fehlenden Äpfel bemerkt und Tore aufgestellt.</translation>
    </message>
    <message>
        <source>Winter comes early. The last apples have rolled out onto the ice.</source>
        <translation>Der Winter kommt früh. Die letzten Äpfel sind aufs Eis gerollt.</translation>
    </message>
    <message>
        <source>The thaw. The moles have been busy, and the ground is not what it was.</source>
        <translation>Tauwetter. Die Maulwürfe waren fleißig, und der Boden ist nicht mehr, was er war.</translation>
    </message>
    <message>
        <source>The year comes round. The snake stretches out along the warm roof, and it takes up all of it.</source>
        <translation>Das Jahr ist herum. Die Schlange streckt sich auf dem warmen Dach aus, und sie braucht es ganz.</translation>
    </message>
    <message>
        <source>Night School</source>
        <comment>campaign</comment>
        <translation>Nachtschule</translation>
    </message>
    <message>
        <source>The clock strikes six, the doors swing open, and she walks home in the first light.</source>
        <translation>Die Uhr schlägt sechs, die Türen schwingen auf, und sie geht im ersten Licht nach Hause.</translation>
    </message>
    <message>
        <source>Out to Sea</source>
        <comment>campaign</comment>
        <translation>Hinaus aufs Meer</translation>
    </message>
    <message>
        <source>At dusk a scrap of ribbon slips off the pier. The water is calm, and it is in no hurry.</source>
        <translation>In der Dämmerung gleitet ein Stück Band vom Steg. Das Wasser ist ruhig, und es hat keine Eile.</translation>
    </message>
    <message>
        <source>Beyond the harbour the sea has corners.</source>
        <translation>Jenseits des Hafens hat das Meer Ecken.</translation>
    </message>
    <message>
        <source>The open water lies past the reef, and not everything there is friendly.</source>
        <translation>Hinter dem Riff liegt das offene Meer, und nicht alles dort ist freundlich.</translation>
    </message>
    <message>
        <source>All the currents end in the same place.</source>
        <translation>Alle Strömungen enden am selben Ort.</translation>
    </message>
    <message>
        <source>The water stills. By morning the ribbon reaches from one horizon to the other.</source>
        <translation>Das Wasser wird still. Am Morgen reicht das Band von einem Horizont zum anderen.</translation>
    </message>
    <message>
        <source>Six Sides</source>
        <comment>campaign</comment>
        <translation>Sechs Seiten</translation>
    </message>
    <message>
        <source>This world has six sides and no way to fall off it. Whoever grows longest wears its crown.</source>
        <translation>Diese Welt hat sechs Seiten, und man kann nicht herunterfallen. Wer am längsten wird, trägt ihre Krone.</translation>
    </message>
    <message>
        <source>You have trained alone for long enough. The others are slow, but they never waste a move.</source>
        <translation>Du hast lange genug allein geübt. Die anderen sind langsam, aber sie verschwenden keinen Zug.</translation>
    </message>
    <message>
        <source>The sun sets on all six sides at once.</source>
        <translation>Die Sonne geht auf allen sechs Seiten zugleich unter.</translation>
    </message>
    <message>
        <source>Morning. The old world is cracking under the weight of its snakes.</source>
        <translation>Morgen. Die alte Welt reißt unter dem Gewicht ihrer Schlangen.</translation>
    </message>
    <message>
        <source>The crown is yours. You wear it on whichever side is up.</source>
        <translation>Die Krone gehört dir. Du trägst sie auf der Seite, die gerade oben ist.</translation>
    </message>
    <message>
        <source>The Long Winter</source>
        <comment>campaign</comment>
        <translation>Der lange Winter</translation>
    </message>
    <message>
        <source>The Frost Keep has fallen. The serpent curls up in the warm ashes, and the snow begins to melt.</source>
        <translation>Die Frostburg ist gefallen. Die Schlange rollt sich in der warmen Asche ein, und der Schnee beginnt zu schmelzen.</translation>
    </message>
    <message>
        <source>The Neon League</source>
        <comment>campaign</comment>
        <translation>Die Neonliga</translation>
    </message>
    <message>
        <source>The league takes one newcomer a season. The others are not fast, but there are a great many of them.</source>
        <translation>Die Liga nimmt pro Saison einen Neuling auf. Die anderen sind nicht schnell, aber es sind sehr viele.</translation>
    </message>
    <message>
        <source>You are through the heats. From here on, some arenas have six sides.</source>
        <translation>Die Vorläufe hast du hinter dir. Ab jetzt haben manche Arenen sechs Seiten.</translation>
    </message>
    <message>
        <source>Word has got round, and every rival in the city has come to race you.</source>
        <translation>Es hat sich herumgesprochen, und jeder Rivale der Stadt will gegen dich antreten.</translation>
    </message>
    <message>
        <source>One match is left. The crowd has gone quiet.</source>
        <translation>Eine Partie noch. Die Menge ist still geworden.</translation>
    </message>
    <message>
        <source>The lights go down on the arena, all but one. It spells your name.</source>
        <translation>In der Arena gehen die Lichter aus, alle bis auf eines. Es schreibt deinen Namen.</translation>
    </message>
</context>
<context>
    <name>LibraryColumns</name>
    <message>
        <source>Sort by %1</source>
        <translation>Nach %1 sortieren</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>%L1 in all, %2</source>
        <translation>%L1 insgesamt, %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Starred only</source>
        <translation>Nur mit Stern</translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>No replay matches</source>
        <translation>Kein Replay passt</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>Noch keine Replays</translation>
    </message>
    <message>
        <source>Play for five seconds or more, and the match appears here. Or drop a replay on this window.</source>
        <translation>Spiel mindestens fünf Sekunden, dann erscheint die Partie hier. Oder zieh ein Replay in dieses Fenster.</translation>
    </message>
    <message>
        <source>Only starred replays are shown. Press the star above to see all.</source>
        <translation>Du siehst nur Replays mit Stern. Drück oben auf den Stern, um alle zu sehen.</translation>
    </message>
    <message>
        <source>Search for a title, level, mode, player or bookmark.</source>
        <translation>Suche nach Titel, Level, Modus, Spieler oder Lesezeichen.</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>Partie spielen</translation>
    </message>
    <message>
        <source>Cleaning up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Moving replays to the trash</source>
        <translation>Replays werden in den Papierkorb verschoben</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Replay wählen</translation>
    </message>
    <message>
        <source>A page up or down</source>
        <translation>Eine Seite auf oder ab</translation>
    </message>
    <message>
        <source>First or last replay</source>
        <translation>Erstes oder letztes Replay</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Mit Stern markieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Look for new replays</source>
        <translation>Nach neuen Replays suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>LibraryRow</name>
    <message>
        <source>Holds a record</source>
        <translation>Hält einen Rekord</translation>
    </message>
    <message>
        <source>Remove the star</source>
        <translation>Stern entfernen</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern vergeben</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>Lives</name>
    <message>
        <source>Lives: %1</source>
        <translation>Leben: %1</translation>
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
        <translation>Wer spielt %1?</translation>
    </message>
    <message>
        <source>To join, press a button on a pad, or one of these keys:</source>
        <translation>Zum Mitspielen drück einen Knopf am Controller oder eine dieser Tasten:</translation>
    </message>
    <message>
        <source>Left and right choose your colour, and up and down your team. On a pad, B leaves, the shoulders add and remove bots, Start starts, and Y starts a cup.</source>
        <translation>Links und rechts wählen deine Farbe, oben und unten dein Team. Am Controller: B steigt aus, die Schultertasten regeln die Bots, Start startet, Y startet einen Pokal.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Play a cup</source>
        <translation>Pokal spielen</translation>
    </message>
    <message>
        <source>Five short matches in five modes, for points</source>
        <translation>Fünf kurze Partien in fünf Modi, um Punkte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Keys %1: join, team, colour</source>
        <translation>Tasten %1: beitreten, Team, Farbe</translation>
    </message>
    <message>
        <source>Keys %1: leave</source>
        <translation>Tasten %1: gehen</translation>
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
        <translation>Diese Tasten zeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>MarkerRow</name>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>A note, then Enter</source>
        <translation>Notiz, dann Enter</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Best: %1 by %2</source>
        <translation>Rekord: %1 von %2</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>It does not go with %1.</source>
        <translation>Passt nicht zu „%1“.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zusehen</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Bot skill</source>
        <translation>Bot-Stärke</translation>
    </message>
    <message>
        <source>Level&apos;s own: %1</source>
        <translation>Wie im Level: %1</translation>
    </message>
</context>
<context>
    <name>MatchPage</name>
    <message>
        <source>Hold %1</source>
        <translation>%1 halten</translation>
    </message>
    <message>
        <source>Look at a face of the cube</source>
        <translation>Eine Würfelseite ansehen</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>Match ended</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>The board is full!</source>
        <translation>Das Spielfeld ist voll!</translation>
    </message>
    <message>
        <source>The town has fallen!</source>
        <translation>Die Stadt ist gefallen!</translation>
    </message>
    <message>
        <source>You got out</source>
        <translation>Du bist entkommen</translation>
    </message>
    <message>
        <source>%1 got out</source>
        <translation>%1 ist entkommen</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Ziel erreicht!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Out of moves</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <translation>Die Runde endet unentschieden</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 takes the round</source>
        <translation>%1 holt die Runde</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>Gegen eine Wand geprallt</translation>
    </message>
    <message>
        <source>%1 hit a wall</source>
        <translation>%1 prallte gegen eine Wand</translation>
    </message>
    <message>
        <source>Ran off the edge</source>
        <translation>Über den Rand geraten</translation>
    </message>
    <message>
        <source>%1 ran off the edge</source>
        <translation>%1 geriet über den Rand</translation>
    </message>
    <message>
        <source>Ran into own body</source>
        <translation>Sich selbst gerammt</translation>
    </message>
    <message>
        <source>%1 ran into their own body</source>
        <translation>%1 rammte sich selbst</translation>
    </message>
    <message>
        <source>Ran into %1</source>
        <translation>%1 gerammt</translation>
    </message>
    <message>
        <source>%1 ran into %2</source>
        <translation>%1 rammte %2</translation>
    </message>
    <message>
        <source>Met %1 head-on</source>
        <translation>Frontal gegen %1</translation>
    </message>
    <message>
        <source>%1 met %2 head-on</source>
        <translation>%1 prallte frontal gegen %2</translation>
    </message>
    <message>
        <source>Caught by a monster</source>
        <translation>Von einem Monster erwischt</translation>
    </message>
    <message>
        <source>%1 was caught by a monster</source>
        <translation>%1 wurde von einem Monster erwischt</translation>
    </message>
    <message>
        <source>Frozen by ice</source>
        <translation>Vom Eis eingefroren</translation>
    </message>
    <message>
        <source>%1 was put out by ice</source>
        <translation>%1 wurde vom Eis gelöscht</translation>
    </message>
    <message>
        <source>Caught by spikes</source>
        <translation>Von Stacheln erwischt</translation>
    </message>
    <message>
        <source>%1 was caught by spikes</source>
        <translation>%1 wurde von Stacheln erwischt</translation>
    </message>
    <message>
        <source>Fell into a pit</source>
        <translation>In eine Grube gefallen</translation>
    </message>
    <message>
        <source>%1 fell into a pit</source>
        <translation>%1 fiel in eine Grube</translation>
    </message>
    <message>
        <source>Hit a shut gate</source>
        <translation>Gegen ein Tor geprallt</translation>
    </message>
    <message>
        <source>%1 hit a shut gate</source>
        <translation>%1 prallte gegen ein geschlossenes Tor</translation>
    </message>
    <message>
        <source>Ran against an arrow</source>
        <translation>Gegen einen Pfeil gelaufen</translation>
    </message>
    <message>
        <source>%1 ran against an arrow</source>
        <translation>%1 lief gegen einen Pfeil</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 starb</translation>
    </message>
    <message>
        <source>another snake</source>
        <translation>eine andere Schlange</translation>
    </message>
    <message>
        <source>Be the first to eat.</source>
        <translation>Friss vor allen anderen.</translation>
    </message>
    <message>
        <source>Eat once.</source>
        <translation>Friss einmal.</translation>
    </message>
    <message>
        <source>Be the first to eat %1 %2.</source>
        <translation>Friss %1 %2 vor allen anderen.</translation>
    </message>
    <message>
        <source>Eat %1 %2.</source>
        <translation>Friss %1 %2.</translation>
    </message>
    <message>
        <source>pieces of food</source>
        <translation>Happen</translation>
    </message>
    <message>
        <source>Be the first to grow to length %1.</source>
        <translation>Erreiche Länge %1 vor allen anderen.</translation>
    </message>
    <message>
        <source>Grow to length %1.</source>
        <translation>Wachse auf Länge %1.</translation>
    </message>
    <message>
        <source>Be the first to score %1.</source>
        <translation>Erreiche die Punktzahl %1 vor allen anderen.</translation>
    </message>
    <message>
        <source>Score %1.</source>
        <translation>Erreiche die Punktzahl %1.</translation>
    </message>
    <message>
        <source>Stay alive for %1.</source>
        <translation>Überlebe %1 lang.</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>einen Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>You have %1 and %2.</source>
        <translation>Du hast %1 und %2.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Du hast %1.</translation>
    </message>
    <message>
        <source>Drifting</source>
        <translation>Planlos</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1 wins on a tie-break</source>
        <translation>%1 gewinnt im Tiebreak</translation>
    </message>
    <message>
        <source>%1 share the win</source>
        <translation>%1 teilen sich den Sieg</translation>
    </message>
    <message>
        <source>%1 did best</source>
        <translation>Am besten: %1</translation>
    </message>
</context>
<context>
    <name>MenuItem</name>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
</context>
<context>
    <name>ModeCards</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Rasend</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>Glide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 Minute</translation>
    </message>
    <message>
        <source>3 minutes</source>
        <translation>3 Minuten</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 Minuten</translation>
    </message>
    <message>
        <source>Haunt</source>
        <translation>Spuk</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Drowsy</source>
        <translation>Schläfrig</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Rastlos</translation>
    </message>
    <message>
        <source>Blaze</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>%1, at length %2</source>
        <translation>%1, bei Länge %2</translation>
    </message>
    <message>
        <source>A rival ran into %1</source>
        <translation>Ein Rivale rammte %1</translation>
    </message>
    <message>
        <source>%1 cleared the level</source>
        <translation>%1 schaffte das Level</translation>
    </message>
    <message>
        <source>%1 took a key</source>
        <translation>%1 nahm einen Schlüssel</translation>
    </message>
    <message>
        <source>A monster raised the alarm about %1</source>
        <translation>Ein Monster schlug wegen %1 Alarm</translation>
    </message>
    <message>
        <source>%1 closed a loop</source>
        <translation>%1 schloss eine Schlinge</translation>
    </message>
    <message>
        <source>%1 was frozen</source>
        <translation>%1 wurde eingefroren</translation>
    </message>
    <message>
        <source>%1 cracked a keep</source>
        <translation>%1 knackte einen Bergfried</translation>
    </message>
    <message>
        <source>%1 reached the goal</source>
        <translation>%1 erreichte das Ziel</translation>
    </message>
    <message>
        <source>A bot steers for %1</source>
        <translation>Ein Bot lenkt für %1</translation>
    </message>
    <message>
        <source>%1 steers</source>
        <translation>%1 lenkt</translation>
    </message>
    <message>
        <source>%1 earned bronze</source>
        <translation>%1 holte Bronze</translation>
    </message>
    <message>
        <source>%1 earned silver</source>
        <translation>%1 holte Silber</translation>
    </message>
    <message>
        <source>%1 earned gold</source>
        <translation>%1 holte Gold</translation>
    </message>
</context>
<context>
    <name>MotionSettings</name>
    <message>
        <source>Speed and motion</source>
        <translation>Tempo und Bewegung</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Slows every mode, from the next match on. Each speed has its own best scores. Medals and campaigns count at any speed.</source>
        <translation>Verlangsamt jeden Modus ab der nächsten Partie. Jedes Tempo hat seine eigene Bestenliste. Medaillen und Kampagnen zählen bei jedem Tempo.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Nothing shakes, sways or slides for show, and the previews stand still.</source>
        <translation>Nichts wackelt, schwankt oder gleitet nur zur Schau, und die Vorschauen stehen still.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>from-the-left</source>
        <translation>von links</translation>
    </message>
    <message>
        <source>from-the-top</source>
        <translation>von oben</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>panels-across</source>
        <translation>Panels quer</translation>
    </message>
    <message>
        <source>panels-down</source>
        <translation>Panels hoch</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>frame-rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>power-budget</source>
        <translation>Stromlimit</translation>
    </message>
    <message>
        <source>one-LED-draws</source>
        <translation>Strom je LED</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>point of a route</source>
        <translation>Routenpunkt</translation>
    </message>
    <message>
        <source>stone building</source>
        <translation>Steinhaus</translation>
    </message>
    <message>
        <source>wooden building</source>
        <translation>Holzhaus</translation>
    </message>
    <message>
        <source>food zone</source>
        <translation>Futterzone</translation>
    </message>
    <message>
        <source>place for food</source>
        <translation>Futterplatz</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>lawn</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>ribbon</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>school</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>start-length</source>
        <translation>Startlänge</translation>
    </message>
    <message>
        <source>cells or blocks</source>
        <translation>Felder/Blöcke</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>cells a second</source>
        <translation>Felder/s</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>frantic</source>
        <translation>rasend</translation>
    </message>
    <message>
        <source>solid-tail</source>
        <translation>fester Schwanz</translation>
    </message>
    <message>
        <source>foods</source>
        <translation>Futtermenge</translation>
    </message>
    <message>
        <source>food-growth</source>
        <translation>Futterwachstum</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>food-points</source>
        <translation>Futterpunkte</translation>
    </message>
    <message>
        <source>food-look</source>
        <translation>Futterbild</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>orb</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>Power-ups</translation>
    </message>
    <message>
        <source>start-power-ups</source>
        <translation>Power-ups am Start</translation>
    </message>
    <message>
        <source>power-up-interval</source>
        <translation>Power-up-Takt</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>power-up-growth</source>
        <translation>Power-up-Wachstum</translation>
    </message>
    <message>
        <source>power-up-points</source>
        <translation>Power-up-Punkte</translation>
    </message>
    <message>
        <source>rising-walls</source>
        <translation>wachsende Wände</translation>
    </message>
    <message>
        <source>start-walls</source>
        <translation>Wände am Start</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>wall-every</source>
        <translation>Wand alle</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>wall-warning</source>
        <translation>Wandwarnung</translation>
    </message>
    <message>
        <source>wall-clearance</source>
        <translation>Wandabstand</translation>
    </message>
    <message>
        <source>rivals</source>
        <translation>Rivalen</translation>
    </message>
    <message>
        <source>rival-every</source>
        <translation>Rivale alle</translation>
    </message>
    <message>
        <source>meals</source>
        <translation>Happen</translation>
    </message>
    <message>
        <source>rival-speed</source>
        <translation>Rivalentempo</translation>
    </message>
    <message>
        <source>rival-clearance</source>
        <translation>Rivalenabstand</translation>
    </message>
    <message>
        <source>rival-points</source>
        <translation>Rivalenpunkte</translation>
    </message>
    <message>
        <source>one-life</source>
        <translation>ein Leben</translation>
    </message>
    <message>
        <source>gliders</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>meal-grace</source>
        <translation>Schonzeit</translation>
    </message>
    <message>
        <source>graze</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>fifths of a cell</source>
        <translation>Fünftelfelder</translation>
    </message>
    <message>
        <source>timed-food</source>
        <translation>Futter auf Zeit</translation>
    </message>
    <message>
        <source>food-interval</source>
        <translation>Futtertakt</translation>
    </message>
    <message>
        <source>food-clearance</source>
        <translation>Futterabstand</translation>
    </message>
    <message>
        <source>berry-worth</source>
        <translation>Beerenwert</translation>
    </message>
    <message>
        <source>berry-lifetime</source>
        <translation>Beerendauer</translation>
    </message>
    <message>
        <source>fruit-worth</source>
        <translation>Fruchtwert</translation>
    </message>
    <message>
        <source>fruit-lifetime</source>
        <translation>Fruchtdauer</translation>
    </message>
    <message>
        <source>star-worth</source>
        <translation>Sternwert</translation>
    </message>
    <message>
        <source>star-lifetime</source>
        <translation>Sterndauer</translation>
    </message>
    <message>
        <source>length-score</source>
        <translation>Punkte nach Länge</translation>
    </message>
    <message>
        <source>length-per-point</source>
        <translation>Länge je Punkt</translation>
    </message>
    <message>
        <source>quick-restart</source>
        <translation>schneller Neustart</translation>
    </message>
    <message>
        <source>speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>meal-speed-up</source>
        <translation>Tempo je Happen</translation>
    </message>
    <message>
        <source>kill-speed-up</source>
        <translation>Tempo je Opfer</translation>
    </message>
    <message>
        <source>top-speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>bot-top-speed</source>
        <translation>Bot-Höchsttempo</translation>
    </message>
    <message>
        <source>bounty</source>
        <translation>Kopfgeld</translation>
    </message>
    <message>
        <source>kill-growth</source>
        <translation>Wachstum je Opfer</translation>
    </message>
    <message>
        <source>drop-in</source>
        <translation>Einsteigen</translation>
    </message>
    <message>
        <source>respawn</source>
        <translation>Wiedereinstieg</translation>
    </message>
    <message>
        <source>respawn-delay</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>respawn-hold</source>
        <translation>Startpause</translation>
    </message>
    <message>
        <source>best-life</source>
        <translation>bestes Leben</translation>
    </message>
    <message>
        <source>time-limit</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>girls</source>
        <translation>Mädchen</translation>
    </message>
    <message>
        <source>walking-speed</source>
        <translation>Gehtempo</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>monster-pace</source>
        <translation>Monstertempo</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>startle-time</source>
        <translation>Schreckzeit</translation>
    </message>
    <message>
        <source>search-time</source>
        <translation>Suchzeit</translation>
    </message>
    <message>
        <source>waypoint-time</source>
        <translation>Wegpunktzeit</translation>
    </message>
    <message>
        <source>howl-time</source>
        <translation>Heuldauer</translation>
    </message>
    <message>
        <source>howl-interval</source>
        <translation>Heultakt</translation>
    </message>
    <message>
        <source>safe-time</source>
        <translation>Schutzzeit</translation>
    </message>
    <message>
        <source>monsters-reset</source>
        <translation>Monster zurück</translation>
    </message>
    <message>
        <source>lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>summoning</source>
        <translation>Beschwörung</translation>
    </message>
    <message>
        <source>summoning-time</source>
        <translation>Beschwörungszeit</translation>
    </message>
    <message>
        <source>abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>parry-cost</source>
        <translation>Paradekosten</translation>
    </message>
    <message>
        <source>vertebrae</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>parry-time</source>
        <translation>Paradedauer</translation>
    </message>
    <message>
        <source>parry-cooldown</source>
        <translation>Paradepause</translation>
    </message>
    <message>
        <source>charge-cost</source>
        <translation>Ansturmkosten</translation>
    </message>
    <message>
        <source>charge-time</source>
        <translation>Ansturmdauer</translation>
    </message>
    <message>
        <source>charge-cooldown</source>
        <translation>Ansturmpause</translation>
    </message>
    <message>
        <source>charge-speed</source>
        <translation>Ansturmtempo</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>serpents</source>
        <translation>Feuerschlangen</translation>
    </message>
    <message>
        <source>turn-rate</source>
        <translation>Wendigkeit</translation>
    </message>
    <message>
        <source>degrees a second</source>
        <translation>Grad/s</translation>
    </message>
    <message>
        <source>speed-gain</source>
        <translation>Tempogewinn</translation>
    </message>
    <message>
        <source>vertebra-density</source>
        <translation>Wirbeldichte</translation>
    </message>
    <message>
        <source>in 1,000 cells</source>
        <translation>je 1.000 Felder</translation>
    </message>
    <message>
        <source>vertebra-interval</source>
        <translation>Wirbeltakt</translation>
    </message>
    <message>
        <source>vertebra-worth</source>
        <translation>Wirbelwert</translation>
    </message>
    <message>
        <source>vertebra-bonus</source>
        <translation>Wirbelbonus</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>Schwänze</translation>
    </message>
    <message>
        <source>tail-lifetime</source>
        <translation>Schwanzdauer</translation>
    </message>
    <message>
        <source>loop-capture</source>
        <translation>Schlingenfang</translation>
    </message>
    <message>
        <source>villagers</source>
        <translation>Dorfbewohner</translation>
    </message>
    <message>
        <source>villager-interval</source>
        <translation>Bewohnertakt</translation>
    </message>
    <message>
        <source>villager-speed</source>
        <translation>Bewohnertempo</translation>
    </message>
    <message>
        <source>villager-distance</source>
        <translation>Fluchtabstand</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>throw-range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>throw-interval</source>
        <translation>Wurftakt</translation>
    </message>
    <message>
        <source>wind-up</source>
        <translation>Ausholzeit</translation>
    </message>
    <message>
        <source>ice-speed</source>
        <translation>Eistempo</translation>
    </message>
    <message>
        <source>ice-grace</source>
        <translation>Eis-Schonzeit</translation>
    </message>
    <message>
        <source>flames</source>
        <translation>Flammen</translation>
    </message>
    <message>
        <source>freeze-time</source>
        <translation>Frostdauer</translation>
    </message>
    <message>
        <source>ice-towers</source>
        <translation>Eistürme</translation>
    </message>
    <message>
        <source>tower-range</source>
        <translation>Turmreichweite</translation>
    </message>
    <message>
        <source>tower-interval</source>
        <translation>Turmtakt</translation>
    </message>
    <message>
        <source>tower-wind-up</source>
        <translation>Turmladezeit</translation>
    </message>
    <message>
        <source>tower-ice-speed</source>
        <translation>Turm-Eistempo</translation>
    </message>
    <message>
        <source>tower-silence</source>
        <translation>Turmpause</translation>
    </message>
    <message>
        <source>hiding</source>
        <translation>Verstecken</translation>
    </message>
    <message>
        <source>marbles</source>
        <translation>Murmeln</translation>
    </message>
    <message>
        <source>marble-range</source>
        <translation>Murmelweite</translation>
    </message>
    <message>
        <source>marble-noise</source>
        <translation>Murmellärm</translation>
    </message>
    <message>
        <source>marble-cooldown</source>
        <translation>Murmelpause</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>eat</source>
        <translation>Fressen</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>goal-target</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>goal-seconds</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>goal-moves</source>
        <translation>Zuglimit</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>seconds or points</source>
        <translation>s oder Punkte</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>Schilder</translation>
    </message>
    <message>
        <source>food-places</source>
        <translation>Futterplätze</translation>
    </message>
    <message>
        <source>many-apples</source>
        <translation>viele Äpfel</translation>
    </message>
    <message>
        <source>floor-per-apple</source>
        <translation>Boden je Apfel</translation>
    </message>
    <message>
        <source>portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>portal-pairs</source>
        <translation>Portalpaare</translation>
    </message>
    <message>
        <source>moving-food</source>
        <translation>Wanderfutter</translation>
    </message>
    <message>
        <source>food-speed</source>
        <translation>Futtertempo</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>floor-per-toadstool</source>
        <translation>Boden je Giftpilz</translation>
    </message>
    <message>
        <source>toadstool-lifetime</source>
        <translation>Giftpilzdauer</translation>
    </message>
    <message>
        <source>poison-cost</source>
        <translation>Giftkosten</translation>
    </message>
    <message>
        <source>powers</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>power-interval</source>
        <translation>Krafttakt</translation>
    </message>
    <message>
        <source>power-lifetime</source>
        <translation>Liegezeit</translation>
    </message>
    <message>
        <source>shield-time</source>
        <translation>Schilddauer</translation>
    </message>
    <message>
        <source>ghost-time</source>
        <translation>Geistdauer</translation>
    </message>
    <message>
        <source>magnet-time</source>
        <translation>Magnetdauer</translation>
    </message>
    <message>
        <source>slow-time</source>
        <translation>Zeitlupendauer</translation>
    </message>
    <message>
        <source>cut-time</source>
        <translation>Schnittdauer</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>swap-ends</source>
        <translation>Kopf und Schwanz</translation>
    </message>
    <message>
        <source>swap-pause</source>
        <translation>Tauschpause</translation>
    </message>
    <message>
        <source>stone-skin</source>
        <translation>Steinhaut</translation>
    </message>
    <message>
        <source>shed-every</source>
        <translation>Häuten alle</translation>
    </message>
    <message>
        <source>shed-length</source>
        <translation>Hautlänge</translation>
    </message>
    <message>
        <source>hardening-time</source>
        <translation>Härtezeit</translation>
    </message>
    <message>
        <source>shrinking-arena</source>
        <translation>enge Arena</translation>
    </message>
    <message>
        <source>shrink-delay</source>
        <translation>Schrumpfbeginn</translation>
    </message>
    <message>
        <source>shrink-time</source>
        <translation>Schrumpfdauer</translation>
    </message>
    <message>
        <source>shrink-warning</source>
        <translation>Schrumpfwarnung</translation>
    </message>
    <message>
        <source>trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>turn-radius</source>
        <translation>Kurvenradius</translation>
    </message>
    <message>
        <source>gap-interval</source>
        <translation>Lückentakt</translation>
    </message>
    <message>
        <source>gap-length</source>
        <translation>Lückenlänge</translation>
    </message>
    <message>
        <source>pick-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>pick-up-interval</source>
        <translation>Extra-Takt</translation>
    </message>
    <message>
        <source>pick-up-time</source>
        <translation>Extra-Dauer</translation>
    </message>
    <message>
        <source>outliving</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>points-per-rival</source>
        <translation>Punkte je Gegner</translation>
    </message>
    <message>
        <source>worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>lifetime</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>Beere</translation>
    </message>
    <message>
        <source>fruit</source>
        <translation>Frucht</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>wander</source>
        <translation>umherstreifen</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>back-and-forth</source>
        <translation>hin und her</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>chase-speed</source>
        <translation>Jagdtempo</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>monster-kind</source>
        <translation>Monsterart</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>Flitzer</translation>
    </message>
    <message>
        <source>glower</source>
        <translation>Lauerer</translation>
    </message>
    <message>
        <source>hound</source>
        <translation>Spürhund</translation>
    </message>
    <message>
        <source>chase</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>lurk</source>
        <translation>Lauern</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>wooden-building</source>
        <translation>Holzhaus</translation>
    </message>
    <message>
        <source>wooden</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>stone-building</source>
        <translation>Steinhaus</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>ice-tower</source>
        <translation>Eisturm</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>loops</source>
        <translation>Schlingen</translation>
    </message>
    <message>
        <source>open-locker</source>
        <translation>offener Spind</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>food-zone</source>
        <translation>Futterzone</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>spawner</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>food-trail</source>
        <translation>Futterspur</translation>
    </message>
    <message>
        <source>then</source>
        <translation>danach</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>wiederholen</translation>
    </message>
    <message>
        <source>true</source>
        <translation>an</translation>
    </message>
    <message>
        <source>false</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>glide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>haunt</source>
        <translation>Spuk</translation>
    </message>
    <message>
        <source>blaze</source>
        <translation>Inferno</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>planlos</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfekt</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>scatter</source>
        <translation>verstreut</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>desk</source>
        <translation>Pult</translation>
    </message>
    <message>
        <source>locker</source>
        <translation>Spind</translation>
    </message>
    <message>
        <source>one-way-right</source>
        <translation>Einweg rechts</translation>
    </message>
    <message>
        <source>one-way-down</source>
        <translation>Einweg runter</translation>
    </message>
    <message>
        <source>one-way-left</source>
        <translation>Einweg links</translation>
    </message>
    <message>
        <source>one-way-up</source>
        <translation>Einweg hoch</translation>
    </message>
    <message>
        <source>fast-floor</source>
        <translation>schneller Boden</translation>
    </message>
    <message>
        <source>slow-floor</source>
        <translation>langsamer Boden</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>offbeat-spikes</source>
        <translation>Stacheln im Gegentakt</translation>
    </message>
    <message>
        <source>offbeat</source>
        <translation>Gegentakt</translation>
    </message>
    <message>
        <source>crumbling-floor</source>
        <translation>brüchiger Boden</translation>
    </message>
    <message>
        <source>crumbling</source>
        <translation>brüchig</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>paved-floor</source>
        <translation>gepflasterter Boden</translation>
    </message>
    <message>
        <source>paved</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>rough-floor</source>
        <translation>rauer Boden</translation>
    </message>
    <message>
        <source>rough</source>
        <translation>rau</translation>
    </message>
    <message>
        <source>floor-prop</source>
        <translation>Bodendeko</translation>
    </message>
    <message>
        <source>floor-lamp</source>
        <translation>Bodenlicht</translation>
    </message>
    <message>
        <source>wall-prop</source>
        <translation>Wanddeko</translation>
    </message>
    <message>
        <source>wall-lamp</source>
        <translation>Wandlicht</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>cell-size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
</context>
<context>
    <name>NewLevelForm</name>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Begin with</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>Fertiges Level</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Take the size of my LEDs</source>
        <translation>Größe meiner LEDs nehmen</translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation>Anderen Seed probieren</translation>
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
        <translation>Coil kann hier nicht zeichnen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message numerus="yes">
        <source>A pack of %n levels</source>
        <translation>
            <numerusform>Ein Paket mit %n Level</numerusform>
            <numerusform>Ein Paket mit %n Levels</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Update and play</source>
        <translation>Aktualisieren und spielen</translation>
    </message>
    <message>
        <source>Install and play</source>
        <translation>Installieren und spielen</translation>
    </message>
    <message>
        <source>It replaces your version of %1. Your progress stays.</source>
        <translation>Es ersetzt deine Version von %1. Dein Fortschritt bleibt.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>PadSettings</name>
    <message>
        <source>Pads</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>No pads. Plug one in at any time.</source>
        <translation>Kein Controller. Du kannst jederzeit einen anschließen.</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Knopf drücken</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These hold for all pads during a match. The left stick always steers, and menus keep the standard buttons.</source>
        <translation>Das gilt in einer Partie für alle Controller. Der linke Stick lenkt immer, und Menüs behalten die Standardknöpfe.</translation>
    </message>
    <message>
        <source>Stick dead zone</source>
        <translation>Stick-Totzone</translation>
    </message>
    <message>
        <source>Restore the standard buttons</source>
        <translation>Standardknöpfe wiederherstellen</translation>
    </message>
</context>
<context>
    <name>PalettePages</name>
    <message>
        <source>Basics</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Deko</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Du siehst zu</translation>
    </message>
    <message>
        <source>A bot steers for you</source>
        <translation>Ein Bot lenkt für dich</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>Record this match</source>
        <translation>Partie aufnehmen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>LED-Punkte</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Suche einblenden</translation>
    </message>
    <message>
        <source>Search details</source>
        <translation>Suchdetails</translation>
    </message>
    <message>
        <source>Show the next search</source>
        <translation>Nächste Suche zeigen</translation>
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
        <translation>de</translation>
    </message>
    <message>
        <source>The code on the screen</source>
        <translation>Der Code auf dem Bildschirm</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Deine Farbe</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Dein Team</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>The surroundings of your head</source>
        <translation>Die Umgebung deines Kopfes</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Swipe to steer</source>
        <translation>Wischen zum Lenken</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Neuer Pokal</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum abschließen</translation>
    </message>
    <message>
        <source>Show my surroundings</source>
        <translation>Meine Umgebung zeigen</translation>
    </message>
    <message>
        <source>Swipe, where the level allows</source>
        <translation>Wischen, wo das Level es erlaubt</translation>
    </message>
    <message>
        <source>Name, colour</source>
        <translation>Name, Farbe</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>QR code for a friend to join</source>
        <translation>QR-Code zum Mitspielen für Freunde</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Try the computer&apos;s name instead.</source>
        <translation>Versuch es mit dem Namen des Rechners.</translation>
    </message>
    <message>
        <source>That is not this party&apos;s code.</source>
        <translation>Das ist nicht der Code dieser Party.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried. Scan the QR code, or wait a minute.</source>
        <translation>Zu viele falsche Codes. Scanne den QR-Code, oder warte eine Minute.</translation>
    </message>
    <message>
        <source>The host has locked the room.</source>
        <translation>Der Gastgeber hat den Raum abgeschlossen.</translation>
    </message>
    <message>
        <source>The party is full.</source>
        <translation>Die Party ist voll.</translation>
    </message>
    <message>
        <source>The host has taken you out of the game.</source>
        <translation>Der Gastgeber hat dich aus dem Spiel genommen.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>Du spielst in einem anderen Tab.</translation>
    </message>
    <message>
        <source>The party is over.</source>
        <translation>Die Party ist vorbei.</translation>
    </message>
    <message>
        <source>You have left the game.</source>
        <translation>Du hast das Spiel verlassen.</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>A friend can scan this, or open %1 and type %2.</source>
        <translation>Freunde können das scannen, oder %1 öffnen und %2 eintippen.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Watching. You are number %1 in the queue.</source>
        <translation>Du siehst zu und bist Nummer %1 in der Warteschlange.</translation>
    </message>
    <message>
        <source>You host. Start when all are in.</source>
        <translation>Du bist Gastgeber. Starte, wenn alle da sind.</translation>
    </message>
    <message>
        <source>You are in. The host will start.</source>
        <translation>Du bist dabei. Der Gastgeber startet.</translation>
    </message>
    <message>
        <source>Touch the pad to play, now or in the next match.</source>
        <translation>Berühre das Feld, um jetzt oder in der nächsten Partie mitzuspielen.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>PhonesCard</name>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>On this Wi-Fi, scan the picture, or open the address and type the code.</source>
        <translation>Scanne in diesem WLAN das Bild, oder öffne die Adresse und tippe den Code ein.</translation>
    </message>
    <message>
        <source>Any phone on this Wi-Fi can be a pad. It needs no app and no internet.</source>
        <translation>Jedes Handy in diesem WLAN kann ein Controller sein, ohne App und ohne Internet.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Lock the room</source>
        <translation>Raum abschließen</translation>
    </message>
    <message>
        <source>Send phones away</source>
        <translation>Handys trennen</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Handys einladen</translation>
    </message>
</context>
<context>
    <name>PiecePane</name>
    <message>
        <source>Nothing is placed yet. Choose a piece in the Paint tab.</source>
        <translation>Noch ist nichts platziert. Wähle im Reiter „Malen“ ein Objekt.</translation>
    </message>
    <message>
        <source>Click a piece, or a heading for all under it. Ctrl or Shift picks several, to change them at once.</source>
        <translation>Klicke auf ein Objekt, oder auf eine Überschrift für alle darunter. Mit Strg oder Umschalt wählst du mehrere und änderst sie zugleich.</translation>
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
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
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
        <translation>Abbrechen</translation>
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
        <translation>Geist %1 von %2</translation>
    </message>
    <message>
        <source>Ghost %1</source>
        <translation>Geist %1</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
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
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>ReplayHud</name>
    <message>
        <source>Find the way out</source>
        <translation>Ausweg finden</translation>
    </message>
    <message>
        <source>Take over there</source>
        <translation>Dort übernehmen</translation>
    </message>
</context>
<context>
    <name>ReplayTimeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Part of the timeline in view</source>
        <translation>Sichtbarer Teil der Zeitleiste</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message numerus="yes">
        <source>%n bots</source>
        <translation>
            <numerusform>%n Bot</numerusform>
            <numerusform>%n Bots</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 won)</source>
        <translation>%1 (%2 gewann)</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>%1 in %2 · %3</source>
        <translation>%1 in %2 · %3</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>Übernommen</translation>
    </message>
</context>
<context>
    <name>ReplaysPage</name>
    <message>
        <source>Open a replay</source>
        <translation>Replay öffnen</translation>
    </message>
</context>
<context>
    <name>ResizeForm</name>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Keep across</source>
        <translation>Anker waagrecht</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Keep down</source>
        <translation>Anker senkrecht</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>This crops:</source>
        <translation>Das fällt weg:</translation>
    </message>
</context>
<context>
    <name>RestartHold</name>
    <message>
        <source>Keep holding to restart</source>
        <translation>Für Neustart weiter halten</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Slow motion: %1</source>
        <translation>Zeitlupe: %1</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>See it again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Played with help, so it sets no record.</source>
        <translation>Mit Hilfe gespielt, zählt also nicht als Rekord.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>You now wear the %1 skin</source>
        <translation>Du trägst jetzt den Skin „%1“</translation>
    </message>
    <message>
        <source>New skin: %1. Wear it</source>
        <translation>Neuer Skin: %1. Anziehen</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Nothing here yet. Play without help to set the first record.</source>
        <translation>Noch leer. Spiel ohne Hilfe, um den ersten Rekord aufzustellen.</translation>
    </message>
    <message>
        <source>Nothing here yet. The first medal sets the first record.</source>
        <translation>Noch leer. Die erste Medaille stellt den ersten Rekord auf.</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Race the best</source>
        <translation>Gegen Rekord</translation>
    </message>
    <message>
        <source>Play again beside a ghost of the best run</source>
        <translation>Noch mal spielen, neben dem Geist des besten Laufs</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Open the replay of this match</source>
        <translation>Das Replay dieser Partie öffnen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schlingen</translation>
    </message>
    <message>
        <source>Parries</source>
        <translation>Paraden</translation>
    </message>
    <message>
        <source>Times seen</source>
        <translation>Entdeckt</translation>
    </message>
    <message>
        <source>Times caught</source>
        <translation>Erwischt</translation>
    </message>
    <message>
        <source>Times hidden</source>
        <translation>Versteckt</translation>
    </message>
    <message>
        <source>Rivals cut off</source>
        <translation>Rivalen besiegt</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Kopfgelder</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>Happen</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>Warps</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Charge</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parieren</translation>
    </message>
    <message>
        <source>Each building that you burn is a point.</source>
        <translation>Jedes Gebäude, das du niederbrennst, ist ein Punkt.</translation>
    </message>
    <message>
        <source>Burn every building.</source>
        <translation>Brenne alle Gebäude nieder.</translation>
    </message>
    <message>
        <source>Burn the whole town together.</source>
        <translation>Brennt gemeinsam die ganze Stadt nieder.</translation>
    </message>
    <message>
        <source>vertebrae</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Make the others run into you.</source>
        <translation>Lass die anderen in dich laufen.</translation>
    </message>
    <message>
        <source>apples</source>
        <translation>Äpfel</translation>
    </message>
    <message>
        <source>orbs</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Eat apples.</source>
        <translation>Friss Äpfel.</translation>
    </message>
    <message>
        <source>Eat orbs.</source>
        <translation>Friss Kugeln.</translation>
    </message>
    <message>
        <source>power-ups</source>
        <translation>Power-ups</translation>
    </message>
    <message>
        <source>Collect power-ups.</source>
        <translation>Sammle Power-ups.</translation>
    </message>
    <message>
        <source>pieces of food</source>
        <translation>Happen</translation>
    </message>
    <message>
        <source>Reach the food before its ring runs out.</source>
        <translation>Erreiche das Futter, bevor sein Ring abläuft.</translation>
    </message>
    <message>
        <source>Grow as long as you can in one life.</source>
        <translation>Werde in einem Leben so lang wie möglich.</translation>
    </message>
    <message>
        <source>When time is up, the best score wins.</source>
        <translation>Ist die Zeit um, gewinnt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>When nobody is left, the best score wins.</source>
        <translation>Ist niemand mehr übrig, gewinnt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>Fill the board to win.</source>
        <translation>Fülle das Spielfeld, um zu gewinnen.</translation>
    </message>
    <message>
        <source>The last one alive takes the round.</source>
        <translation>Wer übrig bleibt, holt die Runde.</translation>
    </message>
    <message>
        <source>You see only what your light reaches.</source>
        <translation>Du siehst nur, wohin dein Licht reicht.</translation>
    </message>
    <message>
        <source>Find every key too, and reach the exit.</source>
        <translation>Finde außerdem alle Schlüssel und erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Find every key too. The first at the exit wins.</source>
        <translation>Finde außerdem alle Schlüssel. Wer zuerst am Ausgang ist, gewinnt.</translation>
    </message>
    <message>
        <source>Reach the exit once it opens.</source>
        <translation>Erreiche den Ausgang, sobald er offen ist.</translation>
    </message>
    <message>
        <source>Once the exit opens, the first there wins.</source>
        <translation>Ist der Ausgang offen, gewinnt, wer zuerst dort ist.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>The first at the exit wins.</source>
        <translation>Wer zuerst am Ausgang ist, gewinnt.</translation>
    </message>
    <message>
        <source>Find every key and reach the exit.</source>
        <translation>Finde alle Schlüssel und erreiche den Ausgang.</translation>
    </message>
    <message>
        <source>Find every key together. The first at the exit wins.</source>
        <translation>Findet gemeinsam alle Schlüssel. Wer zuerst am Ausgang ist, gewinnt.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Stay out of the monsters&apos; sight.</source>
        <translation>Lass dich von den Monstern nicht sehen.</translation>
    </message>
    <message>
        <source>Close a loop with your body to take what is in it.</source>
        <translation>Schließe mit deinem Körper eine Schlinge und nimm, was darin liegt.</translation>
    </message>
    <message>
        <source>Make the rivals crash into you.</source>
        <translation>Lass die Rivalen in dich krachen.</translation>
    </message>
    <message>
        <source>A wall rises where a sign flashes.</source>
        <translation>Wo ein Zeichen blinkt, wächst eine Wand.</translation>
    </message>
    <message>
        <source>Each second scores a point.</source>
        <translation>Jede Sekunde bringt einen Punkt.</translation>
    </message>
    <message>
        <source>Each rival that you outlive scores a point.</source>
        <translation>Jeder Rivale, den du überlebst, bringt einen Punkt.</translation>
    </message>
    <message>
        <source>Reach the target in the lead to win.</source>
        <translation>Erreiche die Zielpunktzahl in Führung, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Keep off the walls and every trail.</source>
        <translation>Meide die Wände und jede Spur.</translation>
    </message>
    <message>
        <source>golden apples</source>
        <translation>goldene Äpfel</translation>
    </message>
    <message>
        <source>Golden apples are food too.</source>
        <translation>Goldene Äpfel sind auch Futter.</translation>
    </message>
    <message>
        <source>The food wanders, so head it off.</source>
        <translation>Das Futter wandert, also schneide ihm den Weg ab.</translation>
    </message>
    <message>
        <source>Toadstools cost you points and length.</source>
        <translation>Giftpilze kosten dich Punkte und Länge.</translation>
    </message>
    <message>
        <source>A portal leads to the one with the same number.</source>
        <translation>Ein Portal führt zu dem mit derselben Nummer.</translation>
    </message>
    <message>
        <source>Badges give you a power for a while.</source>
        <translation>Abzeichen geben dir für eine Weile eine Kraft.</translation>
    </message>
    <message>
        <source>The arena closes in, so keep off the flashing ring.</source>
        <translation>Die Arena wird enger, also meide den blinkenden Ring.</translation>
    </message>
    <message>
        <source>The skin that you shed turns to stone.</source>
        <translation>Deine abgestreifte Haut wird zu Stein.</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head.</source>
        <translation>Bei jedem Happen wird dein Schwanz zum Kopf.</translation>
    </message>
    <message>
        <source>A red twin mirrors you and eats for you. Do not run into it.</source>
        <translation>Ein roter Zwilling spiegelt dich und frisst für dich. Lauf nicht in ihn hinein.</translation>
    </message>
</context>
<context>
    <name>ScoreFile</name>
    <message>
        <source>a newer release of Coil wrote it; update Coil to use it</source>
        <translation>eine neuere Version von Coil hat sie geschrieben; aktualisiere Coil, um sie zu nutzen</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <translation>ein anderes Programm benutzt sie</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be replaced</source>
        <translation>sie ist beschädigt und lässt sich nicht ersetzen</translation>
    </message>
    <message>
        <source>it is damaged, and cannot be moved (%1)</source>
        <translation>sie ist beschädigt und lässt sich nicht verschieben (%1)</translation>
    </message>
    <message>
        <source>The best scores and progress could not be read, so a new list was started. The old file is kept as %1.</source>
        <translation>Bestenlisten und Fortschritt waren nicht lesbar, daher wurde eine neue Liste begonnen. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Cannot use the score file %1: %2.</source>
        <translation>Die Ergebnisdatei %1 ist nicht nutzbar: %2.</translation>
    </message>
</context>
<context>
    <name>ScoreNames</name>
    <message>
        <source>Saved under this name</source>
        <translation>Unter diesem Namen gespeichert</translation>
    </message>
</context>
<context>
    <name>ScoreTable</name>
    <message>
        <source>No scores yet. Play to set the first.</source>
        <translation>Noch keine Ergebnisse. Spiel und leg vor.</translation>
    </message>
    <message>
        <source>These scores are for a game speed of %1%.</source>
        <translation>Diese Ergebnisse gelten für ein Spieltempo von %1 %.</translation>
    </message>
    <message>
        <source>%1. %4, %2, %3</source>
        <translation>%1. %4, %2, %3</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Replay ansehen</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>ScrubberBar</name>
    <message>
        <source>Back to the library</source>
        <translation>Zurück zur Bibliothek</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Lights off</source>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Licht an</translation>
    </message>
    <message>
        <source>Play the highlights</source>
        <translation>Höhepunkte abspielen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>LED-Punkte</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Suche einblenden</translation>
    </message>
    <message>
        <source>Open the level in the editor</source>
        <translation>Level im Editor öffnen</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>In the library</source>
        <translation>In der Bibliothek</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This picture</source>
        <translation>Dieses Bild</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>Animation…</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>Video…</translation>
    </message>
    <message>
        <source>Video: install ffmpeg</source>
        <translation>Video: ffmpeg installieren</translation>
    </message>
    <message>
        <source>Clip, for watching only</source>
        <translation>Clip, nur zum Ansehen</translation>
    </message>
    <message>
        <source>Replay, to share</source>
        <translation>Replay, zum Teilen</translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Gegen den Geist</translation>
    </message>
    <message>
        <source>Play the same seed and settings beside this run (G)</source>
        <translation>Mit demselben Seed und denselben Einstellungen neben diesem Lauf spielen (G)</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Hier übernehmen</translation>
    </message>
    <message>
        <source>Play on in seat %1, for no record (T)</source>
        <translation>Auf Platz %1 weiterspielen, ohne Rekord (T)</translation>
    </message>
</context>
<context>
    <name>ScrubberKeys</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Backwards or forwards, faster each time</source>
        <translation>Rückwärts oder vorwärts, jedes Mal schneller</translation>
    </message>
    <message>
        <source>Pause; hold for J and L to step</source>
        <translation>Pause; halten für Einzelschritte mit J und L</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>Langsamer oder schneller</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>Ein Tick</translation>
    </message>
    <message>
        <source>One second</source>
        <translation>Eine Sekunde</translation>
    </message>
    <message>
        <source>Ten seconds</source>
        <translation>Zehn Sekunden</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Previous or next marker</source>
        <translation>Vorige oder nächste Markierung</translation>
    </message>
    <message>
        <source>Start or end</source>
        <translation>Anfang oder Ende</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>Bereich hier beginnen</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>Bereich hier beenden</translation>
    </message>
    <message>
        <source>Clear the range</source>
        <translation>Bereich aufheben</translation>
    </message>
    <message>
        <source>Loop the range</source>
        <translation>Bereich wiederholen</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>Zoom the timeline</source>
        <translation>Zeitleiste zoomen</translation>
    </message>
    <message>
        <source>Show the whole timeline</source>
        <translation>Ganze Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Flach oder 3D</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>LED-Punkte</translation>
    </message>
    <message>
        <source>Next camera</source>
        <translation>Nächste Kamera</translation>
    </message>
    <message>
        <source>Look at a face of the cube</source>
        <translation>Eine Würfelseite ansehen</translation>
    </message>
    <message>
        <source>Lights on or off</source>
        <translation>Licht an oder aus</translation>
    </message>
    <message>
        <source>Play the highlights</source>
        <translation>Höhepunkte abspielen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Suche einblenden</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <translation>Ausweg finden</translation>
    </message>
    <message>
        <source>Take over from here</source>
        <translation>Hier übernehmen</translation>
    </message>
    <message>
        <source>Race the ghost</source>
        <translation>Gegen den Geist</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation>Zurück zur Bibliothek</translation>
    </message>
</context>
<context>
    <name>ScrubberPage</name>
    <message>
        <source>Export this picture</source>
        <translation>Dieses Bild exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Compare with another run</source>
        <translation>Mit anderem Lauf vergleichen</translation>
    </message>
    <message>
        <source>%1 is dead here</source>
        <translation>%1 ist hier tot</translation>
    </message>
    <message>
        <source>Take over at %1 instead, just before the snake was lost?</source>
        <translation>Stattdessen bei %1 übernehmen, kurz vor dem Ende der Schlange?</translation>
    </message>
    <message>
        <source>Take over there</source>
        <translation>Dort übernehmen</translation>
    </message>
    <message>
        <source>Catching up</source>
        <translation>Wird nachgespielt</translation>
    </message>
    <message>
        <source>Playing the match again up to %1</source>
        <translation>Die Partie wird bis %1 nachgespielt</translation>
    </message>
</context>
<context>
    <name>ScrubberSide</name>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Kind of moment</source>
        <translation>Art des Moments</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Who steers</source>
        <translation>Wer lenkt</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Score graph</source>
        <translation>Punktekurve</translation>
    </message>
    <message>
        <source>Length graph</source>
        <translation>Längenkurve</translation>
    </message>
    <message>
        <source>Speed graph</source>
        <translation>Tempokurve</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Deaths, goals, rounds and medals appear here. Press M to add a bookmark.</source>
        <translation>Hier erscheinen Tode, Ziele, Runden und Medaillen. Mit M setzt du ein Lesezeichen.</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Add a bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>+ Add a bot</source>
        <translation>+ Bot dazu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Nächste Farbe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
</context>
<context>
    <name>SeatSettings</name>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Automatic steers by direction, except that a pad turns left and right in Cube.</source>
        <translation>Automatisch lenkt nach Richtung; nur im Modus Würfel biegt ein Controller links und rechts ab.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Abbiegen</translation>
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
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Pads</source>
        <translation>Pads</translation>
    </message>
</context>
<context>
    <name>ShelfList</name>
    <message>
        <source>Groups of levels</source>
        <translation>Level-Gruppen</translation>
    </message>
</context>
<context>
    <name>Shelves</name>
    <message>
        <source>All levels</source>
        <translation>Alle Levels</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Levels</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>My campaigns</source>
        <translation>Meine Kampagnen</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
</context>
<context>
    <name>SightSettings</name>
    <message>
        <source>Seeing</source>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Bright text, a black floor and a ring round all food.</source>
        <translation>Heller Text, schwarzer Boden und ein Ring um jedes Futter.</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>Snakes, keys and gates stay apart with red, green or blue blindness. Food gets a ring.</source>
        <translation>Schlangen, Schlüssel und Tore bleiben bei Rot-, Grün- oder Blaublindheit unterscheidbar. Futter bekommt einen Ring.</translation>
    </message>
    <message>
        <source>Light in Haunt</source>
        <translation>Licht in Spuk</translation>
    </message>
    <message>
        <source>Brightens what you see and remember. The dark still hides the rest.</source>
        <translation>Hellt auf, was du siehst und kennst. Den Rest verbirgt weiter das Dunkel.</translation>
    </message>
    <message>
        <source>Text this large needs a larger window.</source>
        <translation>So großer Text braucht ein größeres Fenster.</translation>
    </message>
</context>
<context>
    <name>SkinCard</name>
    <message numerus="yes">
        <source>%1 · %n medals</source>
        <translation>
            <numerusform>%1 · %n Medaille</numerusform>
            <numerusform>%1 · %n Medaillen</numerusform>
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
        <translation>Skins</translation>
    </message>
    <message>
        <source>Your medals: %1. On each built-in level, bronze counts 1, silver 2 and gold 3.</source>
        <translation>Deine Medaillen: %1. In jedem mitgelieferten Level zählt Bronze 1, Silber 2 und Gold 3.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
</context>
<context>
    <name>Skins</name>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Blümchen</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>König</translation>
    </message>
</context>
<context>
    <name>SoundSettings</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
</context>
<context>
    <name>SplitList</name>
    <message>
        <source>Choose another run of this level. It appears as a ghost, with the times of both.</source>
        <translation>Wähle einen anderen Lauf dieses Levels. Er erscheint als Geist, mit den Zeiten von beiden.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
</context>
<context>
    <name>StampShelf</name>
    <message>
        <source>Save the selection as a stamp</source>
        <translation>Auswahl als Stempel speichern</translation>
    </message>
    <message>
        <source>Select part of the map (S) and save it, to use it again in any level.</source>
        <translation>Wähle einen Teil der Karte aus (S) und speichere ihn, um ihn in jedem Level wiederzuverwenden.</translation>
    </message>
    <message>
        <source>Click a picture, and then the map.</source>
        <translation>Klicke auf ein Bild, dann auf die Karte.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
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
        <translation>%1 folgen (F)</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n points</source>
        <translation>
            <numerusform>%1, %n Punkt</numerusform>
            <numerusform>%1, %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>max. %1</translation>
    </message>
</context>
<context>
    <name>StatisticsList</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Show where the heads went</source>
        <translation>Zeigen, wo die Köpfe waren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln visits</source>
        <translation>
            <numerusform>%Ln Besuch</numerusform>
            <numerusform>%Ln Besuche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Unfold the net</source>
        <translation>Netz auffalten</translation>
    </message>
    <message>
        <source>Flat view</source>
        <translation>Flache Ansicht</translation>
    </message>
    <message>
        <source>Fold the cube</source>
        <translation>Würfel falten</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Preview darkness, and what monsters see</source>
        <translation>Vorschau: Dunkelheit und Sicht der Monster</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>StepRow</name>
    <message>
        <source>Levels, in the order of play</source>
        <translation>Levels, in Spielreihenfolge</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>No text before it</source>
        <translation>Kein Text davor</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>First or last level</source>
        <translation>Erstes oder letztes Level</translation>
    </message>
    <message>
        <source>Move the level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Move it to an end</source>
        <translation>An ein Ende verschieben</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Add levels…</source>
        <translation>Level hinzufügen…</translation>
    </message>
</context>
<context>
    <name>StoryPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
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
        <translation>Fläche</translation>
    </message>
</context>
<context>
    <name>TabBar</name>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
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
        <translation>Klicke hier oder auf der Karte auf eine Kachel, um sie zur Wand zu machen. Wände werden pink.</translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Waagrecht spiegeln</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
</context>
<context>
    <name>ToolPages</name>
    <message>
        <source>Levels in the campaign: %1</source>
        <translation>Levels in der Kampagne: %1</translation>
    </message>
</context>
<context>
    <name>ToolStrip</name>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Click a piece to inspect it, with Ctrl for several. Drag to move, or to select.</source>
        <translation>Klicke ein Objekt an, mit Strg mehrere. Ziehen verschiebt oder wählt aus.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Ctrl erases. Right-click picks, and right-drag moves the view.</source>
        <translation>Strg radiert. Rechtsklick nimmt auf, Rechtsziehen bewegt die Ansicht.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Leaves bare floor. [ and ] change the size.</source>
        <translation>Hinterlässt leeren Boden. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Shift keeps it straight or diagonal. Ctrl erases.</source>
        <translation>Umschalt hält sie gerade oder diagonal. Strg radiert.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Shift makes a square. Ctrl erases.</source>
        <translation>Umschalt macht ein Quadrat. Strg radiert.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Shift makes a circle. Ctrl erases.</source>
        <translation>Umschalt macht einen Kreis. Strg radiert.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Farbeimer</translation>
    </message>
    <message>
        <source>Fills all that is joined to a cell. Ctrl erases.</source>
        <translation>Füllt alles, was mit einem Feld verbunden ist. Strg radiert.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click what you want to paint with.</source>
        <translation>Klicke auf das, womit du malen willst.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Click a monster, then each of its waypoints. Drag a point to move it.</source>
        <translation>Klicke auf ein Monster, dann auf jeden Wegpunkt. Ziehen verschiebt einen Punkt.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Drag between two cells, or click each, for the shortest path.</source>
        <translation>Ziehe zwischen zwei Feldern oder klicke beide an: Es zeigt den kürzesten Weg.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1% speed</source>
        <translation>%1 % Tempo</translation>
    </message>
    <message>
        <source>A bot is steering</source>
        <translation>Ein Bot lenkt</translation>
    </message>
    <message>
        <source>Helped: no record</source>
        <translation>Mit Hilfe: kein Rekord</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>Record this match, from its start</source>
        <translation>Diese Partie von Anfang an aufnehmen</translation>
    </message>
    <message>
        <source>Steer again</source>
        <translation>Wieder selbst lenken</translation>
    </message>
    <message>
        <source>Let a bot steer</source>
        <translation>Einen Bot lenken lassen</translation>
    </message>
    <message>
        <source>Search overlay</source>
        <translation>Suche einblenden</translation>
    </message>
    <message>
        <source>LED dots</source>
        <translation>LED-Punkte</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Tick %L1 of %L2</source>
        <translation>Tick %L1 von %L2</translation>
    </message>
    <message>
        <source>Previous marker</source>
        <translation>Vorige Marke</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Next marker</source>
        <translation>Nächste Marke</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed (comma and full stop)</source>
        <translation>Tempo (Komma und Punkt)</translation>
    </message>
    <message>
        <source>Clear the range</source>
        <translation>Bereich aufheben</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>Bereich hier beginnen</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>Bereich hier beenden</translation>
    </message>
    <message>
        <source>Loop the range</source>
        <translation>Bereich wiederholen</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
</context>
<context>
    <name>TwistStrip</name>
    <message>
        <source>Twists</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>This combination has its own best scores, and earns no medal.</source>
        <translation>Diese Kombination hat eine eigene Bestenliste und bringt keine Medaille.</translation>
    </message>
    <message>
        <source>Tick any number.</source>
        <translation>Wähle beliebig viele.</translation>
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
        <translation>Viele Äpfel</translation>
    </message>
    <message>
        <source>Golden apples lie all over the board.</source>
        <translation>Überall liegen goldene Äpfel.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Go in at one, and come out at its partner.</source>
        <translation>In eines hinein, aus seinem Gegenstück heraus.</translation>
    </message>
    <message>
        <source>Moving food</source>
        <translation>Wanderfutter</translation>
    </message>
    <message>
        <source>The food wanders about.</source>
        <translation>Das Futter wandert umher.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Toadstools cost points and length.</source>
        <translation>Giftpilze kosten Punkte und Länge.</translation>
    </message>
    <message>
        <source>Powers</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Collect shield, ghost, magnet, slow time and cut.</source>
        <translation>Sammle Schild, Geist, Magnet, Zeitlupe und Schnitt.</translation>
    </message>
    <message>
        <source>Rising walls</source>
        <translation>Neue Wände</translation>
    </message>
    <message>
        <source>More walls rise as you score.</source>
        <translation>Mit deinen Punkten wachsen mehr Wände.</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>You see only what your light reaches.</source>
        <translation>Du siehst nur, wohin dein Licht reicht.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schlingen</translation>
    </message>
    <message>
        <source>Cross your own body, and take all the food in the loop.</source>
        <translation>Kreuze deinen Körper und nimm alles Futter in der Schlinge.</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>They chase your head once they see it.</source>
        <translation>Sie jagen deinen Kopf, sobald sie ihn sehen.</translation>
    </message>
    <message>
        <source>Mirrored twin</source>
        <translation>Spiegelzwilling</translation>
    </message>
    <message>
        <source>A twin mirrors your moves, and eats for you.</source>
        <translation>Ein Zwilling spiegelt deine Züge und frisst für dich.</translation>
    </message>
    <message>
        <source>Heads and tails</source>
        <translation>Kopf und Schwanz</translation>
    </message>
    <message>
        <source>At each meal your tail becomes your head.</source>
        <translation>Bei jedem Happen wird dein Schwanz zum Kopf.</translation>
    </message>
    <message>
        <source>Stone skin</source>
        <translation>Steinhaut</translation>
    </message>
    <message>
        <source>The skin that you shed turns to stone.</source>
        <translation>Deine abgestreifte Haut wird zu Stein.</translation>
    </message>
    <message>
        <source>Shrinking arena</source>
        <translation>Enge Arena</translation>
    </message>
    <message>
        <source>The walls close in, until no floor is left.</source>
        <translation>Die Wände rücken näher, bis kein Boden mehr bleibt.</translation>
    </message>
</context>
<context>
    <name>ViewButton</name>
    <message>
        <source>Flat view</source>
        <translation>Flache Ansicht</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Verfolgerkamera</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
</context>
<context>
    <name>WinRateRow</name>
    <message>
        <source>Wins of start %1</source>
        <translation>Siege von Start %1</translation>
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
        <translation>Level bearbeiten</translation>
    </message>
    <message>
        <source>No driver for OpenGL 3.1 was found. Install the one for your graphics card, or Mesa&apos;s software renderer, which Debian calls libgl1-mesa-dri. coilctl works without either.</source>
        <translation>Kein Treiber für OpenGL 3.1 gefunden. Installiere den für deine Grafikkarte oder Mesas Software-Renderer, der bei Debian libgl1-mesa-dri heißt. coilctl läuft auch ohne.</translation>
    </message>
</context>
<context>
    <name>coil::BotTrialModel</name>
    <message>
        <source>Cut short</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>Start %1 won</source>
        <translation>Start %1 gewann</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1: always %2.</source>
        <translation>%1: immer %2.</translation>
    </message>
    <message>
        <source>%1: usually %2, from %3 to %4.</source>
        <translation>%1: meist %2, von %3 bis %4.</translation>
    </message>
    <message>
        <source>Matches: %1. Deaths: %2.</source>
        <translation>Partien: %1. Tode: %2.</translation>
    </message>
    <message>
        <source>Cut short: %1.</source>
        <translation>Abgebrochen: %1.</translation>
    </message>
    <message>
        <source>After %1 the best score wins.</source>
        <translation>Nach %1 gewinnt die höchste Punktzahl.</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Zeit bis zum Ziel</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold %1</source>
        <translation>Gold %1</translation>
    </message>
    <message>
        <source>Silver %1
Gold %2</source>
        <translation>Silber %1
Gold %2</translation>
    </message>
    <message>
        <source>Set the medals</source>
        <translation>Medaillen festlegen</translation>
    </message>
    <message numerus="yes">
        <source>%n deaths nearby</source>
        <translation>
            <numerusform>%n Tod in der Nähe</numerusform>
            <numerusform>%n Tode in der Nähe</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 visits a match</source>
        <translation>%L1 Besuche je Partie</translation>
    </message>
</context>
<context>
    <name>coil::Calibration</name>
    <message>
        <source>The receiver has told other panels. Please start the calibration again.</source>
        <translation>Der Empfänger hat andere Panels gemeldet. Bitte starte die Kalibrierung neu.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>How many amps does the power supply give?</source>
        <translation>Wie viel Ampere liefert das Netzteil?</translation>
    </message>
    <message>
        <source>Its label says. Choose that or the next lower figure, and Coil dims any picture that would draw more.</source>
        <translation>Das steht auf seinem Etikett. Wähle diesen oder den nächstkleineren Wert, dann dimmt Coil jedes Bild, das mehr bräuchte.</translation>
    </message>
    <message>
        <source>%L1 A</source>
        <translation>%L1 A</translation>
    </message>
    <message>
        <source>Panel %1 of %2</source>
        <translation>Panel %1 von %2</translation>
    </message>
    <message>
        <source>The rig is as it was: %1. Check the address, the power and the wiring.</source>
        <translation>Der Aufbau bleibt, wie er war: %1. Prüfe Adresse, Strom und Verkabelung.</translation>
    </message>
</context>
<context>
    <name>coil::CampaignEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Schluss</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A campaign has at most %1 levels.</source>
        <translation>Eine Kampagne hat höchstens %1 Levels.</translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Move a level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Take a level out</source>
        <translation>Level herausnehmen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Made %1. Whoever opens it in Coil can play the campaign.</source>
        <translation>%1 ist erstellt. Wer es in Coil öffnet, kann die Kampagne spielen.</translation>
    </message>
</context>
<context>
    <name>coil::CanvasModel</name>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
</context>
<context>
    <name>coil::Comparison</name>
    <message>
        <source>Meal %1</source>
        <translation>Happen %1</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>Loop %1</source>
        <translation>Schlinge %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Only two whole runs of the same level, each by one player, can be compared.</source>
        <translation>Vergleichen lassen sich nur zwei vollständige Läufe desselben Levels mit je einem Spieler.</translation>
    </message>
</context>
<context>
    <name>coil::Controls</name>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>hold to walk</source>
        <translation>zum Gehen halten</translation>
    </message>
    <message>
        <source>or the mouse to steer</source>
        <translation>oder Maus zum Lenken</translation>
    </message>
    <message>
        <source>to steer</source>
        <translation>zum Lenken</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>left and right to turn</source>
        <translation>links und rechts zum Abbiegen</translation>
    </message>
    <message>
        <source>needs a pad</source>
        <translation>braucht einen Controller</translation>
    </message>
    <message>
        <source>to turn</source>
        <translation>zum Abbiegen</translation>
    </message>
</context>
<context>
    <name>coil::DailyModel</name>
    <message>
        <source>%1 on a plane · %2</source>
        <translation>%1 auf einer Ebene · %2</translation>
    </message>
    <message>
        <source>%1 on a torus · %2</source>
        <translation>%1 auf einem Torus · %2</translation>
    </message>
    <message>
        <source>%1 on a cube · %2</source>
        <translation>%1 auf einem Würfel · %2</translation>
    </message>
    <message>
        <source>%1, bronze</source>
        <translation>%1, Bronze</translation>
    </message>
    <message>
        <source>%1, silver</source>
        <translation>%1, Silber</translation>
    </message>
    <message>
        <source>%1, gold</source>
        <translation>%1, Gold</translation>
    </message>
    <message>
        <source>Silver takes %1 seconds, and gold %2.</source>
        <translation>Silber gibt es für %1 Sekunden, Gold für %2.</translation>
    </message>
    <message>
        <source>Your best is %1. %2</source>
        <translation>Deine Bestzeit: %1. %2</translation>
    </message>
    <message>
        <source>Coil daily %1 · %2 · %3</source>
        <translation>Coil-Tageslevel %1 · %2 · %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n days in a row</source>
        <translation>
            <numerusform>%1 · %n Tag in Folge</numerusform>
            <numerusform>%1 · %n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::DocumentFile</name>
    <message>
        <source>a new level</source>
        <translation>ein neues Level</translation>
    </message>
    <message>
        <source>a new campaign</source>
        <translation>eine neue Kampagne</translation>
    </message>
    <message>
        <source>Coil ended before %1 was saved. A copy was kept on %2.</source>
        <translation>Coil wurde beendet, bevor %1 gespeichert war. Es gibt eine Kopie vom %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. Saving replaces all of it, and keeps it as a .bak file.</source>
        <translation>%1 ist beschädigt. Speichern ersetzt die ganze Datei und behält die alte als .bak-Datei.</translation>
    </message>
    <message>
        <source>The recovery file</source>
        <translation>Die Wiederherstellungsdatei</translation>
    </message>
    <message>
        <source>No recovery copy was kept: %1</source>
        <translation>Keine Sicherungskopie angelegt: %1</translation>
    </message>
</context>
<context>
    <name>coil::EditorModel</name>
    <message>
        <source>The mode makes this map for each match, so play it from the start.</source>
        <translation>Der Modus erzeugt diese Karte für jede Partie neu, also spiel sie vom Start.</translation>
    </message>
    <message>
        <source>Point at the floor where you want to start.</source>
        <translation>Zeige auf den Boden, wo du starten willst.</translation>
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
        <translation>Der Export ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>A replay cannot be exported over itself. Choose another name.</source>
        <translation>Ein Replay kann sich beim Export nicht selbst ersetzen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>the highlights are still being chosen; try again in a moment</source>
        <translation>die Höhepunkte werden noch ausgewählt; versuch es gleich noch einmal</translation>
    </message>
</context>
<context>
    <name>coil::FileBrowser</name>
    <message>
        <source>Home</source>
        <translation>Persönlich</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>You may not read this folder.</source>
        <translation>Du darfst diesen Ordner nicht lesen.</translation>
    </message>
    <message>
        <source>There is no file called “%1”.</source>
        <translation>Es gibt keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>There is no folder called “%1”.</source>
        <translation>Es gibt keinen Ordner namens „%1“.</translation>
    </message>
    <message>
        <source>You may not write to this folder. Choose another.</source>
        <translation>Du darfst in diesen Ordner nicht schreiben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>coil::FormModel</name>
    <message>
        <source>%1 From %2.</source>
        <translation>%1 Von %2.</translation>
    </message>
</context>
<context>
    <name>coil::Gallery</name>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
</context>
<context>
    <name>coil::Game</name>
    <message>
        <source>The recording has stopped, and the game goes on: %1</source>
        <translation>Die Aufnahme wurde gestoppt, das Spiel geht weiter: %1</translation>
    </message>
</context>
<context>
    <name>coil::HomeModel</name>
    <message>
        <source>This cannot be played: %1</source>
        <translation>Das ist nicht spielbar: %1</translation>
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
        <translation>Zuletzt %1</translation>
    </message>
    <message>
        <source>Last %1 · %2</source>
        <translation>Zuletzt %1 · %2</translation>
    </message>
</context>
<context>
    <name>coil::ImportForm</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Nothing in the file says which tiles are walls. Click them.</source>
        <translation>Die Datei sagt nicht, welche Kacheln Wände sind. Klicke sie an.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Das Level</translation>
    </message>
    <message>
        <source>Tiled&apos;s tiles</source>
        <translation>Tiled-Kacheln</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Click tiles to make them walls, or choose whole layers and types.</source>
        <translation>Klicke Kacheln an, um sie zu Wänden zu machen, oder wähle ganze Ebenen und Typen.</translation>
    </message>
    <message>
        <source>More walls</source>
        <translation>Weitere Wände</translation>
    </message>
    <message>
        <source>Separated by commas: a layer, a type, ID, FIRST-LAST or TILESET:ID.</source>
        <translation>Durch Kommas getrennt: eine Ebene, ein Typ, ID, ERSTE-LETZTE oder TILESET:ID.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing was ignored.</source>
        <translation>Nichts wurde ignoriert.</translation>
    </message>
    <message>
        <source>Ignored:</source>
        <translation>Ignoriert:</translation>
    </message>
    <message>
        <source>To make it playable:</source>
        <translation>Damit es spielbar ist:</translation>
    </message>
</context>
<context>
    <name>coil::Job</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
</context>
<context>
    <name>coil::KeyBindings</name>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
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
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>coil::Language</name>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>coil::LedModel</name>
    <message>
        <source>This level is a cube, so your matrix can only show its net. The same mode can be played on a generated map of %1×%2 that wraps round.</source>
        <translation>Dieses Level ist ein Würfel, deine Matrix kann also nur sein Netz zeigen. Derselbe Modus lässt sich auf einer erzeugten Karte von %1×%2 spielen, deren Ränder verbunden sind.</translation>
    </message>
    <message>
        <source>This level&apos;s faces are %1 cells wide and your cube&apos;s are %2 LEDs, so its picture must be resampled. The same mode can be played on a generated map with one cell for each LED.</source>
        <translation>Die Seiten dieses Levels sind %1 Felder breit, die deines Würfels %2 LEDs, also muss das Bild umgerechnet werden. Derselbe Modus lässt sich auf einer erzeugten Karte mit einem Feld je LED spielen.</translation>
    </message>
    <message>
        <source>The LEDs were disconnected. %1</source>
        <translation>Die LEDs wurden getrennt. %1</translation>
    </message>
</context>
<context>
    <name>coil::LedSource</name>
    <message>
        <source>The match</source>
        <translation>Die Partie</translation>
    </message>
    <message>
        <source>Dark until you start a match in Play</source>
        <translation>Dunkel, bis du unter Spielen eine Partie startest</translation>
    </message>
    <message>
        <source>The replay under the scrubber</source>
        <translation>Das geöffnete Replay</translation>
    </message>
    <message>
        <source>Dark until you open a replay</source>
        <translation>Dunkel, bis du ein Replay öffnest</translation>
    </message>
    <message>
        <source>The level in the editor</source>
        <translation>Das Level im Editor</translation>
    </message>
    <message>
        <source>Dark until you open the editor</source>
        <translation>Dunkel, bis du den Editor öffnest</translation>
    </message>
    <message>
        <source>Bots play %1</source>
        <translation>Bots spielen %1</translation>
    </message>
</context>
<context>
    <name>coil::LedStatus</name>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cube of %1×%2, %3 LEDs</source>
        <translation>Würfel mit %1×%2, %3 LEDs</translation>
    </message>
    <message>
        <source>Matrix of %1×%2, %3 LEDs</source>
        <translation>Matrix mit %1×%2, %3 LEDs</translation>
    </message>
</context>
<context>
    <name>coil::LevelCatalog</name>
    <message>
        <source>%1: only the first %2 levels are offered</source>
        <translation>%1: Nur die ersten %2 Levels werden angeboten</translation>
    </message>
    <message>
        <source>Other files that cannot be offered: %1</source>
        <translation>Weitere Dateien, die nicht angeboten werden können: %1</translation>
    </message>
</context>
<context>
    <name>coil::LevelDocument</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 mehr</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Ausgelassen:</translation>
    </message>
</context>
<context>
    <name>coil::LevelFiles</name>
    <message>
        <source>Saved. The level is now in Play.</source>
        <translation>Gespeichert. Du findest das Level jetzt unter Spielen.</translation>
    </message>
    <message>
        <source>Saved. Play offers only the levels in %1</source>
        <translation>Gespeichert. Unter Spielen stehen nur die Levels in %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>coil::LevelForm</name>
    <message>
        <source>Change the %1&apos;s %2</source>
        <translation>%1: %2 ändern</translation>
    </message>
    <message>
        <source>Switch the rule %1</source>
        <translation>Regel „%1“ umschalten</translation>
    </message>
</context>
<context>
    <name>coil::LiveChecks</name>
    <message>
        <source>The mode makes this map for each match. Painting replaces it with yours.</source>
        <translation>Der Modus erzeugt diese Karte für jede Partie neu. Wenn du malst, ersetzt deine sie.</translation>
    </message>
</context>
<context>
    <name>coil::LobbyModel</name>
    <message>
        <source>No team</source>
        <translation>Kein Team</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
</context>
<context>
    <name>coil::MomentModel</name>
    <message>
        <source>Looking for a way out…</source>
        <translation>Ausweg wird gesucht…</translation>
    </message>
    <message>
        <source>No way out can be looked for: %1</source>
        <translation>Die Suche nach einem Ausweg ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>No way out was found in the last %1 seconds</source>
        <translation>In den letzten %1 Sekunden fand sich kein Ausweg</translation>
    </message>
    <message>
        <source>going straight on</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>a right turn</source>
        <translation>rechts abbiegen</translation>
    </message>
    <message>
        <source>turning round</source>
        <translation>umkehren</translation>
    </message>
    <message>
        <source>a left turn</source>
        <translation>links abbiegen</translation>
    </message>
    <message>
        <source>at the last move</source>
        <translation>beim letzten Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n moves earlier</source>
        <translation>
            <numerusform>%n Zug früher</numerusform>
            <numerusform>%n Züge früher</numerusform>
        </translation>
    </message>
    <message>
        <source>The last chance: %1, %2</source>
        <translation>Die letzte Chance: %1, %2</translation>
    </message>
</context>
<context>
    <name>coil::NotesWriter</name>
    <message>
        <source>The change to a replay&apos;s notes could not be saved: %1</source>
        <translation>Die Änderung an den Notizen eines Replays ließ sich nicht speichern: %1</translation>
    </message>
</context>
<context>
    <name>coil::PadBindings</name>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Find me, Charge</source>
        <translation>Finden, Ansturm</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parieren</translation>
    </message>
    <message>
        <source>Charge, too</source>
        <translation>Auch Ansturm</translation>
    </message>
    <message>
        <source>Bot steers</source>
        <translation>Bot lenkt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Flat or 3D</source>
        <translation>Flach oder 3D</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links abbiegen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts abbiegen</translation>
    </message>
</context>
<context>
    <name>coil::PanelsForm</name>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
    <message>
        <source>They are numbered in the order of their wiring.</source>
        <translation>Sie sind in der Reihenfolge ihrer Verkabelung nummeriert.</translation>
    </message>
    <message>
        <source>Remove this panel</source>
        <translation>Dieses Panel entfernen</translation>
    </message>
    <message>
        <source>Add a panel after this one</source>
        <translation>Danach ein Panel einfügen</translation>
    </message>
    <message>
        <source>Panel %1 of %2</source>
        <translation>Panel %1 von %2</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>None: dark</source>
        <translation>Keine: dunkel</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>Die Matrix</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Serpentine</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Every second row runs backwards.</source>
        <translation>Jede zweite Reihe läuft rückwärts.</translation>
    </message>
    <message>
        <source>Colour order</source>
        <translation>Farbfolge</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Its own receiver, such as ddp://wled-2.local</source>
        <translation>Ein eigener Empfänger, etwa ddp://wled-2.local</translation>
    </message>
    <message>
        <source>the rig&apos;s</source>
        <translation>wie der Aufbau</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>For equal panels in a grid. Calibrate them afterwards.</source>
        <translation>Für gleiche Panels in einem Raster. Kalibriere sie danach.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Replace all panels</source>
        <translation>Alle Panels ersetzen</translation>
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
        <translation>Kein Handy kann mitspielen: %1</translation>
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
        <translation>Gegen deinen besten Lauf kannst du nicht antreten: %1</translation>
    </message>
    <message>
        <source>%1&apos;s pad was unplugged. Plug it in again to play on.</source>
        <translation>Der Controller von %1 wurde getrennt. Schließ ihn wieder an, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
</context>
<context>
    <name>coil::ReplayLibrary</name>
    <message>
        <source>Damaged: %1</source>
        <translation>Beschädigt: %1</translation>
    </message>
    <message>
        <source>Cube of %1</source>
        <translation>%1er-Würfel</translation>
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
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>The clean-up has stopped: %1</source>
        <translation>Das Aufräumen wurde gestoppt: %1</translation>
    </message>
    <message>
        <source>The replay could not be moved to the trash: %1</source>
        <translation>Das Replay ließ sich nicht in den Papierkorb verschieben: %1</translation>
    </message>
</context>
<context>
    <name>coil::ReplaysModel</name>
    <message>
        <source>This replay can be watched, but not taken over here: %1.</source>
        <translation>Dieses Replay kannst du ansehen, aber hier nicht übernehmen: %1.</translation>
    </message>
    <message>
        <source>%1 has no snake at this moment.</source>
        <translation>%1 hat in diesem Moment keine Schlange.</translation>
    </message>
    <message>
        <source>This replay&apos;s level cannot be edited: %1.</source>
        <translation>Das Level dieses Replays lässt sich nicht bearbeiten: %1.</translation>
    </message>
    <message>
        <source>Only a replay with one player can be raced.</source>
        <translation>Antreten kannst du nur gegen ein Replay mit einem Spieler.</translation>
    </message>
    <message>
        <source>This replay can be watched, but not raced: %1.</source>
        <translation>Dieses Replay kannst du ansehen, aber nicht dagegen antreten: %1.</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Zurück zum Replay</translation>
    </message>
</context>
<context>
    <name>coil::ResultsModel</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>%1 short of gold</source>
        <translation>Noch %1 bis Gold</translation>
    </message>
    <message>
        <source>%1 short of silver</source>
        <translation>Noch %1 bis Silber</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Keine Medaille</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>New medal: bronze!</source>
        <translation>Neue Medaille: Bronze!</translation>
    </message>
    <message>
        <source>New medal: silver!</source>
        <translation>Neue Medaille: Silber!</translation>
    </message>
    <message>
        <source>New medal: gold!</source>
        <translation>Neue Medaille: Gold!</translation>
    </message>
    <message>
        <source>Reach the goal for bronze</source>
        <translation>Erreiche das Ziel für Bronze</translation>
    </message>
    <message>
        <source>Score and win for bronze</source>
        <translation>Punkte und gewinne für Bronze</translation>
    </message>
    <message>
        <source>%1 short of bronze</source>
        <translation>Noch %1 bis Bronze</translation>
    </message>
    <message>
        <source>Play to the end for bronze</source>
        <translation>Spiel bis zum Ende für Bronze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>coil::RigForm</name>
    <message>
        <source>Your own cube</source>
        <translation>Dein eigener Würfel</translation>
    </message>
    <message>
        <source>Your own matrix</source>
        <translation>Deine eigene Matrix</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Choose the number and size of your panels, unless WLED or matrixserver tells them.</source>
        <translation>Wähle Zahl und Größe deiner Panels, sofern WLED oder matrixserver sie nicht melden.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Nothing is sent until you connect.</source>
        <translation>Gesendet wird erst, wenn du verbindest.</translation>
    </message>
    <message>
        <source>Kind of receiver</source>
        <translation>Art des Empfängers</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>A host, with a port and options if they are not the usual ones.</source>
        <translation>Ein Host, mit Port und Optionen, falls es nicht die üblichen sind.</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Knöpfe</translation>
    </message>
    <message>
        <source>Arcade buttons on GPIO lines, such as buttons://?left=19&amp;right=25</source>
        <translation>Arcade-Knöpfe an GPIO-Leitungen, etwa buttons://?left=19&amp;right=25</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Light and power</source>
        <translation>Licht und Strom</translation>
    </message>
</context>
<context>
    <name>coil::RulesForm</name>
    <message>
        <source>level name author description mode size resize surface</source>
        <translation>Level Name Autor Beschreibung Modus Größe ändern Fläche</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Only what would have an effect on this level is listed.</source>
        <translation>Aufgeführt ist nur, was in diesem Level etwas bewirken würde.</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Switching a rule on adds what the map needs for it.</source>
        <translation>Beim Einschalten einer Regel kommt dazu, was die Karte dafür braucht.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change the author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Change the description</source>
        <translation>Beschreibung ändern</translation>
    </message>
    <message>
        <source>Players read this before the match begins.</source>
        <translation>Das lesen die Spieler vor der Partie.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>Modus ändern</translation>
    </message>
    <message>
        <source>%1 of %2 × %3: resize…</source>
        <translation>%1, %2 × %3: ändern…</translation>
    </message>
    <message>
        <source>Define a new %1</source>
        <translation>%1 definieren</translation>
    </message>
    <message>
        <source>Switch this rule off</source>
        <translation>Diese Regel ausschalten</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 einstellen</translation>
    </message>
    <message>
        <source>Use the mode&apos;s value</source>
        <translation>Wert des Modus verwenden</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Remove this %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Also removed: %1 on the map of this %2</source>
        <translation>Außerdem von der Karte entfernt: %1 dieser Art (%2)</translation>
    </message>
</context>
<context>
    <name>coil::SavedStamps</name>
    <message>
        <source>%1 cannot be renamed: %2</source>
        <translation>%1 lässt sich nicht umbenennen: %2</translation>
    </message>
</context>
<context>
    <name>coil::ScreenSaver</name>
    <message>
        <source>A match or a replay is running</source>
        <translation>Eine Partie oder ein Replay läuft</translation>
    </message>
</context>
<context>
    <name>coil::Scrubber</name>
    <message>
        <source>The searches cannot be shown: %1.</source>
        <translation>Die Suchen lassen sich nicht zeigen: %1.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Only the intact part plays: %1</source>
        <translation>Nur der intakte Teil wird abgespielt: %1</translation>
    </message>
</context>
<context>
    <name>coil::SelectionModel</name>
    <message>
        <source>Erase the selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>coil::SettingsFile</name>
    <message>
        <source>%1:%2. Please mend that line. The other settings are in use.</source>
        <translation>%1:%2. Bitte korrigiere diese Zeile. Die übrigen Einstellungen gelten.</translation>
    </message>
    <message>
        <source>%1. The standard settings are used instead.</source>
        <translation>%1. Stattdessen gelten die Standardeinstellungen.</translation>
    </message>
    <message>
        <source>%1. Until that is mended, new settings last only until you quit.</source>
        <translation>%1. Bis das behoben ist, gelten neue Einstellungen nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>coil::Speaker</name>
    <message>
        <source>There is no music, because its instruments are missing: %1</source>
        <translation>Es gibt keine Musik, weil ihre Instrumente fehlen: %1</translation>
    </message>
    <message>
        <source>No sound device could be opened (%1). Check the system&apos;s sound settings.</source>
        <translation>Kein Audiogerät ließ sich öffnen (%1). Prüfe die Toneinstellungen des Systems.</translation>
    </message>
</context>
<context>
    <name>coil::StampPalette</name>
    <message>
        <source>Where the first food lies.</source>
        <translation>Wo das erste Futter liegt.</translation>
    </message>
    <message>
        <source>Press on its cell, and drag the way that it faces.</source>
        <translation>Drücke auf sein Feld und ziehe in seine Blickrichtung.</translation>
    </message>
    <message>
        <source>Drag from one end to the other, or click each.</source>
        <translation>Ziehe von einem Ende zum anderen, oder klicke beide an.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einweg</translation>
    </message>
    <message>
        <source>More things</source>
        <translation>Mehr Dinge</translation>
    </message>
    <message>
        <source>Each of these rules brings things to place.</source>
        <translation>Jede dieser Regeln bringt Dinge zum Platzieren mit.</translation>
    </message>
</context>
<context>
    <name>coil::StatisticsModel</name>
    <message>
        <source>Time alive</source>
        <translation>Lebenszeit</translation>
    </message>
    <message>
        <source>Greatest length</source>
        <translation>Größte Länge</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>Happen</translation>
    </message>
    <message>
        <source>Moves for meals</source>
        <translation>Weg zum Futter</translation>
    </message>
    <message>
        <source>%L1× shortest</source>
        <translation>%L1× kürzester</translation>
    </message>
    <message>
        <source>%L1 moves, where %L2 would have done had no body been in the way</source>
        <translation>%L1 Züge, wo ohne Körper im Weg %L2 gereicht hätten</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Knapp entkommen</translation>
    </message>
    <message>
        <source>Turns away from a wall, an edge or a body on the very next cell</source>
        <translation>Ausweichen vor einer Wand, einem Rand oder einem Körper auf dem nächsten Feld</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Besiegte</translation>
    </message>
    <message>
        <source>Snakes that died by running into this one</source>
        <translation>Schlangen, die starben, weil sie in diese liefen</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
</context>
<context>
    <name>coil::Story</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
</context>
<context>
    <name>coil::TimelineGraph</name>
    <message>
        <source>Score %L1</source>
        <translation>Punkte %L1</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Länge %L1</translation>
    </message>
    <message>
        <source>%L1 cells a second</source>
        <translation>%L1 Felder pro Sekunde</translation>
    </message>
</context>
<context>
    <name>coil::Toolbox</name>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Beide Spiegel</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Vierteldrehungen</translation>
    </message>
    <message>
        <source>Four sides</source>
        <translation>Vier Seiten</translation>
    </message>
    <message>
        <source>Six faces</source>
        <translation>Sechs Seiten</translation>
    </message>
</context>
<context>
    <name>coil::UserRig</name>
    <message>
        <source>The old rig is kept as %1.</source>
        <translation>Der alte Aufbau bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The rig could not be saved: %1</source>
        <translation>Der Aufbau ließ sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>Another program has changed %1. The LED panel now uses that rig.</source>
        <translation>Ein anderes Programm hat %1 geändert. Die LED-Seite nutzt jetzt diesen Aufbau.</translation>
    </message>
    <message>
        <source>%1. That file is not used until it is mended.</source>
        <translation>%1. Diese Datei wird erst wieder benutzt, wenn sie korrigiert ist.</translation>
    </message>
</context>
<context>
    <name>coil::ViewModel</name>
    <message>
        <source>Nothing is searching</source>
        <translation>Niemand sucht</translation>
    </message>
    <message>
        <source>All searches</source>
        <translation>Alle Suchen</translation>
    </message>
    <message>
        <source>Search %1 of %2</source>
        <translation>Suche %1 von %2</translation>
    </message>
    <message>
        <source>%1/%2: %3</source>
        <translation>%1/%2: %3</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>ruht</translation>
    </message>
    <message>
        <source>wandering</source>
        <translation>streift umher</translation>
    </message>
    <message>
        <source>chasing</source>
        <translation>jagt</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>sucht</translation>
    </message>
    <message>
        <source>howling</source>
        <translation>heult</translation>
    </message>
    <message>
        <source>returning</source>
        <translation>kehrt zurück</translation>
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
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The whole display</source>
        <translation>Die ganze Anzeige</translation>
    </message>
    <message>
        <source>Top left, running %1</source>
        <translation>Oben links, nach %1</translation>
    </message>
    <message>
        <source>Top right, running %1</source>
        <translation>Oben rechts, nach %1</translation>
    </message>
    <message>
        <source>Bottom left, running %1</source>
        <translation>Unten links, nach %1</translation>
    </message>
    <message>
        <source>Bottom right, running %1</source>
        <translation>Unten rechts, nach %1</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Two combs: %1, %2, %3</source>
        <translation>Zwei Kämme: %1, %2, %3</translation>
    </message>
    <message>
        <source>Solid: %1, %2, %3</source>
        <translation>Flächig: %1, %2, %3</translation>
    </message>
    <message>
        <source>Nothing lights up</source>
        <translation>Nichts leuchtet</translation>
    </message>
    <message>
        <source>It shows something else</source>
        <translation>Es zeigt etwas anderes</translation>
    </message>
    <message>
        <source>Which panel is lit?</source>
        <translation>Welches Panel leuchtet?</translation>
    </message>
    <message>
        <source>A short line starts in one corner of the panel. Which, and which way does it run?</source>
        <translation>In einer Ecke des Panels beginnt eine kurze Linie. In welcher, und wohin läuft sie?</translation>
    </message>
    <message>
        <source>What shape does it show, and in which colours from top to bottom?</source>
        <translation>Welche Form zeigt es, und in welchen Farben von oben nach unten?</translation>
    </message>
    <message>
        <source>What shape does it show, and in which colours from left to right?</source>
        <translation>Welche Form zeigt es, und in welchen Farben von links nach rechts?</translation>
    </message>
    <message>
        <source>A short red line starts in one corner of the panel, with a green one right beside it. Which corner, and which way do they run?</source>
        <translation>In einer Ecke des Panels beginnt eine kurze rote Linie, direkt daneben eine grüne. In welcher Ecke, und wohin laufen sie?</translation>
    </message>
    <message>
        <source>Choose one side as the front, and keep to it. Left and right are yours as you face it.</source>
        <translation>Wähle eine Seite als Vorderseite und bleib dabei. Links und rechts gelten von dir aus, wenn du davorstehst.</translation>
    </message>
    <message>
        <source>Look down on the top, with the edge that meets the front at the bottom of your view.</source>
        <translation>Schau von oben auf den Würfel, mit der Kante zur Vorderseite unten im Blick.</translation>
    </message>
    <message>
        <source>Tip the cube back to see its bottom, with the edge that meets the front at the top.</source>
        <translation>Kipp den Würfel nach hinten, um die Unterseite zu sehen, mit der Kante zur Vorderseite oben.</translation>
    </message>
    <message>
        <source>Look straight at this side, with the top of the cube upwards.</source>
        <translation>Schau gerade auf diese Seite, mit der Oberseite des Würfels nach oben.</translation>
    </message>
</context>
</TS>
