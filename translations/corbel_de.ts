<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Classes</name>
    <message>
        <source>Player start</source>
        <translation>Spielerstart</translation>
    </message>
    <message>
        <source>Where the player begins.</source>
        <translation>Wo der Spieler beginnt.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>A named place.</source>
        <translation>Ein benannter Ort.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>An unseen place. Link an actor to one, and that to the next, for a patrol; or link a teleporter to it.</source>
        <translation>Ein unsichtbarer Ort. Für eine Patrouille einen Akteur mit einem verknüpfen und diesen mit dem nächsten; oder einen Teleporter damit verknüpfen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Slides open when it is used, approached or triggered. It may need a key.</source>
        <translation>Gleitet auf, wenn sie benutzt oder ausgelöst wird oder sich jemand nähert. Sie kann einen Schlüssel verlangen.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet sich</translation>
    </message>
    <message>
        <source>Needs key</source>
        <translation>Braucht Schlüssel</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Gleitet nach</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Shuts after (0: never)</source>
        <translation>Schließt nach (0: nie)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>It opens from somewhere else.</source>
        <translation>Sie wird woanders geöffnet.</translation>
    </message>
    <message>
        <source>Locked. It needs the %1 key.</source>
        <translation>Verschlossen. Es fehlt der Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>A platform that carries what stands on it: up or down, or along a curve that it links to.</source>
        <translation>Eine Plattform, die trägt, was auf ihr steht: auf und ab oder entlang einer verknüpften Kurve.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Fährt</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Falls, rides lifts, and slides when it is walked into.</source>
        <translation>Fällt, fährt Aufzug und rutscht, wenn man dagegen läuft.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>A lever. Using it triggers what it links to.</source>
        <translation>Ein Hebel. Er löst aus, womit er verknüpft ist.</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Shooting it triggers what it links to.</source>
        <translation>Ein Treffer löst aus, womit sie verknüpft ist.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>An unseen volume. Entering it triggers what it links to.</source>
        <translation>Ein unsichtbarer Bereich. Wer ihn betritt, löst aus, womit er verknüpft ist.</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Ausgelöst durch</translation>
    </message>
    <message>
        <source>Also on leaving</source>
        <translation>Auch beim Verlassen</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Sends the player to what it links to, facing the way that does.</source>
        <translation>Schickt den Spieler zum verknüpften Objekt, mit dessen Blickrichtung.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahrenzone</translation>
    </message>
    <message>
        <source>Hurts every body that is in it. A link switches it off and on.</source>
        <translation>Verletzt jeden Körper darin. Eine Verknüpfung schaltet sie aus und ein.</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Schaden pro Sekunde</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>An unseen volume that ends the level, and may lead to another world in the same folder.</source>
        <translation>Ein unsichtbarer Bereich, der das Level beendet und zu einer anderen Welt im selben Ordner führen kann.</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Nächste Welt</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Unlocks the doors that name it.</source>
        <translation>Schließt die Türen auf, die ihn nennen.</translation>
    </message>
    <message>
        <source>Name of the key</source>
        <translation>Name des Schlüssels</translation>
    </message>
    <message>
        <source>You have the %1 key.</source>
        <translation>Sie haben den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Heals a player who needs it.</source>
        <translation>Heilt einen Spieler, der es braucht.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Akteur</translation>
    </message>
    <message>
        <source>Patrols the waypoints or the curve that it links to, and chases the player if hostile. Its death triggers its other links.</source>
        <translation>Patrouilliert auf den verknüpften Wegpunkten oder der Kurve und verfolgt den Spieler, wenn er feindlich ist. Sein Tod löst seine übrigen Verknüpfungen aus.</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Feindlich</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Sees</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Walks at</source>
        <translation>Geht mit</translation>
    </message>
    <message>
        <source>Chases at</source>
        <translation>Verfolgt mit</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Flies the view along the curve that it links to, looking ahead or at a linked marker. At the end it triggers its other links.</source>
        <translation>Fliegt die verknüpfte Kurve entlang und blickt voraus oder auf eine verknüpfte Markierung. Am Ende löst sie ihre übrigen Verknüpfungen aus.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Scenery: a model, or a box if it has only a size.</source>
        <translation>Kulisse: ein Modell oder, wenn nur eine Größe angegeben ist, ein Quader.</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Bei Benutzung</translation>
    </message>
    <message>
        <source>When approached</source>
        <translation>Bei Annäherung</translation>
    </message>
    <message>
        <source>By a link</source>
        <translation>Durch Verknüpfung</translation>
    </message>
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
        <source>When stood on</source>
        <translation>Beim Betreten</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Den Spieler</translation>
    </message>
    <message>
        <source>Any body</source>
        <translation>Jeden Körper</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>The player climbs it by going forward while looking up, or by walking against the wall behind it.</source>
        <translation>Der Spieler erklimmt sie, indem er mit dem Blick nach oben vorwärts geht oder gegen die Wand dahinter läuft.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Or slides by</source>
        <translation>Oder gleitet um</translation>
    </message>
    <message>
        <source>Opening triggers its links</source>
        <translation>Öffnen löst ihre Verknüpfungen aus</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is more than %2 pixels wide or high. Scale it down in an image editor.</source>
        <translation>„%1“ ist mehr als %2 Pixel breit oder hoch. Verkleinern Sie es in einem Bildbearbeitungsprogramm.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as an image: %2. Save it again as PNG.</source>
        <translation>„%1“ lässt sich nicht als Bild lesen: %2. Speichern Sie es erneut als PNG.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Interpolate keys</source>
        <translation>Keys interpolieren</translation>
    </message>
    <message>
        <source>It has %1 triangles, and the limit is %2. Simplify or split it in the program that made it.</source>
        <translation>Es hat %1 Dreiecke, erlaubt sind %2. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>It has %1 bones in %2 bindings, and the limits are %3 and %4. Simplify or split it in the program that made it.</source>
        <translation>Es hat %1 Knochen in %2 Bindungen, erlaubt sind %3 und %4. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>Its skeleton is damaged. Export it again from the program that made it.</source>
        <translation>Sein Skelett ist beschädigt. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Its mesh is damaged. Export it again from the program that made it.</source>
        <translation>Sein Netz ist beschädigt. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Its animation is damaged. Export it again from the program that made it.</source>
        <translation>Seine Animation ist beschädigt. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Runs BODY for each cell of AREA, or of the selection, with the cell in the two variables.</source>
        <translation>Führt BODY für jede Zelle von AREA oder der Auswahl aus, mit der Zelle in den beiden Variablen.</translation>
    </message>
    <message>
        <source>Describes the commands that start with WORDS, or lists their first words.</source>
        <translation>Beschreibt die Befehle, die mit WORDS beginnen, oder listet ihre ersten Wörter auf.</translation>
    </message>
    <message>
        <source>Prints a line. As in Tcl, -nonewline and stdout or stderr may come first.</source>
        <translation>Gibt eine Zeile aus. Wie in Tcl dürfen -nonewline und stdout oder stderr vorangehen.</translation>
    </message>
    <message>
        <source>%1 Usage: %2</source>
        <translation>%1 Aufruf: %2</translation>
    </message>
    <message>
        <source>This script is not allowed to use “%1”. Run it from the console, or with --allow-files.</source>
        <translation>Dieses Skript darf „%1“ nicht verwenden. Führen Sie es in der Konsole oder mit --allow-files aus.</translation>
    </message>
    <message>
        <source>After “%1” comes one of: %2.</source>
        <translation>Auf „%1“ folgt eines von: %2.</translation>
    </message>
    <message>
        <source>There is no command “%1”. “help” lists the commands.</source>
        <translation>Es gibt keinen Befehl „%1“. „help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Type help and one of: %1</source>
        <translation>Geben Sie help ein und eines von: %1</translation>
    </message>
    <message>
        <source>The script was stopped after its time limit of %1 s.</source>
        <translation>Das Skript wurde nach seinem Zeitlimit von %1 s angehalten.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Das Skript wurde angehalten.</translation>
    </message>
    <message>
        <source>Generated from the command registry. After each command stand the capability that it needs and its default key. [Scripting](scripting.md) explains the notation.</source>
        <translation>Aus der Befehlstabelle erzeugt. Hinter jedem Befehl stehen die nötige Berechtigung und seine Standardtaste. [Skripte](scripting.md) erklärt die Schreibweise.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>A brace, bracket or quote is never closed.</source>
        <translation>Eine Klammer oder ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A space is missing after a closing brace or quote.</source>
        <translation>Nach einer schließenden Klammer oder einem Anführungszeichen fehlt ein Leerzeichen.</translation>
    </message>
    <message>
        <source>A script can be at most %1 characters long. Split it into smaller ones.</source>
        <translation>Ein Skript darf höchstens %1 Zeichen lang sein. Teilen Sie es in kleinere auf.</translation>
    </message>
    <message>
        <source>A script can nest at most %1 brackets or braces.</source>
        <translation>Ein Skript darf höchstens %1 Klammern schachteln.</translation>
    </message>
    <message>
        <source>“%1” must be a list, not “%2”.</source>
        <translation>„%1“ muss eine Liste sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” takes whole numbers, not “%2”.</source>
        <translation>„%1“ nimmt ganze Zahlen, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” takes finite numbers, not “%2”.</source>
        <translation>„%1“ nimmt endliche Zahlen, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” takes three numbers.</source>
        <translation>„%1“ nimmt drei Zahlen.</translation>
    </message>
    <message>
        <source>A rectangle is four whole numbers: X Z W D.</source>
        <translation>Ein Rechteck sind vier ganze Zahlen: X Z W D.</translation>
    </message>
    <message>
        <source>A rectangle is at least one cell wide and deep.</source>
        <translation>Ein Rechteck ist mindestens eine Zelle breit und tief.</translation>
    </message>
    <message>
        <source>The rectangle %1 %2 %3 %4 leaves the grid. Move it, or resize the grid.</source>
        <translation>Das Rechteck %1 %2 %3 %4 ragt aus dem Raster. Verschieben Sie es oder ändern Sie die Größe des Rasters.</translation>
    </message>
    <message>
        <source>“%1” must be 0 or 1, not “%2”.</source>
        <translation>„%1“ muss 0 oder 1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>„%1“ braucht einen Wert.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>„%1“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>The mesh</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Under its middle</source>
        <translation>Unter der Mitte</translation>
    </message>
    <message>
        <source>In its middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Bei Benutzung</translation>
    </message>
    <message>
        <source>When approached</source>
        <translation>Bei Annäherung</translation>
    </message>
    <message>
        <source>By a link</source>
        <translation>Durch Verknüpfung</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Rainy glass</source>
        <translation>Regenglas</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Etwas</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>B-spline</source>
        <translation>B-Spline</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Closed curve</source>
        <translation>Geschlossene Kurve</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Gebacken</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Balkon</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>The face pointed at</source>
        <translation>Die Fläche unter dem Zeiger</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Endgültig</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Groin vault</source>
        <translation>Kreuzgewölbe</translation>
    </message>
    <message>
        <source>Octagonal</source>
        <translation>Achteckig</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Segmental</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Strahler</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Barrel vault</source>
        <translation>Tonnengewölbe</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>West–east (X)</source>
        <translation>West–Ost (X)</translation>
    </message>
    <message>
        <source>North–south (Z)</source>
        <translation>Nord–Süd (Z)</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value.</source>
        <translation>„%1“ hat die falsche Art von Wert.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”.</source>
        <translation>„%1“ muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>A material needs a name.</source>
        <translation>Ein Material braucht einen Namen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>A file name is missing. Try --help.</source>
        <translation>Ein Dateiname fehlt. Siehe --help.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Try --help.</source>
        <translation>„%1“ ist ein Argument zu viel. Siehe --help.</translation>
    </message>
    <message>
        <source>“%1” is not a size: give two whole numbers from 1 to %2, such as 64x48.</source>
        <translation>„%1“ ist keine Größe: Geben Sie zwei ganze Zahlen von 1 bis %2 an, etwa 64x48.</translation>
    </message>
    <message>
        <source>A paint must be an object.</source>
        <translation>Ein Anstrich muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>Its runs do not add up to the width of the grid.</source>
        <translation>Ihre Abschnitte ergeben nicht die Breite des Rasters.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is missing.</source>
        <translation>Eine ganze Zahl von %1 bis %2 fehlt.</translation>
    </message>
    <message>
        <source>A list of at most %1 finishes is missing.</source>
        <translation>Eine Liste von höchstens %1 Oberflächen fehlt.</translation>
    </message>
    <message>
        <source>There is no paint “%1”.</source>
        <translation>Es gibt keinen Anstrich „%1“.</translation>
    </message>
    <message>
        <source>A diagonal must be “main” or “cross”.</source>
        <translation>Eine Diagonale muss „main“ oder „cross“ sein.</translation>
    </message>
    <message>
        <source>A cell can hold at most %1 slabs.</source>
        <translation>Eine Zelle fasst höchstens %1 Platten.</translation>
    </message>
    <message>
        <source>Paint “%1”: %2</source>
        <translation>Anstrich „%1“: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Reihe %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be opened: %2. Check the path, and that you may use it.</source>
        <translation>„%1“ lässt sich nicht öffnen: %2. Prüfen Sie den Pfad und Ihre Zugriffsrechte.</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MB. Split it into smaller ones.</source>
        <translation>„%1“ ist größer als die Grenze von %2 MB. Teilen Sie es in kleinere auf.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2. Check the path, and that you may use it.</source>
        <translation>„%1“ lässt sich nicht lesen: %2. Prüfen Sie den Pfad und Ihre Zugriffsrechte.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2. Check that the disk has room, and that you may write there.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>“%1” is not in the level&apos;s own folder. Copy it there first.</source>
        <translation>„%1“ liegt nicht im Ordner des Levels. Kopieren Sie es zuerst dorthin.</translation>
    </message>
    <message>
        <source>“%1” is damaged or cut short. Restore it from a backup, or make it again.</source>
        <translation>„%1“ ist beschädigt oder unvollständig. Stellen Sie die Datei aus einer Sicherung wieder her, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel lightmap.</source>
        <translation>„%1“ ist keine Corbel-Lightmap.</translation>
    </message>
    <message>
        <source>%1 The draft light stands in.</source>
        <translation>%1 Stattdessen gilt das Entwurfslicht.</translation>
    </message>
    <message>
        <source>The level&apos;s light is not fully baked.</source>
        <translation>Das Licht des Levels ist nicht fertig gebacken.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel model. Import it first.</source>
        <translation>„%1“ ist kein Corbel-Modell. Importieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>The model “%1” is missing. Put its file back, or choose another.</source>
        <translation>Das Modell „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>It is not an object.</source>
        <translation>Er ist kein Objekt.</translation>
    </message>
    <message>
        <source>Entry %1 of “%2”: %3</source>
        <translation>Eintrag %1 von „%2“: %3</translation>
    </message>
    <message>
        <source>Its id is missing or used twice.</source>
        <translation>Seine ID fehlt oder ist doppelt vergeben.</translation>
    </message>
    <message>
        <source>Its area leaves the grid. Move it, or resize the grid.</source>
        <translation>Sein Bereich ragt aus dem Raster. Verschieben Sie es oder ändern Sie die Größe des Rasters.</translation>
    </message>
    <message>
        <source>“%1” is out of range.</source>
        <translation>„%1“ liegt außerhalb des Wertebereichs.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1.5.</source>
        <translation>„%1“ ist keine Zahl wie 1.5.</translation>
    </message>
    <message>
        <source>A point is three numbers, not %1.</source>
        <translation>Ein Punkt sind drei Zahlen, nicht %1.</translation>
    </message>
    <message>
        <source>After the basis come the points in a row and the rows, such as 4 7.</source>
        <translation>Auf die Basis folgen die Punkte je Reihe und die Reihen, etwa 4 7.</translation>
    </message>
    <message>
        <source>This is a patch, not a curve.</source>
        <translation>Das ist ein Patch, keine Kurve.</translation>
    </message>
    <message>
        <source>This is a curve, not a patch.</source>
        <translation>Das ist eine Kurve, kein Patch.</translation>
    </message>
    <message>
        <source>There are too few points: %1, where at least %2 are needed.</source>
        <translation>Zu wenige Punkte: %1, nötig sind mindestens %2.</translation>
    </message>
    <message>
        <source>%1 points do not make a square. Start the file with a line such as “bezier 4 7”.</source>
        <translation>%1 Punkte ergeben kein Quadrat. Beginnen Sie die Datei mit einer Zeile wie „bezier 4 7“.</translation>
    </message>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>„%1“, Zeile %2: %3</translation>
    </message>
    <message>
        <source>There are more than %1 points.</source>
        <translation>Es sind mehr als %1 Punkte.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel prefab, or it is damaged. Check that it is the right file.</source>
        <translation>„%1“ ist kein Corbel-Fertigteil oder ist beschädigt. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Corbel. Update Corbel to open it.</source>
        <translation>„%1“ wurde von einem neueren Corbel gespeichert. Aktualisieren Sie Corbel, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>“script” must be a list of lines.</source>
        <translation>„script“ muss eine Liste von Zeilen sein.</translation>
    </message>
    <message>
        <source>A grid must be from 1 to %1 cells each way.</source>
        <translation>Ein Raster muss in jeder Richtung 1 bis %1 Zellen haben.</translation>
    </message>
    <message>
        <source>It has %1 rows for a grid of %2.</source>
        <translation>Sie hat %1 Reihen für ein Raster mit %2.</translation>
    </message>
    <message>
        <source>“%1” is empty. Restore it from a backup, or make it again.</source>
        <translation>„%1“ ist leer. Stellen Sie die Datei aus einer Sicherung wieder her, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel world. Check that it is the right file.</source>
        <translation>„%1“ ist keine Corbel-Welt. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>“%1” is cut short: it ends in the middle of the world. Restore it from a backup, or make it again.</source>
        <translation>„%1“ ist unvollständig: Die Datei endet mitten in der Welt. Stellen Sie die Datei aus einer Sicherung wieder her, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>“%1” is damaged at line %2: %3. Restore it from a backup, or make it again.</source>
        <translation>„%1“ ist in Zeile %2 beschädigt: %3. Stellen Sie die Datei aus einer Sicherung wieder her, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Corbel: it has format version %2, and this one reads up to %3. Update Corbel to open it.</source>
        <translation>„%1“ wurde von einem neueren Corbel gespeichert: Die Formatversion ist %2, dieses liest bis %3. Aktualisieren Sie Corbel, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>“%1” is damaged. %2</source>
        <translation>„%1“ ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The world “%1” is missing. Put its file back, or choose another.</source>
        <translation>Die Welt „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>“%1” is none of %2.</source>
        <translation>„%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a property. Choose another name.</source>
        <translation>Eine Eigenschaft kann nicht „%1“ heißen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A class can have at most %1 properties.</source>
        <translation>Eine Klasse kann höchstens %1 Eigenschaften haben.</translation>
    </message>
    <message>
        <source>A declaration is read, not run, so it cannot use $ or [ ] outside braces.</source>
        <translation>Eine Deklaration wird gelesen, nicht ausgeführt, und darf daher $ und [ ] nur in geschweiften Klammern verwenden.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>There is no class “%1”. “class list” names those that there are.</source>
        <translation>Es gibt keine Klasse „%1“. „class list“ nennt die vorhandenen.</translation>
    </message>
    <message>
        <source>A level can have at most %1 classes.</source>
        <translation>Ein Level kann höchstens %1 Klassen haben.</translation>
    </message>
    <message>
        <source>“extends” must come first.</source>
        <translation>„extends“ muss zuerst stehen.</translation>
    </message>
    <message>
        <source>Level script</source>
        <translation>Levelskript</translation>
    </message>
    <message>
        <source>It has no room to stand, so it will not move.</source>
        <translation>Es hat keinen Platz zum Stehen und bewegt sich daher nicht.</translation>
    </message>
    <message>
        <source>A world can hold at most %1 objects of a kind. Remove or replace some.</source>
        <translation>Eine Welt fasst höchstens %1 Objekte einer Art. Entfernen oder ersetzen Sie einige.</translation>
    </message>
    <message>
        <source>The player&apos;s health, out of 100.</source>
        <translation>Die Gesundheit des Spielers, von 100.</translation>
    </message>
    <message>
        <source>Gives a living player health, and returns how much it took.</source>
        <translation>Heilt einen lebenden Spieler und liefert, wie viel er aufnahm.</translation>
    </message>
    <message>
        <source>Gives the player a key.</source>
        <translation>Gibt dem Spieler einen Schlüssel.</translation>
    </message>
    <message>
        <source>Whether the player has a key.</source>
        <translation>Ob der Spieler einen Schlüssel hat.</translation>
    </message>
    <message>
        <source>Sets where the player comes back after dying.</source>
        <translation>Legt fest, wo der Spieler nach dem Tod wiederkehrt.</translation>
    </message>
    <message>
        <source>Lets the player fly through everything, or ends that.</source>
        <translation>Lässt den Spieler durch alles fliegen oder beendet das.</translation>
    </message>
    <message>
        <source>Shows the player a line of text. WORD takes the place of a %1 in it.</source>
        <translation>Zeigt dem Spieler eine Textzeile. WORD ersetzt darin ein %1.</translation>
    </message>
    <message>
        <source>Seconds since the level began.</source>
        <translation>Sekunden seit Beginn des Levels.</translation>
    </message>
    <message>
        <source>The ids of the things with this name, of this class, or both.</source>
        <translation>Die IDs der Dinge mit diesem Namen, dieser Klasse oder beidem.</translation>
    </message>
    <message>
        <source>Adds a thing and returns its id.</source>
        <translation>Fügt ein Ding hinzu und liefert seine ID.</translation>
    </message>
    <message>
        <source>Ends the level, and goes on to another world in its folder if one is named.</source>
        <translation>Beendet das Level und wechselt in eine andere Welt seines Ordners, wenn eine genannt ist.</translation>
    </message>
    <message>
        <source>%1 (entity %2): %3</source>
        <translation>%1 (Entität %2): %3</translation>
    </message>
    <message>
        <source>The class “%1” has no property “%2”. “class get” lists its properties.</source>
        <translation>Die Klasse „%1“ hat keine Eigenschaft „%2“. „class get“ listet ihre Eigenschaften auf.</translation>
    </message>
    <message>
        <source>It is set off again and again within one step. Look for links or handlers that trigger each other.</source>
        <translation>Er wird in einem Schritt immer wieder ausgelöst. Suchen Sie nach Verknüpfungen oder Handlern, die einander auslösen.</translation>
    </message>
    <message>
        <source>It ran too long.</source>
        <translation>Er lief zu lange.</translation>
    </message>
    <message>
        <source>Its “%1” handler is switched off. %2</source>
        <translation>Der Handler „%1“ ist abgeschaltet. %2</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Gesundheit %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Level geschafft</translation>
    </message>
    <message>
        <source>Time: %1  ·  Deaths: %2</source>
        <translation>Zeit: %1  ·  Tode: %2</translation>
    </message>
    <message>
        <source>In the player, this leads to “%1”.</source>
        <translation>Im Player geht es weiter zu „%1“.</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Sie sind gestorben</translation>
    </message>
    <message>
        <source>Back to the last checkpoint…</source>
        <translation>Zurück zum letzten Kontrollpunkt…</translation>
    </message>
    <message>
        <source>%1: skip</source>
        <translation>%1: überspringen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Noclip</source>
        <translation>Noclip</translation>
    </message>
    <message>
        <source>A dict of a light&apos;s properties.</source>
        <translation>Ein Dict der Eigenschaften eines Lichts.</translation>
    </message>
    <message>
        <source>Switches the player&apos;s torch on, off, or over.</source>
        <translation>Schaltet die Taschenlampe des Spielers ein, aus oder um.</translation>
    </message>
    <message>
        <source>Looks from a thing, towards another or the way that it faces, while the player stands still. With no id, or at the use, fire or jump key, it is the player&apos;s view again.</source>
        <translation>Blickt von einem Ding auf ein anderes oder in dessen Richtung, während der Spieler stillsteht. Ohne ID oder mit der Taste für Benutzen, Feuern oder Springen gilt wieder die Sicht des Spielers.</translation>
    </message>
    <message>
        <source>A duration cannot be negative.</source>
        <translation>Eine Dauer kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>“from” must be the first line.</source>
        <translation>„from“ muss die erste Zeile sein.</translation>
    </message>
    <message>
        <source>A replay can last at most %1 seconds.</source>
        <translation>Eine Aufzeichnung darf höchstens %1 Sekunden dauern.</translation>
    </message>
    <message>
        <source>“%1” is not a camera: give five numbers, x,y,z,yaw,pitch.</source>
        <translation>„%1“ ist keine Kamera: Geben Sie fünf Zahlen an, x,y,z,yaw,pitch.</translation>
    </message>
    <message>
        <source>There is no thing with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Es gibt kein Ding mit der ID %1. Prüfen Sie die ID und ob es gelöscht wurde.</translation>
    </message>
    <message>
        <source>There is no room to stand there. Choose another place.</source>
        <translation>Dort ist kein Platz zum Stehen. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>One of a thing&apos;s facts, or a dict of them all.</source>
        <translation>Eine Angabe zu einem Ding oder ein Dict mit allen.</translation>
    </message>
    <message>
        <source>Whether it is of this class, or of one that extends it.</source>
        <translation>Ob es zu dieser Klasse gehört oder zu einer, die sie erweitert.</translation>
    </message>
    <message>
        <source>Reads one of its properties or state variables, after setting it if a value is given.</source>
        <translation>Liest eine seiner Eigenschaften oder Zustandsvariablen und setzt sie vorher, wenn ein Wert angegeben ist.</translation>
    </message>
    <message>
        <source>The things that it links to and that are still there, or only those of a class.</source>
        <translation>Die noch vorhandenen Dinge, mit denen es verknüpft ist, oder nur die einer Klasse.</translation>
    </message>
    <message>
        <source>The bodies that touch it. It must have a touch or a leave handler.</source>
        <translation>Die Körper, die es berühren. Es braucht einen Handler für touch oder leave.</translation>
    </message>
    <message>
        <source>Metres between the feet of two things.</source>
        <translation>Meter zwischen den Füßen zweier Dinge.</translation>
    </message>
    <message>
        <source>Whether the other is in range, within an angle around its heading, and not hidden. Nobody sees a dead or a flying player.</source>
        <translation>Ob das andere in Reichweite, innerhalb eines Winkels um die Blickrichtung und unverdeckt ist. Einen toten oder fliegenden Spieler sieht niemand.</translation>
    </message>
    <message>
        <source>Only an actor can be sent walking.</source>
        <translation>Nur ein Akteur kann losgeschickt werden.</translation>
    </message>
    <message>
        <source>There is no curve with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Es gibt keine Kurve mit der ID %1. Prüfen Sie die ID und ob es gelöscht wurde.</translation>
    </message>
    <message>
        <source>Whether a curve is closed.</source>
        <translation>Ob eine Kurve geschlossen ist.</translation>
    </message>
    <message>
        <source>The first curve that it links to, or nothing.</source>
        <translation>Die erste Kurve, mit der es verknüpft ist, oder nichts.</translation>
    </message>
    <message>
        <source>Slides it, or walks an actor, along a curve at even speed, with an arrival at the end. -from and -to are shares of the length. With -anchor, the curve is taken to start at that point.</source>
        <translation>Lässt es gleichmäßig eine Kurve entlanggleiten oder einen Akteur entlanggehen, mit einer Ankunft am Ende. -from und -to sind Anteile der Länge. Mit -anchor beginnt die Kurve an diesem Punkt.</translation>
    </message>
    <message>
        <source>Slides it to a point, with an arrival there. While a body has no room to give way it waits, and is blocked.</source>
        <translation>Lässt es zu einem Punkt gleiten, mit einer Ankunft dort. Solange ein Körper nicht ausweichen kann, wartet es und ist blockiert.</translation>
    </message>
    <message>
        <source>A body cannot slide. Use thing walk or thing set.</source>
        <translation>Ein Körper kann nicht gleiten. Verwenden Sie thing walk oder thing set.</translation>
    </message>
    <message>
        <source>Has a walker find its way to another thing and follow it, until an arrival. If there is no way, it is blocked.</source>
        <translation>Lässt einen Läufer den Weg zu einem anderen Ding finden und ihm bis zur Ankunft folgen. Gibt es keinen Weg, ist er blockiert.</translation>
    </message>
    <message>
        <source>Ends its slide or its walk, with no event.</source>
        <translation>Beendet sein Gleiten oder Gehen, ohne Ereignis.</translation>
    </message>
    <message>
        <source>Turns it towards another thing.</source>
        <translation>Dreht es zu einem anderen Ding.</translation>
    </message>
    <message>
        <source>Sends it a timer event, with the name as its detail. A timer of that name starts over, and a negative time cancels it.</source>
        <translation>Sendet ihm ein timer-Ereignis mit dem Namen als Detail. Ein Timer dieses Namens beginnt von vorn, eine negative Zeit bricht ihn ab.</translation>
    </message>
    <message>
        <source>Sends it an event, which it gets once the present handler is done.</source>
        <translation>Sendet ihm ein Ereignis, das es nach dem laufenden Handler erhält.</translation>
    </message>
    <message>
        <source>Sends it a hit event with the damage as its detail. The player also loses that much health.</source>
        <translation>Sendet ihm ein hit-Ereignis mit dem Schaden als Detail. Der Spieler verliert auch so viel Gesundheit.</translation>
    </message>
    <message>
        <source>Changes it at once. Actors plan no way through what is barred; it is touched from as far as its reach; spin is in degrees a second; the prompt says what using it does.</source>
        <translation>Ändert es sofort. Akteure planen keinen Weg durch Versperrtes (barred); berührt wird es bis zu seiner Reichweite (reach); spin ist in Grad pro Sekunde; prompt sagt, was Benutzen bewirkt.</translation>
    </message>
    <message>
        <source>Takes it out of the game at the end of this step.</source>
        <translation>Nimmt es am Ende dieses Schritts aus dem Spiel.</translation>
    </message>
    <message>
        <source>The player cannot be removed.</source>
        <translation>Der Spieler kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>There is no place in this world with room for the player to stand. Make a room that is taller and wider than the player.</source>
        <translation>In dieser Welt hat der Spieler nirgends Platz zum Stehen. Bauen Sie einen Raum, der höher und breiter als der Spieler ist.</translation>
    </message>
    <message>
        <source>Corbel needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver; Mesa&apos;s software driver is enough.</source>
        <translation>Corbel braucht OpenGL 3.3, das diese Anzeige nicht bietet. Installieren oder aktualisieren Sie den Grafiktreiber; Mesas Softwaretreiber genügt.</translation>
    </message>
    <message>
        <source>Corbel cannot open a window: there is no display.</source>
        <translation>Corbel kann kein Fenster öffnen: Es gibt keine Anzeige.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1 x %2 pixels.</source>
        <translation>Der Grafiktreiber kann kein Bild mit %1 x %2 Pixeln zeichnen.</translation>
    </message>
    <message>
        <source>Corbel needs OpenGL 3.3, which this graphics driver does not offer. Install or update the driver.</source>
        <translation>Corbel braucht OpenGL 3.3, das dieser Grafiktreiber nicht bietet. Installieren oder aktualisieren Sie den Treiber.</translation>
    </message>
    <message>
        <source>The shader “%1” does not compile. %2</source>
        <translation>Der Shader „%1“ lässt sich nicht übersetzen. %2</translation>
    </message>
    <message>
        <source>The shader “%1” includes itself.</source>
        <translation>Der Shader „%1“ bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>The shader “%1” is missing from “%2”. Install Corbel again.</source>
        <translation>Der Shader „%1“ fehlt in „%2“. Installieren Sie Corbel neu.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Colour image</source>
        <translation>Farbbild</translation>
    </message>
    <message>
        <source>Cut out by alpha</source>
        <translation>Nach Alpha ausstanzen</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normal-Map</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Höhen-Map</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Specular map</source>
        <translation>Glanz-Map</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Glanzlicht</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glätte</translation>
    </message>
    <message>
        <source>Glow map</source>
        <translation>Leucht-Map</translation>
    </message>
    <message>
        <source>Detail map</source>
        <translation>Detail-Map</translation>
    </message>
    <message>
        <source>Detail repeats</source>
        <translation>Detailwiederholungen</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Brechungsindex</translation>
    </message>
    <message>
        <source>Blurriness map</source>
        <translation>Unschärfe-Map</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Brechung</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>Halos of lights</source>
        <translation>Lichthöfe</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Schimmer</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projiziert</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Flackern</translation>
    </message>
    <message>
        <source>Travels along</source>
        <translation>Fährt entlang</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Clip</source>
        <comment>of an animation</comment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>Im Spiel unsichtbar</translation>
    </message>
    <message>
        <source>Baked shadow</source>
        <translation>Gebackener Schatten</translation>
    </message>
    <message>
        <source>Links to</source>
        <translation>Verknüpft mit</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Stichhöhe</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Himmelslicht</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Sonnenfarbe</translation>
    </message>
    <message>
        <source>Sun strength</source>
        <translation>Sonnenstärke</translation>
    </message>
    <message>
        <source>Sun yaw</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Sun pitch</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>Texels a metre</source>
        <translation>Texel pro Meter</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Reflexionen</translation>
    </message>
    <message>
        <source>Player height</source>
        <translation>Spielergröße</translation>
    </message>
    <message>
        <source>Player width</source>
        <translation>Spielerbreite</translation>
    </message>
    <message>
        <source>Player speed</source>
        <translation>Spielertempo</translation>
    </message>
    <message>
        <source>Tallest step</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Steilster Hang</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Keep joins smooth</source>
        <translation>Übergänge glatt halten</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>Unterteilung</translation>
    </message>
    <message>
        <source>Swept into</source>
        <translation>Ausgezogen zu</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Texture scale</source>
        <translation>Texturmaßstab</translation>
    </message>
    <message>
        <source>%1 points do not fit a closed Bezier curve, which takes 3, 6, 9 and so on.</source>
        <translation>%1 Punkte passen nicht zu einer geschlossenen Bézierkurve, die 3, 6, 9 usw. braucht.</translation>
    </message>
    <message>
        <source>%1 points do not fit the Bezier basis, which takes 4, 7, 10 and so on.</source>
        <translation>%1 Punkte passen nicht zur Bézierbasis, die 4, 7, 10 usw. braucht.</translation>
    </message>
    <message>
        <source>%1 points do not make rows of %2.</source>
        <translation>%1 Punkte ergeben keine Reihen zu je %2.</translation>
    </message>
    <message>
        <source>A curve can have %1 points, and a patch %2 each way.</source>
        <translation>Eine Kurve darf %1 Punkte haben, ein Patch %2 in jeder Richtung.</translation>
    </message>
    <message>
        <source>Only a curve can be closed. A patch closes where its points coincide.</source>
        <translation>Nur eine Kurve lässt sich schließen. Ein Patch schließt sich, wo seine Punkte zusammenfallen.</translation>
    </message>
    <message>
        <source>A world can name at most %1 materials. Remove or replace some.</source>
        <translation>Eine Welt kann höchstens %1 Materialien nennen. Entfernen oder ersetzen Sie einige.</translation>
    </message>
    <message>
        <source>A normal cannot be zero.</source>
        <translation>Eine Normale kann nicht null sein.</translation>
    </message>
    <message>
        <source>There is no surface at that point that faces that way. “ray cast” finds one.</source>
        <translation>An diesem Punkt zeigt keine Fläche in diese Richtung. „ray cast“ findet eine.</translation>
    </message>
    <message>
        <source>Draft Light</source>
        <translation>Entwurfslicht</translation>
    </message>
    <message>
        <source>Preview Light</source>
        <translation>Vorschaulicht</translation>
    </message>
    <message>
        <source>Final Light</source>
        <translation>Endgültiges Licht</translation>
    </message>
    <message>
        <source>Shows direct light at one lumel a cell, and bakes nothing.</source>
        <translation>Zeigt direktes Licht mit einem Lumel je Zelle und backt nichts.</translation>
    </message>
    <message>
        <source>Bakes with a quarter of the samples, and follows every edit.</source>
        <translation>Backt mit einem Viertel der Samples und folgt jeder Änderung.</translation>
    </message>
    <message>
        <source>Bakes with all the samples, and follows every edit.</source>
        <translation>Backt mit allen Samples und folgt jeder Änderung.</translation>
    </message>
    <message>
        <source>Rebake All</source>
        <translation>Alles neu backen</translation>
    </message>
    <message>
        <source>Bakes the whole level again, in the background.</source>
        <translation>Backt das ganze Level im Hintergrund neu.</translation>
    </message>
    <message>
        <source>Rebake Selection</source>
        <translation>Auswahl neu backen</translation>
    </message>
    <message>
        <source>Bakes the selected cells again, and what their light falls on.</source>
        <translation>Backt die ausgewählten Zellen neu und alles, worauf ihr Licht fällt.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
    <message>
        <source>Cancel Bake</source>
        <translation>Backen abbrechen</translation>
    </message>
    <message>
        <source>Stops baking until the next edit. What is baked so far stays.</source>
        <translation>Hält das Backen bis zur nächsten Änderung an. Was gebacken ist, bleibt.</translation>
    </message>
    <message>
        <source>Bakes whatever is not baked yet, and returns when that is done.</source>
        <translation>Backt, was noch fehlt, und kehrt danach zurück.</translation>
    </message>
    <message>
        <source>A dict of the state (draft, baking, stale, fresh or refused), the quality, the share that is done, and the number of texels.</source>
        <translation>Ein Dict mit Zustand (draft, baking, stale, fresh oder refused), Qualität, fertigem Anteil und Zahl der Texel.</translation>
    </message>
    <message>
        <source>The light at a point of the surface with that normal, before material colour and exposure. Where nothing is baked it is the draft&apos;s.</source>
        <translation>Das Licht an einem Punkt der Fläche mit dieser Normale, vor Materialfarbe und Belichtung. Wo nichts gebacken ist, das des Entwurfs.</translation>
    </message>
    <message>
        <source>At %1 texels a metre the bake needs %2 of memory, and may take at most %3. Lower the density or the samples.</source>
        <translation>Bei %1 Texeln pro Meter braucht das Backen %2 Speicher und darf höchstens %3 belegen. Verringern Sie die Dichte oder die Samples.</translation>
    </message>
    <message>
        <source>At %1 texels a metre the bake needs %2 of memory, and has more texels in 16 x 16 cells than one texture holds. Lower the density.</source>
        <translation>Bei %1 Texeln pro Meter braucht das Backen %2 Speicher und hat in 16 x 16 Zellen mehr Texel, als eine Textur fasst. Verringern Sie die Dichte.</translation>
    </message>
    <message>
        <source>This level is large, so it starts in the draft light. The Light menu bakes it.</source>
        <translation>Dieses Level ist groß und startet daher im Entwurfslicht. Das Menü Licht backt es.</translation>
    </message>
    <message>
        <source>The bake has not finished. “bake wait” goes on with it.</source>
        <translation>Das Backen ist nicht fertig. „bake wait“ setzt die Berechnung fort.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Baking: %1%</source>
        <translation>Backen: %1 %</translation>
    </message>
    <message>
        <source>“%1” cannot be baked. %2</source>
        <translation>„%1“ lässt sich nicht backen. %2</translation>
    </message>
    <message>
        <source>%1: %2 texels in %3 s</source>
        <translation>%1: %2 Texel in %3 s</translation>
    </message>
    <message>
        <source>draft, preview or final. The default is final.</source>
        <translation>draft, preview oder final. Standard ist final.</translation>
    </message>
    <message>
        <source>How often light bounces. The default is the world&apos;s setting, at first 3.</source>
        <translation>Wie oft Licht zurückgeworfen wird. Standard ist die Einstellung der Welt, anfangs 3.</translation>
    </message>
    <message>
        <source>The default is the world&apos;s setting, at first 8.</source>
        <translation>Standard ist die Einstellung der Welt, anfangs 8.</translation>
    </message>
    <message>
        <source>Rays that gather bounced light. The default is the world&apos;s setting, at first 256.</source>
        <translation>Strahlen, die indirektes Licht sammeln. Standard ist die Einstellung der Welt, anfangs 256.</translation>
    </message>
    <message>
        <source>The same seed gives the same bytes.</source>
        <translation>Derselbe Startwert ergibt dieselben Bytes.</translation>
    </message>
    <message>
        <source>The default is one for each core.</source>
        <translation>Standard ist einer je Kern.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: Fehler: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: keine Probleme</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>The folder to fill.</source>
        <translation>Der Zielordner.</translation>
    </message>
    <message>
        <source>Also take files from outside the level&apos;s folder.</source>
        <translation>Auch Dateien außerhalb des Levelordners mitnehmen.</translation>
    </message>
    <message>
        <source>Name the folder to fill with -o DIR.</source>
        <translation>Geben Sie den Zielordner mit -o DIR an.</translation>
    </message>
    <message>
        <source>The .cmodel or .corbel file to write. A model that is there keeps its edits.</source>
        <translation>Die zu schreibende .cmodel- oder .corbel-Datei. Ein vorhandenes Modell behält seine Änderungen.</translation>
    </message>
    <message>
        <source>Make it this many times as large.</source>
        <translation>Um diesen Faktor vergrößern.</translation>
    </message>
    <message>
        <source>The axis that is up in the source: file, x-up, y-up or z-up.</source>
        <translation>Die Hochachse der Quelle: file, x-up, y-up oder z-up.</translation>
    </message>
    <message>
        <source>Turn it about the up axis.</source>
        <translation>Um die Hochachse drehen.</translation>
    </message>
    <message>
        <source>file, feet or centre.</source>
        <translation>file, feet oder centre.</translation>
    </message>
    <message>
        <source>Look for its textures here too. For a map, the game&apos;s folder.</source>
        <translation>Texturen auch hier suchen. Bei einer Karte der Ordner des Spiels.</translation>
    </message>
    <message>
        <source>Name the file to write with -o OUT%1.</source>
        <translation>Geben Sie die Zieldatei mit -o OUT%1 an.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>Grid: %1 x %2 cells of %3 m</source>
        <translation>Raster: %1 x %2 Zellen zu %3 m</translation>
    </message>
    <message>
        <source>Open cells: %1</source>
        <translation>Offene Zellen: %1</translation>
    </message>
    <message>
        <source>Lights: %1</source>
        <translation>Lichter: %1</translation>
    </message>
    <message>
        <source>Lightmap: none</source>
        <translation>Lightmap: keine</translation>
    </message>
    <message>
        <source>Lightmap: stale</source>
        <translation>Lightmap: veraltet</translation>
    </message>
    <message>
        <source>Lightmap: fresh</source>
        <translation>Lightmap: aktuell</translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation>Entitäten: %1</translation>
    </message>
    <message>
        <source>The grid&apos;s width and depth in cells.</source>
        <translation>Breite und Tiefe des Rasters in Zellen.</translation>
    </message>
    <message>
        <source>Only rock, with no room.</source>
        <translation>Nur Fels, ohne Raum.</translation>
    </message>
    <message>
        <source>“%1” exists already. Add --force to replace it.</source>
        <translation>„%1“ gibt es schon. Mit --force wird die Datei ersetzt.</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Dreiecke: %1</translation>
    </message>
    <message>
        <source>Bones: %1</source>
        <translation>Knochen: %1</translation>
    </message>
    <message>
        <source>Clips: %1</source>
        <translation>Clips: %1</translation>
    </message>
    <message>
        <source>  %1: %2 s</source>
        <translation>  %1: %2 s</translation>
    </message>
    <message>
        <source>Without one, the rest pose.</source>
        <translation>Ohne Angabe die Ruhepose.</translation>
    </message>
    <message>
        <source>Seconds from the clip&apos;s start.</source>
        <translation>Sekunden ab Beginn des Clips.</translation>
    </message>
    <message>
        <source>--time needs --clip.</source>
        <translation>--time braucht --clip.</translation>
    </message>
    <message>
        <source>“%1” has no clips.</source>
        <translation>„%1“ hat keine Clips.</translation>
    </message>
    <message>
        <source>“%1” has no clip “%2”. Its clips are: %3.</source>
        <translation>„%1“ hat keinen Clip „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>The .tcl file.</source>
        <translation>Die .tcl-Datei.</translation>
    </message>
    <message>
        <source>Run this text instead of a file.</source>
        <translation>Diesen Text statt einer Datei ausführen.</translation>
    </message>
    <message>
        <source>Stop the script after this many seconds.</source>
        <translation>Das Skript nach so vielen Sekunden anhalten.</translation>
    </message>
    <message>
        <source>Let the script use Corbel&apos;s own commands that open and save files.</source>
        <translation>Dem Skript Corbels eigene Befehle zum Öffnen und Speichern erlauben.</translation>
    </message>
    <message>
        <source>Give either a script file or -e CODE. Try --help.</source>
        <translation>Geben Sie entweder eine Skriptdatei oder -e CODE an. Siehe --help.</translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds.</source>
        <translation>„%1“ ist keine Anzahl von Sekunden.</translation>
    </message>
    <message>
        <source>The .corbel file.</source>
        <translation>Die .corbel-Datei.</translation>
    </message>
    <message>
        <source>Makes a world with one lit room.</source>
        <translation>Erstellt eine Welt mit einem beleuchteten Raum.</translation>
    </message>
    <message>
        <source>Describes a world or a model.</source>
        <translation>Beschreibt eine Welt oder ein Modell.</translation>
    </message>
    <message>
        <source>The .corbel or .cmodel file.</source>
        <translation>Die .corbel- oder .cmodel-Datei.</translation>
    </message>
    <message>
        <source>Runs a Tcl script on a world.</source>
        <translation>Führt ein Tcl-Skript auf einer Welt aus.</translation>
    </message>
    <message>
        <source>Lists a world&apos;s problems.</source>
        <translation>Listet die Probleme einer Welt auf.</translation>
    </message>
    <message>
        <source>Bakes a world&apos;s light into its .lightmap file.</source>
        <translation>Backt das Licht einer Welt in ihre .lightmap-Datei.</translation>
    </message>
    <message>
        <source>The FBX, 3DS, glTF, OBJ, Collada or .cgz file.</source>
        <translation>Die FBX-, 3DS-, glTF-, OBJ-, Collada- oder .cgz-Datei.</translation>
    </message>
    <message>
        <source>Prints the bounds of a posed model.</source>
        <translation>Gibt die Ausmaße eines Modells in einer Pose aus.</translation>
    </message>
    <message>
        <source>The .cmodel file.</source>
        <translation>Die .cmodel-Datei.</translation>
    </message>
    <message>
        <source>Gathers a world and all that it needs into a folder.</source>
        <translation>Sammelt eine Welt und alles, was sie braucht, in einem Ordner.</translation>
    </message>
    <message>
        <source>Opens the editor. These subcommands need no window, and each has --help:</source>
        <translation>Öffnet den Editor. Diese Unterbefehle brauchen kein Fenster und haben je ein --help:</translation>
    </message>
    <message>
        <source>“%1” is not a subcommand. Try --help.</source>
        <translation>„%1“ ist kein Unterbefehl. Siehe --help.</translation>
    </message>
    <message>
        <source>A script cannot change the level and then leave it. Use two scripts.</source>
        <translation>Ein Skript kann das Level nicht ändern und dann verlassen. Verwenden Sie zwei Skripte.</translation>
    </message>
    <message>
        <source>The rectangle %1 %2 %3 %4 leaves the grid, which is %5 x %6 cells. Move it, or resize the grid.</source>
        <translation>Das Rechteck %1 %2 %3 %4 ragt aus dem Raster von %5 x %6 Zellen. Verschieben Sie es oder ändern Sie die Größe des Rasters.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The paths of the levels whose unsaved work can be recovered.</source>
        <translation>Die Pfade der Level, deren ungespeicherte Arbeit sich wiederherstellen lässt.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Opens the newest unsaved work that an editor left behind.</source>
        <translation>Öffnet die neueste ungespeicherte Arbeit, die ein Editor hinterlassen hat.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Deletes the newest unsaved work that an editor left behind.</source>
        <translation>Löscht die neueste ungespeicherte Arbeit, die ein Editor hinterlassen hat.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>No file can be made in “%1”. Check that the disk has room, and that you may write there.</source>
        <translation>In „%1“ lässt sich keine Datei anlegen. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>The model has no clip “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat keinen Clip „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>A clip needs a name that no other has.</source>
        <translation>Ein Clip braucht einen Namen, den kein anderer hat.</translation>
    </message>
    <message>
        <source>A clip must end after it starts, and its take is %1 s long.</source>
        <translation>Ein Clip muss nach seinem Beginn enden, und sein Take ist %1 s lang.</translation>
    </message>
    <message>
        <source>A clip can be split only between its start and its end.</source>
        <translation>Ein Clip lässt sich nur zwischen Anfang und Ende teilen.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cuts a clip in two, that many seconds from its start.</source>
        <translation>Teilt einen Clip so viele Sekunden nach seinem Beginn.</translation>
    </message>
    <message>
        <source>Removes a clip. The model&apos;s file keeps its take.</source>
        <translation>Entfernt einen Clip. Die Modelldatei behält seinen Take.</translation>
    </message>
    <message>
        <source>Uses or leaves out one of the animations that were imported.</source>
        <translation>Verwendet eine der importierten Animationen oder lässt sie weg.</translation>
    </message>
    <message>
        <source>No plugin reads files that end so. The known endings are: %1.</source>
        <translation>Kein Plugin liest Dateien mit dieser Endung. Bekannt sind: %1.</translation>
    </message>
    <message>
        <source>It is empty. Check that it is the right file.</source>
        <translation>Die Datei ist leer. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Die Datei ist größer als die Grenze von %1 MB. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>It has neither triangles nor animation. Export it again from the program that made it.</source>
        <translation>Die Datei hat weder Dreiecke noch Animation. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>“%1” cannot be imported. %2</source>
        <translation>„%1“ lässt sich nicht importieren. %2</translation>
    </message>
    <message>
        <source>Its unit of %1 m was converted to metres.</source>
        <translation>Die Einheit von %1 m wurde in Meter umgerechnet.</translation>
    </message>
    <message>
        <source>It was turned so that Y is up.</source>
        <translation>Es wurde so gedreht, dass Y oben ist.</translation>
    </message>
    <message>
        <source>“%1” also moves bones that the model lacks: %2.</source>
        <translation>„%1“ bewegt auch Knochen, die dem Modell fehlen: %2.</translation>
    </message>
    <message>
        <source>“%1” has no animation for a bone of this model&apos;s names.</source>
        <translation>„%1“ animiert keinen Knochen, der wie einer dieses Modells heißt.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of map that a plugin reads. Choose a Quake .map or a Cube .cgz file.</source>
        <translation>„%1“ ist keine Kartenart, die ein Plugin liest. Wählen Sie eine Quake-Datei (.map) oder eine Cube-Datei (.cgz).</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Import Map…</source>
        <translation>Karte importieren…</translation>
    </message>
    <message>
        <source>Converts a map of another game, saves it and opens it. With the game&apos;s folder it gets the real textures.</source>
        <translation>Wandelt die Karte eines anderen Spiels um, speichert und öffnet sie. Mit dem Ordner des Spiels erhält sie die echten Texturen.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The level&apos;s file name must end in .corbel.</source>
        <translation>Der Dateiname des Levels muss auf .corbel enden.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Point at a floor, a ceiling or a wall first.</source>
        <translation>Zeigen Sie zuerst auf einen Boden, eine Decke oder eine Wand.</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>Neu importieren</translation>
    </message>
    <message>
        <source>Reads a model&apos;s source again. Its edits stay, and every placed copy changes.</source>
        <translation>Liest die Quelle eines Modells neu. Seine Änderungen bleiben, und jede platzierte Kopie ändert sich.</translation>
    </message>
    <message>
        <source>The file that “%1” was imported from is not there: “%2”. Import the model again from where it is now.</source>
        <translation>Die Datei, aus der „%1“ importiert wurde, fehlt: „%2“. Importieren Sie das Modell erneut von seinem jetzigen Ort.</translation>
    </message>
    <message>
        <source>Reimported %1</source>
        <translation>%1 neu importiert</translation>
    </message>
    <message>
        <source>Attach Clips</source>
        <translation>Clips anfügen</translation>
    </message>
    <message>
        <source>The model has no bone “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat keinen Knochen „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>The model has no part “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat kein Teil „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>There is no material “%1”. “material list” names those that there are.</source>
        <translation>Es gibt kein Material „%1“. „material list“ nennt die vorhandenen.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Switches one bone&apos;s animation on or off. Its children still follow it.</source>
        <translation>Schaltet die Animation eines Knochens ein oder aus. Seine Kinder folgen ihm weiter.</translation>
    </message>
    <message>
        <source>Gives a part one of the level&apos;s materials, or with none its own back.</source>
        <translation>Gibt einem Teil ein Material des Levels oder, ohne Angabe, sein eigenes zurück.</translation>
    </message>
    <message>
        <source>Takes back the last edit or reimport of a model.</source>
        <translation>Nimmt die letzte Änderung oder den letzten Neuimport eines Modells zurück.</translation>
    </message>
    <message>
        <source>Does it again.</source>
        <translation>Wiederholt sie.</translation>
    </message>
    <message>
        <source>The names of all models that can be placed.</source>
        <translation>Die Namen aller platzierbaren Modelle.</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep models in.</source>
        <translation>Speichern Sie zuerst das Level, damit es einen Ordner für Modelle hat.</translation>
    </message>
    <message>
        <source>“%1” is not a name for a model inside the level&apos;s folder. Choose another name.</source>
        <translation>„%1“ ist kein Name für ein Modell im Ordner des Levels. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” holds only animation. Attach it to a model instead.</source>
        <translation>„%1“ enthält nur Animation. Fügen Sie sie einem Modell an.</translation>
    </message>
    <message>
        <source>There is no edit of this model to undo.</source>
        <translation>An diesem Modell gibt es nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is no edit of this model to redo.</source>
        <translation>An diesem Modell gibt es nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>%1 Tool</source>
        <translation>Werkzeug %1</translation>
    </message>
    <message>
        <source>A dict of each plugin&apos;s name and, if it did not load, the reason.</source>
        <translation>Ein Dict mit dem Namen jedes Plugins und, falls es nicht geladen wurde, dem Grund.</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>%1 exportieren…</translation>
    </message>
    <message>
        <source>Writes the level in this format, and returns what was left out.</source>
        <translation>Schreibt das Level in diesem Format und liefert, was weggelassen wurde.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2. Install Corbel again.</source>
        <translation>„%1“ lässt sich nicht starten: %2. Installieren Sie Corbel neu.</translation>
    </message>
    <message>
        <source>“%1” cannot be imported: it made the importer crash. Try exporting it again.</source>
        <translation>„%1“ lässt sich nicht importieren: Der Importer ist daran abgestürzt. Exportieren Sie die Datei neu.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Nudge Material</source>
        <translation>Material verschieben</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Paints the face under the pointer, or that surface of the selection.</source>
        <translation>Bemalt die Fläche unter dem Zeiger oder diese Oberfläche der Auswahl.</translation>
    </message>
    <message>
        <source>Flood Paint</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Paints the whole connected surface under the pointer.</source>
        <translation>Bemalt die ganze zusammenhängende Oberfläche unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Pick Up Material</source>
        <translation>Material aufnehmen</translation>
    </message>
    <message>
        <source>Takes the material under the pointer as the brush.</source>
        <translation>Nimmt das Material unter dem Zeiger als Pinsel.</translation>
    </message>
    <message>
        <source>Shifts the material on the face under the pointer, or on that surface of the selection.</source>
        <translation>Verschiebt das Material auf der Fläche unter dem Zeiger oder auf dieser Oberfläche der Auswahl.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Nach unten schieben</translation>
    </message>
    <message>
        <source>Chooses the material to paint with.</source>
        <translation>Wählt das Material zum Malen.</translation>
    </message>
    <message>
        <source>The material to paint with.</source>
        <translation>Das Material zum Malen.</translation>
    </message>
    <message>
        <source>Add Image…</source>
        <translation>Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Copies an image into the level&apos;s folder, and returns the name of its material.</source>
        <translation>Kopiert ein Bild in den Ordner des Levels und liefert den Namen seines Materials.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep images in.</source>
        <translation>Speichern Sie zuerst das Level, damit es einen Ordner für Bilder hat.</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Brings the selection, or else the whole level, into both views.</source>
        <translation>Holt die Auswahl oder sonst das ganze Level in beide Ansichten.</translation>
    </message>
    <message>
        <source>Go to Player Start</source>
        <translation>Zum Spielerstart</translation>
    </message>
    <message>
        <source>Looks from where the player starts.</source>
        <translation>Blickt von dort, wo der Spieler beginnt.</translation>
    </message>
    <message>
        <source>Puts the eye at a point.</source>
        <translation>Setzt das Auge auf einen Punkt.</translation>
    </message>
    <message>
        <source>A dict of the camera&apos;s position, yaw and pitch.</source>
        <translation>Ein Dict mit Position, Richtung und Neigung der Kamera.</translation>
    </message>
    <message>
        <source>A dict of the cell, point, normal, object and face under the pointer. What is not there is empty.</source>
        <translation>Ein Dict mit Zelle, Punkt, Normale, Objekt und Fläche unter dem Zeiger. Was fehlt, ist leer.</translation>
    </message>
    <message>
        <source>The cell %1 %2 is outside the grid. Move it, or resize the grid.</source>
        <translation>Die Zelle %1 %2 liegt außerhalb des Rasters. Verschieben Sie es oder ändern Sie die Größe des Rasters.</translation>
    </message>
    <message>
        <source>Open Cells</source>
        <translation>Zellen öffnen</translation>
    </message>
    <message>
        <source>Carves cells. New ones take their paint, and any height not given, from a neighbour.</source>
        <translation>Höhlt Zellen aus. Neue übernehmen Anstrich und fehlende Höhen von einem Nachbarn.</translation>
    </message>
    <message>
        <source>The ceiling must be above the floor.</source>
        <translation>Die Decke muss über dem Boden liegen.</translation>
    </message>
    <message>
        <source>Fill Cells</source>
        <translation>Zellen füllen</translation>
    </message>
    <message>
        <source>Fills cells with rock.</source>
        <translation>Füllt Zellen mit Fels.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Cut Diagonal</source>
        <translation>Diagonal schneiden</translation>
    </message>
    <message>
        <source>Cuts a corner off a square along its diagonal, or off each cell of any other area. North is -Z. With -fill 0 both halves stay open.</source>
        <translation>Schneidet einem Quadrat entlang der Diagonale eine Ecke ab, bei anderen Bereichen jeder Zelle. Norden ist -Z. Mit -fill 0 bleiben beide Hälften offen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Change Cells</source>
        <translation>Zellen ändern</translation>
    </message>
    <message>
        <source>Opens cells to the sky, or makes them block bodies unseen.</source>
        <translation>Öffnet Zellen zum Himmel oder lässt sie Körper unsichtbar aufhalten.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>A dict of the cell&apos;s state, heights, corners, materials and slabs. A split cell gives its first open half unless told.</source>
        <translation>Ein Dict mit Zustand, Höhen, Ecken, Materialien und Platten der Zelle. Eine geteilte Zelle liefert ohne Angabe ihre erste offene Hälfte.</translation>
    </message>
    <message>
        <source>Select some cells or objects first.</source>
        <translation>Wählen Sie zuerst Zellen oder Objekte aus.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copies the selection, then fills its cells and deletes its objects.</source>
        <translation>Kopiert die Auswahl, füllt dann ihre Zellen und löscht ihre Objekte.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copies the selected cells with all that is in them, and the selected objects.</source>
        <translation>Kopiert die ausgewählten Zellen samt Inhalt und die ausgewählten Objekte.</translation>
    </message>
    <message>
        <source>Turn 90°</source>
        <translation>Um 90° drehen</translation>
    </message>
    <message>
        <source>Turns the selection, or the ghost being pasted, a quarter clockwise.</source>
        <translation>Dreht die Auswahl oder die Einfügevorschau ein Viertel im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Mirrors the selection, or the ghost being pasted, east to west.</source>
        <translation>Spiegelt die Auswahl oder die Einfügevorschau von Ost nach West.</translation>
    </message>
    <message>
        <source>Save Selection as Prefab…</source>
        <translation>Auswahl als Fertigteil speichern…</translation>
    </message>
    <message>
        <source>Saves the selection as a file to paste from later.</source>
        <translation>Speichert die Auswahl als Datei zum späteren Einfügen.</translation>
    </message>
    <message>
        <source>Corbel prefabs</source>
        <translation>Corbel-Fertigteile</translation>
    </message>
    <message>
        <source>Puts a prefab file on the clipboard, and returns its text for piece put.</source>
        <translation>Legt ein Fertigteil in die Zwischenablage und liefert seinen Text für piece put.</translation>
    </message>
    <message>
        <source>There is no rock between these two places. Click two rooms that do not touch.</source>
        <translation>Zwischen diesen beiden Stellen liegt kein Fels. Klicken Sie zwei Räume an, die sich nicht berühren.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Carves a straight or bent way between two cells, with a ramp or stairs where the floors differ. Returns the carved area.</source>
        <translation>Gräbt einen geraden oder geknickten Weg zwischen zwei Zellen, mit Rampe oder Treppe bei ungleichen Böden. Liefert den gegrabenen Bereich.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The names of the entity classes, built in and the level&apos;s own.</source>
        <translation>Die Namen der Entitätsklassen, eingebaute und die des Levels.</translation>
    </message>
    <message>
        <source>A dict of a class&apos;s title, help, ancestors, and properties with their defaults.</source>
        <translation>Ein Dict mit Titel, Hilfe, Vorfahren und Eigenschaften einer Klasse samt Standardwerten.</translation>
    </message>
    <message>
        <source>The text of the level&apos;s script.</source>
        <translation>Der Text des Levelskripts.</translation>
    </message>
    <message>
        <source>Edit Level Script</source>
        <translation>Levelskript bearbeiten</translation>
    </message>
    <message>
        <source>Stores the level&apos;s script, which holds its own classes and runs when it is played.</source>
        <translation>Speichert das Levelskript, das eigene Klassen enthält und beim Spielen läuft.</translation>
    </message>
    <message>
        <source>A door needs open cells to fill. Open some cells with the Room tool first.</source>
        <translation>Eine Tür braucht offene Zellen, die sie ausfüllt. Öffnen Sie zuerst einige Zellen mit dem Raum-Werkzeug.</translation>
    </message>
    <message>
        <source>Add Entity</source>
        <translation>Entität hinzufügen</translation>
    </message>
    <message>
        <source>Adds an entity with its feet at a point, looking as its class says, and returns its id.</source>
        <translation>Stellt eine Entität mit dem Aussehen ihrer Klasse auf einen Punkt und liefert ihre ID.</translation>
    </message>
    <message>
        <source>Change Entity</source>
        <translation>Entität ändern</translation>
    </message>
    <message>
        <source>Changes one entity or a list of them. The attributes are a dict, and replace the old ones.</source>
        <translation>Ändert eine Entität oder eine Liste davon. Die Attribute sind ein Dict und ersetzen die alten.</translation>
    </message>
    <message>
        <source>Sets one of the properties that an entity&apos;s class gives it. They are kept among its attributes.</source>
        <translation>Setzt eine der Eigenschaften, die eine Entität von ihrer Klasse hat. Sie stehen in ihren Attributen.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Links entities to another object.</source>
        <translation>Verknüpft Entitäten mit einem anderen Objekt.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Takes such a link away.</source>
        <translation>Entfernt eine solche Verknüpfung.</translation>
    </message>
    <message>
        <source>A dict of an entity&apos;s properties.</source>
        <translation>Ein Dict der Eigenschaften einer Entität.</translation>
    </message>
    <message>
        <source>The ids of all entities.</source>
        <translation>Die IDs aller Entitäten.</translation>
    </message>
    <message>
        <source>Add Door</source>
        <translation>Tür hinzufügen</translation>
    </message>
    <message>
        <source>Adds a door that fills the open cells of an area, and returns its id. Among storeys, it takes the one whose floor is nearest to -at.</source>
        <translation>Fügt eine Tür ein, die die offenen Zellen eines Bereichs füllt, und liefert ihre ID. Bei mehreren Etagen gilt die, deren Boden -at am nächsten liegt.</translation>
    </message>
    <message>
        <source>“%1” cannot be copied to “%2”. Check that the disk has room, and that you may write there.</source>
        <translation>„%1“ lässt sich nicht nach „%2“ kopieren. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Corbel worlds</source>
        <translation>Corbel-Welten</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Starts a level with one lit room.</source>
        <translation>Beginnt ein Level mit einem beleuchteten Raum.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Opens a level. If it cannot be read, the present one stays.</source>
        <translation>Öffnet ein Level. Lässt es sich nicht lesen, bleibt das jetzige.</translation>
    </message>
    <message>
        <source>The level has no file yet, so give a path.</source>
        <translation>Das Level hat noch keine Datei; geben Sie einen Pfad an.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Saves the level under another name, with copies of its own images and models.</source>
        <translation>Speichert das Level unter anderem Namen, mit Kopien seiner Bilder und Modelle.</translation>
    </message>
    <message>
        <source>There is no class “%1”, so it does nothing. Its data is kept.</source>
        <translation>Es gibt keine Klasse „%1“, daher tut es nichts. Seine Daten bleiben erhalten.</translation>
    </message>
    <message>
        <source>It links to nothing. Pick it with the Link tool, then its target.</source>
        <translation>Es ist mit nichts verknüpft. Klicken Sie es mit dem Werkzeug Verknüpfen an, dann sein Ziel.</translation>
    </message>
    <message>
        <source>It waits for a link, and nothing links to it.</source>
        <translation>Es wartet auf eine Verknüpfung, aber nichts ist damit verknüpft.</translation>
    </message>
    <message>
        <source>It needs the key “%1”, which the level does not have.</source>
        <translation>Es braucht den Schlüssel „%1“, den das Level nicht hat.</translation>
    </message>
    <message>
        <source>Points are pairs of numbers: X Z.</source>
        <translation>Punkte sind Zahlenpaare: X Z.</translation>
    </message>
    <message>
        <source>A cell has four corners, so give four heights.</source>
        <translation>Eine Zelle hat vier Ecken; geben Sie vier Höhen an.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Hälfte</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation>Oberfläche bewegen</translation>
    </message>
    <message>
        <source>Moves floors or ceilings up, or down for a negative height. With -slab, the top or underside of that slab, counted from 0.</source>
        <translation>Hebt Böden oder Decken oder senkt sie bei negativer Höhe. Mit -slab die Ober- oder Unterseite dieser Platte, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Levels floors or ceilings at a height, or at their mean.</source>
        <translation>Ebnet Böden oder Decken auf eine Höhe oder ihren Mittelwert ein.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Evens out steps and bumps. The area&apos;s rim stays where it is.</source>
        <translation>Gleicht Stufen und Buckel aus. Der Rand des Bereichs bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>Move Corners</source>
        <translation>Ecken bewegen</translation>
    </message>
    <message>
        <source>Moves the cells&apos; corners, or only those at the grid points {X Z X Z ...}. Corners that touch them follow unless -weld is 0.</source>
        <translation>Bewegt die Ecken der Zellen oder nur die an den Rasterpunkten {X Z X Z ...}. Angrenzende Ecken folgen, außer bei -weld 0.</translation>
    </message>
    <message>
        <source>Set Corners</source>
        <translation>Ecken setzen</translation>
    </message>
    <message>
        <source>Gives each cell four corner heights, in the order of cell get.</source>
        <translation>Gibt jeder Zelle vier Eckhöhen, in der Reihenfolge von cell get.</translation>
    </message>
    <message>
        <source>A script cannot undo or redo once it has changed the level. Use two scripts.</source>
        <translation>Ein Skript kann nichts rückgängig machen oder wiederholen, nachdem es das Level geändert hat. Verwenden Sie zwei Skripte.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Takes back the last step.</source>
        <translation>Nimmt den letzten Schritt zurück.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Does the step that was last undone again.</source>
        <translation>Wiederholt den zuletzt zurückgenommenen Schritt.</translation>
    </message>
    <message>
        <source>Undoes or redoes until this many steps are done.</source>
        <translation>Geht zurück oder vor, bis so viele Schritte getan sind.</translation>
    </message>
    <message>
        <source>The material “%1” is missing. Put its file back, or choose another.</source>
        <translation>Das Material „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>A dict of a material&apos;s properties, with the maps that it is paired with.</source>
        <translation>Ein Dict der Eigenschaften eines Materials, mit den zugeordneten Maps.</translation>
    </message>
    <message>
        <source>The names of all materials that can be used.</source>
        <translation>Die Namen aller verwendbaren Materialien.</translation>
    </message>
    <message>
        <source>The names of the materials that the level uses.</source>
        <translation>Die Namen der Materialien, die das Level verwendet.</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>Stores a material in the world, in place of any of that name. With no options it is plain and matte.</source>
        <translation>Speichert ein Material in der Welt und ersetzt ein gleichnamiges. Ohne Optionen ist es einfarbig und matt.</translation>
    </message>
    <message>
        <source>Change Material</source>
        <translation>Material ändern</translation>
    </message>
    <message>
        <source>Changes a material. For an image, that stores one of its name in the world.</source>
        <translation>Ändert ein Material. Bei einem Bild wird dafür ein gleichnamiges in der Welt gespeichert.</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>Material entfernen</translation>
    </message>
    <message>
        <source>Forgets a material that the world stores. An image of that name is then as it comes.</source>
        <translation>Vergisst ein in der Welt gespeichertes Material. Ein gleichnamiges Bild gilt dann unverändert.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Replace Everywhere…</source>
        <translation>Überall ersetzen…</translation>
    </message>
    <message>
        <source>Puts one material wherever another is.</source>
        <translation>Setzt ein Material überall an die Stelle eines anderen.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>Strahler</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>There is no such object with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Es gibt kein solches Objekt mit der ID %1. Prüfen Sie die ID und ob es gelöscht wurde.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes objects. A shape is forgotten, and its cells stay.</source>
        <translation>Löscht Objekte. Eine Form wird vergessen, ihre Zellen bleiben.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drop to Floor</source>
        <translation>Auf den Boden stellen</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Licht hinzufügen</translation>
    </message>
    <message>
        <source>Adds a light and returns its id.</source>
        <translation>Fügt ein Licht hinzu und liefert seine ID.</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Licht ändern</translation>
    </message>
    <message>
        <source>Changes one light or a list of them.</source>
        <translation>Ändert ein Licht oder eine Liste davon.</translation>
    </message>
    <message>
        <source>The ids of all lights.</source>
        <translation>Die IDs aller Lichter.</translation>
    </message>
    <message>
        <source>“%1” needs assets that are missing: %2</source>
        <translation>„%1“ braucht Assets, die fehlen: %2</translation>
    </message>
    <message>
        <source>“%1” has no finished bake, so it plays in the draft light.</source>
        <translation>„%1“ ist nicht fertig gebacken und läuft daher im Entwurfslicht.</translation>
    </message>
    <message>
        <source>Pack into another folder than the level&apos;s own.</source>
        <translation>Packen Sie in einen anderen Ordner als den des Levels.</translation>
    </message>
    <message>
        <source>These files lie outside the level&apos;s folder. If they may be passed on, pack again with the “outside” option.
%1</source>
        <translation>Diese Dateien liegen außerhalb des Levelordners. Dürfen sie weitergegeben werden, packen Sie erneut mit der Option „outside“ (Externe Dateien mitnehmen).
%1</translation>
    </message>
    <message>
        <source>Packed into “%1”. Levels: %2. Asset files: %3.</source>
        <translation>Nach „%1“ gepackt. Level: %2. Asset-Dateien: %3.</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Packen…</translation>
    </message>
    <message>
        <source>Gathers the level, its light, the levels that it leads to and their assets into a folder that plays from anywhere.</source>
        <translation>Sammelt das Level, sein Licht, die Folgelevel und ihre Assets in einem Ordner, der überall spielbar ist.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Take outside files</source>
        <translation>Externe Dateien mitnehmen</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Versatz rechts</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Versatz unten</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>The cell %1 %2 has no such face.</source>
        <translation>Die Zelle %1 %2 hat keine solche Fläche.</translation>
    </message>
    <message>
        <source>Paints or aligns every face inside the area or on its edge. Only “all” covers trims. With -slab, only that storey: -1 is the ground.</source>
        <translation>Bemalt jede Fläche im Bereich oder an seinem Rand oder richtet sie aus. Nur „all“ umfasst Leisten. Mit -slab nur diese Etage: -1 ist die unterste.</translation>
    </message>
    <message>
        <source>Trim Walls</source>
        <translation>Wandleisten</translation>
    </message>
    <message>
        <source>Sets the strip along the foot or the head of the area&apos;s walls. Height 0 removes it.</source>
        <translation>Setzt die Leiste am Fuß oder Kopf der Wände des Bereichs. Höhe 0 entfernt sie.</translation>
    </message>
    <message>
        <source>Paint Face</source>
        <translation>Fläche bemalen</translation>
    </message>
    <message>
        <source>Paints or aligns one face, or with -flood all that join it. PART is the half, or the side: 0 to 3 from north clockwise, 4 and 5 for the diagonal.</source>
        <translation>Bemalt eine Fläche oder richtet sie aus, mit -flood alle angrenzenden. PART ist die Hälfte oder die Seite: 0 bis 3 ab Norden im Uhrzeigersinn, 4 und 5 für die Diagonale.</translation>
    </message>
    <message>
        <source>A dict of a face&apos;s material and alignment.</source>
        <translation>Ein Dict mit Material und Ausrichtung einer Fläche.</translation>
    </message>
    <message>
        <source>Mirrors an area east to west, then turns it clockwise about its middle, with all that is in it. Returns where it is now.</source>
        <translation>Spiegelt einen Bereich samt Inhalt von Ost nach West und dreht ihn dann im Uhrzeigersinn um seine Mitte. Liefert seine neue Lage.</translation>
    </message>
    <message>
        <source>The cells of an area, with the objects in it, as the text of a prefab.</source>
        <translation>Die Zellen eines Bereichs mit den Objekten darin als Text eines Fertigteils.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The piece</source>
        <translation>Das Stück</translation>
    </message>
    <message>
        <source>Add Light Here</source>
        <translation>Licht hier hinzufügen</translation>
    </message>
    <message>
        <source>Adds a point light by the surface under the pointer.</source>
        <translation>Setzt ein Punktlicht an die Oberfläche unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Put Player Start Here</source>
        <translation>Spielerstart hierher</translation>
    </message>
    <message>
        <source>Adds the player start under the pointer, or moves it there.</source>
        <translation>Setzt den Spielerstart unter den Zeiger oder verschiebt ihn dorthin.</translation>
    </message>
    <message>
        <source>Deletes the selected objects. A shape&apos;s cells are put back as they were.</source>
        <translation>Löscht die ausgewählten Objekte. Die Zellen einer Form werden zurückgesetzt.</translation>
    </message>
    <message>
        <source>Select an object first. To fill cells, use Make Solid.</source>
        <translation>Wählen Sie zuerst ein Objekt aus. Zellen füllt „Massiv machen“.</translation>
    </message>
    <message>
        <source>The level has no player start.</source>
        <translation>Das Level hat keinen Spielerstart.</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>Herausholen</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The player does not fit at %1.</source>
        <translation>Der Spieler hat bei %1 keinen Platz.</translation>
    </message>
    <message>
        <source>%1 plays “%2”, which its model lacks.</source>
        <translation>%1 spielt „%2“, was sein Modell nicht hat.</translation>
    </message>
    <message>
        <source>Play nothing</source>
        <translation>Nichts abspielen</translation>
    </message>
    <message>
        <source>Use the grid instead</source>
        <translation>Stattdessen das Raster</translation>
    </message>
    <message>
        <source>The level&apos;s problems, each a dict of its kind, severity and message.</source>
        <translation>Die Probleme des Levels, jedes ein Dict mit Art, Schwere und Meldung.</translation>
    </message>
    <message>
        <source>Save the level first, since assets are named from its folder.</source>
        <translation>Speichern Sie zuerst das Level, denn Assets werden von seinem Ordner aus benannt.</translation>
    </message>
    <message>
        <source>“%1” is none of the missing assets: %2</source>
        <translation>„%1“ ist keines der fehlenden Assets: %2</translation>
    </message>
    <message>
        <source>Assets found again: %1</source>
        <translation>Wiedergefundene Assets: %1</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>Neu zuordnen</translation>
    </message>
    <message>
        <source>Relink Assets…</source>
        <translation>Assets neu zuordnen…</translation>
    </message>
    <message>
        <source>Puts a script in the Scripts menu and the palette. -ask is a dict of variables and their defaults, which a form asks for first.</source>
        <translation>Trägt ein Skript ins Menü Skripte und in die Palette ein. -ask ist ein Dict von Variablen und Standardwerten, die ein Formular vorher abfragt.</translation>
    </message>
    <message>
        <source>Adds a menu entry and keeps it, as a new file in your scripts folder.</source>
        <translation>Fügt einen Menüeintrag hinzu und bewahrt ihn als neue Datei in Ihrem Skriptordner auf.</translation>
    </message>
    <message>
        <source>A menu entry needs a title.</source>
        <translation>Ein Menüeintrag braucht einen Titel.</translation>
    </message>
    <message>
        <source>Runs the script “%1”.</source>
        <translation>Führt das Skript „%1“ aus.</translation>
    </message>
    <message>
        <source>%1 (this level&apos;s)</source>
        <translation>%1 (aus diesem Level)</translation>
    </message>
    <message>
        <source>Runs a script that came with the level. It can only read and edit the level.</source>
        <translation>Führt ein Skript aus, das zum Level gehört. Es darf das Level nur lesen und bearbeiten.</translation>
    </message>
    <message>
        <source>Select some cells or point at one first.</source>
        <translation>Wählen Sie zuerst Zellen aus oder zeigen Sie auf eine.</translation>
    </message>
    <message>
        <source>Make Solid</source>
        <translation>Massiv machen</translation>
    </message>
    <message>
        <source>Fills the cells with rock.</source>
        <translation>Füllt die Zellen mit Fels.</translation>
    </message>
    <message>
        <source>Make Open</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>Carves the cells to match their neighbours, and clears diagonals and slabs.</source>
        <translation>Höhlt die Zellen passend zu ihren Nachbarn aus und entfernt Diagonalen und Platten.</translation>
    </message>
    <message>
        <source>Diagonal Wall</source>
        <translation>Diagonale Wand</translation>
    </message>
    <message>
        <source>Fills a corner of the cells along a diagonal. Again turns it.</source>
        <translation>Füllt eine Ecke der Zellen entlang einer Diagonale. Noch einmal dreht sie.</translation>
    </message>
    <message>
        <source>Split Diagonally</source>
        <translation>Diagonal teilen</translation>
    </message>
    <message>
        <source>Splits the cells into two open halves with their own heights. Again turns it.</source>
        <translation>Teilt die Zellen in zwei offene Hälften mit eigenen Höhen. Noch einmal dreht die Teilung.</translation>
    </message>
    <message>
        <source>Toggle Sky</source>
        <translation>Himmel umschalten</translation>
    </message>
    <message>
        <source>Opens the cells to the sky, or gives them their ceiling back.</source>
        <translation>Öffnet die Zellen zum Himmel oder gibt ihnen die Decke zurück.</translation>
    </message>
    <message>
        <source>Toggle Clip</source>
        <translation>Sperre umschalten</translation>
    </message>
    <message>
        <source>Makes the cells block bodies unseen, or stop doing so.</source>
        <translation>Lässt die Zellen Körper unsichtbar aufhalten oder nicht mehr.</translation>
    </message>
    <message>
        <source>Remove Slabs</source>
        <translation>Platten entfernen</translation>
    </message>
    <message>
        <source>Takes bridges, balconies and other slabs out of the cells.</source>
        <translation>Entfernt Brücken, Balkone und andere Platten aus den Zellen.</translation>
    </message>
    <message>
        <source>Raise Floor</source>
        <translation>Boden heben</translation>
    </message>
    <message>
        <source>Moves the floor up a step.</source>
        <translation>Hebt den Boden um eine Stufe.</translation>
    </message>
    <message>
        <source>Lower Floor</source>
        <translation>Boden senken</translation>
    </message>
    <message>
        <source>Moves the floor down a step.</source>
        <translation>Senkt den Boden um eine Stufe.</translation>
    </message>
    <message>
        <source>Raise Ceiling</source>
        <translation>Decke heben</translation>
    </message>
    <message>
        <source>Moves the ceiling up a step.</source>
        <translation>Hebt die Decke um eine Stufe.</translation>
    </message>
    <message>
        <source>Lower Ceiling</source>
        <translation>Decke senken</translation>
    </message>
    <message>
        <source>Moves the ceiling down a step.</source>
        <translation>Senkt die Decke um eine Stufe.</translation>
    </message>
    <message>
        <source>No neighbour is higher. Use the wheel instead.</source>
        <translation>Kein Nachbar ist höher. Nehmen Sie stattdessen das Mausrad.</translation>
    </message>
    <message>
        <source>No neighbour is lower. Use the wheel instead.</source>
        <translation>Kein Nachbar ist tiefer. Nehmen Sie stattdessen das Mausrad.</translation>
    </message>
    <message>
        <source>Snap Up to Neighbour</source>
        <translation>An höheren Nachbarn angleichen</translation>
    </message>
    <message>
        <source>Levels the surface with the next higher one beside it.</source>
        <translation>Gleicht die Oberfläche der nächsthöheren daneben an.</translation>
    </message>
    <message>
        <source>Snap Down to Neighbour</source>
        <translation>An tieferen Nachbarn angleichen</translation>
    </message>
    <message>
        <source>Levels the surface with the next lower one beside it.</source>
        <translation>Gleicht die Oberfläche der nächsttieferen daneben an.</translation>
    </message>
    <message>
        <source>Evens out the surface&apos;s steps and bumps.</source>
        <translation>Gleicht Stufen und Buckel der Oberfläche aus.</translation>
    </message>
    <message>
        <source>Levels the surface at its mean height.</source>
        <translation>Ebnet die Oberfläche auf ihre mittlere Höhe ein.</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Selects the rectangle around every open cell.</source>
        <translation>Wählt das Rechteck um alle offenen Zellen aus.</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Deselects all cells and objects.</source>
        <translation>Hebt die Auswahl aller Zellen und Objekte auf.</translation>
    </message>
    <message>
        <source>Select Connected Surface</source>
        <translation>Zusammenhängende Oberfläche auswählen</translation>
    </message>
    <message>
        <source>Selects the cells of the surface under the pointer, as far as it runs without a step or another material.</source>
        <translation>Wählt die Zellen der Oberfläche unter dem Zeiger aus, soweit sie ohne Stufe oder anderes Material reicht.</translation>
    </message>
    <message>
        <source>Select by Material</source>
        <translation>Nach Material auswählen</translation>
    </message>
    <message>
        <source>Select Objects Inside</source>
        <translation>Objekte darin auswählen</translation>
    </message>
    <message>
        <source>Selects cells.</source>
        <translation>Wählt Zellen aus.</translation>
    </message>
    <message>
        <source>Selects objects.</source>
        <translation>Wählt Objekte aus.</translation>
    </message>
    <message>
        <source>The selected cells, as a list of rectangles.</source>
        <translation>Die ausgewählten Zellen als Liste von Rechtecken.</translation>
    </message>
    <message>
        <source>The ids of the selected objects.</source>
        <translation>Die IDs der ausgewählten Objekte.</translation>
    </message>
    <message>
        <source>A shape needs open cells, and these are all rock. Open some cells with the Room tool first.</source>
        <translation>Eine Form braucht offene Zellen, und diese sind alle Fels. Öffnen Sie zuerst einige Zellen mit dem Raum-Werkzeug.</translation>
    </message>
    <message>
        <source>Slopes the floor from one edge&apos;s height to the other&apos;s. Like every shape it returns an id, and takes what is not given from its neighbours.</source>
        <translation>Neigt den Boden von der Höhe einer Kante zur anderen. Wie jede Form liefert sie eine ID und nimmt fehlende Angaben von den Nachbarn.</translation>
    </message>
    <message>
        <source>Makes one step of each row; the last row is at -to.</source>
        <translation>Macht aus jeder Reihe eine Stufe; die letzte liegt bei -to.</translation>
    </message>
    <message>
        <source>Curves the ceiling: the crown stays where it is and both ends come down by the rise.</source>
        <translation>Wölbt die Decke: Der Scheitel bleibt, beide Enden sinken um die Stichhöhe.</translation>
    </message>
    <message>
        <source>A barrel vault: an arch that spans the narrow way unless told otherwise.</source>
        <translation>Ein Tonnengewölbe: ein Bogen, der ohne Angabe die schmale Seite überspannt.</translation>
    </message>
    <message>
        <source>A groin vault: two barrel vaults that cross.</source>
        <translation>Ein Kreuzgewölbe: zwei sich kreuzende Tonnengewölbe.</translation>
    </message>
    <message>
        <source>Curves the ceiling down by the rise on every side.</source>
        <translation>Wölbt die Decke auf jeder Seite um die Stichhöhe herab.</translation>
    </message>
    <message>
        <source>Fills the area with a round or octagonal pillar.</source>
        <translation>Füllt den Bereich mit einer runden oder achteckigen Säule.</translation>
    </message>
    <message>
        <source>Lays a slab from bank to bank. A rise arches its underside, or with the segmental profile the whole deck.</source>
        <translation>Legt eine Platte von Ufer zu Ufer. Eine Stichhöhe wölbt ihre Unterseite, beim Profil segmental die ganze Fahrbahn.</translation>
    </message>
    <message>
        <source>Lays a slab out from a wall, on a bracket as deep as the rise.</source>
        <translation>Legt eine Platte vor eine Wand, auf eine Konsole so hoch wie die Stichhöhe.</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <source>Builds shapes again with other parameters.</source>
        <translation>Baut Formen mit anderen Parametern neu.</translation>
    </message>
    <message>
        <source>Remove Shape</source>
        <translation>Form entfernen</translation>
    </message>
    <message>
        <source>Deletes shapes and leaves plain cells in their place.</source>
        <translation>Löscht Formen und hinterlässt schlichte Zellen.</translation>
    </message>
    <message>
        <source>A dict of a shape&apos;s parameters.</source>
        <translation>Ein Dict der Parameter einer Form.</translation>
    </message>
    <message>
        <source>The ids of all shapes. One whose cells are edited by hand drops out.</source>
        <translation>Die IDs aller Formen. Eine, deren Zellen von Hand geändert werden, fällt heraus.</translation>
    </message>
    <message>
        <source>Add Slab</source>
        <translation>Platte hinzufügen</translation>
    </message>
    <message>
        <source>Puts a solid piece inside open cells.</source>
        <translation>Setzt ein massives Stück in offene Zellen.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unterseite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oberseite</translation>
    </message>
    <message>
        <source>A slab&apos;s top must be above its bottom.</source>
        <translation>Die Oberseite einer Platte muss über ihrer Unterseite liegen.</translation>
    </message>
    <message>
        <source>Remove Slab</source>
        <translation>Platte entfernen</translation>
    </message>
    <message>
        <source>Points are three numbers each, and there are %1 numbers.</source>
        <translation>Punkte sind je drei Zahlen, und es sind %1 Zahlen.</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>Curve from a Text File…</source>
        <translation>Kurve aus Textdatei…</translation>
    </message>
    <message>
        <source>Patch from a Text File…</source>
        <translation>Patch aus Textdatei…</translation>
    </message>
    <message>
        <source>Adds one with the control points in a file, and returns its id. The options are for a file that does not say.</source>
        <translation>Fügt das Objekt mit den Kontrollpunkten einer Datei hinzu und liefert seine ID. Die Optionen gelten für eine Datei ohne eigene Angabe.</translation>
    </message>
    <message>
        <source>Writes its control points to a text file.</source>
        <translation>Schreibt die Kontrollpunkte in eine Textdatei.</translation>
    </message>
    <message>
        <source>Add Curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>Add Patch</source>
        <translation>Patch hinzufügen</translation>
    </message>
    <message>
        <source>Adds a starting shape that fills a box of SIZE standing on a point, and returns its id.</source>
        <translation>Fügt eine Ausgangsform hinzu, die einen Quader der Größe SIZE auf einem Punkt füllt, und liefert ihre ID.</translation>
    </message>
    <message>
        <source>Change Spline</source>
        <translation>Spline ändern</translation>
    </message>
    <message>
        <source>Changes one or a list of them.</source>
        <translation>Ändert eines oder eine Liste davon.</translation>
    </message>
    <message>
        <source>Move Control Points</source>
        <translation>Kontrollpunkte bewegen</translation>
    </message>
    <message>
        <source>Moves the control points with these numbers, counted from 0, and any that coincide with them.</source>
        <translation>Bewegt die Kontrollpunkte mit diesen Nummern, ab 0 gezählt, und alle, die mit ihnen zusammenfallen.</translation>
    </message>
    <message>
        <source>Insert Control Points</source>
        <translation>Kontrollpunkte einfügen</translation>
    </message>
    <message>
        <source>Adds control points after those at INDEX. A Bezier piece is cut in two, and keeps its shape.</source>
        <translation>Fügt Kontrollpunkte nach denen bei INDEX ein. Ein Bézierstück wird geteilt und behält seine Form.</translation>
    </message>
    <message>
        <source>Remove Control Points</source>
        <translation>Kontrollpunkte entfernen</translation>
    </message>
    <message>
        <source>Takes out the control points at INDEX; of Bezier pieces, the nearest join.</source>
        <translation>Entfernt die Kontrollpunkte bei INDEX; bei Bézierstücken den nächsten Übergang.</translation>
    </message>
    <message>
        <source>A dict of its properties.</source>
        <translation>Ein Dict der Eigenschaften.</translation>
    </message>
    <message>
        <source>The ids of them all.</source>
        <translation>Die IDs von allen.</translation>
    </message>
    <message>
        <source>Insert Column or Point</source>
        <translation>Spalte oder Punkt einfügen</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>Reihe einfügen</translation>
    </message>
    <message>
        <source>Remove Column or Point</source>
        <translation>Spalte oder Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Reihe entfernen</translation>
    </message>
    <message>
        <source>Does so at the selected control point, or else in the middle.</source>
        <translation>Tut das am ausgewählten Kontrollpunkt oder sonst in der Mitte.</translation>
    </message>
    <message>
        <source>Select a patch or a curve first.</source>
        <translation>Wählen Sie zuerst einen Patch oder eine Kurve aus.</translation>
    </message>
    <message>
        <source>Write Control Points…</source>
        <translation>Kontrollpunkte schreiben…</translation>
    </message>
    <message>
        <source>Writes those of the selected patch or curve to a text file.</source>
        <translation>Schreibt die des ausgewählten Patches oder der Kurve in eine Textdatei.</translation>
    </message>
    <message>
        <source>Adds a patch and returns its id. POINTS is a flat list of x y z, with U varying fastest.</source>
        <translation>Fügt einen Patch hinzu und liefert seine ID. POINTS ist eine flache Liste aus x y z, in der U am schnellsten läuft.</translation>
    </message>
    <message>
        <source>That takes %1 numbers, and there are %2.</source>
        <translation>Dafür braucht es %1 Zahlen, und es sind %2.</translation>
    </message>
    <message>
        <source>The point at U and V, which run from 0 to 1 over the whole surface.</source>
        <translation>Der Punkt bei U und V, die über die ganze Fläche von 0 bis 1 laufen.</translation>
    </message>
    <message>
        <source>The normal at U and V.</source>
        <translation>Die Normale bei U und V.</translation>
    </message>
    <message>
        <source>Adds a curve and returns its id. POINTS is a flat list of x y z.</source>
        <translation>Fügt eine Kurve hinzu und liefert ihre ID. POINTS ist eine flache Liste aus x y z.</translation>
    </message>
    <message>
        <source>Extend Curve</source>
        <translation>Kurve verlängern</translation>
    </message>
    <message>
        <source>Has it go on to a point.</source>
        <translation>Führt sie zu einem Punkt weiter.</translation>
    </message>
    <message>
        <source>The point at T, which runs from 0 to 1 over the whole curve.</source>
        <translation>Der Punkt bei T, das über die ganze Kurve von 0 bis 1 läuft.</translation>
    </message>
    <message>
        <source>Its length in metres.</source>
        <translation>Ihre Länge in Metern.</translation>
    </message>
    <message>
        <source>The point so many metres along it.</source>
        <translation>Der Punkt nach so vielen Metern auf ihr.</translation>
    </message>
    <message>
        <source>That would cut off open cells, which cover %1 %2 %3 %4. Shift the level, or allow cropping.</source>
        <translation>Das würde offene Zellen abschneiden, die %1 %2 %3 %4 bedecken. Verschieben Sie das Level oder erlauben Sie das Beschneiden.</translation>
    </message>
    <message>
        <source>Makes the numbers that follow the same on every run and machine.</source>
        <translation>Macht die folgenden Zahlen bei jedem Lauf und auf jedem Rechner gleich.</translation>
    </message>
    <message>
        <source>A number from LOW up to HIGH, or from 0 up to 1.</source>
        <translation>Eine Zahl von LOW bis unter HIGH oder von 0 bis unter 1.</translation>
    </message>
    <message>
        <source>A whole number from LOW to HIGH, both included.</source>
        <translation>Eine ganze Zahl von LOW bis HIGH, beide eingeschlossen.</translation>
    </message>
    <message>
        <source>Change World</source>
        <translation>Welt ändern</translation>
    </message>
    <message>
        <source>Changes one of: %1.</source>
        <translation>Ändert eines von: %1.</translation>
    </message>
    <message>
        <source>One setting, or a dict of them all with the grid&apos;s width and depth.</source>
        <translation>Eine Einstellung oder ein Dict mit allen sowie Breite und Tiefe des Rasters.</translation>
    </message>
    <message>
        <source>Resize World…</source>
        <translation>Weltgröße ändern…</translation>
    </message>
    <message>
        <source>Changes the size of the grid, and can shift the level on it.</source>
        <translation>Ändert die Größe des Rasters und kann das Level darauf verschieben.</translation>
    </message>
    <message>
        <source>Shift east</source>
        <translation>Nach Osten</translation>
    </message>
    <message>
        <source>Shift south</source>
        <translation>Nach Süden</translation>
    </message>
    <message>
        <source>Allow cropping</source>
        <translation>Beschneiden erlauben</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Drag a model into a view to place it.</source>
        <translation>Ziehen Sie ein Modell in eine Ansicht, um es zu platzieren.</translation>
    </message>
    <message>
        <source>Its source has changed. Reimport it to update every placed copy.</source>
        <translation>Seine Quelle wurde geändert. Ein Neuimport aktualisiert jede platzierte Kopie.</translation>
    </message>
    <message>
        <source>Triangles: %1, clips: %2</source>
        <translation>Dreiecke: %1, Clips: %2</translation>
    </message>
    <message>
        <source>Place in the Middle of the View</source>
        <translation>In die Mitte der Ansicht stellen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Cells: %1 × %2 at %3, %4</source>
        <translation>Zellen: %1 × %2 bei %3, %4</translation>
    </message>
    <message>
        <source>Cells: %1</source>
        <translation>Zellen: %1</translation>
    </message>
    <message>
        <source>Slab top</source>
        <translation>Platte oben</translation>
    </message>
    <message>
        <source>Slab bottom</source>
        <translation>Platte unten</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Lower trim</source>
        <translation>Fußleiste</translation>
    </message>
    <message>
        <source>Its material</source>
        <translation>Ihr Material</translation>
    </message>
    <message>
        <source>Upper trim</source>
        <translation>Deckenleiste</translation>
    </message>
    <message>
        <source>Wall alignment</source>
        <translation>Ausrichtung der Wand</translation>
    </message>
    <message>
        <source>Floor alignment</source>
        <translation>Ausrichtung des Bodens</translation>
    </message>
    <message>
        <source>Ceiling alignment</source>
        <translation>Ausrichtung der Decke</translation>
    </message>
    <message>
        <source>Type a Tcl command below. help lists them, and Tab completes.</source>
        <translation>Geben Sie unten einen Tcl-Befehl ein. help listet sie auf, Tab ergänzt.</translation>
    </message>
    <message>
        <source>A brace or bracket is still open. Esc starts over.</source>
        <translation>Eine Klammer ist noch offen. Esc beginnt von vorn.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>key value key value …</source>
        <translation>Schlüssel Wert Schlüssel Wert …</translation>
    </message>
    <message>
        <source>What the cells&apos; colours show</source>
        <translation>Was die Farben der Zellen zeigen</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>Decken</translation>
    </message>
    <message>
        <source>Show and edit ceilings instead of floors</source>
        <translation>Decken statt Böden zeigen und bearbeiten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Double-click a step to go back or forward to it</source>
        <translation>Ein Doppelklick auf einen Schritt springt dorthin zurück oder vor</translation>
    </message>
    <message>
        <source>Your edits will be listed here. Double-click one to go back to it.</source>
        <translation>Hier erscheinen Ihre Änderungen. Ein Doppelklick führt zu einer zurück.</translation>
    </message>
    <message>
        <source>Save as Menu Tool</source>
        <translation>Als Menüwerkzeug speichern</translation>
    </message>
    <message>
        <source>Its title in the Scripts menu:</source>
        <translation>Sein Titel im Menü Skripte:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Copy Script</source>
        <translation>Skript kopieren</translation>
    </message>
    <message>
        <source>Save as Menu Tool…</source>
        <translation>Als Menüwerkzeug speichern…</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>World, %1 × %2 cells</source>
        <translation>Welt, %1 × %2 Zellen</translation>
    </message>
    <message>
        <source>Patches and curves: %1</source>
        <translation>Patches und Kurven: %1</translation>
    </message>
    <message>
        <source>Shapes: %1</source>
        <translation>Formen: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Classes and handlers that are saved with the level and run when it is played. For example: on player spawn { game message Hello }</source>
        <translation>Klassen und Handler, die mit dem Level gespeichert werden und beim Spielen laufen. Zum Beispiel: on player spawn { game message Hallo }</translation>
    </message>
    <message>
        <source>Saved with the level. It runs only in play.</source>
        <translation>Wird mit dem Level gespeichert. Läuft nur im Spiel.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>Draft: direct light only, nothing is baked</source>
        <translation>Entwurf: nur direktes Licht, nichts gebacken</translation>
    </message>
    <message>
        <source>Baking, %1 s left</source>
        <translation>Backen, noch %1 s</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Backen…</translation>
    </message>
    <message>
        <source>Stale: cancelled at %1%</source>
        <translation>Veraltet: bei %1 % abgebrochen</translation>
    </message>
    <message>
        <source>Fresh: %1 texels</source>
        <translation>Aktuell: %1 Texel</translation>
    </message>
    <message>
        <source>Too large to bake</source>
        <translation>Zu groß zum Backen</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>What the 3D view shows</source>
        <translation>Was die 3D-Ansicht zeigt</translation>
    </message>
    <message>
        <source>Lit Materials</source>
        <translation>Beleuchtete Materialien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>No lights, entities or shapes here. Point at a surface and press L to add a light.</source>
        <translation>Hier gibt es keine Lichter, Entitäten oder Formen. Zeigen Sie auf eine Oberfläche und drücken Sie L für ein Licht.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Select some cells and save them as a prefab, to paste them again in any level.</source>
        <translation>Wählen Sie Zellen aus und speichern Sie sie als Fertigteil, um sie in jedes Level einzufügen.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Auswahl speichern…</translation>
    </message>
    <message>
        <source>Click a prefab, then click in a view to put it down.</source>
        <translation>Klicken Sie auf ein Fertigteil und dann in eine Ansicht, um es abzusetzen.</translation>
    </message>
    <message>
        <source>Save Prefab</source>
        <translation>Fertigteil speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>A prefab has that name already. Replace it?</source>
        <translation>Ein Fertigteil heißt schon so. Ersetzen?</translation>
    </message>
    <message>
        <source>No problems found. The level is checked again after every edit.</source>
        <translation>Keine Probleme gefunden. Das Level wird nach jeder Änderung neu geprüft.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Run the script as one undo step (Ctrl+Enter)</source>
        <translation>Das Skript als einen Schritt ausführen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Write Tcl here and press Run. For example: foreach-cell x z { cells raise $x $z 1 1 floor [random real 0 0.3] }</source>
        <translation>Schreiben Sie hier Tcl und drücken Sie Ausführen. Zum Beispiel: foreach-cell x z { cells raise $x $z 1 1 floor [random real 0 0.3] }</translation>
    </message>
    <message>
        <source>This script came with a level, so it can only read and edit the level.</source>
        <translation>Dieses Skript gehört zu einem Level und darf es daher nur lesen und bearbeiten.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Fertig. %1</translation>
    </message>
    <message>
        <source>The script has not been saved. Discard it?</source>
        <translation>Das Skript ist nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Open Script</source>
        <translation>Skript öffnen</translation>
    </message>
    <message>
        <source>Tcl scripts (*.tcl)</source>
        <translation>Tcl-Skripte (*.tcl)</translation>
    </message>
    <message>
        <source>Save Script</source>
        <translation>Skript speichern</translation>
    </message>
    <message>
        <source>Editing script</source>
        <translation>Bearbeitungsskript</translation>
    </message>
    <message>
        <source>Level Script</source>
        <translation>Levelskript</translation>
    </message>
    <message>
        <source>Shows the level&apos;s own classes and game logic in the Script panel.</source>
        <translation>Zeigt die Klassen und die Spiellogik des Levels im Bereich Skript.</translation>
    </message>
    <message>
        <source>No material matches. Drop image files here to add your own.</source>
        <translation>Kein Material passt. Ziehen Sie eigene Bilddateien hierher.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Used in this level</source>
        <translation>In diesem Level</translation>
    </message>
    <message>
        <source>Brush: %1</source>
        <translation>Pinsel: %1</translation>
    </message>
    <message>
        <source>Paint the Selection</source>
        <translation>Auswahl bemalen</translation>
    </message>
    <message>
        <source>Select Cells That Show It</source>
        <translation>Zellen damit auswählen</translation>
    </message>
    <message>
        <source>Use It Everywhere Instead Of</source>
        <translation>Überall verwenden statt</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Zellen</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objekte</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Licht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Sc&amp;ripts</source>
        <translation>S&amp;kripte</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>The level has changes that are not saved. Save them first?</source>
        <translation>Das Level hat ungespeicherte Änderungen. Zuerst speichern?</translation>
    </message>
    <message>
        <source>Brings up this panel.</source>
        <translation>Holt diesen Bereich nach vorn.</translation>
    </message>
    <message>
        <source>Grid View</source>
        <translation>Rasteransicht</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Fertigteile</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Puts every panel back where it started.</source>
        <translation>Setzt jeden Bereich an seinen ursprünglichen Platz.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>As Tall as a Person</source>
        <translation>So groß wie ein Mensch</translation>
    </message>
    <message>
        <source>Clips to take</source>
        <translation>Zu übernehmende Clips</translation>
    </message>
    <message>
        <source>Changed or left out</source>
        <translation>Geändert oder weggelassen</translation>
    </message>
    <message>
        <source>It has no animation.</source>
        <translation>Es hat keine Animation.</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>Ein Modell</translation>
    </message>
    <message>
        <source>Clips for %1</source>
        <translation>Clips für %1</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Importieren als</translation>
    </message>
    <message>
        <source>%1 tall, %2 × %3</source>
        <translation>%1 hoch, %2 × %3</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>This file holds only animation, and no model here has bones of its names. Import the character first.</source>
        <translation>Diese Datei enthält nur Animation, und kein Modell hier hat Knochen mit ihren Namen. Importieren Sie zuerst die Figur.</translation>
    </message>
    <message>
        <source>This replaces the model of that name, which keeps its edits.</source>
        <translation>Das ersetzt das gleichnamige Modell, das seine Änderungen behält.</translation>
    </message>
    <message>
        <source>It is very small. Check the scale.</source>
        <translation>Es ist sehr klein. Prüfen Sie den Maßstab.</translation>
    </message>
    <message>
        <source>It is very large. Check the scale.</source>
        <translation>Es ist sehr groß. Prüfen Sie den Maßstab.</translation>
    </message>
    <message>
        <source>Imported. Drag it from the Assets panel into a view to place it.</source>
        <translation>Importiert. Ziehen Sie es aus dem Bereich Assets in eine Ansicht, um es zu platzieren.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>Konflikt mit</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Neue Taste:</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Sprache…</translation>
    </message>
    <message>
        <source>Sets the language from the next start on. German and Greek are model-translated.</source>
        <translation>Legt die Sprache ab dem nächsten Start fest. Deutsch und Griechisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>The language changes when Corbel starts again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Corbel.</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash, so save often. %1</source>
        <translation>Ungespeicherte Änderungen würden einen Absturz nicht überstehen; speichern Sie oft. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk.</source>
        <translation>„%1“ liegt nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Another program changed “%1”. Reloading drops your unsaved edits.</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Neu laden verwirft Ihre ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>Another program changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Assets are missing: %1</source>
        <translation>Es fehlen Assets: %1</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu zuordnen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Closes the editor, asking about unsaved work.</source>
        <translation>Schließt den Editor und fragt nach ungespeicherter Arbeit.</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>Befehlspalette…</translation>
    </message>
    <message>
        <source>Finds any command by its name.</source>
        <translation>Findet jeden Befehl über seinen Namen.</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Tasten…</translation>
    </message>
    <message>
        <source>Lists the keys, and lets you change them.</source>
        <translation>Listet die Tasten auf und lässt Sie sie ändern.</translation>
    </message>
    <message>
        <source>Open My Scripts Folder</source>
        <translation>Meinen Skriptordner öffnen</translation>
    </message>
    <message>
        <source>Shows the folder whose scripts run at every start.</source>
        <translation>Zeigt den Ordner, dessen Skripte bei jedem Start laufen.</translation>
    </message>
    <message>
        <source>Welcome Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Plugins…</source>
        <translation>Plugins…</translation>
    </message>
    <message>
        <source>Lists the plugins, and why any did not load.</source>
        <translation>Listet die Plugins auf und warum eines nicht geladen wurde.</translation>
    </message>
    <message>
        <source>Opens this page of the manual.</source>
        <translation>Öffnet diese Seite des Handbuchs.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Making a Game</source>
        <translation>Ein Spiel bauen</translation>
    </message>
    <message>
        <source>Command Reference</source>
        <translation>Befehlsreferenz</translation>
    </message>
    <message>
        <source>%1[*] – Corbel</source>
        <translation>%1[*] – Corbel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Paired by name: %1</source>
        <translation>Nach Namen zugeordnet: %1</translation>
    </message>
    <message>
        <source>Material Editor</source>
        <translation>Materialeditor</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>This is at high quality. The View menu sets that of the 3D view. Changes are saved with the level.</source>
        <translation>Dies ist die hohe Qualität. Die der 3D-Ansicht stellt das Menü Ansicht ein. Änderungen werden mit dem Level gespeichert.</translation>
    </message>
    <message>
        <source>Material Editor…</source>
        <translation>Materialeditor…</translation>
    </message>
    <message>
        <source>Shows and changes the brush&apos;s material: its maps, shine, reflection, or glass.</source>
        <translation>Zeigt und ändert das Material des Pinsels: Maps, Glanz, Spiegelung oder Glas.</translation>
    </message>
    <message>
        <source>New Material…</source>
        <translation>Neues Material…</translation>
    </message>
    <message>
        <source>Makes a plain or glass material, takes it as the brush, and opens it.</source>
        <translation>Erstellt ein einfarbiges oder gläsernes Material, nimmt es als Pinsel und öffnet es.</translation>
    </message>
    <message>
        <source>There is a material “%1” already. Choose another name.</source>
        <translation>Es gibt schon ein Material „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 – Model Editor</source>
        <translation>%1 – Modelleditor</translation>
    </message>
    <message>
        <source>Bones (ticked ones are animated)</source>
        <translation>Knochen (angehakte sind animiert)</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Choose a bone to see its weights.</source>
        <translation>Wählen Sie einen Knochen, um seine Gewichte zu sehen.</translation>
    </message>
    <message>
        <source>Attach Clips…</source>
        <translation>Clips anfügen…</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Modelle (*.%1)</translation>
    </message>
    <message>
        <source>Cut the clip in two where the timeline stands</source>
        <translation>Den Clip an der Stelle der Zeitleiste teilen</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>%1  (%2 s)</source>
        <translation>%1  (%2 s)</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Hier teilen</translation>
    </message>
    <message>
        <source>Remove Clip</source>
        <translation>Clip entfernen</translation>
    </message>
    <message>
        <source>Import Model…</source>
        <translation>Modell importieren…</translation>
    </message>
    <message>
        <source>Shows a model file beside a person, to set its size and clips and import it.</source>
        <translation>Zeigt eine Modelldatei neben einem Menschen, um Größe und Clips festzulegen und sie zu importieren.</translation>
    </message>
    <message>
        <source>Opens a model in the model editor.</source>
        <translation>Öffnet ein Modell im Modelleditor.</translation>
    </message>
    <message>
        <source>Type a command. Enter runs it; Ctrl+Enter gives it a key.</source>
        <translation>Befehl eingeben. Eingabe führt ihn aus; Strg+Eingabe gibt ihm eine Taste.</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>Runs the player on the level as it stands, saved or not. One that is running reloads in place.</source>
        <translation>Startet den Player mit dem Level, wie es ist, gespeichert oder nicht. Ein laufender lädt es neu.</translation>
    </message>
    <message>
        <source>Play from Camera</source>
        <translation>Ab Kamera spielen</translation>
    </message>
    <message>
        <source>Runs the player from where the camera is.</source>
        <translation>Startet den Player an der Stelle der Kamera.</translation>
    </message>
    <message>
        <source>The player stopped with an error. The Console has what it said.</source>
        <translation>Der Player endete mit einem Fehler. Seine Meldung steht in der Konsole.</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>What it adds, or why it did not load</source>
        <translation>Was es hinzufügt oder warum es nicht geladen wurde</translation>
    </message>
    <message>
        <source>Your own go in %1</source>
        <translation>Eigene gehören nach %1</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Levels that you open or save will be listed here</source>
        <translation>Hier erscheinen die Level, die Sie öffnen oder speichern</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Cell %1, %2: rock</source>
        <translation>Zelle %1, %2: Fels</translation>
    </message>
    <message>
        <source>Cell %1, %2: floor %3, ceiling %4</source>
        <translation>Zelle %1, %2: Boden %3, Decke %4</translation>
    </message>
    <message>
        <source>Baking %1%</source>
        <translation>Backen %1 %</translation>
    </message>
    <message>
        <source>Draft light</source>
        <translation>Entwurfslicht</translation>
    </message>
    <message>
        <source>Stale light</source>
        <translation>Licht veraltet</translation>
    </message>
    <message>
        <source>Not baked</source>
        <translation>Nicht gebacken</translation>
    </message>
    <message>
        <source>A script is running. Esc stops it.</source>
        <translation>Ein Skript läuft. Esc hält es an.</translation>
    </message>
    <message>
        <source>Main Bar</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Shift: fine steps  ·  Esc: cancel</source>
        <translation>Umschalt: feine Schritte  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move this side</source>
        <translation>Ziehen: diese Seite bewegen</translation>
    </message>
    <message>
        <source>Shift or wheel: up and down  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Umschalt oder Rad: auf und ab  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click the other room  ·  Wheel: width  ·  Esc: cancel</source>
        <translation>Den anderen Raum anklicken  ·  Rad: Breite  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click one room, then another</source>
        <translation>Einen Raum anklicken, dann einen anderen</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Breite in Zellen</translation>
    </message>
    <message>
        <source>Wheel: raise  ·  Esc: cancel</source>
        <translation>Rad: heben  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Wheel: height  ·  Esc: cancel</source>
        <translation>Rad: Höhe  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: make  ·  Shift + drag: select points  ·  Ctrl + click: extend a curve</source>
        <translation>Ziehen: erstellen  ·  Umschalt + Ziehen: Punkte auswählen  ·  Strg + Klick: Kurve verlängern</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Drag across a corridor, or click in one</source>
        <translation>Quer über einen Gang ziehen oder hineinklicken</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet sich</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Click its target  ·  One that is linked already is unlinked  ·  Esc: cancel</source>
        <translation>Das Ziel anklicken  ·  Ein schon verknüpftes wird gelöst  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click a switch, a trigger or an actor, then its target</source>
        <translation>Einen Schalter, Auslöser oder Akteur anklicken, dann sein Ziel</translation>
    </message>
    <message>
        <source>Wheel: raise  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Rad: heben  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Aim Light</source>
        <translation>Licht ausrichten</translation>
    </message>
    <message>
        <source>Point at what it should light  ·  Esc: cancel</source>
        <translation>Auf das zeigen, was es beleuchten soll  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move along this axis  ·  Shift + drag: clone</source>
        <translation>Ziehen: entlang dieser Achse bewegen  ·  Umschalt + Ziehen: klonen</translation>
    </message>
    <message>
        <source>Drag: aim the light</source>
        <translation>Ziehen: das Licht ausrichten</translation>
    </message>
    <message>
        <source>Drag: turn</source>
        <translation>Ziehen: drehen</translation>
    </message>
    <message>
        <source>Click or drag: paint  ·  Shift: flood  ·  I: pick up</source>
        <translation>Klicken oder ziehen: malen  ·  Umschalt: füllen  ·  I: aufnehmen</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Kopieren Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Click: put it down  ·  R: turn  ·  X: mirror  ·  Wheel: raise  ·  Shift: onto this floor  ·  Esc: cancel</source>
        <translation>Klick: absetzen  ·  R: drehen  ·  X: spiegeln  ·  Rad: heben  ·  Umschalt: auf diesen Boden  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: the cells that it covers  ·  Esc: cancel</source>
        <translation>Ziehen: die bedeckten Zellen  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: the way that it faces  ·  Esc: cancel</source>
        <translation>Ziehen: die Blickrichtung  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Click: place  ·  Drag: place and turn, or size a box</source>
        <translation>Klick: platzieren  ·  Ziehen: platzieren und drehen oder einen Quader aufziehen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Wheel: move the floor  ·  Esc: cancel</source>
        <translation>Rad: den Boden bewegen  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>Boden %1</translation>
    </message>
    <message>
        <source>Drag: carve a room</source>
        <translation>Ziehen: einen Raum aushöhlen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag: move this side of the shape</source>
        <translation>Ziehen: diese Seite der Form bewegen</translation>
    </message>
    <message>
        <source>Drag down or up: change the rise</source>
        <translation>Ab- oder aufwärts ziehen: die Stichhöhe ändern</translation>
    </message>
    <message>
        <source>Drag up or down: the height at this end</source>
        <translation>Auf- oder abwärts ziehen: die Höhe an diesem Ende</translation>
    </message>
    <message>
        <source>Wheel: rise or height  ·  R: the other direction  ·  Esc: cancel</source>
        <translation>Rad: Stichhöhe oder Höhe  ·  R: andere Richtung  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Drag: build  ·  Click the selection: fill it  ·  Click a shape: edit it</source>
        <translation>Ziehen: bauen  ·  Klick auf die Auswahl: füllen  ·  Klick auf eine Form: bearbeiten</translation>
    </message>
    <message>
        <source>Hangs the clipboard on the pointer, until a click puts it down.</source>
        <translation>Hängt die Zwischenablage an den Zeiger, bis ein Klick sie absetzt.</translation>
    </message>
    <message>
        <source>A script pastes with piece put.</source>
        <translation>Ein Skript fügt mit piece put ein.</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Abbrechen oder abwählen</translation>
    </message>
    <message>
        <source>Takes back the drag in progress, or else selects nothing.</source>
        <translation>Nimmt das laufende Ziehen zurück oder hebt sonst die Auswahl auf.</translation>
    </message>
    <message>
        <source>Drag: move the point  ·  Shift + drag: up and down  ·  Ctrl + click: add or remove</source>
        <translation>Ziehen: den Punkt bewegen  ·  Umschalt + Ziehen: auf und ab  ·  Strg + Klick: hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Drag: move  ·  Shift + drag: clone</source>
        <translation>Ziehen: bewegen  ·  Umschalt + Ziehen: klonen</translation>
    </message>
    <message>
        <source>Shift: fine steps  ·  Ctrl: the other way of welding  ·  Esc: cancel</source>
        <translation>Umschalt: feine Schritte  ·  Strg: Verschweißen umkehren  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Eckpunkt</translation>
    </message>
    <message>
        <source>Drag a corner or an edge up or down  ·  M: smooth  ·  N: flatten</source>
        <translation>Eine Ecke oder Kante auf- oder abwärts ziehen  ·  M: glätten  ·  N: einebnen</translation>
    </message>
    <message>
        <source>Weld to neighbours</source>
        <translation>Mit Nachbarn verschweißen</translation>
    </message>
    <message>
        <source>%1 W, range %2</source>
        <translation>%1 W, Reichweite %2</translation>
    </message>
    <message>
        <source>Wheel: move the corner  ·  Ctrl: this cell&apos;s alone</source>
        <translation>Rad: die Ecke bewegen  ·  Strg: nur die dieser Zelle</translation>
    </message>
    <message>
        <source>Wheel: zoom  ·  Ctrl + wheel: height  ·  Middle drag: pan</source>
        <translation>Rad: Zoom  ·  Strg + Rad: Höhe  ·  Mitte ziehen: verschieben</translation>
    </message>
    <message>
        <source>Wheel: range  ·  Ctrl + wheel: power</source>
        <translation>Rad: Reichweite  ·  Strg + Rad: Leistung</translation>
    </message>
    <message>
        <source>Right drag: look  ·  WASD: fly</source>
        <translation>Rechts ziehen: umsehen  ·  WASD: fliegen</translation>
    </message>
    <message>
        <source>Wheel: ceiling  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look</source>
        <translation>Rad: Decke  ·  Q + Rad: Ecke  ·  Mitte: malen  ·  Rechts ziehen: umsehen</translation>
    </message>
    <message>
        <source>Wheel: floor  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look</source>
        <translation>Rad: Boden  ·  Q + Rad: Ecke  ·  Mitte: malen  ·  Rechts ziehen: umsehen</translation>
    </message>
    <message>
        <source>Fly Forward</source>
        <translation>Vorwärts fliegen</translation>
    </message>
    <message>
        <source>Fly Back</source>
        <translation>Rückwärts fliegen</translation>
    </message>
    <message>
        <source>Fly Left</source>
        <translation>Nach links fliegen</translation>
    </message>
    <message>
        <source>Fly Right</source>
        <translation>Nach rechts fliegen</translation>
    </message>
    <message>
        <source>Fly Up</source>
        <translation>Nach oben fliegen</translation>
    </message>
    <message>
        <source>Fly Down</source>
        <translation>Nach unten fliegen</translation>
    </message>
    <message>
        <source>Moves the camera while its key is held, or a metre from a script.</source>
        <translation>Bewegt die Kamera, solange die Taste gedrückt ist, oder aus einem Skript um einen Meter.</translation>
    </message>
    <message>
        <source>Wheel Moves a Corner</source>
        <translation>Rad bewegt eine Ecke</translation>
    </message>
    <message>
        <source>While its key is held, the wheel moves the nearest corner.</source>
        <translation>Solange die Taste gedrückt ist, bewegt das Rad die nächste Ecke.</translation>
    </message>
    <message>
        <source>Flying at %1 m/s</source>
        <translation>Flugtempo %1 m/s</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Step too tall</source>
        <translation>Stufe zu hoch</translation>
    </message>
    <message>
        <source>Ceiling too low</source>
        <translation>Decke zu niedrig</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Rückweg</translation>
    </message>
    <message>
        <source>Mouse Look</source>
        <translation>Mausblick</translation>
    </message>
    <message>
        <source>Steers the camera with the mouse, and edits at the crosshair.</source>
        <translation>Steuert die Kamera mit der Maus und bearbeitet am Fadenkreuz.</translation>
    </message>
    <message>
        <source>Walk Here</source>
        <translation>Hier laufen</translation>
    </message>
    <message>
        <source>Mouse look. Esc lets go.</source>
        <translation>Mausblick. Esc lässt los.</translation>
    </message>
    <message>
        <source>Frame: %1 ms</source>
        <translation>Bild: %1 ms</translation>
    </message>
    <message>
        <source>Draw calls: %1</source>
        <translation>Zeichenaufrufe: %1</translation>
    </message>
    <message>
        <source>Dynamic lights: %1</source>
        <translation>Dynamische Lichter: %1</translation>
    </message>
    <message>
        <source>Clusters: %1 of %2</source>
        <translation>Cluster: %1 von %2</translation>
    </message>
    <message>
        <source>Low Quality</source>
        <translation>Niedrige Qualität</translation>
    </message>
    <message>
        <source>Medium Quality</source>
        <translation>Mittlere Qualität</translation>
    </message>
    <message>
        <source>High Quality</source>
        <translation>Hohe Qualität</translation>
    </message>
    <message>
        <source>Draws no normal, specular or detail maps.</source>
        <translation>Zeichnet keine Normal-, Glanz- oder Detail-Maps.</translation>
    </message>
    <message>
        <source>Full Bright</source>
        <translation>Volle Helligkeit</translation>
    </message>
    <message>
        <source>Shows materials without lighting.</source>
        <translation>Zeigt Materialien ohne Beleuchtung.</translation>
    </message>
    <message>
        <source>Light Only</source>
        <translation>Nur Licht</translation>
    </message>
    <message>
        <source>Shows the light on plain grey, without materials.</source>
        <translation>Zeigt das Licht auf schlichtem Grau, ohne Materialien.</translation>
    </message>
    <message>
        <source>Texel Density</source>
        <translation>Texeldichte</translation>
    </message>
    <message>
        <source>Shows the lightmap&apos;s texels as a chequerboard.</source>
        <translation>Zeigt die Texel der Lightmap als Schachbrett.</translation>
    </message>
    <message>
        <source>Walkability</source>
        <translation>Begehbarkeit</translation>
    </message>
    <message>
        <source>Play Animations</source>
        <translation>Animationen abspielen</translation>
    </message>
    <message>
        <source>Control Nets</source>
        <translation>Kontrollnetze</translation>
    </message>
    <message>
        <source>Shows the lines between the control points of the selected patch or curve.</source>
        <translation>Zeigt die Linien zwischen den Kontrollpunkten des ausgewählten Patches oder der Kurve.</translation>
    </message>
    <message>
        <source>The path of the last playtest: a list of stretches, each a list of points.</source>
        <translation>Der Weg des letzten Probespiels: eine Liste von Strecken, jede eine Liste von Punkten.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Shows the level&apos;s triangles.</source>
        <translation>Zeigt die Dreiecke des Levels.</translation>
    </message>
    <message>
        <source>Visible Clusters</source>
        <translation>Sichtbare Cluster</translation>
    </message>
    <message>
        <source>Tints each cluster that is drawn, and outlines those in the grid view.</source>
        <translation>Färbt jeden gezeichneten Cluster und umrandet ihn in der Rasteransicht.</translation>
    </message>
    <message>
        <source>Frame Statistics</source>
        <translation>Bildstatistik</translation>
    </message>
    <message>
        <source>Shows what the last frame cost.</source>
        <translation>Zeigt, was das letzte Bild gekostet hat.</translation>
    </message>
    <message>
        <source>The quality must be low, medium or high, not “%1”.</source>
        <translation>Die Qualität muss low, medium oder high sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a number of frames.</source>
        <translation>„%1“ ist keine Anzahl von Bildern.</translation>
    </message>
    <message>
        <source>--watch needs --replay.</source>
        <translation>--watch braucht --replay.</translation>
    </message>
    <message>
        <source>Plays a Corbel world. Click to look with the mouse. WASD walks, Space jumps, E uses, the left button fires and Esc opens the menu.</source>
        <translation>Spielt eine Corbel-Welt. Nach einem Klick steuert die Maus den Blick. WASD geht, die Leertaste springt, E benutzt, die linke Taste feuert und Esc öffnet das Menü.</translation>
    </message>
    <message>
        <source>Start with the eye here.</source>
        <translation>Mit dem Auge hier beginnen.</translation>
    </message>
    <message>
        <source>The size of the window or picture.</source>
        <translation>Die Größe des Fensters oder Bilds.</translation>
    </message>
    <message>
        <source>low, medium or high.</source>
        <translation>low, medium oder high.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Den Bildschirm füllen.</translation>
    </message>
    <message>
        <source>Draw every cluster, seen or not.</source>
        <translation>Jeden Cluster zeichnen, ob sichtbar oder nicht.</translation>
    </message>
    <message>
        <source>Look for the world&apos;s assets here instead of beside it.</source>
        <translation>Die Assets der Welt hier statt neben ihr suchen.</translation>
    </message>
    <message>
        <source>Draw one frame into this file and exit.</source>
        <translation>Ein Bild in diese Datei zeichnen und beenden.</translation>
    </message>
    <message>
        <source>Turn once on the spot and print the cost of a frame as JSON.</source>
        <translation>Einmal auf der Stelle drehen und die Kosten eines Bilds als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Simulate the input in this file, with no display, and print where it ends as JSON.</source>
        <translation>Die Eingaben dieser Datei ohne Anzeige simulieren und das Ende als JSON ausgeben.</translation>
    </message>
    <message>
        <source>With --replay, show it in the window instead.</source>
        <translation>Mit --replay stattdessen im Fenster zeigen.</translation>
    </message>
    <message>
        <source>Write the input into this file, for --replay.</source>
        <translation>Die Eingaben für --replay in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Write the way that the player takes into this file.</source>
        <translation>Den Weg des Spielers in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Start the world again whenever this file changes. It is empty, or holds a camera.</source>
        <translation>Die Welt neu starten, wenn sich diese Datei ändert. Sie ist leer oder enthält eine Kamera.</translation>
    </message>
    <message>
        <source>Close the window after this many frames.</source>
        <translation>Das Fenster nach so vielen Bildern schließen.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Mausempfindlichkeit</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Noclip (N)</source>
        <translation>Noclip (N)</translation>
    </message>
    <message>
        <source>Statistics (F3)</source>
        <translation>Statistik (F3)</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Type a Tcl command. help lists them, Tab completes, and Esc closes this.</source>
        <translation>Geben Sie einen Tcl-Befehl ein. help listet sie auf, Tab ergänzt, Esc schließt.</translation>
    </message>
    <message>
        <source>%1 – Corbel Player</source>
        <translation>%1 – Corbel Player</translation>
    </message>
    <message>
        <source>Game: %1 ms</source>
        <translation>Spiel: %1 ms</translation>
    </message>
    <message>
        <source>Entities: %1 of %2</source>
        <translation>Entitäten: %1 von %2</translation>
    </message>
    <message>
        <source>At: %1 %2 %3</source>
        <translation>Bei: %1 %2 %3</translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation>„%1“ lässt sich nicht spielen. %2</translation>
    </message>
    <message>
        <source>The material “%1” is missing, so a placeholder is shown.</source>
        <translation>Das Material „%1“ fehlt, daher wird ein Platzhalter gezeigt.</translation>
    </message>
    <message>
        <source>Assimp says: %1</source>
        <translation>Assimp meldet: %1</translation>
    </message>
    <message>
        <source>3DS has no dependable unit or frame rate. A unit was taken as a metre, and 30 frames as a second. Each object moves rigidly with its node.</source>
        <translation>3DS hat keine verlässliche Einheit oder Bildrate. Eine Einheit gilt als ein Meter und 30 Frames als eine Sekunde. Jedes Objekt bewegt sich starr mit seinem Knoten.</translation>
    </message>
    <message>
        <source>Cameras and lights were left out: %1.</source>
        <translation>Kameras und Lichter wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>Points and lines were left out.</source>
        <translation>Punkte und Linien wurden weggelassen.</translation>
    </message>
    <message>
        <source>Weights for the missing bone “%1” were left out.</source>
        <translation>Gewichte für den fehlenden Knochen „%1“ wurden weggelassen.</translation>
    </message>
    <message>
        <source>Some vertices had more than %1 weights, and lost the lightest.</source>
        <translation>Einige Vertices hatten mehr als %1 Gewichte und verloren die leichtesten.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 bones and other nodes. Simplify or split it in the program that made it.</source>
        <translation>Es hat mehr als die erlaubten %1 Knochen und anderen Knoten. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>The clip “%1” moves no bone, and was left out.</source>
        <translation>Der Clip „%1“ bewegt keinen Knochen und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The keys of “%1” are far apart, and any curves between them were made straight. If it moves wrongly, export it baked at every frame.</source>
        <translation>Die Keys von „%1“ liegen weit auseinander, und Kurven dazwischen wurden begradigt. Bewegt es sich falsch, exportieren Sie es in jedem Frame gebacken.</translation>
    </message>
    <message>
        <source>Corner cells that lie wholly behind a diagonal wall and are rock: %1</source>
        <translation>Eckzellen, die ganz hinter einer diagonalen Wand liegen und Fels sind: %1</translation>
    </message>
    <message>
        <source>Cells that a trigger would open, and which now stand open: %1</source>
        <translation>Zellen, die ein Auslöser öffnen würde und die nun offen stehen: %1</translation>
    </message>
    <message>
        <source>It is cut short. Try another copy of the file.</source>
        <translation>Die Datei ist unvollständig. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>A record runs past the end of its header. Try another copy of the file.</source>
        <translation>Ein Datensatz reicht über das Ende des Dateikopfs hinaus. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>The run at cell %1 does not fit. Try another copy of the file.</source>
        <translation>Die Wiederholung bei Zelle %1 passt nicht. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>Cell %1 is of the unknown type %2. Try another copy of the file.</source>
        <translation>Zelle %1 hat den unbekannten Typ %2. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Entpackt ist die Datei größer als die Grenze von %1 MB. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>It is damaged, or not a gzip file. Try another copy of the file.</source>
        <translation>Die Datei ist beschädigt oder keine gzip-Datei. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>It is an AssaultCube Reloaded map, which has a format of its own.</source>
        <translation>Es ist eine Karte von AssaultCube Reloaded, das ein eigenes Format hat.</translation>
    </message>
    <message>
        <source>It is not a Cube or AssaultCube map. Check that it is the right file.</source>
        <translation>Es ist keine Cube- oder AssaultCube-Karte. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>It has version %1, and only 1 to 10 are known. Check that it is the right file.</source>
        <translation>Sie hat Version %1, bekannt sind nur 1 bis 10. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Its header gives a size or a count that no map can have. Try another copy of the file.</source>
        <translation>Ihr Dateikopf nennt eine Größe oder Anzahl, die keine Karte haben kann. Versuchen Sie es mit einer anderen Kopie der Datei.</translation>
    </message>
    <message>
        <source>The map states no licence. Ask its maker before you pass it on.</source>
        <translation>Die Karte nennt keine Lizenz. Fragen Sie ihren Urheber, bevor Sie sie weitergeben.</translation>
    </message>
    <message>
        <source>The map&apos;s licence is %1. It holds for this copy too.</source>
        <translation>Die Lizenz der Karte ist %1. Sie gilt auch für diese Kopie.</translation>
    </message>
    <message>
        <source>Corbel&apos;s own sky and sun take the place of the map&apos;s sky box and fog.</source>
        <translation>Corbels Himmel und Sonne ersetzen Skybox und Nebel der Karte.</translation>
    </message>
    <message>
        <source>These lines of its config were passed over: %1</source>
        <translation>Diese Zeilen der Konfiguration wurden übergangen: %1</translation>
    </message>
    <message>
        <source>Cube and AssaultCube maps</source>
        <translation>Cube- und AssaultCube-Karten</translation>
    </message>
    <message>
        <source>Built-in materials stand in for the textures, which are in the game&apos;s folder.</source>
        <translation>Eingebaute Materialien ersetzen die Texturen, die im Ordner des Spiels liegen.</translation>
    </message>
    <message>
        <source>Built-in materials stand in for textures that were not found: %1</source>
        <translation>Eingebaute Materialien ersetzen nicht gefundene Texturen: %1</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>Sperrquader</translation>
    </message>
    <message>
        <source>Lights that got a power to match their reach, and room from the floor and ceiling: %1</source>
        <translation>Lichter mit einer Leistung passend zur Reichweite und Abstand zu Boden und Decke: %1</translation>
    </message>
    <message>
        <source>Lights moved out of the rock: %1</source>
        <translation>Aus dem Fels geholte Lichter: %1</translation>
    </message>
    <message>
        <source>Player starts moved to where the player fits: %1</source>
        <translation>Spielerstarts, die dorthin verschoben wurden, wo der Spieler Platz hat: %1</translation>
    </message>
    <message>
        <source>Models that became placeholders with their names: %1</source>
        <translation>Modelle, die zu Platzhaltern mit ihren Namen wurden: %1</translation>
    </message>
    <message>
        <source>Clips that became unseen boxes: %1</source>
        <translation>Sperren, die zu unsichtbaren Quadern wurden: %1</translation>
    </message>
    <message>
        <source>Tilted clips that are now level: %1</source>
        <translation>Geneigte Sperren, die nun waagerecht sind: %1</translation>
    </message>
    <message>
        <source>Ammunition and armour left out: %1</source>
        <translation>Weggelassene Munition und Rüstung: %1</translation>
    </message>
    <message>
        <source>Flags left out: %1</source>
        <translation>Weggelassene Flaggen: %1</translation>
    </message>
    <message>
        <source>Triggers, teleports, jump pads and monsters left out: %1</source>
        <translation>Weggelassene Auslöser, Teleporter, Sprungfelder und Monster: %1</translation>
    </message>
    <message>
        <source>Entities outside the map, left out: %1</source>
        <translation>Weggelassene Entitäten außerhalb der Karte: %1</translation>
    </message>
    <message>
        <source>The level is all rock, so there is nothing to export. Open some cells with the Room tool first.</source>
        <translation>Das Level ist ganz aus Fels, es gibt nichts zu exportieren. Öffnen Sie zuerst einige Zellen mit dem Raum-Werkzeug.</translation>
    </message>
    <message>
        <source>The level has no baked light, so there is no lightmap.</source>
        <translation>Das Level hat kein gebackenes Licht, daher gibt es keine Lightmap.</translation>
    </message>
    <message>
        <source>The lightmap is left out: it would be more than %1 pixels wide.</source>
        <translation>Die Lightmap ist weggelassen: Sie wäre mehr als %1 Pixel breit.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Shape Terrain</source>
        <translation>Gelände formen</translation>
    </message>
    <message>
        <source>That area has %1 grid points, and there are %2 heights.</source>
        <translation>Dieser Bereich hat %1 Rasterpunkte, und es sind %2 Höhen.</translation>
    </message>
    <message>
        <source>Set Terrain</source>
        <translation>Gelände setzen</translation>
    </message>
    <message>
        <source>Gives the floor a height at each grid point of the area, row by row. Rock is opened to the sky, and ceilings make room.</source>
        <translation>Gibt dem Boden an jedem Rasterpunkt des Bereichs eine Höhe, Reihe für Reihe. Fels wird zum Himmel geöffnet, und Decken machen Platz.</translation>
    </message>
    <message>
        <source>Import Heightmap…</source>
        <translation>Höhenkarte importieren…</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>a section at some height</comment>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>There is a file of that name already. Replace it?</source>
        <translation>Eine Datei dieses Namens gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>There is unsaved work on “%1” from %2, but its file has been saved since.</source>
        <translation>Es gibt ungespeicherte Arbeit an „%1“ vom %2, aber die Datei wurde seitdem gespeichert.</translation>
    </message>
    <message>
        <source>There is unsaved work on “%1” from %2.</source>
        <translation>Es gibt ungespeicherte Arbeit an „%1“ vom %2.</translation>
    </message>
    <message>
        <source>Samples</source>
        <comment>levels that come with Corbel</comment>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The game&apos;s folder (optional)</source>
        <translation>Ordner des Spiels (optional)</translation>
    </message>
    <message>
        <source>The .corbel file, or a packed folder.</source>
        <translation>Die .corbel-Datei oder ein gepackter Ordner.</translation>
    </message>
    <message>
        <source>Exported to “%1”.</source>
        <translation>Nach „%1“ exportiert.</translation>
    </message>
    <message>
        <source>Stretches a grey image over the selected cells as the height of their floor. Rock is opened to the sky, and ceilings make room. With nothing selected, the whole level becomes terrain.</source>
        <translation>Spannt ein Graustufenbild als Bodenhöhe über die ausgewählten Zellen. Fels wird zum Himmel geöffnet, und Decken machen Platz. Ohne Auswahl wird das ganze Level zu Gelände.</translation>
    </message>
    <message>
        <source>That would make a level that cannot be opened again. %1</source>
        <translation>Das ergäbe ein Level, das sich nicht wieder öffnen lässt. %1</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>A script can hold at most %1 brackets and parentheses.</source>
        <translation>Ein Skript kann höchstens %1 eckige und runde Klammern enthalten.</translation>
    </message>
    <message>
        <source>%1: The script was stopped. %2</source>
        <translation>%1: Das Skript wurde angehalten. %2</translation>
    </message>
    <message>
        <source>It took more than %1 MB of memory.</source>
        <translation>Es hat mehr als %1 MB Speicher belegt.</translation>
    </message>
    <message>
        <source>It nests too deeply for Tcl.</source>
        <translation>Es ist für Tcl zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It needs more memory than Tcl can have.</source>
        <translation>Es braucht mehr Speicher, als Tcl haben kann.</translation>
    </message>
    <message>
        <source>It ran too long inside one command.</source>
        <translation>Es lief zu lange in einem einzigen Befehl.</translation>
    </message>
    <message>
        <source>“%1” is only a Git LFS pointer. Fetch the file itself with “git lfs pull”.</source>
        <translation>„%1“ ist nur ein Git-LFS-Zeiger. Holen Sie die Datei selbst mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>Replace files even if they hold other work.</source>
        <translation>Dateien auch dann ersetzen, wenn sie andere Arbeit enthalten.</translation>
    </message>
    <message>
        <source>The baked light takes more than the %1 MB that its file can hold. Lower the density.</source>
        <translation>Das gebackene Licht braucht mehr als die %1 MB, die seine Datei fasst. Verringern Sie die Dichte.</translation>
    </message>
    <message>
        <source>%1 It was not replaced. Choose another name, or ask for that: with --force at the command line, or with -replace 1 in a script.</source>
        <translation>%1 Die Datei wurde nicht ersetzt. Wählen Sie einen anderen Namen, oder verlangen Sie das Ersetzen: mit --force in der Befehlszeile oder mit -replace 1 in einem Skript.</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>„%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was written.</source>
        <translation>„%1“ wurde seit dem Schreiben geändert.</translation>
    </message>
    <message>
        <source>The script was stopped. It takes so long that the game cannot go on. Have its handlers do less at a time.</source>
        <translation>Das Skript wurde angehalten. Es braucht so lange, dass das Spiel nicht weitergehen kann. Lassen Sie seine Handler weniger auf einmal tun.</translation>
    </message>
    <message>
        <source>Its “%1” handler is switched off for every entity. %2</source>
        <translation>Der Handler „%1“ ist für alle Entitäten abgeschaltet. %2</translation>
    </message>
    <message>
        <source>The program that runs scripts has ended unexpectedly.</source>
        <translation>Das Programm, das Skripte ausführt, wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>%1 Tcl starts afresh, without the variables and procedures that were typed.</source>
        <translation>%1 Tcl beginnt von vorn, ohne die eingegebenen Variablen und Prozeduren.</translation>
    </message>
    <message>
        <source>The script was stopped. Its edits took a quarter of the machine&apos;s memory.</source>
        <translation>Das Skript wurde angehalten. Seine Änderungen belegten ein Viertel des Arbeitsspeichers.</translation>
    </message>
    <message>
        <source>The edits of the model “%1” were not saved. Add --save to keep them.</source>
        <translation>Die Änderungen am Modell „%1“ wurden nicht gespeichert. Mit --save bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>Save the world and the models that it edits, if the script succeeds.</source>
        <translation>Die Welt und die geänderten Modelle speichern, wenn das Skript gelingt.</translation>
    </message>
    <message>
        <source>Replace edited files</source>
        <translation>Geänderte Dateien ersetzen</translation>
    </message>
    <message>
        <source>The disk did not take “%1”.</source>
        <translation>Der Datenträger hat „%1“ nicht angenommen.</translation>
    </message>
    <message>
        <source>“%1” was imported from another file, “%2”.</source>
        <translation>„%1“ wurde aus einer anderen Datei importiert, „%2“.</translation>
    </message>
    <message>
        <source>Imports a file into the level&apos;s models folder under a name that no other file&apos;s model has, or as the model named, and returns that name. A model that is imported again keeps its edits.</source>
        <translation>Importiert eine Datei in den Modellordner des Levels, unter einem Namen, den kein Modell einer anderen Datei hat, oder als das genannte Modell, und liefert diesen Namen. Ein erneut importiertes Modell behält seine Änderungen.</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was read. Open the level again to take its changes.</source>
        <translation>Ein anderes Programm hat „%1“ seit dem Lesen geändert. Öffnen Sie das Level erneut, um die Änderungen zu übernehmen.</translation>
    </message>
    <message>
        <source>It is made for “%1”, and this Corbel has “%2”. Build it again.</source>
        <translation>Es ist für „%1“ gemacht, dieses Corbel hat „%2“. Bauen Sie es neu.</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>Sie wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>“%1” has been retouched, so it stays. Delete it to get the source&apos;s again.</source>
        <translation>„%1“ wurde nachbearbeitet und bleibt deshalb. Löschen Sie die Datei, um wieder die der Quelle zu bekommen.</translation>
    </message>
    <message>
        <source>The earlier “%1” is kept as “%2”.</source>
        <translation>Die frühere Datei „%1“ bleibt als „%2“ erhalten.</translation>
    </message>
    <message>
        <source>Another program changed “%1”. Save over its changes?</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Diese Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Saves the level and the models that it has edited, to its file or to PATH.</source>
        <translation>Speichert das Level und die darin geänderten Modelle, in seine Datei oder nach PATH.</translation>
    </message>
    <message>
        <source>The name of “%1” does not end as an image&apos;s does. Choose PNG, JPEG or TGA files.</source>
        <translation>Der Name von „%1“ endet nicht wie der eines Bildes. Wählen Sie PNG-, JPEG- oder TGA-Dateien.</translation>
    </message>
    <message>
        <source>“%1” was in the folder already, and stays there.</source>
        <translation>„%1“ lag schon im Ordner und bleibt dort.</translation>
    </message>
    <message>
        <source>The new folder has another “%1”, so this level&apos;s is now “%2”.</source>
        <translation>Im neuen Ordner gibt es ein anderes „%1“, deshalb heißt das dieses Levels jetzt „%2“.</translation>
    </message>
    <message>
        <source>The level leads to “%1”, which is still in the old folder. Save that here too.</source>
        <translation>Das Level führt zu „%1“, das noch im alten Ordner liegt. Speichern Sie es auch hier.</translation>
    </message>
    <message>
        <source>The editor starts this program by itself.</source>
        <translation>Der Editor startet dieses Programm selbst.</translation>
    </message>
    <message>
        <source>Triangles: %1  ·  Drag: orbit  ·  Wheel: zoom  ·  Click a joint to choose its bone  ·  Edits are saved with the level</source>
        <translation>Dreiecke: %1  ·  Ziehen: umkreisen  ·  Rad: Zoom  ·  Klick auf ein Gelenk wählt den Knochen  ·  Änderungen werden mit dem Level gespeichert</translation>
    </message>
    <message>
        <source>Take the models in this folder in place of those of their names.</source>
        <translation>Die Modelle in diesem Ordner anstelle der gleichnamigen nehmen.</translation>
    </message>
    <message>
        <source>It is missing or out of order.</source>
        <translation>Sie fehlt oder steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>This Corbel knows no type “%1”. A newer one may.</source>
        <translation>Dieses Corbel kennt den Typ „%1“ nicht. Ein neueres vielleicht.</translation>
    </message>
    <message>
        <source>One of the facts that its class declares with passage. One that is not declared is 0 or empty.</source>
        <translation>Eine der Angaben, die seine Klasse mit passage macht. Eine nicht gemachte ist 0 oder leer.</translation>
    </message>
    <message>
        <source>A stretch must be at least %1 along each axis.</source>
        <translation>Eine Streckung muss entlang jeder Achse mindestens %1 betragen.</translation>
    </message>
    <message>
        <source>Objects can lie at most %1 deep inside others, and never inside themselves.</source>
        <translation>Objekte können höchstens %1 Ebenen tief in anderen liegen und nie in sich selbst.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>A group needs at least one object.</source>
        <translation>Eine Gruppe braucht mindestens ein Objekt.</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>a verb</comment>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Makes a group of the selected objects.</source>
        <translation>Fasst die ausgewählten Objekte zu einer Gruppe zusammen.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Makes a group of objects and returns its id, which every object command takes.</source>
        <translation>Fasst Objekte zu einer Gruppe zusammen und gibt deren ID zurück, die jeder object-Befehl annimmt.</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Gruppe ändern</translation>
    </message>
    <message>
        <source>Moves objects into a group, or with 0 out of every group.</source>
        <translation>Verschiebt Objekte in eine Gruppe oder mit 0 aus allen Gruppen heraus.</translation>
    </message>
    <message>
        <source>Deletes groups but not their members, and returns the ids of those.</source>
        <translation>Löscht Gruppen, aber nicht ihre Mitglieder, und gibt deren IDs zurück.</translation>
    </message>
    <message>
        <source>The ids of the objects that are directly in a group.</source>
        <translation>Die IDs der Objekte, die unmittelbar in einer Gruppe liegen.</translation>
    </message>
    <message>
        <source>Members: %1. Double-click one to select it alone.</source>
        <translation>Mitglieder: %1. Ein Doppelklick wählt eines allein aus.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>Gruppen: %1</translation>
    </message>
    <message>
        <source>Moves objects by an offset. A shape stays with its cells, here and in the commands that turn, scale and clone.</source>
        <translation>Verschiebt Objekte um einen Versatz. Eine Form bleibt bei ihren Zellen, auch beim Drehen, Skalieren und Klonen.</translation>
    </message>
    <message>
        <source>Turns objects about the upright through each.</source>
        <translation>Dreht jedes Objekt um seine Senkrechte.</translation>
    </message>
    <message>
        <source>Mirrors each object east to west where it stands. A model is only turned to suit.</source>
        <translation>Spiegelt jedes Objekt an seinem Platz von Ost nach West. Ein Modell wird nur passend gedreht.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>Copies objects in place, and returns the new ids.</source>
        <translation>Kopiert Objekte an Ort und Stelle und gibt die neuen IDs zurück.</translation>
    </message>
    <message>
        <source>X Y Z X Y Z: the least and the greatest corner of what is drawn for these objects.</source>
        <translation>X Y Z X Y Z: die kleinste und die größte Ecke dessen, was für diese Objekte gezeichnet wird.</translation>
    </message>
    <message>
        <source>Choose Ids</source>
        <translation>IDs wählen</translation>
    </message>
    <message>
        <source>Has the objects that the rest of this script makes take the free ids from this one on, in place of random ones.</source>
        <translation>Gibt den Objekten, die der Rest dieses Skripts erzeugt, die freien IDs ab dieser statt zufälliger.</translation>
    </message>
    <message>
        <source>Puts a piece down with its north-west corner on a cell. Returns the ids of its objects, other than shapes.</source>
        <translation>Setzt ein Stück mit seiner Nordwestecke auf eine Zelle. Gibt die IDs seiner Objekte außer den Formen zurück.</translation>
    </message>
    <message>
        <source>A direction cannot be zero.</source>
        <translation>Eine Richtung darf nicht null sein.</translation>
    </message>
    <message>
        <source>The first surface of a cell or a patch from a point along a direction: a dict of its distance, normal, material, point and object. Empty if there is none but the sky. It passes entities, unless -props is 1.</source>
        <translation>Die erste Fläche einer Zelle oder eines Patches von einem Punkt aus in einer Richtung: ein Dict mit distance, normal, material, point und object. Leer, wenn dort nur Himmel ist. Entitäten werden durchquert, außer mit -props 1.</translation>
    </message>
    <message>
        <source>The script that repeats the steps from FIRST to LAST, counted from 1, or all that are done. With -exact 0, new objects get other ids, unless the script names them.</source>
        <translation>Das Skript, das die Schritte von FIRST bis LAST wiederholt, ab 1 gezählt, oder alle ausgeführten. Mit -exact 0 erhalten neue Objekte andere IDs, sofern das Skript sie nicht nennt.</translation>
    </message>
    <message>
        <source>Select an object first.</source>
        <translation>Zuerst ein Objekt auswählen.</translation>
    </message>
    <message>
        <source>Stands the selected objects on whatever is under them.</source>
        <translation>Stellt die ausgewählten Objekte auf das, was unter ihnen liegt.</translation>
    </message>
    <message>
        <source>Selects the objects that stand in the selected cells instead.</source>
        <translation>Wählt stattdessen die Objekte aus, die in den ausgewählten Zellen stehen.</translation>
    </message>
    <message>
        <source>Its id in scripts is %1.</source>
        <translation>Seine ID in Skripten ist %1.</translation>
    </message>
    <message>
        <source>A conflict&apos;s cells leave the grid.</source>
        <translation>Die Zellen eines Konflikts liegen außerhalb des Rasters.</translation>
    </message>
    <message>
        <source>A conflict needs a number, a subject and their side.</source>
        <translation>Ein Konflikt braucht eine Nummer, einen Gegenstand und die andere Fassung.</translation>
    </message>
    <message>
        <source>Make Corbel the merge driver of the git repository that this is run in.</source>
        <translation>Corbel zum Merge-Treiber des git-Repositorys machen, in dem dies läuft.</translation>
    </message>
    <message>
        <source>The level holds both sides. Open it, and settle each conflict in Problems.</source>
        <translation>Das Level enthält beide Fassungen. Öffnen Sie es und lösen Sie jeden Konflikt unter „Probleme“.</translation>
    </message>
    <message>
        <source>Says what has changed between two versions of a world.</source>
        <translation>Sagt, was sich zwischen zwei Fassungen einer Welt geändert hat.</translation>
    </message>
    <message>
        <source>The two .corbel files.</source>
        <translation>Die beiden .corbel-Dateien.</translation>
    </message>
    <message>
        <source>Merges two versions of a world, as git&apos;s merge driver.</source>
        <translation>Führt zwei Fassungen einer Welt zusammen, als Merge-Treiber für git.</translation>
    </message>
    <message>
        <source>The three .corbel files. OURS gets the result.</source>
        <translation>Die drei .corbel-Dateien. OURS erhält das Ergebnis.</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>geöffnet</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>gefüllt</translation>
    </message>
    <message>
        <source>opened to the sky</source>
        <translation>zum Himmel geöffnet</translation>
    </message>
    <message>
        <source>roofed</source>
        <translation>überdacht</translation>
    </message>
    <message>
        <source>blocked to bodies</source>
        <translation>für Körper gesperrt</translation>
    </message>
    <message>
        <source>unblocked</source>
        <translation>entsperrt</translation>
    </message>
    <message>
        <source>slab added</source>
        <translation>Platte hinzugefügt</translation>
    </message>
    <message>
        <source>slab removed</source>
        <translation>Platte entfernt</translation>
    </message>
    <message>
        <source>diagonal changed</source>
        <translation>Diagonale geändert</translation>
    </message>
    <message>
        <source>slab changed</source>
        <translation>Platte geändert</translation>
    </message>
    <message>
        <source>floor raised by %1</source>
        <translation>Boden um %1 angehoben</translation>
    </message>
    <message>
        <source>floor lowered by %1</source>
        <translation>Boden um %1 gesenkt</translation>
    </message>
    <message>
        <source>floor reshaped</source>
        <translation>Boden umgeformt</translation>
    </message>
    <message>
        <source>ceiling raised by %1</source>
        <translation>Decke um %1 angehoben</translation>
    </message>
    <message>
        <source>ceiling lowered by %1</source>
        <translation>Decke um %1 gesenkt</translation>
    </message>
    <message>
        <source>ceiling reshaped</source>
        <translation>Decke umgeformt</translation>
    </message>
    <message>
        <source>painted with %1</source>
        <translation>bemalt mit %1</translation>
    </message>
    <message>
        <source>trim changed</source>
        <translation>Leiste geändert</translation>
    </message>
    <message>
        <source>texture moved</source>
        <translation>Textur verschoben</translation>
    </message>
    <message>
        <source>There is no conflict %1. “conflict list” gives their numbers.</source>
        <translation>Es gibt keinen Konflikt %1. „conflict list“ nennt ihre Nummern.</translation>
    </message>
    <message>
        <source>Save the level in a git repository first.</source>
        <translation>Speichern Sie das Level zuerst in einem git-Repository.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Andere nehmen</translation>
    </message>
    <message>
        <source>What a merge left open, each a dict of its number, subject and message.</source>
        <translation>Was eine Zusammenführung offen ließ, je ein Dict aus number, subject und message.</translation>
    </message>
    <message>
        <source>Settles a conflict by leaving the level as it is.</source>
        <translation>Löst einen Konflikt, indem das Level bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Andere Fassung nehmen</translation>
    </message>
    <message>
        <source>Settles a conflict by making that thing as the other side has it.</source>
        <translation>Löst einen Konflikt, indem die andere Fassung dafür übernommen wird.</translation>
    </message>
    <message>
        <source>Set Up Merging in Git</source>
        <translation>Zusammenführen in Git einrichten</translation>
    </message>
    <message>
        <source>Makes Corbel the merge driver of the repository that holds the level.</source>
        <translation>Macht Corbel zum Merge-Treiber des Repositorys, in dem das Level liegt.</translation>
    </message>
    <message>
        <source>World: grid from %1 × %2 to %3 × %4.</source>
        <translation>Welt: Raster von %1 × %2 auf %3 × %4.</translation>
    </message>
    <message>
        <source>The level is shifted by %1, %2.</source>
        <translation>Das Level ist um %1, %2 verschoben.</translation>
    </message>
    <message>
        <source>Open cells were cut off.</source>
        <translation>Offene Zellen wurden abgeschnitten.</translation>
    </message>
    <message>
        <source>World: conflicts from %1 to %2.</source>
        <translation>Welt: Konflikte von %1 auf %2.</translation>
    </message>
    <message>
        <source>git could not be run: %1. Install git, and try again.</source>
        <translation>git ließ sich nicht ausführen: %1. Installieren Sie git und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>git meldet: %1</translation>
    </message>
    <message>
        <source>git now merges levels with Corbel. Commit “%1”, and do this once in each clone.</source>
        <translation>git führt Level nun mit Corbel zusammen. Committen Sie „%1“ und wiederholen Sie dies einmal in jedem Klon.</translation>
    </message>
    <message>
        <source>Together the two sides need a grid of more than %1 cells each way.</source>
        <translation>Zusammen brauchen beide Fassungen ein Raster von mehr als %1 Zellen je Richtung.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Zelle %1, %2</translation>
    </message>
    <message>
        <source>%1 cells from %2, %3 to %4, %5</source>
        <translation>%1 Zellen von %2, %3 bis %4, %5</translation>
    </message>
    <message>
        <source>Material “%1”</source>
        <translation>Material „%1“</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>I changed it, and they deleted it</source>
        <translation>bei mir geändert, bei den anderen gelöscht</translation>
    </message>
    <message>
        <source>I deleted it, and they changed it</source>
        <translation>bei mir gelöscht, bei den anderen geändert</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>auf beiden Seiten geändert</translation>
    </message>
    <message>
        <source>%1 is %2 in mine and %3 in theirs</source>
        <translation>%1 ist bei mir %2 und bei den anderen %3</translation>
    </message>
    <message>
        <source>both sides built here</source>
        <translation>beide Seiten haben hier gebaut</translation>
    </message>
    <message>
        <source>With theirs</source>
        <translation>Mit der anderen Fassung</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>both sides changed the same lines</source>
        <translation>beide Seiten haben dieselben Zeilen geändert</translation>
    </message>
    <message>
        <source>The grid cannot change while the level has conflicts. Problems lists them.</source>
        <translation>Das Raster lässt sich nicht ändern, solange das Level Konflikte hat. „Probleme“ listet sie auf.</translation>
    </message>
    <message>
        <source>No changes to show. The File menu compares with a file or a git revision.</source>
        <translation>Keine Änderungen. Das Menü „Datei“ vergleicht mit einer Datei oder einer git-Revision.</translation>
    </message>
    <message>
        <source>Changes since “%1”: %2</source>
        <translation>Änderungen seit „%1“: %2</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Compare With File…</source>
        <translation>Mit Datei vergleichen…</translation>
    </message>
    <message>
        <source>Marks and lists what has changed since another version of the level.</source>
        <translation>Markiert und listet, was sich seit einer anderen Fassung des Levels geändert hat.</translation>
    </message>
    <message>
        <source>Compare With Git Revision…</source>
        <translation>Mit Git-Revision vergleichen…</translation>
    </message>
    <message>
        <source>Marks and lists what has changed since a commit, a branch or a tag.</source>
        <translation>Markiert und listet, was sich seit einem Commit, Branch oder Tag geändert hat.</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Takes the marks of a comparison away.</source>
        <translation>Entfernt die Markierungen eines Vergleichs.</translation>
    </message>
    <message>
        <source>Where a point that was beside it at the start is now, if it rides on another thing. Otherwise the same point.</source>
        <translation>Wo ein Punkt, der am Anfang daneben lag, jetzt ist, wenn es auf einem anderen Ding mitfährt. Sonst derselbe Punkt.</translation>
    </message>
    <message>
        <source>A prefab with cells can only be moved, mirrored, and turned by quarters about the upright.</source>
        <translation>Ein Fertigteil mit Zellen lässt sich nur verschieben, spiegeln und in Vierteln um die Senkrechte drehen.</translation>
    </message>
    <message>
        <source>“%1” would leave the grid there. Move it, or resize the grid.</source>
        <translation>„%1“ würde dort über das Raster hinausragen. Verschieben Sie es oder ändern Sie die Größe des Rasters.</translation>
    </message>
    <message>
        <source>A prefab cannot hold itself: %1.</source>
        <translation>Ein Fertigteil kann sich nicht selbst enthalten: %1.</translation>
    </message>
    <message>
        <source>Prefabs can lie at most %1 deep inside others: %2.</source>
        <translation>Fertigteile können höchstens %1 Ebenen tief in anderen liegen: %2.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Fertigteil</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Version of the prefab</source>
        <translation>Version des Fertigteils</translation>
    </message>
    <message>
        <source>Covered cells</source>
        <translation>Verdeckte Zellen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Left out of the game</source>
        <translation>Nicht im Spiel</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Übergeordnet</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>Entlang einer Kurve</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Copies turn</source>
        <translation>Kopien drehen sich</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>The level has no bookmarks. Add one in the View menu.</source>
        <translation>Das Level hat keine Lesezeichen. Fügen Sie im Menü „Ansicht“ eines hinzu.</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Adds a place for the camera, and returns its id.</source>
        <translation>Fügt einen Ort für die Kamera hinzu und gibt seine ID zurück.</translation>
    </message>
    <message>
        <source>Change Bookmark</source>
        <translation>Lesezeichen ändern</translation>
    </message>
    <message>
        <source>Puts the camera at a bookmark.</source>
        <translation>Setzt die Kamera auf ein Lesezeichen.</translation>
    </message>
    <message>
        <source>Add Bookmark…</source>
        <translation>Lesezeichen hinzufügen…</translation>
    </message>
    <message>
        <source>Keeps the camera&apos;s place in the level, under a name.</source>
        <translation>Merkt sich den Ort der Kamera unter einem Namen im Level.</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Takes the camera round the level&apos;s bookmarks.</source>
        <translation>Führt die Kamera reihum zu den Lesezeichen des Levels.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Bookmarks: %1</source>
        <translation>Lesezeichen: %1</translation>
    </message>
    <message>
        <source>Dissolves the selected groups, and selects their members. A repeat or a linked prefab becomes a plain group.</source>
        <translation>Löst die gewählten Gruppen auf und wählt ihre Mitglieder. Eine Wiederholung oder ein verknüpftes Fertigteil wird zur einfachen Gruppe.</translation>
    </message>
    <message>
        <source>The level has no folder yet, so save it or give the prefab&apos;s whole path.</source>
        <translation>Das Level hat noch keinen Ordner. Speichern Sie es oder geben Sie den ganzen Pfad des Fertigteils an.</translation>
    </message>
    <message>
        <source>The prefab “%1” is missing. Put its file back, or choose another.</source>
        <translation>Das Fertigteil „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>The level has nothing of “%1”.</source>
        <translation>Das Level enthält nichts von „%1“.</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Fertigteil setzen</translation>
    </message>
    <message>
        <source>Places a linked copy of the prefab file at that path from the level, with its north-west cell at X Z, and returns its id.</source>
        <translation>Setzt eine verknüpfte Kopie der Fertigteildatei unter diesem Pfad vom Level aus, mit ihrer Nordwestzelle bei X Z, und gibt ihre ID zurück.</translation>
    </message>
    <message>
        <source>Make Linked Prefab</source>
        <translation>Verknüpftes Fertigteil erstellen</translation>
    </message>
    <message>
        <source>Makes a linked copy of the very cells and objects that a prefab was saved from, whose north-west cell is at X Z. Returns its id.</source>
        <translation>Macht genau die Zellen und Objekte, aus denen ein Fertigteil gespeichert wurde und deren Nordwestzelle bei X Z liegt, zur verknüpften Kopie. Gibt ihre ID zurück.</translation>
    </message>
    <message>
        <source>Refresh Prefabs</source>
        <translation>Fertigteile aktualisieren</translation>
    </message>
    <message>
        <source>Takes each prefab file as it is now, but for those with unsaved edits. -discard drops the edits of one. With -skip 1, one that cannot be taken is no error.</source>
        <translation>Übernimmt jede Fertigteildatei, wie sie jetzt ist, außer bei ungespeicherten Änderungen. -discard verwirft die Änderungen eines Fertigteils. Mit -skip 1 ist eines, das sich nicht übernehmen lässt, kein Fehler.</translation>
    </message>
    <message>
        <source>Change Prefab</source>
        <translation>Fertigteil wechseln</translation>
    </message>
    <message>
        <source>Links copies to another prefab file, which they follow at once.</source>
        <translation>Verknüpft Kopien mit einer anderen Fertigteildatei, der sie sofort folgen.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Turns linked copies into plain cells and groups, and returns the ids of the groups.</source>
        <translation>Macht aus verknüpften Kopien einfache Zellen und Gruppen und gibt die IDs der Gruppen zurück.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Fertigteil bearbeiten</translation>
    </message>
    <message>
        <source>From now on, each edit of this copy goes to the prefab and all its copies. Saving the level writes the prefab&apos;s file.</source>
        <translation>Von nun an geht jede Änderung dieser Kopie an das Fertigteil und alle seine Kopien. Das Speichern des Levels schreibt die Datei des Fertigteils.</translation>
    </message>
    <message>
        <source>Finish Prefab</source>
        <translation>Fertigteil abschließen</translation>
    </message>
    <message>
        <source>Edits of a copy are its own overrides again.</source>
        <translation>Änderungen einer Kopie sind wieder ihre eigenen Abweichungen.</translation>
    </message>
    <message>
        <source>Apply Overrides to Prefab</source>
        <translation>Abweichungen ins Fertigteil übernehmen</translation>
    </message>
    <message>
        <source>Makes the prefab as this copy is, so that all its copies follow.</source>
        <translation>Macht das Fertigteil so wie diese Kopie, sodass alle seine Kopien folgen.</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>Abweichungen zurücksetzen</translation>
    </message>
    <message>
        <source>Makes linked copies, or single members of them, as their prefab has them.</source>
        <translation>Macht verknüpfte Kopien oder einzelne ihrer Mitglieder so, wie ihr Fertigteil sie hat.</translation>
    </message>
    <message>
        <source>A dict of a linked copy&apos;s name, prefab, area and turn, and whether its prefab has unsaved edits.</source>
        <translation>Ein Dict mit Name, Fertigteil, Bereich und Drehung einer verknüpften Kopie, und ob ihr Fertigteil ungespeicherte Änderungen hat.</translation>
    </message>
    <message>
        <source>A dict of how a copy differs from its prefab: the changed properties of each member, the added objects, the number removed, and the cells.</source>
        <translation>Ein Dict damit, wie eine Kopie von ihrem Fertigteil abweicht: die geänderten Eigenschaften jedes Mitglieds, die hinzugefügten Objekte, die Zahl der entfernten und die Zellen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>changed objects: %1</source>
        <translation>geänderte Objekte: %1</translation>
    </message>
    <message>
        <source>added objects: %1</source>
        <translation>hinzugefügte Objekte: %1</translation>
    </message>
    <message>
        <source>removed objects: %1</source>
        <translation>entfernte Objekte: %1</translation>
    </message>
    <message>
        <source>changed cells: %1</source>
        <translation>geänderte Zellen: %1</translation>
    </message>
    <message>
        <source>Linked copies in this level: %1. Edit Prefab changes them all. Double-click a member to change it in this copy alone.</source>
        <translation>Verknüpfte Kopien in diesem Level: %1. „Fertigteil bearbeiten“ ändert sie alle. Ein Doppelklick auf ein Mitglied ändert es nur in dieser Kopie.</translation>
    </message>
    <message>
        <source>Overrides: %1.</source>
        <translation>Abweichungen: %1.</translation>
    </message>
    <message>
        <source>“%1” has changed both here and in its file. Save keeps yours.</source>
        <translation>„%1“ wurde hier und in seiner Datei geändert. Speichern behält Ihre Fassung.</translation>
    </message>
    <message>
        <source>The prefab “%1” is missing, so its copies stay as they last were.</source>
        <translation>Das Fertigteil „%1“ fehlt, daher bleiben seine Kopien, wie sie zuletzt waren.</translation>
    </message>
    <message>
        <source>Linked prefabs: %1</source>
        <translation>Verknüpfte Fertigteile: %1</translation>
    </message>
    <message>
        <source>Make Linked Prefab…</source>
        <translation>Verknüpftes Fertigteil erstellen…</translation>
    </message>
    <message>
        <source>Saves the selection as a prefab file, and makes it the first linked copy of that.</source>
        <translation>Speichert die Auswahl als Fertigteildatei und macht sie zu deren erster verknüpfter Kopie.</translation>
    </message>
    <message>
        <source>Select a linked prefab first.</source>
        <translation>Wählen Sie zuerst ein verknüpftes Fertigteil.</translation>
    </message>
    <message>
        <source>Opens the selected copy, so that all copies follow what you do to it.</source>
        <translation>Öffnet die gewählte Kopie, sodass alle Kopien dem folgen, was Sie mit ihr machen.</translation>
    </message>
    <message>
        <source>Makes the selected copies, or members of them, as their prefab has them.</source>
        <translation>Macht die gewählten Kopien oder ihre Mitglieder so, wie ihr Fertigteil sie hat.</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Vom Fertigteil lösen</translation>
    </message>
    <message>
        <source>Turns the selected copies into plain cells and groups.</source>
        <translation>Macht aus den gewählten Kopien einfache Zellen und Gruppen.</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Adds a layer and returns its id. One that is omitted is left out of the bake, the game and exports.</source>
        <translation>Fügt eine Ebene hinzu und gibt ihre ID zurück. Eine ausgelassene fehlt im gebackenen Licht, im Spiel und in Exporten.</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Ebene ändern</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>In Ebene verschieben</translation>
    </message>
    <message>
        <source>Moves objects into a layer, or with 0 into the default one. They leave their groups.</source>
        <translation>Verschiebt Objekte in eine Ebene, mit 0 in die Standardebene. Sie verlassen ihre Gruppen.</translation>
    </message>
    <message>
        <source>Choose Layer</source>
        <translation>Ebene wählen</translation>
    </message>
    <message>
        <source>Has new objects go into a layer, or with 0 into the default one.</source>
        <translation>Lässt neue Objekte in eine Ebene gehen, mit 0 in die Standardebene.</translation>
    </message>
    <message>
        <source>The ids of the objects in a layer that have no parent.</source>
        <translation>Die IDs der Objekte einer Ebene, die keinem anderen untergeordnet sind.</translation>
    </message>
    <message>
        <source>New Layer…</source>
        <translation>Neue Ebene…</translation>
    </message>
    <message>
        <source>Adds a layer, and moves the selected objects into it.</source>
        <translation>Fügt eine Ebene hinzu und verschiebt die gewählten Objekte hinein.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Takes new objects</source>
        <translation>Nimmt neue Objekte</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>Ebenen: %1</translation>
    </message>
    <message>
        <source>Select a curve, and what should be repeated along it.</source>
        <translation>Wählen Sie eine Kurve und das, was entlang ihr wiederholt werden soll.</translation>
    </message>
    <message>
        <source>Repeat in a Row</source>
        <translation>In einer Reihe wiederholen</translation>
    </message>
    <message>
        <source>Makes a row of the selected objects, which stays editable.</source>
        <translation>Bildet aus den gewählten Objekten eine Reihe, die bearbeitbar bleibt.</translation>
    </message>
    <message>
        <source>Repeat in a Ring</source>
        <translation>In einem Ring wiederholen</translation>
    </message>
    <message>
        <source>Makes a ring of the selected objects, which stays editable.</source>
        <translation>Bildet aus den gewählten Objekten einen Ring, der bearbeitbar bleibt.</translation>
    </message>
    <message>
        <source>Repeat Along a Curve</source>
        <translation>Entlang einer Kurve wiederholen</translation>
    </message>
    <message>
        <source>Repeats the other selected objects along the selected curve.</source>
        <translation>Wiederholt die anderen gewählten Objekte entlang der gewählten Kurve.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Repeats objects in a row, in a ring or along a curve, and returns the repeat&apos;s id. The copies follow every later change of the originals.</source>
        <translation>Wiederholt Objekte in einer Reihe, in einem Ring oder entlang einer Kurve und gibt die ID der Wiederholung zurück. Die Kopien folgen jeder späteren Änderung der Originale.</translation>
    </message>
    <message>
        <source>Change Repeat</source>
        <translation>Wiederholung ändern</translation>
    </message>
    <message>
        <source>Turns repeats into plain groups, and returns the ids of those.</source>
        <translation>Macht aus Wiederholungen einfache Gruppen und gibt deren IDs zurück.</translation>
    </message>
    <message>
        <source>Wheel: more or fewer  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Rad: mehr oder weniger  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move the centre</source>
        <translation>Ziehen: die Mitte verschieben</translation>
    </message>
    <message>
        <source>Drag: move the end of the row</source>
        <translation>Ziehen: das Ende der Reihe verschieben</translation>
    </message>
    <message>
        <source>Double-click any of them to change the original, which the copies follow.</source>
        <translation>Ein Doppelklick auf eines davon ändert das Original, dem die Kopien folgen.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Repeats: %1</source>
        <translation>Wiederholungen: %1</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>Größe von</translation>
    </message>
    <message>
        <source>to</source>
        <comment>as in: size from 1 to 2</comment>
        <translation>bis</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Fills a circle of the ground with props of random turn and size, and returns their ids. They keep the spacing from each other and from other entities.</source>
        <translation>Füllt einen Kreis am Boden mit Requisiten von zufälliger Drehung und Größe und gibt ihre IDs zurück. Sie halten den Abstand zueinander und zu anderen Entitäten.</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Zuordnung ändern</translation>
    </message>
    <message>
        <source>Moves objects into a group, a repeat, a linked prefab or a layer, or onto an entity that they then ride on. With 0 they have no parent.</source>
        <translation>Verschiebt Objekte in eine Gruppe, eine Wiederholung, ein verknüpftes Fertigteil oder eine Ebene, oder auf eine Entität, auf der sie dann mitfahren. Mit 0 sind sie keinem untergeordnet.</translation>
    </message>
    <message>
        <source>The id of what an object is in or rides on, or nothing.</source>
        <translation>Die ID dessen, worin ein Objekt liegt oder worauf es mitfährt, oder nichts.</translation>
    </message>
    <message>
        <source>The ids of what is directly in an object, or rides on it.</source>
        <translation>Die IDs dessen, was direkt in einem Objekt liegt oder darauf mitfährt.</translation>
    </message>
    <message>
        <source>Names objects of any kind.</source>
        <translation>Benennt Objekte jeder Art.</translation>
    </message>
    <message>
        <source>Change Lock</source>
        <translation>Sperre ändern</translation>
    </message>
    <message>
        <source>Locks objects or layers, or with 0 unlocks them. What is locked cannot be selected, but scripts can change it.</source>
        <translation>Sperrt Objekte oder Ebenen, oder entsperrt sie mit 0. Gesperrtes lässt sich nicht wählen, aber Skripte können es ändern.</translation>
    </message>
    <message>
        <source>A dict of an object&apos;s layer, and whether it is hidden, locked, and omitted from the game.</source>
        <translation>Ein Dict mit der Ebene eines Objekts, und ob es ausgeblendet, gesperrt und im Spiel ausgelassen ist.</translation>
    </message>
    <message>
        <source>%1 cannot hold other objects. Put both into a group instead.</source>
        <translation>%1 kann keine anderen Objekte enthalten. Legen Sie stattdessen beide in eine Gruppe.</translation>
    </message>
    <message>
        <source>%1 cannot go inside another object. Put both into a group instead.</source>
        <translation>%1 kann nicht in einem anderen Objekt liegen. Legen Sie stattdessen beide in eine Gruppe.</translation>
    </message>
    <message>
        <source>Upright (Y)</source>
        <translation>Senkrecht (Y)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>West, bottom or north</source>
        <translation>Westen, unten oder Norden</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>East, top or south</source>
        <translation>Osten, oben oder Süden</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>Mitten</translation>
    </message>
    <message>
        <source>Stands objects on the floor, the patch or the prop under them, and lights just above it. With -align 1 they lean as it does.</source>
        <translation>Stellt Objekte auf den Boden, den Patch oder die Requisite darunter, und Lichter knapp darüber. Mit -align 1 neigen sie sich wie der Untergrund.</translation>
    </message>
    <message>
        <source>Place on Surface</source>
        <translation>Auf Fläche setzen</translation>
    </message>
    <message>
        <source>Stands the first object on a point of a surface with that normal. The others move with it.</source>
        <translation>Stellt das erste Objekt auf einen Punkt einer Fläche mit dieser Normalen. Die anderen bewegen sich mit.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Slides objects along an axis until one side, or the middle, of each is in line.</source>
        <translation>Schiebt Objekte entlang einer Achse, bis eine Seite oder die Mitte von allen fluchtet.</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>Spaces objects evenly along an axis, between the first and the last.</source>
        <translation>Verteilt Objekte gleichmäßig entlang einer Achse, zwischen dem ersten und dem letzten.</translation>
    </message>
    <message>
        <source>Own axes</source>
        <translation>Eigene Achsen</translation>
    </message>
    <message>
        <source>Turns objects as one about an axis of the level, or with -local 1 of the first of them. It runs through the middle of their bounds unless -about says otherwise.</source>
        <translation>Dreht Objekte als Ganzes um eine Achse des Levels, mit -local 1 um eine des ersten. Sie läuft durch die Mitte ihrer Ausmaße, wenn -about nichts anderes sagt.</translation>
    </message>
    <message>
        <source>Scales objects as one along the axes of the level, or with -local 1 of the first of them. It is from the middle of their bounds unless -about says otherwise. A negative scale mirrors.</source>
        <translation>Skaliert Objekte als Ganzes entlang der Achsen des Levels, mit -local 1 entlang derer des ersten. Das geschieht von der Mitte ihrer Ausmaße aus, wenn -about nichts anderes sagt. Ein negativer Maßstab spiegelt.</translation>
    </message>
    <message>
        <source>Linked prefabs have followed their files.</source>
        <translation>Verknüpfte Fertigteile sind ihren Dateien gefolgt.</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be written there, so only this level has your changes to it.</source>
        <translation>Das Fertigteil „%1“ kann dort nicht geschrieben werden, daher hat nur dieses Level Ihre Änderungen daran.</translation>
    </message>
    <message>
        <source>The new folder has another “%1”, so this level&apos;s stays linked to the old folder.</source>
        <translation>Der neue Ordner hat ein anderes „%1“, daher bleibt das dieses Levels mit dem alten Ordner verknüpft.</translation>
    </message>
    <message>
        <source>Select one lift or door, and what should ride on it.</source>
        <translation>Wählen Sie einen Aufzug oder eine Tür und das, was darauf mitfahren soll.</translation>
    </message>
    <message>
        <source>Move By…</source>
        <translation>Verschieben um…</translation>
    </message>
    <message>
        <source>Moves the selected objects by so many metres.</source>
        <translation>Verschiebt die gewählten Objekte um so viele Meter.</translation>
    </message>
    <message>
        <source>Rotate By…</source>
        <translation>Rotieren um…</translation>
    </message>
    <message>
        <source>Turns the selected objects as one, about their pivot.</source>
        <translation>Dreht die gewählten Objekte als Ganzes um ihren Drehpunkt.</translation>
    </message>
    <message>
        <source>Scale By…</source>
        <translation>Skalieren um…</translation>
    </message>
    <message>
        <source>Scales the selected objects as one, from their pivot. A negative scale mirrors.</source>
        <translation>Skaliert die gewählten Objekte als Ganzes von ihrem Drehpunkt aus. Ein negativer Maßstab spiegelt.</translation>
    </message>
    <message>
        <source>Align…</source>
        <translation>Ausrichten…</translation>
    </message>
    <message>
        <source>Brings one side, or the middle, of each selected object into line.</source>
        <translation>Bringt eine Seite oder die Mitte jedes gewählten Objekts in eine Flucht.</translation>
    </message>
    <message>
        <source>Distribute…</source>
        <translation>Verteilen…</translation>
    </message>
    <message>
        <source>Spaces the selected objects evenly between the first and the last.</source>
        <translation>Verteilt die gewählten Objekte gleichmäßig zwischen dem ersten und dem letzten.</translation>
    </message>
    <message>
        <source>Ride on Lift or Door</source>
        <translation>Auf Aufzug oder Tür mitfahren</translation>
    </message>
    <message>
        <source>Fixes the other selected objects to the selected lift or door.</source>
        <translation>Befestigt die anderen gewählten Objekte am gewählten Aufzug oder an der Tür.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Locks the selected objects, so that clicks pass through them.</source>
        <translation>Sperrt die gewählten Objekte, sodass Klicks durch sie hindurchgehen.</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Alles entsperren</translation>
    </message>
    <message>
        <source>Unlocks every object and layer.</source>
        <translation>Entsperrt jedes Objekt und jede Ebene.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hides objects, and cells with what stands in them, from the editor&apos;s views.</source>
        <translation>Blendet Objekte, und Zellen mit dem, was darin steht, in den Ansichten des Editors aus.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Shows them again.</source>
        <translation>Blendet sie wieder ein.</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Isolieren</translation>
    </message>
    <message>
        <source>Hides everything but them.</source>
        <translation>Blendet alles außer ihnen aus.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles einblenden</translation>
    </message>
    <message>
        <source>Shows every cell, object and layer again.</source>
        <translation>Blendet jede Zelle, jedes Objekt und jede Ebene wieder ein.</translation>
    </message>
    <message>
        <source>A dict of the objects and the cells that are hidden, and the height of the cut.</source>
        <translation>Ein Dict mit den ausgeblendeten Objekten und Zellen und der Höhe des Schnitts.</translation>
    </message>
    <message>
        <source>Height Cut</source>
        <translation>Höhenschnitt</translation>
    </message>
    <message>
        <source>Leaves all that is above a height out of both views. With no height, it turns the cut on or off.</source>
        <translation>Lässt alles über einer Höhe in beiden Ansichten weg. Ohne Höhe schaltet es den Schnitt ein oder aus.</translation>
    </message>
    <message>
        <source>Moves the height cut by half a metre.</source>
        <translation>Verschiebt den Höhenschnitt um einen halben Meter.</translation>
    </message>
    <message>
        <source>Raise Cut</source>
        <translation>Schnitt anheben</translation>
    </message>
    <message>
        <source>Lower Cut</source>
        <translation>Schnitt senken</translation>
    </message>
    <message>
        <source>Hides the selection from both views. The light and the game stay as they are.</source>
        <translation>Blendet die Auswahl in beiden Ansichten aus. Das Licht und das Spiel bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>Blendet alles außer der Auswahl aus.</translation>
    </message>
    <message>
        <source>Shows every cell, object and layer again, and turns the height cut off.</source>
        <translation>Blendet jede Zelle, jedes Objekt und jede Ebene wieder ein und schaltet den Höhenschnitt aus.</translation>
    </message>
    <message>
        <source>Drop and Lean</source>
        <translation>Absetzen und neigen</translation>
    </message>
    <message>
        <source>Stands the selected objects on whatever is under them, and leans them as that slopes.</source>
        <translation>Stellt die gewählten Objekte auf das, was unter ihnen ist, und neigt sie wie dessen Schräge.</translation>
    </message>
    <message>
        <source>Select or point at one that the others should be like.</source>
        <translation>Wählen Sie oder zeigen Sie auf eines, dem die anderen gleichen sollen.</translation>
    </message>
    <message>
        <source>Selects every cell and object that shows a material: the one named, the one under the pointer, or else the brush.</source>
        <translation>Wählt jede Zelle und jedes Objekt mit einem Material: dem genannten, dem unter dem Zeiger oder sonst dem Pinsel.</translation>
    </message>
    <message>
        <source>Select by Class</source>
        <translation>Nach Klasse wählen</translation>
    </message>
    <message>
        <source>Selects every entity of a class: the one named, or else that of the selected or pointed-at ones.</source>
        <translation>Wählt jede Entität einer Klasse: der genannten oder sonst der der gewählten oder gezeigten.</translation>
    </message>
    <message>
        <source>Select by Model</source>
        <translation>Nach Modell wählen</translation>
    </message>
    <message>
        <source>Selects every entity with a model: the one named, or else that of the selected or pointed-at ones.</source>
        <translation>Wählt jede Entität mit einem Modell: dem genannten oder sonst dem der gewählten oder gezeigten.</translation>
    </message>
    <message>
        <source>Leave everything above a height out of both views, to work on a lower storey</source>
        <translation>Alles über einer Höhe in beiden Ansichten weglassen, um an einem unteren Geschoss zu arbeiten</translation>
    </message>
    <message>
        <source>%1 (not in the game)</source>
        <translation>%1 (nicht im Spiel)</translation>
    </message>
    <message>
        <source>Default layer</source>
        <translation>Standardebene</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Select What Is Inside</source>
        <translation>Inhalt wählen</translation>
    </message>
    <message>
        <source>A linked copy follows every later change of its prefab.</source>
        <translation>Eine verknüpfte Kopie folgt jeder späteren Änderung ihres Fertigteils.</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verknüpft</translation>
    </message>
    <message>
        <source>Go to Bookmark</source>
        <translation>Zu Lesezeichen gehen</translation>
    </message>
    <message>
        <source>You are editing “%1”. All its copies follow, and new objects become part of it.</source>
        <translation>Sie bearbeiten „%1“. Alle seine Kopien folgen, und neue Objekte werden Teil davon.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Selects the objects in the box  ·  Esc: cancel</source>
        <translation>Wählt die Objekte im Rahmen  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Type a number: exactly that  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Zahl tippen: genau so viel  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move in this plane  ·  Shift + drag: clone</source>
        <translation>Ziehen: in dieser Ebene verschieben  ·  Umschalt + Ziehen: klonen</translation>
    </message>
    <message>
        <source>Drag: rotate about this axis</source>
        <translation>Ziehen: um diese Achse rotieren</translation>
    </message>
    <message>
        <source>Drag: scale along this axis</source>
        <translation>Ziehen: entlang dieser Achse skalieren</translation>
    </message>
    <message>
        <source>Drag: scale in this plane</source>
        <translation>Ziehen: in dieser Ebene skalieren</translation>
    </message>
    <message>
        <source>Drag up or down: scale evenly</source>
        <translation>Nach oben oder unten ziehen: gleichmäßig skalieren</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Gizmo</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>%1, slope %2°</source>
        <translation>%1, Neigung %2°</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag: measure  ·  Ctrl: no snapping</source>
        <translation>Ziehen: messen  ·  Strg: ohne Einrasten</translation>
    </message>
    <message>
        <source>Choose a model, or select props whose models should be scattered.</source>
        <translation>Wählen Sie ein Modell oder Requisiten, deren Modelle gestreut werden sollen.</translation>
    </message>
    <message>
        <source>Those of the selection</source>
        <translation>Die der Auswahl</translation>
    </message>
    <message>
        <source>Drag: strew props  ·  Ctrl + drag: take them away</source>
        <translation>Ziehen: Requisiten streuen  ·  Strg + Ziehen: sie entfernen</translation>
    </message>
    <message>
        <source>Stick to surfaces</source>
        <translation>An Flächen haften</translation>
    </message>
    <message>
        <source>Drag: cells  ·  Shift + drag: objects  ·  Ctrl: add or remove  ·  Double click: whole surface</source>
        <translation>Ziehen: Zellen  ·  Umschalt + Ziehen: Objekte  ·  Strg: hinzufügen oder entfernen  ·  Doppelklick: ganze Fläche</translation>
    </message>
    <message>
        <source>Typed: %1  ·  Enter: done  ·  Esc: cancel</source>
        <translation>Getippt: %1  ·  Enter: fertig  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Place Linked Prefab…</source>
        <translation>Verknüpftes Fertigteil setzen…</translation>
    </message>
    <message>
        <source>Hangs a linked copy of a prefab file on the pointer, until a click puts it down.</source>
        <translation>Hängt eine verknüpfte Kopie einer Fertigteildatei an den Zeiger, bis ein Klick sie absetzt.</translation>
    </message>
    <message>
        <source>A script places one with instance add.</source>
        <translation>Ein Skript setzt eines mit instance add.</translation>
    </message>
    <message>
        <source>Next Gizmo</source>
        <translation>Nächstes Gizmo</translation>
    </message>
    <message>
        <source>Goes round the gizmos that move, rotate and scale.</source>
        <translation>Wechselt reihum zwischen den Gizmos zum Verschieben, Rotieren und Skalieren.</translation>
    </message>
    <message>
        <source>World or Local Axes</source>
        <translation>Welt- oder lokale Achsen</translation>
    </message>
    <message>
        <source>Has the gizmo follow the level&apos;s axes or the object&apos;s own.</source>
        <translation>Lässt das Gizmo den Achsen des Levels oder denen des Objekts folgen.</translation>
    </message>
    <message>
        <source>Hidden objects: %1</source>
        <translation>Ausgeblendete Objekte: %1</translation>
    </message>
    <message>
        <source>Hidden cells: %1</source>
        <translation>Ausgeblendete Zellen: %1</translation>
    </message>
    <message>
        <source>Cut at %1</source>
        <translation>Schnitt bei %1</translation>
    </message>
    <message>
        <source>%1: show all</source>
        <translation>%1: alles einblenden</translation>
    </message>
    <message>
        <source>A cell can blend at most %1 materials over its floor.</source>
        <translation>Eine Zelle kann höchstens %1 Materialien über ihren Boden mischen.</translation>
    </message>
    <message>
        <source>Two points in a row lie at the same spot, near %1 %2. Move or remove that corner.</source>
        <translation>Zwei aufeinanderfolgende Punkte liegen an derselben Stelle, nahe %1 %2. Verschieben oder entfernen Sie diese Ecke.</translation>
    </message>
    <message>
        <source>The path doubles back on itself at %1 %2. Move or remove that corner.</source>
        <translation>Der Pfad läuft bei %1 %2 in sich selbst zurück. Verschieben oder entfernen Sie diese Ecke.</translation>
    </message>
    <message>
        <source>Masonry must stay within %1 m of the grid&apos;s corner.</source>
        <translation>Mauerwerk darf höchstens %1 m von der Ecke des Rasters entfernt sein.</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>Gesims</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Plinth</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>A moulding takes from 2 to %1 points, each X Y Z.</source>
        <translation>Ein Zierprofil braucht 2 bis %1 Punkte, jeweils X Y Z.</translation>
    </message>
    <message>
        <source>A moulding can be at most %1 m long. Split it into smaller ones.</source>
        <translation>Ein Zierprofil kann höchstens %1 m lang sein. Teilen Sie es in kleinere auf.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Gefüllt mit</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Lining</source>
        <translation>Laibung</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In einer Reihe</translation>
    </message>
    <message>
        <source>Openings in a row must be spaced at least as far apart as they are wide.</source>
        <translation>Der Abstand von Öffnungen in einer Reihe muss mindestens ihre Breite sein.</translation>
    </message>
    <message>
        <source>A curvature must be 0, or at least %1.</source>
        <translation>Eine Krümmung muss 0 oder mindestens %1 sein.</translation>
    </message>
    <message>
        <source>Gable</source>
        <translation>Satteldach</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>Walmdach</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Pultdach</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>First</translation>
    </message>
    <message>
        <source>Vault under it</source>
        <translation>Gewölbe darunter</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Kippung</translation>
    </message>
    <message>
        <source>Pitch</source>
        <comment>of a roof</comment>
        <translation>Dachneigung</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Überstand</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Wandstärke</translation>
    </message>
    <message>
        <source>Gables</source>
        <translation>Giebel</translation>
    </message>
    <message>
        <source>Underside</source>
        <translation>Unterseite</translation>
    </message>
    <message>
        <source>Gables inside</source>
        <translation>Giebel innen</translation>
    </message>
    <message>
        <source>A roof&apos;s outline takes up to %1 pairs of numbers: X Z.</source>
        <translation>Der Umriss eines Dachs hat bis zu %1 Zahlenpaare: X Z.</translation>
    </message>
    <message>
        <source>A roof&apos;s outline stays within %1 m of its position.</source>
        <translation>Der Umriss eines Dachs bleibt innerhalb von %1 m um dessen Position.</translation>
    </message>
    <message>
        <source>A roof&apos;s outline must run anticlockwise round a convex area.</source>
        <translation>Der Umriss eines Dachs muss gegen den Uhrzeigersinn um eine konvexe Fläche laufen.</translation>
    </message>
    <message>
        <source>True curve</source>
        <translation>Echte Kurve</translation>
    </message>
    <message>
        <source>Texture lock</source>
        <translation>Textur sperren</translation>
    </message>
    <message>
        <source>Materials of faces</source>
        <translation>Materialien der Flächen</translation>
    </message>
    <message>
        <source>The lists of a solid&apos;s faces differ in length.</source>
        <translation>Die Listen der Flächen eines Körpers sind verschieden lang.</translation>
    </message>
    <message>
        <source>A solid can have at most %1 faces.</source>
        <translation>Ein Körper kann höchstens %1 Flächen haben.</translation>
    </message>
    <message>
        <source>A solid must enclose some space, within %1 m of the grid&apos;s corner.</source>
        <translation>Ein Körper muss Raum umschließen, höchstens %1 m von der Ecke des Rasters entfernt.</translation>
    </message>
    <message>
        <source>Newel&apos;s radius</source>
        <translation>Radius der Spindel</translation>
    </message>
    <message>
        <source>Height of a turn</source>
        <translation>Höhe einer Windung</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>The newel must be narrower than the stairs.</source>
        <translation>Die Spindel muss schmaler sein als die Treppe.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>A wall takes from 2 to %1 points.</source>
        <translation>Eine Wand braucht 2 bis %1 Punkte.</translation>
    </message>
    <message>
        <source>A wall&apos;s top must be above its bottom.</source>
        <translation>Die Oberkante einer Wand muss über ihrer Unterkante liegen.</translation>
    </message>
    <message>
        <source>The wall has too many curves. Build it in several parts.</source>
        <translation>Die Wand hat zu viele Kurven. Bauen Sie sie in mehreren Teilen.</translation>
    </message>
    <message>
        <source>A wall that crosses itself cannot have a floor. Untick Floor, or move its corners.</source>
        <translation>Eine Wand, die sich selbst kreuzt, kann keinen Boden haben. Schalten Sie den Boden ab oder verschieben Sie die Ecken.</translation>
    </message>
    <message>
        <source>Open ground under the sky, with no room.</source>
        <translation>Offenes Gelände unter dem Himmel, ohne Raum.</translation>
    </message>
    <message>
        <source>Give --solid or --outdoors, not both.</source>
        <translation>Geben Sie --solid oder --outdoors an, nicht beides.</translation>
    </message>
    <message>
        <source>Change Moulding</source>
        <translation>Zierprofil ändern</translation>
    </message>
    <message>
        <source>Drag: move this point  ·  Shift + drag: up and down  ·  Ctrl + drag: add one</source>
        <translation>Ziehen: diesen Punkt bewegen  ·  Umschalt + Ziehen: auf und ab  ·  Strg + Ziehen: einen hinzufügen</translation>
    </message>
    <message>
        <source>Mouldings and railings: %1</source>
        <translation>Zierprofile und Geländer: %1</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>in a wall</comment>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkade</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Öffnung ändern</translation>
    </message>
    <message>
        <source>Drag up or down: the top</source>
        <translation>Auf oder ab ziehen: die Oberkante</translation>
    </message>
    <message>
        <source>Drag up or down: the bottom</source>
        <translation>Auf oder ab ziehen: die Unterkante</translation>
    </message>
    <message>
        <source>Drag: repeat it in a row</source>
        <translation>Ziehen: in einer Reihe wiederholen</translation>
    </message>
    <message>
        <source>Drag: spread the row</source>
        <translation>Ziehen: die Reihe spreizen</translation>
    </message>
    <message>
        <source>Openings: %1</source>
        <translation>Öffnungen: %1</translation>
    </message>
    <message>
        <source>Change Roof</source>
        <translation>Dach ändern</translation>
    </message>
    <message>
        <source>Drag up or down: the pitch</source>
        <translation>Auf oder ab ziehen: die Dachneigung</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Roofs: %1</source>
        <translation>Dächer: %1</translation>
    </message>
    <message>
        <source>Wheel: height</source>
        <translation>Rad: Höhe</translation>
    </message>
    <message>
        <source>Click a face with the Solid tool to paint and align it alone.</source>
        <translation>Klicken Sie mit dem Körper-Werkzeug auf eine Fläche, um sie einzeln zu bemalen und auszurichten.</translation>
    </message>
    <message>
        <source>This face</source>
        <translation>Diese Fläche</translation>
    </message>
    <message>
        <source>Solid</source>
        <comment>a convex block</comment>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Solids: %1</source>
        <translation>Körper: %1</translation>
    </message>
    <message>
        <source>Wheel: push the face</source>
        <translation>Rad: die Fläche schieben</translation>
    </message>
    <message>
        <source>Change Spiral Stairs</source>
        <translation>Wendeltreppe ändern</translation>
    </message>
    <message>
        <source>Drag: the radius</source>
        <translation>Ziehen: der Radius</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Wendeltreppe</translation>
    </message>
    <message>
        <source>Spiral stairs: %1</source>
        <translation>Wendeltreppen: %1</translation>
    </message>
    <message>
        <source>Change Wall</source>
        <translation>Wand ändern</translation>
    </message>
    <message>
        <source>Drag: move this corner  ·  Ctrl + click: remove it</source>
        <translation>Ziehen: diese Ecke bewegen  ·  Strg + Klick: sie entfernen</translation>
    </message>
    <message>
        <source>Drag: curve this segment  ·  Ctrl + drag: add a corner</source>
        <translation>Ziehen: diesen Abschnitt krümmen  ·  Strg + Ziehen: eine Ecke hinzufügen</translation>
    </message>
    <message>
        <source>Drag: the thickness</source>
        <translation>Ziehen: die Stärke</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Wände: %1</translation>
    </message>
    <message>
        <source>Add Moulding</source>
        <translation>Zierprofil hinzufügen</translation>
    </message>
    <message>
        <source>Sweeps a moulding or a railing along the path {X Y Z X Y Z ...}, and returns its id. It stands out to the right of the path. With -on, it moves with that wall.</source>
        <translation>Zieht ein Zierprofil oder ein Geländer am Pfad {X Y Z X Y Z ...} entlang und gibt seine Id zurück. Es steht rechts vom Pfad vor. Mit -on bewegt es sich mit dieser Wand.</translation>
    </message>
    <message>
        <source>Add Opening</source>
        <translation>Öffnung hinzufügen</translation>
    </message>
    <message>
        <source>Cuts through the wall or the rock at a point, which is the middle of its sill, and returns its id. The height includes the curve. In rock with no far side, it is a niche.</source>
        <translation>Durchbricht die Wand oder den Fels an einem Punkt, der Mitte der Schwelle, und gibt die Id zurück. Die Höhe schließt den Bogen ein. In Fels ohne Rückseite entsteht eine Nische.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. One that is in a wall stays in it.</source>
        <translation>Ändert eine oder eine Liste davon. Was in einer Wand sitzt, bleibt darin.</translation>
    </message>
    <message>
        <source>There is no wall at %1 %2 %3 to cut through. Choose a point on a wall.</source>
        <translation>Bei %1 %2 %3 gibt es keine Wand zum Durchbrechen. Wählen Sie einen Punkt auf einer Wand.</translation>
    </message>
    <message>
        <source>Eaves</source>
        <translation>Traufe</translation>
    </message>
    <message>
        <source>Add Roof</source>
        <translation>Dach hinzufügen</translation>
    </message>
    <message>
        <source>Adds a roof over a rectangle of cells, and returns its id. Its upper side is at the height of the eaves over the rectangle&apos;s edge.</source>
        <translation>Fügt ein Dach über einem Rechteck aus Zellen hinzu und gibt seine Id zurück. Über dem Rand des Rechtecks liegt seine Oberseite auf Traufhöhe.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. The height of the eaves is the Y of its position.</source>
        <translation>Ändert eines oder eine Liste davon. Die Traufhöhe ist das Y seiner Position.</translation>
    </message>
    <message>
        <source>Points are triples of numbers: X Y Z.</source>
        <translation>Punkte sind Zahlentripel: X Y Z.</translation>
    </message>
    <message>
        <source>%1 is not a solid. Walls, roofs and shapes can be turned into solids first.</source>
        <translation>%1 ist kein Körper. Wände, Dächer und Formen lassen sich vorher in Körper umwandeln.</translation>
    </message>
    <message>
        <source>Walls that thick would leave no room inside. Make them thinner.</source>
        <translation>So dicke Wände ließen innen keinen Platz. Machen Sie sie dünner.</translation>
    </message>
    <message>
        <source>Add Solid</source>
        <translation>Körper hinzufügen</translation>
    </message>
    <message>
        <source>Adds the smallest convex solid around the points {X Y Z X Y Z ...}, and returns its id.</source>
        <translation>Fügt den kleinsten konvexen Körper um die Punkte {X Y Z X Y Z ...} hinzu und gibt seine Id zurück.</translation>
    </message>
    <message>
        <source>Adds a solid that stands on a point, and returns its id. A wedge climbs the way that it faces. A cylinder is round unless it is given a number of sides.</source>
        <translation>Fügt einen Körper hinzu, der auf einem Punkt steht, und gibt seine Id zurück. Ein Keil steigt in seine Blickrichtung an. Ein Zylinder ist rund, wenn keine Seitenzahl angegeben ist.</translation>
    </message>
    <message>
        <source>Turn into Solids</source>
        <translation>In Körper umwandeln</translation>
    </message>
    <message>
        <source>Puts a group of solids in the place of each wall, opening, roof, spiral, moulding or shape, and returns the solids&apos; ids.</source>
        <translation>Ersetzt jede Wand, Öffnung, Wendeltreppe und Form, jedes Dach und Zierprofil durch eine Gruppe von Körpern und gibt deren Ids zurück.</translation>
    </message>
    <message>
        <source>Change Solid</source>
        <translation>Körper ändern</translation>
    </message>
    <message>
        <source>Changes one or a list of them. A material covers all their faces.</source>
        <translation>Ändert einen oder eine Liste davon. Ein Material bedeckt alle ihre Flächen.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Takes the cutters&apos; volume out of some solids, removes the cutters, and returns the ids of what is left.</source>
        <translation>Nimmt das Volumen der Schneidkörper aus einigen Körpern heraus, entfernt die Schneidkörper und gibt die Ids des Rests zurück.</translation>
    </message>
    <message>
        <source>Cuts solids along the plane through a point with that normal, and returns the ids of what is kept. The normal points to the front.</source>
        <translation>Schneidet Körper entlang der Ebene durch einen Punkt mit dieser Normalen und gibt die Ids der behaltenen Teile zurück. Die Normale zeigt nach vorn.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>Leaves only walls of this thickness, and returns their ids.</source>
        <translation>Lässt nur Wände dieser Stärke übrig und gibt ihre Ids zurück.</translation>
    </message>
    <message>
        <source>Moves some corners of a solid, numbered from 0 in the order of solid get. It stays convex.</source>
        <translation>Bewegt einige Ecken eines Körpers, gezählt ab 0 in der Reihenfolge von solid get. Er bleibt konvex.</translation>
    </message>
    <message>
        <source>A dict of a solid&apos;s properties, its corners, the numbers of its faces and its volume.</source>
        <translation>Ein Dict mit den Eigenschaften eines Körpers, seinen Ecken, den Nummern seiner Flächen und seinem Volumen.</translation>
    </message>
    <message>
        <source>Only walls, openings, roofs, spiral stairs, mouldings and shapes can be turned into solids.</source>
        <translation>Nur Wände, Öffnungen, Dächer, Wendeltreppen, Zierprofile und Formen lassen sich in Körper umwandeln.</translation>
    </message>
    <message>
        <source>A solid can be made from at most %1 points.</source>
        <translation>Ein Körper kann aus höchstens %1 Punkten entstehen.</translation>
    </message>
    <message>
        <source>A solid needs at least four points that do not lie in one plane, within %1 m of the grid&apos;s corner.</source>
        <translation>Ein Körper braucht mindestens vier Punkte, die nicht in einer Ebene liegen, höchstens %1 m von der Ecke des Rasters entfernt.</translation>
    </message>
    <message>
        <source>The solid&apos;s corners are numbered from 0 to %1.</source>
        <translation>Die Ecken des Körpers sind von 0 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>%1 has no face %2.</source>
        <translation>%1 hat keine Fläche %2.</translation>
    </message>
    <message>
        <source>A scale must be at least %1, or negative to mirror.</source>
        <translation>Ein Maßstab muss mindestens %1 sein, oder negativ zum Spiegeln.</translation>
    </message>
    <message>
        <source>Push Face</source>
        <translation>Fläche schieben</translation>
    </message>
    <message>
        <source>Moves a face of a solid outward, or inward for a negative distance.</source>
        <translation>Bewegt eine Fläche eines Körpers nach außen, bei negativer Strecke nach innen.</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Extrudieren</translation>
    </message>
    <message>
        <source>Adds a solid on a face, which reaches that far out from it, and returns its id.</source>
        <translation>Setzt auf eine Fläche einen Körper, der so weit von ihr absteht, und gibt seine Id zurück.</translation>
    </message>
    <message>
        <source>Changes the material of one face of a solid, or how that lies on it.</source>
        <translation>Ändert das Material einer Fläche eines Körpers oder dessen Lage darauf.</translation>
    </message>
    <message>
        <source>Shift across</source>
        <translation>Versatz quer</translation>
    </message>
    <message>
        <source>Scale across</source>
        <translation>Maßstab quer</translation>
    </message>
    <message>
        <source>Scale down</source>
        <translation>Maßstab senkrecht</translation>
    </message>
    <message>
        <source>Fit Material</source>
        <translation>Material einpassen</translation>
    </message>
    <message>
        <source>Has the image cover a face of a solid just once.</source>
        <translation>Lässt das Bild eine Fläche eines Körpers genau einmal bedecken.</translation>
    </message>
    <message>
        <source>Wrap Material</source>
        <translation>Material herumführen</translation>
    </message>
    <message>
        <source>Gives a face the material of another, and carries that on round the edge between them.</source>
        <translation>Gibt einer Fläche das Material einer anderen und führt es um die Kante zwischen beiden herum.</translation>
    </message>
    <message>
        <source>A dict of a face&apos;s material, normal, corners and alignment.</source>
        <translation>Ein Dict mit Material, Normale, Ecken und Ausrichtung einer Fläche.</translation>
    </message>
    <message>
        <source>The selected solids overlap no other solid. To cut a wall or rock, use the Opening tool.</source>
        <translation>Die ausgewählten Körper überlappen keinen anderen Körper. Wände und Fels durchbrechen Sie mit dem Öffnung-Werkzeug.</translation>
    </message>
    <message>
        <source>Point at a face of a solid first.</source>
        <translation>Zeigen Sie zuerst auf eine Fläche eines Körpers.</translation>
    </message>
    <message>
        <source>Click a face with the Solid tool, then point at the next face.</source>
        <translation>Klicken Sie mit dem Körper-Werkzeug auf eine Fläche und zeigen Sie dann auf die nächste.</translation>
    </message>
    <message>
        <source>Cuts the selected solids out of the solids that they overlap, and removes them.</source>
        <translation>Schneidet die ausgewählten Körper aus den Körpern heraus, die sie überlappen, und entfernt sie.</translation>
    </message>
    <message>
        <source>Hollow…</source>
        <translation>Aushöhlen…</translation>
    </message>
    <message>
        <source>Leaves only the walls of the selected solids.</source>
        <translation>Lässt von den ausgewählten Körpern nur die Wände übrig.</translation>
    </message>
    <message>
        <source>Puts plain solids in the place of the selected walls, roofs and shapes.</source>
        <translation>Ersetzt die ausgewählten Wände, Dächer und Formen durch einfache Körper.</translation>
    </message>
    <message>
        <source>Has the image cover the face of a solid that is under the pointer just once.</source>
        <translation>Lässt das Bild die Körperfläche unter dem Zeiger genau einmal bedecken.</translation>
    </message>
    <message>
        <source>Carries the material of the chosen face of a solid on to the face under the pointer.</source>
        <translation>Führt das Material der gewählten Körperfläche auf die Fläche unter dem Zeiger weiter.</translation>
    </message>
    <message>
        <source>The tower&apos;s wall leaves no room for stairs. Give it a larger radius.</source>
        <translation>Die Wand des Turms lässt keinen Platz für eine Treppe. Geben Sie ihm einen größeren Radius.</translation>
    </message>
    <message>
        <source>Add Tower</source>
        <translation>Turm hinzufügen</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Add Spiral Stairs</source>
        <translation>Wendeltreppe hinzufügen</translation>
    </message>
    <message>
        <source>Adds spiral stairs with the foot of their newel at a point, and returns their id.</source>
        <translation>Fügt eine Wendeltreppe mit dem Fuß ihrer Spindel an einem Punkt hinzu und gibt ihre Id zurück.</translation>
    </message>
    <message>
        <source>Adds a round wall with a floor, spiral stairs and a cone, and returns the id of their group. The floor is clear for a door on the side that it faces.</source>
        <translation>Fügt eine runde Wand mit Boden, Wendeltreppe und Kegeldach hinzu und gibt die Id ihrer Gruppe zurück. Auf der Vorderseite ist der Boden für eine Tür frei.</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Adds a wall along the path {X Z X Z ...}, which is in metres, and returns its id. -arcs has the degrees that each segment turns to the left by.</source>
        <translation>Fügt eine Wand entlang des Pfads {X Z X Z ...} in Metern hinzu und gibt ihre Id zurück. -arcs nennt für jeden Abschnitt die Grad, um die er sich nach links dreht.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. Their openings go along.</source>
        <translation>Ändert eine oder eine Liste davon. Ihre Öffnungen gehen mit.</translation>
    </message>
    <message>
        <source>New Outdoors</source>
        <translation>Neu im Freien</translation>
    </message>
    <message>
        <source>Starts a level as open ground under the sky.</source>
        <translation>Beginnt ein Level als offenes Gelände unter dem Himmel.</translation>
    </message>
    <message>
        <source>blended paint changed</source>
        <translation>gemischte Bemalung geändert</translation>
    </message>
    <message>
        <source>%1 reaches higher than the sky, and is cut off there.</source>
        <translation>%1 reicht höher als der Himmel und wird dort abgeschnitten.</translation>
    </message>
    <message>
        <source>Raise the sky</source>
        <translation>Den Himmel anheben</translation>
    </message>
    <message>
        <source>A dome that follows the true curve can be at most %1 m across.</source>
        <translation>Eine Kuppel, die der echten Kurve folgt, kann höchstens %1 m breit sein.</translation>
    </message>
    <message>
        <source>Removes every slab from the cells, or only the one numbered, from 0 at the bottom, or only the one that takes in the height -at.</source>
        <translation>Entfernt alle Platten aus den Zellen, oder nur die mit der Nummer, ab 0 von unten, oder nur die auf der Höhe -at.</translation>
    </message>
    <message>
        <source>Only the faces of solids and cells can be aligned. Turn this into solids first.</source>
        <translation>Nur die Flächen von Körpern und Zellen lassen sich ausrichten. Wandeln Sie dies zuerst in Körper um.</translation>
    </message>
    <message>
        <source>Raise the Sky…</source>
        <translation>Himmel anheben…</translation>
    </message>
    <message>
        <source>Raises the ceiling of each cell that is open to the sky to at least this height, which makes room for buildings.</source>
        <translation>Hebt die Decke jeder zum Himmel offenen Zelle auf mindestens diese Höhe, was Platz für Gebäude schafft.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Any Line</source>
        <translation>Beliebige Linie</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Type a number: exactly that  ·  Shift: fine steps  ·  Esc: cancel</source>
        <translation>Zahl tippen: genau so viel  ·  Umschalt: feine Schritte  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Shift: end at another height  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Umschalt: auf anderer Höhe enden  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Moulding</source>
        <translation>Zierprofil</translation>
    </message>
    <message>
        <source>Click a wall or an edge: run along it  ·  Drag: from one point to another</source>
        <translation>Klick auf Wand oder Kante: daran entlang  ·  Ziehen: von Punkt zu Punkt</translation>
    </message>
    <message>
        <source>Wheel: more in a row  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Rad: mehrere in einer Reihe  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag over a wall: door or window  ·  Click: a door  ·  Drag an opening: slide it</source>
        <translation>Über eine Wand ziehen: Tür oder Fenster  ·  Klick: eine Tür  ·  Öffnung ziehen: verschieben</translation>
    </message>
    <message>
        <source>Wheel: pitch  ·  R: the other direction  ·  Esc: cancel</source>
        <translation>Rad: Dachneigung  ·  R: andere Richtung  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click a wall: roof it  ·  Drag: roof a rectangle  ·  Click a roof: edit it</source>
        <translation>Klick auf Wand: überdachen  ·  Ziehen: ein Rechteck überdachen  ·  Klick auf Dach: bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl: no snapping</source>
        <translation>Strg: ohne Einrasten</translation>
    </message>
    <message>
        <source>Drag a line: the section view cuts along it</source>
        <translation>Linie ziehen: die Schnittansicht schneidet daran entlang</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>Cut Stairwell</source>
        <translation>Treppenloch schneiden</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>Obergeschoss</translation>
    </message>
    <message>
        <source>Stairwell</source>
        <translation>Treppenloch</translation>
    </message>
    <message>
        <source>Drag over a floor, or out from a wall: an upper floor  ·  Shift + drag over that: a stairwell</source>
        <translation>Über einen Boden oder von einer Wand weg ziehen: ein Obergeschoss  ·  Umschalt + Ziehen darüber: ein Treppenloch</translation>
    </message>
    <message>
        <source>Drag: push this face  ·  Ctrl + drag: extrude it</source>
        <translation>Ziehen: diese Fläche schieben  ·  Strg + Ziehen: extrudieren</translation>
    </message>
    <message>
        <source>Drag: move this edge  ·  Shift + drag: up and down</source>
        <translation>Ziehen: diese Kante bewegen  ·  Umschalt + Ziehen: auf und ab</translation>
    </message>
    <message>
        <source>Drag: move this corner  ·  Shift + drag: up and down</source>
        <translation>Ziehen: diese Ecke bewegen  ·  Umschalt + Ziehen: auf und ab</translation>
    </message>
    <message>
        <source>Wheel: height or depth  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Rad: Höhe oder Tiefe  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>R: keep the other side, or both  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>R: die andere Seite oder beide behalten  ·  Strg: ohne Einrasten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>A cut through solids</source>
        <translation>Einen Schnitt durch Körper</translation>
    </message>
    <message>
        <source>Drag: make  ·  Click a solid: edit its faces, edges and corners</source>
        <translation>Ziehen: erzeugen  ·  Klick auf Körper: Flächen, Kanten und Ecken bearbeiten</translation>
    </message>
    <message>
        <source>Radius %1, %2 tall</source>
        <translation>Radius %1, %2 hoch</translation>
    </message>
    <message>
        <source>Drag from the middle towards where the way in will be</source>
        <translation>Von der Mitte dorthin ziehen, wo der Eingang sein wird</translation>
    </message>
    <message>
        <source>%1, curved by %2°</source>
        <translation>%1, um %2° gekrümmt</translation>
    </message>
    <message>
        <source>Click: next corner  ·  First corner: close  ·  Wheel: curve  ·  R: curve the other way  ·  Esc: end</source>
        <translation>Klick: nächste Ecke  ·  Erste Ecke: schließen  ·  Rad: krümmen  ·  R: andersherum krümmen  ·  Esc: beenden</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Bögen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Click the corners of a path, or drag a rectangle or a circle</source>
        <translation>Die Ecken eines Pfads anklicken, oder ein Rechteck oder einen Kreis ziehen</translation>
    </message>
    <message>
        <source>Shows the section along the line {X Z X Z}, which is in metres. It looks to the left of that.</source>
        <translation>Zeigt den Schnitt entlang der Linie {X Z X Z} in Metern. Er blickt von ihr nach links.</translation>
    </message>
    <message>
        <source>A line is four numbers: X Z X Z.</source>
        <translation>Eine Linie besteht aus vier Zahlen: X Z X Z.</translation>
    </message>
    <message>
        <source>Front Section</source>
        <translation>Schnitt von vorn</translation>
    </message>
    <message>
        <source>Cuts the level from west to east through the selection, or else the camera.</source>
        <translation>Schneidet das Level von West nach Ost durch die Auswahl, sonst durch die Kamera.</translation>
    </message>
    <message>
        <source>Side Section</source>
        <translation>Schnitt von der Seite</translation>
    </message>
    <message>
        <source>Cuts the level from north to south through the selection, or else the camera.</source>
        <translation>Schneidet das Level von Nord nach Süd durch die Auswahl, sonst durch die Kamera.</translation>
    </message>
    <message>
        <source>A section is from %1 to %2 long.</source>
        <translation>Ein Schnitt ist %1 bis %2 lang.</translation>
    </message>
    <message>
        <source>Choose Front or Side, or drag a line with the Section tool.</source>
        <translation>Wählen Sie Vorn oder Seite, oder ziehen Sie mit dem Schnitt-Werkzeug eine Linie.</translation>
    </message>
    <message>
        <source>Draws a brush along the path {X Z X Z ...}, which is in metres. Flatten brings the land to the height where the path starts, and paint blends the material into the floor.</source>
        <translation>Führt einen Pinsel am Pfad {X Z X Z ...} in Metern entlang. flatten bringt das Land auf die Höhe am Anfang des Pfads, und paint mischt das Material in den Boden.</translation>
    </message>
    <message>
        <source>Clip</source>
        <comment>cut by a plane</comment>
        <translation>Schneiden</translation>
    </message>
    <message>
        <source>It is past the limit of %1 blend shapes, which together may move %2 vertices. Simplify or split it in the program that made it.</source>
        <translation>Es überschreitet die Grenze von %1 Blendshapes, die zusammen %2 Vertices bewegen dürfen. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>3DS, glTF, OBJ and Collada</source>
        <translation>3DS, glTF, OBJ und Collada</translation>
    </message>
    <message>
        <source>It is a big-endian FBX file. Export it again from a current program.</source>
        <translation>Es ist eine FBX-Datei in Big-Endian. Exportieren Sie sie erneut aus einem aktuellen Programm.</translation>
    </message>
    <message>
        <source>One of its compressed arrays is damaged. Export it again from the program that made it.</source>
        <translation>Eines ihrer komprimierten Arrays ist beschädigt. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, at byte %1. Export it again from the program that made it.</source>
        <translation>Sie ist beschädigt oder abgeschnitten, bei Byte %1. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Its arrays unpack to more than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Ihre Arrays sind entpackt größer als die Grenze von %1 MB. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>A mesh has several skins, and only the first was kept.</source>
        <translation>Ein Mesh hat mehrere Skins, und nur der erste wurde übernommen.</translation>
    </message>
    <message>
        <source>It is not an FBX file. Check that it is the right file.</source>
        <translation>Es ist keine FBX-Datei. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>It is FBX version %1, from before 2006. Export it again as version %2 to %3.</source>
        <translation>Es ist FBX-Version %1, von vor 2006. Exportieren Sie sie erneut als Version %2 bis %3.</translation>
    </message>
    <message>
        <source>It has a polygon with more than the limit of %1 corners. Simplify or split it in the program that made it.</source>
        <translation>Sie hat ein Polygon mit mehr als der Grenze von %1 Ecken. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 triangles. Simplify or split it in the program that made it.</source>
        <translation>Sie hat mehr als die Grenze von %1 Dreiecken. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>NURBS were left out. Convert them to polygons before you export.</source>
        <translation>NURBS wurden ausgelassen. Wandeln Sie sie vor dem Export in Polygone um.</translation>
    </message>
    <message>
        <source>Constraints were left out. Bake the animation that they drive.</source>
        <translation>Constraints wurden ausgelassen. Backen Sie die Animation, die sie steuern.</translation>
    </message>
    <message>
        <source>Vertex caches were left out.</source>
        <translation>Vertex-Caches wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Sounds were left out.</source>
        <translation>Klänge wurden ausgelassen.</translation>
    </message>
    <message>
        <source>It is FBX version %1, and was read as version %2.</source>
        <translation>Es ist FBX-Version %1 und wurde als Version %2 gelesen.</translation>
    </message>
    <message>
        <source>Its records are nested more than %1 deep. Simplify or split it in the program that made it.</source>
        <translation>Ihre Einträge sind tiefer als %1 Ebenen verschachtelt. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 records. Simplify or split it in the program that made it.</source>
        <translation>Sie hat mehr als die Grenze von %1 Einträgen. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %2 layers. Simplify or split it in the program that made it.</source>
        <translation>„%1“ hat mehr als die Grenze von %2 Ebenen. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 s. Simplify or split it in the program that made it.</source>
        <translation>„%1“ ist länger als die Grenze von %2 s. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>Its animation takes more than the limit of %1 samples. Simplify or split it in the program that made it.</source>
        <translation>Ihre Animation braucht mehr als die Grenze von %1 Abtastwerten. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>The animation of these properties was left out: %1.</source>
        <translation>Die Animation dieser Eigenschaften wurde ausgelassen: %1.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, at line %1. Export it again from the program that made it.</source>
        <translation>Sie ist beschädigt oder abgeschnitten, in Zeile %1. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Loop from</source>
        <translation>Schleife ab</translation>
    </message>
    <message>
        <source>Loop to</source>
        <translation>Schleife bis</translation>
    </message>
    <message>
        <source>Fades in over</source>
        <translation>Einblenden in</translation>
    </message>
    <message>
        <source>Travel</source>
        <comment>of a clip</comment>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Bleibt erhalten</translation>
    </message>
    <message>
        <source>Played in place</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Drives the entity</source>
        <translation>Bewegt die Entität</translation>
    </message>
    <message>
        <source>A material lays out its maps in more than two ways. The others lie as the first does.</source>
        <translation>Ein Material legt seine Maps auf mehr als zwei Arten an. Die übrigen liegen wie die erste.</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Looks along</source>
        <translation>Blickt entlang</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Konvexe Hülle</translation>
    </message>
    <message>
        <source>Its collision nodes</source>
        <translation>Seine Kollisionsknoten</translation>
    </message>
    <message>
        <source>Simplify from afar</source>
        <translation>Aus der Ferne vereinfachen</translation>
    </message>
    <message>
        <source>Its model&apos;s clip of that name. For idle, walk, strike and fallen, it also finds one such as “Walking”. With none, it gives the clip that is playing.</source>
        <translation>Der Clip dieses Namens in seinem Modell. Für idle, walk, strike und fallen wird auch einer wie „Walking“ gefunden. Gibt es keinen, so kommt der laufende Clip zurück.</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>Leuchtfarbe</translation>
    </message>
    <message>
        <source>Least alpha</source>
        <translation>Kleinstes Alpha</translation>
    </message>
    <message>
        <source>Blend by alpha</source>
        <translation>Nach Alpha mischen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>Rauheits-Map</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Metallic map</source>
        <translation>Metall-Map</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Verdeckungs-Map</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Zweiseitig</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Vertexfarben</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>The axis that it looks along: none, plus-z, minus-z, plus-x or minus-x.</source>
        <translation>Die Achse, entlang der es blickt: none, plus-z, minus-z, plus-x oder minus-x.</translation>
    </message>
    <message>
        <source>none, box, mesh, convex or nodes.</source>
        <translation>none, box, mesh, convex oder nodes.</translation>
    </message>
    <message>
        <source>Only add its clips to OUT. Those of another humanoid are retargeted.</source>
        <translation>Nur seine Clips zu OUT hinzufügen. Die eines anderen Humanoiden werden übertragen.</translation>
    </message>
    <message>
        <source>“%1” was retargeted from another skeleton.</source>
        <translation>„%1“ wurde von einem anderen Skelett übertragen.</translation>
    </message>
    <message>
        <source>The bones of “%1” could not be guessed. Name them in the bone map.</source>
        <translation>Die Knochen von „%1“ ließen sich nicht erraten. Benennen Sie sie in der Knochenzuordnung.</translation>
    </message>
    <message numerus="yes">
        <source>%n models</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model among these files. Choose FBX, glTF or 3DS files.</source>
        <translation>Unter diesen Dateien ist kein Modell. Wählen Sie FBX-, glTF- oder 3DS-Dateien.</translation>
    </message>
    <message>
        <source>These are more than the limit of %1 models at once. Take fewer at a time.</source>
        <translation>Das sind mehr als die Grenze von %1 Modellen auf einmal. Nehmen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>Imports files and folders. Animations become clips of the characters among them, or else of -model. Several models form a kit, which shares its textures. Returns a dict of the models, the failures and one report.</source>
        <translation>Importiert Dateien und Ordner. Animationen werden zu Clips der Figuren darunter, sonst zu denen von -model. Mehrere Modelle bilden einen Bausatz, der seine Texturen teilt. Gibt ein Dict mit den Modellen, den Fehlschlägen und einem Bericht zurück.</translation>
    </message>
    <message>
        <source>A loop must end after it starts, and lie within its clip.</source>
        <translation>Eine Schleife muss nach ihrem Anfang enden und in ihrem Clip liegen.</translation>
    </message>
    <message>
        <source>Renames a clip, trims it, or sets its loop, its fade and what becomes of its travel. Times are seconds into its take.</source>
        <translation>Benennt einen Clip um, kürzt ihn oder legt Schleife, Einblendung und Fortbewegung fest. Zeiten sind Sekunden in seinem Take.</translation>
    </message>
    <message>
        <source>Replaces a clip&apos;s events with a list of times into its take, each followed by a name.</source>
        <translation>Ersetzt die Ereignisse eines Clips durch eine Liste von Zeiten in seinem Take, jede gefolgt von einem Namen.</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Schulter</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Oberarm</translation>
    </message>
    <message>
        <source>Forearm</source>
        <translation>Unterarm</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>Zehen</translation>
    </message>
    <message>
        <source>Thumb %1</source>
        <translation>Daumen %1</translation>
    </message>
    <message>
        <source>Index finger %1</source>
        <translation>Zeigefinger %1</translation>
    </message>
    <message>
        <source>Middle finger %1</source>
        <translation>Mittelfinger %1</translation>
    </message>
    <message>
        <source>Ring finger %1</source>
        <translation>Ringfinger %1</translation>
    </message>
    <message>
        <source>Little finger %1</source>
        <translation>Kleiner Finger %1</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1, links</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, rechts</translation>
    </message>
    <message>
        <source>Adds the clips of another file to a model. Those of another humanoid are retargeted.</source>
        <translation>Fügt einem Modell die Clips einer anderen Datei hinzu. Die eines anderen Humanoiden werden übertragen.</translation>
    </message>
    <message>
        <source>Changes a model&apos;s size, axes, origin, collision shape or detail. A -yaw without a -front is its whole turn.</source>
        <translation>Ändert Größe, Achsen, Ursprung, Kollisionsform oder Detailgrad eines Modells. Ein -yaw ohne -front ist seine ganze Drehung.</translation>
    </message>
    <message>
        <source>Makes a part&apos;s own material one of the level&apos;s, to be changed, and returns its name.</source>
        <translation>Macht das eigene Material eines Teils zu einem des Levels, damit es sich ändern lässt, und gibt seinen Namen zurück.</translation>
    </message>
    <message>
        <source>A dict of a model&apos;s settings, size, bones, clips, materials, submeshes, shapes, sockets, bone map, source and import report.</source>
        <translation>Ein Dict mit Einstellungen, Größe, Knochen, Clips, Materialien, Teilnetzen, Formen, Sockeln, Knochenzuordnung, Quelle und Importbericht eines Modells.</translation>
    </message>
    <message>
        <source>The model has no submesh “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat kein Teilnetz „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>The model has no blend shape “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat keine Mischform „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>A socket needs a name that no other has.</source>
        <translation>Ein Sockel braucht einen Namen, den kein anderer hat.</translation>
    </message>
    <message>
        <source>The model has no socket “%1”. “model get” lists what it has.</source>
        <translation>Das Modell hat keinen Sockel „%1“. „model get“ listet auf, was es hat.</translation>
    </message>
    <message>
        <source>“%1” is no clip from another skeleton.</source>
        <translation>„%1“ ist kein Clip von einem anderen Skelett.</translation>
    </message>
    <message>
        <source>Hides submeshes of a model, or with 0 shows them again.</source>
        <translation>Blendet Teilnetze eines Modells aus, oder mit 0 wieder ein.</translation>
    </message>
    <message>
        <source>Sets a blend shape&apos;s weight wherever no clip does, or with none takes the file&apos;s again.</source>
        <translation>Setzt das Gewicht einer Mischform, wo kein Clip es tut, oder nimmt ohne Angabe wieder das der Datei.</translation>
    </message>
    <message>
        <source>Changes a socket, or adds one on a bone.</source>
        <translation>Ändert einen Sockel oder fügt einen an einem Knochen hinzu.</translation>
    </message>
    <message>
        <source>Removes a socket.</source>
        <translation>Entfernt einen Sockel.</translation>
    </message>
    <message>
        <source>Says which bone is a joint of a humanoid: in the model, or in the skeleton that the clip -of came from. Its clips are retargeted again.</source>
        <translation>Legt fest, welcher Knochen ein Gelenk eines Humanoiden ist: im Modell oder in dem Skelett, von dem der Clip -of stammt. Seine Clips werden neu übertragen.</translation>
    </message>
    <message>
        <source>The texture “%1” is not used. %2</source>
        <translation>Die Textur „%1“ wird nicht verwendet. %2</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>A socket can hold only entities and lights.</source>
        <translation>Ein Sockel kann nur Entitäten und Lichter halten.</translation>
    </message>
    <message>
        <source>Select a character that has sockets, and one thing for it to hold.</source>
        <translation>Wählen Sie eine Figur mit Sockeln und ein Ding, das sie halten soll.</translation>
    </message>
    <message>
        <source>All of its sockets hold something. Empty one, or add one in the model editor.</source>
        <translation>Alle ihre Sockel halten schon etwas. Leeren Sie einen oder fügen Sie im Modelleditor einen hinzu.</translation>
    </message>
    <message>
        <source>Put in Socket</source>
        <translation>In Sockel setzen</translation>
    </message>
    <message>
        <source>Puts entities or lights into a socket or onto a bone of an entity&apos;s model, with which they then move. With an empty name they only ride on the entity.</source>
        <translation>Setzt Entitäten oder Lichter in einen Sockel oder an einen Knochen des Modells einer Entität, mit dem sie sich dann bewegen. Mit leerem Namen fahren sie nur auf der Entität mit.</translation>
    </message>
    <message>
        <source>Puts the selected prop or light into the nearest free socket of the selected character.</source>
        <translation>Setzt die gewählte Requisite oder das gewählte Licht in den nächsten freien Sockel der gewählten Figur.</translation>
    </message>
    <message>
        <source>Place a character, and draw a curve for it with the Curve tool.</source>
        <translation>Stellen Sie eine Figur auf und zeichnen Sie mit dem Kurvenwerkzeug eine Kurve für sie.</translation>
    </message>
    <message>
        <source>%1 will walk along %2. Play the level to see it.</source>
        <translation>%1 geht nun %2 entlang. Spielen Sie das Level, um es zu sehen.</translation>
    </message>
    <message>
        <source>Walk Along Curve</source>
        <translation>Kurve entlanggehen</translation>
    </message>
    <message>
        <source>Has entities patrol a curve. One that is no actor becomes a peaceful one.</source>
        <translation>Lässt Entitäten auf einer Kurve patrouillieren. Eine, die kein Akteur ist, wird zu einem friedlichen.</translation>
    </message>
    <message>
        <source>Has the selected character patrol the selected curve. If only one of them is selected, the other is the nearest.</source>
        <translation>Lässt die gewählte Figur auf der gewählten Kurve patrouillieren. Ist nur eine von beiden gewählt, so ist die andere die nächstgelegene.</translation>
    </message>
    <message>
        <source>There is no image among these files. Choose PNG, JPEG or TGA files.</source>
        <translation>Unter diesen Dateien ist kein Bild. Wählen Sie PNG-, JPEG- oder TGA-Dateien.</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>Bilder hinzufügen</translation>
    </message>
    <message>
        <source>Makes one material of each texture set among these files and folders, and returns their names.</source>
        <translation>Macht aus jedem Textursatz unter diesen Dateien und Ordnern ein Material und gibt deren Namen zurück.</translation>
    </message>
    <message>
        <source>No model matches. Drop FBX, 3DS or glTF files here, or a folder of them.</source>
        <translation>Kein Modell passt. Legen Sie FBX-, 3DS- oder glTF-Dateien oder einen Ordner damit hier ab.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Scripts hear these with “on clip”. An empty name removes one.</source>
        <translation>Skripte hören sie mit „on clip“. Ein leerer Name entfernt eines.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Submeshes shown</source>
        <translation>Gezeigte Teilnetze</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Props and lights attach to these. The bone “None” removes one.</source>
        <translation>Daran werden Requisiten und Lichter befestigt. Der Knochen „Ohne“ entfernt einen.</translation>
    </message>
    <message>
        <source>The skeleton of “%1”</source>
        <translation>Das Skelett von „%1“</translation>
    </message>
    <message>
        <source>This model&apos;s skeleton</source>
        <translation>Das Skelett dieses Modells</translation>
    </message>
    <message>
        <source>Clips from other humanoids are retargeted by these.</source>
        <translation>Danach werden Clips anderer Humanoiden übertragen.</translation>
    </message>
    <message>
        <source>It has no blend shapes.</source>
        <translation>Es hat keine Mischformen.</translation>
    </message>
    <message>
        <source>These weights hold wherever no clip sets others.</source>
        <translation>Diese Gewichte gelten, wo kein Clip andere setzt.</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Nothing was changed or left out.</source>
        <translation>Nichts wurde geändert oder ausgelassen.</translation>
    </message>
    <message>
        <source>Models imported: %1</source>
        <translation>Importierte Modelle: %1</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Add an event where the timeline stands</source>
        <translation>Ein Ereignis dort einfügen, wo die Zeitleiste steht</translation>
    </message>
    <message>
        <source>Edit a Material…</source>
        <translation>Ein Material bearbeiten…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Sockel hinzufügen</translation>
    </message>
    <message>
        <source>Add a socket on the chosen bone</source>
        <translation>Einen Sockel am gewählten Knochen hinzufügen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>blend shapes</comment>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Choose a bone first.</source>
        <translation>Wählen Sie zuerst einen Knochen.</translation>
    </message>
    <message>
        <source>Import Folder of Models…</source>
        <translation>Ordner mit Modellen importieren…</translation>
    </message>
    <message>
        <source>Imports a kit of props, or a character with its animations.</source>
        <translation>Importiert einen Bausatz aus Requisiten oder eine Figur mit ihren Animationen.</translation>
    </message>
    <message>
        <source>Imports files and folders as dropping them does.</source>
        <translation>Importiert Dateien und Ordner so, als würden sie abgelegt.</translation>
    </message>
    <message>
        <source>Compressed textures were left out. Export them as PNG or JPEG.</source>
        <translation>Komprimierte Texturen wurden ausgelassen. Exportieren Sie sie als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Materials with specular and gloss kept their colour, and got an even shine.</source>
        <translation>Materialien mit Glanzfarbe und Glätte behielten ihre Farbe und bekamen einen gleichmäßigen Glanz.</translation>
    </message>
    <message>
        <source>The extension %1 was left out of its materials.</source>
        <translation>Die Erweiterung %1 wurde in seinen Materialien ausgelassen.</translation>
    </message>
    <message>
        <source>It is not sound glTF 2: %1. Export it again from the program that made it.</source>
        <translation>Es ist kein gültiges glTF 2: %1. Exportieren Sie die Datei erneut aus dem Programm, das sie erstellt hat.</translation>
    </message>
    <message>
        <source>Vertex colours are not shown on the parts that have a colour map.</source>
        <translation>Auf Teilen mit einer Farb-Map werden Vertexfarben nicht gezeigt.</translation>
    </message>
    <message>
        <source>Several nodes are called “%1”, so skins and clips may take one for another. Give each its own name.</source>
        <translation>Mehrere Knoten heißen „%1“, daher können Skins und Clips sie verwechseln. Geben Sie jedem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Of each layered texture, only the first layer was kept.</source>
        <translation>Von jeder geschichteten Textur blieb nur die erste Schicht.</translation>
    </message>
    <message>
        <source>These maps of “%1” were left out: %2.</source>
        <translation>Diese Maps von „%1“ wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Of several sets of vertex colours, the first was kept.</source>
        <translation>Von mehreren Sätzen Vertexfarben blieb der erste.</translation>
    </message>
    <message>
        <source>Of several sets of texture coordinates, each part kept those that its maps use.</source>
        <translation>Von mehreren Sätzen Texturkoordinaten behielt jedes Teil die, die seine Maps verwenden.</translation>
    </message>
    <message>
        <source>If the model is a humanoid too, name its bones in the bone map first.</source>
        <translation>Ist auch das Modell ein Humanoid, so benennen Sie zuerst seine Knochen in der Zuordnung.</translation>
    </message>
    <message>
        <source>The maps of “%1” repeat past their edges, where the file has them clamped or mirrored.</source>
        <translation>Die Maps von „%1“ wiederholen sich jenseits ihrer Ränder, wo die Datei sie begrenzt oder spiegelt.</translation>
    </message>
    <message>
        <source>A placeholder stands in until “%1.png” is put in “%2”.</source>
        <translation>Ein Platzhalter springt ein, bis „%1.png“ in „%2“ liegt.</translation>
    </message>
    <message>
        <source>Let it only ride along</source>
        <translation>Nur mitfahren lassen</translation>
    </message>
    <message>
        <source>There is no dynamic or switchable light with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Es gibt kein dynamisches oder schaltbares Licht mit der ID %1. Prüfen Sie die ID und ob es gelöscht wurde.</translation>
    </message>
    <message>
        <source>Switches a dynamic or switchable light on, off, or over, and returns whether it is on.</source>
        <translation>Schaltet ein dynamisches oder schaltbares Licht ein, aus oder um und gibt zurück, ob es an ist.</translation>
    </message>
    <message>
        <source>Changes a dynamic light, or the colour, power, flicker and pulse of a switchable one.</source>
        <translation>Ändert ein dynamisches Licht oder Farbe, Leistung, Flackern und Pulsieren eines schaltbaren.</translation>
    </message>
    <message>
        <source>The ids of the dynamic and switchable lights with this name, or of them all.</source>
        <translation>Die IDs der dynamischen und schaltbaren Lichter mit diesem Namen oder aller.</translation>
    </message>
    <message>
        <source>Switchable in play</source>
        <translation>Im Spiel schaltbar</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulsieren</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>flames</comment>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Ausdehnung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>Murk</source>
        <translation>Trübung</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>/m</source>
        <translation>/m</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Physikalisch</translation>
    </message>
    <message>
        <source>Panorama</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Tone curve</source>
        <translation>Tonkurve</translation>
    </message>
    <message>
        <source>Filmic</source>
        <translation>Filmisch</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Panorama yaw</source>
        <translation>Panoramadrehung</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation>Bodennebel</translation>
    </message>
    <message>
        <source>Mist level</source>
        <translation>Höhe des Bodennebels</translation>
    </message>
    <message>
        <source>Mist fades in</source>
        <translation>Bodennebel verliert sich in</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Nebelfarbe</translation>
    </message>
    <message>
        <source>Sun shafts</source>
        <translation>Sonnenstrahlen</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Überstrahlung</translation>
    </message>
    <message>
        <source>Add Decal</source>
        <translation>Decal hinzufügen</translation>
    </message>
    <message>
        <source>Lays a material on the faces round a point, and returns its id. It is cast the way that its yaw and pitch look.</source>
        <translation>Legt ein Material auf die Flächen um einen Punkt und gibt seine ID zurück. Es wird in Richtung seiner Drehung und Neigung geworfen.</translation>
    </message>
    <message>
        <source>Change Decal</source>
        <translation>Decal ändern</translation>
    </message>
    <message>
        <source>Drag: its size</source>
        <translation>Ziehen: die Größe</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Decal</translation>
    </message>
    <message>
        <source>Decals: %1</source>
        <translation>Decals: %1</translation>
    </message>
    <message>
        <source>Add Particles</source>
        <translation>Partikel hinzufügen</translation>
    </message>
    <message>
        <source>Adds a source of particles with the preset of its kind, and returns its id.</source>
        <translation>Fügt eine Partikelquelle mit der Vorgabe ihrer Art hinzu und gibt ihre ID zurück.</translation>
    </message>
    <message>
        <source>Change Particles</source>
        <translation>Partikel ändern</translation>
    </message>
    <message>
        <source>Changes one or a list of them. Another kind brings its preset.</source>
        <translation>Ändert eine oder eine Liste davon. Eine andere Art bringt ihre Vorgabe mit.</translation>
    </message>
    <message>
        <source>Particles: %1</source>
        <translation>Partikel: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of water</comment>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Add Water</source>
        <translation>Wasser hinzufügen</translation>
    </message>
    <message>
        <source>Fills a rectangle of cells with water up to a level, and returns its id.</source>
        <translation>Füllt ein Rechteck aus Zellen bis zu einem Pegel mit Wasser und gibt dessen ID zurück.</translation>
    </message>
    <message>
        <source>Change Water</source>
        <translation>Wasser ändern</translation>
    </message>
    <message>
        <source>Changes one or a list of them. The level is the Y of its position.</source>
        <translation>Ändert eines oder eine Liste davon. Der Pegel ist das Y seiner Position.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Waters: %1</source>
        <translation>Gewässer: %1</translation>
    </message>
    <message>
        <source>Change Sky</source>
        <translation>Himmel ändern</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Bedeckt</translation>
    </message>
    <message>
        <source>Sets the sky, the air and the exposure for a fair day.</source>
        <translation>Stellt Himmel, Luft und Belichtung auf einen heiteren Tag ein.</translation>
    </message>
    <message>
        <source>Sets them for a low, golden sun.</source>
        <translation>Stellt sie auf eine tiefe, goldene Sonne ein.</translation>
    </message>
    <message>
        <source>Sets them for moonlight and mist.</source>
        <translation>Stellt sie auf Mondlicht und Bodennebel ein.</translation>
    </message>
    <message>
        <source>Sets them for a grey day with no shadows.</source>
        <translation>Stellt sie auf einen grauen Tag ohne Schatten ein.</translation>
    </message>
    <message>
        <source>Move the Sun</source>
        <translation>Sonne bewegen</translation>
    </message>
    <message>
        <source>Moves the sun. A physical sky takes its colours from that, and a panorama turns.</source>
        <translation>Bewegt die Sonne. Ein physikalischer Himmel nimmt daraus seine Farben, und ein Panorama dreht sich mit.</translation>
    </message>
    <message>
        <source>Sky from a Panorama…</source>
        <translation>Himmel aus einem Panorama…</translation>
    </message>
    <message>
        <source>Copies an image into the level&apos;s folder, and makes it the sky and the daylight.</source>
        <translation>Kopiert ein Bild in den Ordner des Levels und macht es zum Himmel und zum Tageslicht.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Wheel: turn  ·  Esc: cancel</source>
        <translation>Mausrad: drehen  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: lay a stain or a sign on a face</source>
        <translation>Klick: einen Fleck oder ein Schild auf eine Fläche legen</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Click: add fire, smoke, sparks, dust or rain</source>
        <translation>Klick: Feuer, Rauch, Funken, Staub oder Regen hinzufügen</translation>
    </message>
    <message>
        <source>Click: fill a hollow  ·  Drag: fill a rectangle</source>
        <translation>Klick: eine Mulde füllen  ·  Ziehen: ein Rechteck füllen</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>Größte Tiefe</translation>
    </message>
    <message>
        <source>Drag: move the sun</source>
        <translation>Ziehen: die Sonne bewegen</translation>
    </message>
    <message>
        <source>Click: add a light  ·  Drag the sun: move it</source>
        <translation>Klick: ein Licht hinzufügen  ·  Sonne ziehen: sie bewegen</translation>
    </message>
    <message>
        <source>Adds those maps, reflections, shadows of what moves, bloom and smooth edges.</source>
        <translation>Fügt diese Maps, Spiegelungen, Schatten von Beweglichem, Überstrahlung und glatte Kanten hinzu.</translation>
    </message>
    <message>
        <source>Adds parallax, shafts of sunlight, and finer shadows, edges and filtering.</source>
        <translation>Fügt Parallaxe, Sonnenstrahlen sowie feinere Schatten, Kanten und Filterung hinzu.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Shows how bright the picture is, in false colours.</source>
        <translation>Zeigt in Falschfarben, wie hell das Bild ist.</translation>
    </message>
    <message>
        <source>Save Screenshot…</source>
        <translation>Bildschirmfoto speichern…</translation>
    </message>
    <message>
        <source>Draws what the camera sees into a PNG file of any size, without the editor&apos;s marks.</source>
        <translation>Zeichnet, was die Kamera sieht, ohne die Markierungen des Editors in eine PNG-Datei beliebiger Größe.</translation>
    </message>
    <message>
        <source>Has models play their clips, lights flicker, and water and particles move in the editor.</source>
        <translation>Lässt im Editor Modelle ihre Clips spielen, Lichter flackern und Wasser und Partikel sich bewegen.</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>Mittleres Grau</translation>
    </message>
    <message>
        <source>%1 stops brighter</source>
        <translation>%1 Blenden heller</translation>
    </message>
    <message>
        <source>%1 stops darker</source>
        <translation>%1 Blenden dunkler</translation>
    </message>
    <message>
        <source>It links to a baked light that is not switchable.</source>
        <translation>Es ist mit einem gebackenen Licht verknüpft, das nicht schaltbar ist.</translation>
    </message>
    <message>
        <source>Make it switchable</source>
        <translation>Schaltbar machen</translation>
    </message>
    <message>
        <source>“%1” is no WAV, Ogg or FLAC sound, or it is damaged or empty. Convert it to one of those.</source>
        <translation>„%1“ ist kein WAV-, Ogg- oder FLAC-Klang, oder die Datei ist beschädigt oder leer. Wandeln Sie die Datei in eines dieser Formate um.</translation>
    </message>
    <message>
        <source>“%1” is too long. A sound can last %2 minutes at 48 kHz.</source>
        <translation>„%1“ ist zu lang. Ein Klang kann bei 48 kHz %2 Minuten dauern.</translation>
    </message>
    <message>
        <source>“%1” at %2 does not open.</source>
        <translation>„%1“ bei %2 öffnet sich nicht.</translation>
    </message>
    <message>
        <source>“%1” at %2 needs the key “%3”, which the player could not get.</source>
        <translation>„%1“ bei %2 braucht den Schlüssel „%3“, an den der Spieler nicht herankam.</translation>
    </message>
    <message>
        <source>“%1” at %2 waits for a link, which the player could not set off.</source>
        <translation>„%1“ bei %2 wartet auf eine Verknüpfung, die der Spieler nicht auslösen konnte.</translation>
    </message>
    <message>
        <source>The player keeps dying, the last time at %1.</source>
        <translation>Der Spieler stirbt immer wieder, zuletzt bei %1.</translation>
    </message>
    <message>
        <source>The level has no exit, and nothing that the player did has ended it.</source>
        <translation>Das Level hat keinen Ausgang, und nichts, was der Spieler tat, hat es beendet.</translation>
    </message>
    <message>
        <source>The player cannot get past %1.</source>
        <translation>Der Spieler kommt an %1 nicht vorbei.</translation>
    </message>
    <message>
        <source>No way leads to the exit. The nearest that the player can get is %1.</source>
        <translation>Kein Weg führt zum Ausgang. Am nächsten kommt ihm der Spieler bei %1.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made. Check that the disk has room, and that you may write there.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>“%1” is no recorded run, or it is damaged. Check that it is the right file.</source>
        <translation>„%1“ ist kein aufgezeichneter Durchlauf oder ist beschädigt. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>“%1” cannot be moved into the folder “done”. Check that the disk has room, and that you may write there.</source>
        <translation>„%1“ lässt sich nicht in den Ordner „done“ verschieben. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>One of standing, crouching, airborne, climbing and swimming.</source>
        <translation>Eines von standing, crouching, airborne, climbing und swimming.</translation>
    </message>
    <message>
        <source>The clip that has most weight on the player&apos;s model. Empty if it has none.</source>
        <translation>Der Clip mit dem größten Gewicht auf dem Modell des Spielers. Leer, wenn er keines hat.</translation>
    </message>
    <message>
        <source>Plays a sound once, which goes with the thing. An empty name plays nothing.</source>
        <translation>Spielt einmal einen Klang, der sich mit dem Ding bewegt. Ein leerer Name spielt nichts.</translation>
    </message>
    <message>
        <source>Plays a sound once, at a point or else everywhere.</source>
        <translation>Spielt einmal einen Klang, an einem Punkt oder sonst überall.</translation>
    </message>
    <message>
        <source>Fades the level&apos;s music over to another sound, or with none to silence.</source>
        <translation>Blendet die Musik des Levels zu einem anderen Klang über, ohne einen zur Stille.</translation>
    </message>
    <message>
        <source>Switches a sound object on, off, or over. One that does not loop plays once.</source>
        <translation>Schaltet ein Klangobjekt ein, aus oder um. Eines ohne Schleife spielt einmal.</translation>
    </message>
    <message>
        <source>There is no sound with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Es gibt keinen Klang mit der ID %1. Prüfen Sie die ID und ob es gelöscht wurde.</translation>
    </message>
    <message>
        <source>The ids of the sound objects with this name, or of them all.</source>
        <translation>Die IDs der Klangobjekte mit diesem Namen, oder aller.</translation>
    </message>
    <message>
        <source>Sends a trigger event to all that it links to, and switches the lights, particles and sounds among those over.</source>
        <translation>Sendet ein trigger-Ereignis an alles, womit es verknüpft ist, und schaltet die Lichter, Partikel und Klänge darunter um.</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>the key</comment>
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
        <source>Go forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>go fast</comment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Leave a note</source>
        <translation>Notiz hinterlassen</translation>
    </message>
    <message>
        <source>Footsteps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>From a point</source>
        <translation>Von einem Punkt</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Atmosphäre</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Crouching</source>
        <translation>Ducken</translation>
    </message>
    <message>
        <source>Sneaking</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>Ich-Perspektive</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>Verfolgerperspektive</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>Renntempo</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Has a weapon</source>
        <translation>Hat eine Waffe</translation>
    </message>
    <message>
        <source>Actors take detours</source>
        <translation>Akteure nehmen Umwege</translation>
    </message>
    <message>
        <source>Also have a simulated player finish the level.</source>
        <translation>Das Level auch von einem simulierten Spieler durchspielen lassen.</translation>
    </message>
    <message>
        <source>With --play, write its input into this file, for the player&apos;s --replay.</source>
        <translation>Mit --play dessen Eingaben in diese Datei schreiben, für --replay des Players.</translation>
    </message>
    <message>
        <source>--record needs --play.</source>
        <translation>--record braucht --play.</translation>
    </message>
    <message>
        <source>%1: the simulated player finished it in %2 s</source>
        <translation>%1: der simulierte Spieler hat es in %2 s geschafft</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>Klang hinzufügen</translation>
    </message>
    <message>
        <source>Adds a sound that is heard from a point or all through an area, and returns its id.</source>
        <translation>Fügt einen Klang hinzu, der von einem Punkt oder in einem ganzen Bereich zu hören ist, und gibt seine ID zurück.</translation>
    </message>
    <message>
        <source>Change Sound</source>
        <translation>Klang ändern</translation>
    </message>
    <message>
        <source>Drag: change the range</source>
        <translation>Ziehen: Reichweite ändern</translation>
    </message>
    <message>
        <source>Sound “%1”</source>
        <translation>Klang „%1“</translation>
    </message>
    <message>
        <source>Sounds: %1</source>
        <translation>Klänge: %1</translation>
    </message>
    <message>
        <source>Has the level use other images, models and sounds. Each option is a dict of old and new names.</source>
        <translation>Lässt das Level andere Bilder, Modelle und Klänge verwenden. Jede Option ist ein Dict aus alten und neuen Namen.</translation>
    </message>
    <message>
        <source>The names of the images, models and sounds that the level needs and lacks.</source>
        <translation>Die Namen der Bilder, Modelle und Klänge, die das Level braucht und die fehlen.</translation>
    </message>
    <message>
        <source>Takes one missing image, model or sound in its new place. The rest of its folder follows.</source>
        <translation>Nimmt ein fehlendes Bild, Modell oder einen Klang an seinem neuen Ort. Der Rest des Ordners folgt.</translation>
    </message>
    <message>
        <source>Images, models and sounds</source>
        <translation>Bilder, Modelle und Klänge</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep sounds in.</source>
        <translation>Speichern Sie zuerst das Level, damit es einen Ordner für Klänge hat.</translation>
    </message>
    <message>
        <source>The name of “%1” must end in .wav, .ogg or .flac.</source>
        <translation>Der Name von „%1“ muss auf .wav, .ogg oder .flac enden.</translation>
    </message>
    <message>
        <source>The sound is now “%1”.</source>
        <translation>Der Klang heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>Import Sound…</source>
        <translation>Klang importieren…</translation>
    </message>
    <message>
        <source>Copies a WAV, Ogg or FLAC file into the level&apos;s folder, and returns its name.</source>
        <translation>Kopiert eine WAV-, Ogg- oder FLAC-Datei in den Ordner des Levels und gibt ihren Namen zurück.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>The names of the level&apos;s sounds and the built-in ones.</source>
        <translation>Die Namen der Klänge des Levels und der eingebauten.</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Shooter</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Abenteuer</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Jump &apos;n&apos; Run</translation>
    </message>
    <message>
        <source>Lifelike</source>
        <translation>Lebensecht</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>Vorgabe wählen</translation>
    </message>
    <message>
        <source>Sets the player&apos;s speeds, jump, gravity and weapon for a kind of game.</source>
        <translation>Stellt Tempo, Sprung, Schwerkraft und Waffe des Spielers für eine Art von Spiel ein.</translation>
    </message>
    <message>
        <source>Play as This Model</source>
        <translation>Als dieses Modell spielen</translation>
    </message>
    <message>
        <source>Makes a model the player, seen from behind, and guesses its clips. An empty name takes it away.</source>
        <translation>Macht ein Modell zum Spieler, von hinten gesehen, und errät seine Clips. Ein leerer Name entfernt es.</translation>
    </message>
    <message>
        <source>A dict of the clip that the player&apos;s model plays for each activity.</source>
        <translation>Ein Dict mit dem Clip, den das Modell des Spielers bei jeder Tätigkeit spielt.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play without one</source>
        <translation>Ohne Modell spielen</translation>
    </message>
    <message>
        <source>A tester marked this place.</source>
        <translation>Diese Stelle wurde beim Testen markiert.</translation>
    </message>
    <message>
        <source>A tester&apos;s note: %1</source>
        <translation>Notiz aus einem Test: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Play it, or stop it</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>The Player&apos;s Clips</source>
        <translation>Clips des Spielers</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Erraten: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a playtest</comment>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>No runs yet. Each playtest is recorded: press F9, or E in the 3D view.</source>
        <translation>Noch keine Durchläufe. Jeder Spieltest wird aufgezeichnet: F9 drücken, oder E in der 3D-Ansicht.</translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation>Moment des Durchlaufs</translation>
    </message>
    <message>
        <source>Delete the Run</source>
        <translation>Durchlauf löschen</translation>
    </message>
    <message>
        <source>Delete this run? That cannot be undone.</source>
        <translation>Diesen Durchlauf löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>End the Review</source>
        <translation>Rückschau beenden</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Game Keys and Volume</source>
        <translation>Spieltasten und Lautstärke</translation>
    </message>
    <message>
        <source>These hold in the player and for a walk in the 3D view.</source>
        <translation>Sie gelten im Player und beim Gehen in der 3D-Ansicht.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Spieltests</translation>
    </message>
    <message>
        <source>Game Keys and Volume…</source>
        <translation>Spieltasten und Lautstärke…</translation>
    </message>
    <message>
        <source>Changes the keys that play the game, here and in the player.</source>
        <translation>Ändert die Tasten des Spiels, hier und im Player.</translation>
    </message>
    <message>
        <source>Player Settings</source>
        <translation>Spielereinstellungen</translation>
    </message>
    <message>
        <source>Shows the player&apos;s model, speeds and jump in the Inspector.</source>
        <translation>Zeigt Modell, Tempo und Sprung des Spielers im Inspektor.</translation>
    </message>
    <message>
        <source>Runs the player from the moment under review, with the game as it then stood.</source>
        <translation>Startet den Player im betrachteten Moment, mit dem damaligen Spielstand.</translation>
    </message>
    <message>
        <source>Choose a run in the Playtests panel first.</source>
        <translation>Wählen Sie zuerst einen Durchlauf unter „Spieltests“.</translation>
    </message>
    <message>
        <source>An area has</source>
        <translation>Ein Bereich hat</translation>
    </message>
    <message>
        <source>Click: a sound from a point  ·  Drag: one that fills an area</source>
        <translation>Klick: ein Klang von einem Punkt  ·  Ziehen: einer, der einen Bereich füllt</translation>
    </message>
    <message>
        <source>A ladder needs a wall to lean on. Click on one, or on the floor close to it.</source>
        <translation>Eine Leiter braucht eine Wand. Klicken Sie auf eine oder auf den Boden dicht davor.</translation>
    </message>
    <message>
        <source>Add Ladder</source>
        <translation>Leiter hinzufügen</translation>
    </message>
    <message>
        <source>Wheel: its height  ·  Esc: cancel</source>
        <translation>Rad: ihre Höhe  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Click on a wall, or on the floor close to it</source>
        <translation>Auf eine Wand klicken oder auf den Boden dicht davor</translation>
    </message>
    <message>
        <source>Walking: %1</source>
        <translation>Gehend: %1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Rennend: %1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Plays the level&apos;s sounds as they are heard from the camera.</source>
        <translation>Spielt die Klänge des Levels, wie sie an der Kamera zu hören sind.</translation>
    </message>
    <message>
        <source>Plays a sound once, or stops it if it is still playing.</source>
        <translation>Spielt einen Klang einmal, oder hält ihn an, wenn er noch spielt.</translation>
    </message>
    <message>
        <source>There is no note “%1”. “playtest list” names the runs, and “playtest notes” the notes.</source>
        <translation>Es gibt keine Notiz „%1“. „playtest list“ nennt die Läufe und „playtest notes“ die Notizen.</translation>
    </message>
    <message>
        <source>The names of the level&apos;s recorded runs, the oldest first.</source>
        <translation>Die Namen der aufgezeichneten Durchläufe des Levels, der älteste zuerst.</translation>
    </message>
    <message>
        <source>A dict of a run&apos;s seconds, whether it finished, its mishaps and its path.</source>
        <translation>Ein Dict mit den Sekunden eines Durchlaufs, ob er ans Ziel kam, seinen Missgeschicken und seinem Weg.</translation>
    </message>
    <message>
        <source>There is no run “%1”. “playtest list” names the runs, and “playtest notes” the notes.</source>
        <translation>Es gibt keinen Durchlauf „%1“. „playtest list“ nennt die Läufe und „playtest notes“ die Notizen.</translation>
    </message>
    <message>
        <source>The testers&apos; open notes, each a dict of its name, text and position.</source>
        <translation>Die offenen Notizen aus Tests, jede ein Dict aus Name, Text und Position.</translation>
    </message>
    <message>
        <source>Lays a run over both views, or with no name none.</source>
        <translation>Legt einen Durchlauf über beide Ansichten, ohne Namen keinen.</translation>
    </message>
    <message>
        <source>Shows the game as the tester saw it at that moment of the run.</source>
        <translation>Zeigt das Spiel, wie es in diesem Moment des Durchlaufs zu sehen war.</translation>
    </message>
    <message>
        <source>Shows the level as it is being edited again.</source>
        <translation>Zeigt das Level wieder so, wie es bearbeitet wird.</translation>
    </message>
    <message>
        <source>Deletes a run&apos;s file.</source>
        <translation>Löscht die Datei eines Durchlaufs.</translation>
    </message>
    <message>
        <source>Takes a note off the list. Its picture goes into the folder “done”.</source>
        <translation>Nimmt eine Notiz von der Liste. Ihr Bild kommt in den Ordner „done“.</translation>
    </message>
    <message>
        <source>Reviewing a run, at %1</source>
        <translation>Rückschau auf einen Durchlauf, bei %1</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted. Check that the disk has room, and that you may write there.</source>
        <translation>„%1“ lässt sich nicht löschen. Prüfen Sie, ob auf dem Datenträger Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>Bis %1 s</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Gestürzt</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Festgehangen</translation>
    </message>
    <message>
        <source>Only by crouching</source>
        <translation>Nur geduckt</translation>
    </message>
    <message>
        <source>A jump</source>
        <translation>Ein Sprung</translation>
    </message>
    <message>
        <source>A ladder, or a way out of water</source>
        <translation>Eine Leiter oder ein Weg aus dem Wasser</translation>
    </message>
    <message>
        <source>Marks where the player cannot get to, or back from, and where jumps, ladders and water lead.</source>
        <translation>Markiert, wohin der Spieler nicht kommt oder von wo nicht zurück, und wohin Sprünge, Leitern und Wasser führen.</translation>
    </message>
    <message>
        <source>Arc of a Jump</source>
        <translation>Sprungbogen</translation>
    </message>
    <message>
        <source>Draws the player&apos;s jump from the pointer, the way that the camera looks.</source>
        <translation>Zeichnet den Sprung des Spielers vom Zeiger aus, in Blickrichtung der Kamera.</translation>
    </message>
    <message>
        <source>Path of the Playtest</source>
        <translation>Weg des Spieltests</translation>
    </message>
    <message>
        <source>Draws the way that the tester took, and where they died, fell or stuck.</source>
        <translation>Zeichnet den Weg des Tests, mit Toden, Stürzen und Stellen, an denen es nicht weiterging.</translation>
    </message>
    <message>
        <source>Heat Map of All Runs</source>
        <translation>Heatmap aller Durchläufe</translation>
    </message>
    <message>
        <source>Colours each square metre by the time that testers have spent there.</source>
        <translation>Färbt jeden Quadratmeter nach der Zeit, die dort beim Testen verbracht wurde.</translation>
    </message>
    <message>
        <source>Plays the level in the viewport, from where the camera is or from the moment under review.</source>
        <translation>Spielt das Level in der Ansicht, von der Kamera aus oder ab dem betrachteten Moment.</translation>
    </message>
    <message>
        <source>%1: use  ·  %2: run  ·  %3: crouch  ·  Esc: back to editing</source>
        <translation>%1: benutzen  ·  %2: rennen  ·  %3: ducken  ·  Esc: zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>A note on this place</source>
        <translation>Eine Notiz zu dieser Stelle</translation>
    </message>
    <message>
        <source>Enter: save it with a picture  ·  Esc: cancel</source>
        <translation>Eingabe: mit Bild speichern  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>--at needs --resume, and a number of seconds.</source>
        <translation>--at braucht --resume und eine Zahl von Sekunden.</translation>
    </message>
    <message>
        <source>Take the edits that the editor appends to this file, as they come.</source>
        <translation>Die Änderungen, die der Editor an diese Datei anhängt, laufend übernehmen.</translation>
    </message>
    <message>
        <source>Record each run, in this folder instead of beside the world.</source>
        <translation>Jeden Durchlauf aufzeichnen, in diesem Ordner statt neben der Welt.</translation>
    </message>
    <message>
        <source>Go on playing a recorded run, in the world as it is now.</source>
        <translation>Einen aufgezeichneten Durchlauf weiterspielen, in der Welt, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>With --resume, from this moment of it instead of its end.</source>
        <translation>Mit --resume ab diesem Moment statt ab seinem Ende.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the last page</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Vorgaben wiederherstellen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Record runs</source>
        <translation>Durchläufe aufzeichnen</translation>
    </message>
    <message>
        <source>%1: jump  ·  %2: run  ·  %3: crouch  ·  %4: use
%5: torch  ·  %6: note  ·  `: console  ·  F11: full screen</source>
        <translation>%1: springen  ·  %2: rennen  ·  %3: ducken  ·  %4: benutzen
%5: Lampe  ·  %6: Notiz  ·  `: Konsole  ·  F11: Vollbild</translation>
    </message>
    <message>
        <source>Click to look around  ·  Esc: menu and keys</source>
        <translation>Klicken zum Umsehen  ·  Esc: Menü und Tasten</translation>
    </message>
    <message>
        <source>Blocks bodies</source>
        <translation>Hält Spieler und Akteure auf</translation>
    </message>
    <message>
        <source>Export on each save to</source>
        <translation>Bei jedem Speichern exportieren nach</translation>
    </message>
    <message>
        <source>Godot scenes for classes</source>
        <translation>Godot-Szenen für Klassen</translation>
    </message>
    <message>
        <source>The file to write. Its ending picks the format: .tscn, .glb or .map.</source>
        <translation>Die zu schreibende Datei. Ihre Endung wählt das Format: .tscn, .glb oder .map.</translation>
    </message>
    <message>
        <source>Name the file to write with -o OUT.tscn, OUT.glb or OUT.map.</source>
        <translation>Nennen Sie die Zieldatei mit -o OUT.tscn, OUT.glb oder OUT.map.</translation>
    </message>
    <message>
        <source>Converts a model to a .cmodel file, or a Quake or Cube map to a world.</source>
        <translation>Wandelt ein Modell in eine .cmodel-Datei um oder eine Quake- oder Cube-Karte in eine Welt.</translation>
    </message>
    <message>
        <source>Writes a world for Godot, as glTF or as a Quake map; or a model as glTF.</source>
        <translation>Schreibt eine Welt für Godot, als glTF oder als Quake-Karte, oder ein Modell als glTF.</translation>
    </message>
    <message>
        <source>Saved. To have each save export to “%1”, export to it once by hand.</source>
        <translation>Gespeichert. Damit jedes Speichern nach „%1“ exportiert, exportieren Sie einmal von Hand dorthin.</translation>
    </message>
    <message>
        <source>Saved and exported.</source>
        <translation>Gespeichert und exportiert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A single model can be exported only as a .glb file.</source>
        <translation>Ein einzelnes Modell lässt sich nur als .glb-Datei exportieren.</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Writes one model with its skeleton, its blend shapes and its clips.</source>
        <translation>Schreibt ein Modell mit seinem Skelett, seinen Blendshapes und seinen Clips.</translation>
    </message>
    <message>
        <source>Select some solids first.</source>
        <translation>Wählen Sie zuerst Körper aus.</translation>
    </message>
    <message>
        <source>Make Entity of Solids</source>
        <translation>Entität aus Körpern machen</translation>
    </message>
    <message>
        <source>Puts solids under a new entity of that class, such as a door or a lift, which they then move with. Returns its id.</source>
        <translation>Ordnet Körper einer neuen Entität dieser Klasse unter, etwa einer Tür oder einem Aufzug, mit der sie sich dann bewegen. Gibt deren ID zurück.</translation>
    </message>
    <message>
        <source>Make Door, Lift or Switch…</source>
        <translation>Tür, Aufzug oder Schalter machen…</translation>
    </message>
    <message>
        <source>Makes the selected solids one entity, which they move with in the game.</source>
        <translation>Macht die gewählten Körper zu einer Entität, mit der sie sich im Spiel bewegen.</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Klang %1</translation>
    </message>
    <message>
        <source>These sounds were not found in the game&apos;s folder. A built-in one stands in where there is one like it: %1</source>
        <translation>Diese Klänge fehlen im Ordner des Spiels. Wo es einen ähnlichen eingebauten gibt, springt er ein: %1</translation>
    </message>
    <message>
        <source>“%1” is skinned with dual quaternions, which glTF lacks. Its joints will pinch a little.</source>
        <translation>„%1“ nutzt Skinning mit dualen Quaternionen, das glTF nicht kennt. Seine Gelenke schnüren sich etwas ein.</translation>
    </message>
    <message>
        <source>The level&apos;s script is left out.</source>
        <translation>Das Levelskript entfällt.</translation>
    </message>
    <message>
        <source>The lightmap takes the second UV set of “%1”, so its maps lie by the first.</source>
        <translation>Die Lightmap belegt den zweiten UV-Satz von „%1“, daher folgen seine Maps dem ersten.</translation>
    </message>
    <message>
        <source>Godot Scene</source>
        <translation>Godot-Szene</translation>
    </message>
    <message>
        <source>The navigation mesh is left out: the level is too large for one.</source>
        <translation>Das Navigationsnetz entfällt: Das Level ist dafür zu groß.</translation>
    </message>
    <message>
        <source>Godot passes over a file whose name starts with a dot. Choose another name.</source>
        <translation>Godot übergeht eine Datei, deren Name mit einem Punkt beginnt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” has been edited, so it stays as it is. Delete it to have it made afresh.</source>
        <translation>„%1“ wurde bearbeitet und bleibt daher, wie es ist. Löschen Sie es, damit es neu erzeugt wird.</translation>
    </message>
    <message>
        <source>The map is not sealed, so it stands in the open air, and its outside is lit too.</source>
        <translation>Die Karte ist nicht dicht. Sie steht daher im Freien, und auch ihre Außenseite wird beleuchtet.</translation>
    </message>
    <message>
        <source>It holds no brushes. Check that it is the right file.</source>
        <translation>Sie enthält keine Brushes. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>It is more than %1 m tall. Simplify or split it in the program that made it.</source>
        <translation>Sie ist mehr als %1 m hoch. Vereinfachen oder teilen Sie es in dem Programm, das es erstellt hat.</translation>
    </message>
    <message>
        <source>The entity classes are from “%1”.</source>
        <translation>Die Entitätsklassen stammen aus „%1“.</translation>
    </message>
    <message>
        <source>Curved patches left out: %1</source>
        <translation>Ausgelassene gekrümmte Flächen: %1</translation>
    </message>
    <message>
        <source>These link to things of several names, and keep the links to only one name: %1</source>
        <translation>Diese sind mit Dingen verschiedener Namen verknüpft und behalten nur die Verknüpfungen zu einem Namen: %1</translation>
    </message>
    <message>
        <source>The map has no place for the player to start.</source>
        <translation>Die Karte hat keinen Startpunkt für den Spieler.</translation>
    </message>
    <message>
        <source>Entities of these classes keep their keys, and have no look or behaviour unless the level&apos;s script gives them one: %1</source>
        <translation>Entitäten dieser Klassen behalten ihre Schlüssel und haben weder Aussehen noch Verhalten, solange das Levelskript ihnen keines gibt: %1</translation>
    </message>
    <message>
        <source>Triggers that are no boxes, and now fill the box around them: %1</source>
        <translation>Auslöser, die keine Quader sind und nun den umgebenden Quader füllen: %1</translation>
    </message>
    <message>
        <source>Only a func_wall goes when it is a killtarget. These stay: %1</source>
        <translation>Nur eine func_wall verschwindet als killtarget. Diese bleiben: %1</translation>
    </message>
    <message>
        <source>These keys have no effect here: %1</source>
        <translation>Diese Schlüssel haben hier keine Wirkung: %1</translation>
    </message>
    <message>
        <source>A map has only brushes and entities. Cells, patches, the looks of models and the level&apos;s script are left out.</source>
        <translation>Eine Karte hat nur Brushes und Entitäten. Zellen, Flächen, das Aussehen von Modellen und das Levelskript entfallen.</translation>
    </message>
    <message>
        <source>“%1”, line %2: “%3” is missing.</source>
        <translation>„%1“, Zeile %2: „%3“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” defines no entity classes. Check that it is the right file.</source>
        <translation>„%1“ definiert keine Entitätsklassen. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Linked groups that are now plain ones: %1</source>
        <translation>Verknüpfte Gruppen, die nun einfache sind: %1</translation>
    </message>
    <message>
        <source>Other game modes</source>
        <translation>Andere Spielmodi</translation>
    </message>
    <message>
        <source>Entities of other skills or of deathmatch, put in a layer that is left out of the game: %1</source>
        <translation>Entitäten anderer Schwierigkeitsgrade oder für Deathmatch, in eine Ebene gelegt, die im Spiel entfällt: %1</translation>
    </message>
    <message>
        <source>Lights that got a brightness to match their power: %1</source>
        <translation>Lichter, die eine zu ihrer Leistung passende Helligkeit erhielten: %1</translation>
    </message>
    <message>
        <source>These textures glow, in place of the lights that were spread over them: %1</source>
        <translation>Diese Texturen leuchten anstelle der Lichter, die über sie verteilt waren: %1</translation>
    </message>
    <message>
        <source>Lights that take light away, left out: %1</source>
        <translation>Ausgelassene Lichter, die Licht wegnehmen: %1</translation>
    </message>
    <message>
        <source>Lights that got a power to match their brightness: %1</source>
        <translation>Lichter, die eine zu ihrer Helligkeit passende Leistung erhielten: %1</translation>
    </message>
    <message>
        <source>It holds no entities. Check that it is the right file.</source>
        <translation>Sie enthält keine Entitäten. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Line %1: the file ends where %2 should follow.</source>
        <translation>Zeile %1: Die Datei endet, wo %2 folgen sollte.</translation>
    </message>
    <message>
        <source>Line %1: “%2” stands where %3 should.</source>
        <translation>Zeile %1: „%2“ steht, wo %3 stehen sollte.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a closing quote</source>
        <translation>ein schließendes Anführungszeichen</translation>
    </message>
    <message>
        <source>a face or “}”</source>
        <translation>eine Fläche oder „}“</translation>
    </message>
    <message>
        <source>a key, a brush or “}”</source>
        <translation>ein Schlüssel, ein Brush oder „}“</translation>
    </message>
    <message>
        <source>Entity classes added to the level&apos;s script: %1</source>
        <translation>Dem Levelskript hinzugefügte Entitätsklassen: %1</translation>
    </message>
    <message>
        <source>Import Entity Classes…</source>
        <translation>Entitätsklassen importieren…</translation>
    </message>
    <message>
        <source>Declares the classes of an .fgd file in the level&apos;s script, and returns their names.</source>
        <translation>Deklariert die Klassen einer .fgd-Datei im Levelskript und gibt ihre Namen zurück.</translation>
    </message>
    <message>
        <source>Entity definitions</source>
        <translation>Entitätsdefinitionen</translation>
    </message>
    <message>
        <source>Quake maps</source>
        <translation>Quake-Karten</translation>
    </message>
    <message>
        <source>Quake Map</source>
        <translation>Quake-Karte</translation>
    </message>
    <message>
        <source>Hints and other brushes that only guide the compiler, left out: %1</source>
        <translation>Ausgelassene Hints und andere Brushes, die nur den Compiler lenken: %1</translation>
    </message>
    <message>
        <source>Brushes that enclose no space or have too many faces are left out, at these lines: %1</source>
        <translation>Brushes, die keinen Raum umschließen oder zu viele Flächen haben, entfallen in diesen Zeilen: %1</translation>
    </message>
    <message>
        <source>Brushes that are too thin to keep, left out: %1</source>
        <translation>Ausgelassene Brushes, die zu dünn sind: %1</translation>
    </message>
    <message>
        <source>“%1” is passed over. %2</source>
        <translation>„%1“ wird übergangen. %2</translation>
    </message>
    <message>
        <source>The grid stands in for textures that were not found. Name the folder that holds their WAD files or images: %1</source>
        <translation>Das Raster ersetzt Texturen, die nicht gefunden wurden. Nennen Sie den Ordner mit ihren WAD-Dateien oder Bildern: %1</translation>
    </message>
    <message>
        <source>It is neither a WAD2 nor a WAD3 file. Check that it is the right file.</source>
        <translation>Es ist weder eine WAD2- noch eine WAD3-Datei. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Liquids that are no boxes, and now fill the rectangle around them: %1</source>
        <translation>Flüssigkeiten, die keine Quader sind und nun das umgebende Rechteck füllen: %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The height of the cut</source>
        <translation>Die Höhe des Schnitts</translation>
    </message>
    <message>
        <source>Which materials are listed</source>
        <translation>Welche Materialien aufgelistet werden</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Nächstes Bedienfeld</translation>
    </message>
    <message>
        <source>Moves the keyboard&apos;s focus on to the next panel that can be seen.</source>
        <translation>Setzt den Tastaturfokus auf das nächste sichtbare Bedienfeld.</translation>
    </message>
    <message>
        <source>Guided First Level</source>
        <translation>Geführter Einstieg</translation>
    </message>
    <message>
        <source>Starts a new level, and leads you through building a house in it.</source>
        <translation>Beginnt ein neues Level und führt Sie durch den Bau eines Hauses.</translation>
    </message>
    <message>
        <source>Look around: drag with the right button in the 3D view. W, A, S and D fly.</source>
        <translation>Sehen Sie sich um: Ziehen Sie in der 3D-Ansicht mit der rechten Taste. Mit W, A, S und D fliegen Sie.</translation>
    </message>
    <message>
        <source>Take the Wall tool (%1), set Makes to Rectangle, and drag over the ground in either view.</source>
        <translation>Nehmen Sie das Werkzeug Wand (%1), stellen Sie „Erstellt“ auf „Rechteck“ und ziehen Sie in einer Ansicht über den Boden.</translation>
    </message>
    <message>
        <source>Take the Opening tool (%1), and click the wall in the 3D view. That cuts a door.</source>
        <translation>Nehmen Sie das Werkzeug Öffnung (%1) und klicken Sie in der 3D-Ansicht auf die Wand. Das schneidet eine Tür.</translation>
    </message>
    <message>
        <source>For a window, drag a rectangle over the wall with the same tool.</source>
        <translation>Für ein Fenster ziehen Sie mit demselben Werkzeug ein Rechteck über die Wand.</translation>
    </message>
    <message>
        <source>Take the Roof tool (%1), and click the wall.</source>
        <translation>Nehmen Sie das Werkzeug Dach (%1) und klicken Sie auf die Wand.</translation>
    </message>
    <message>
        <source>Take the Light tool (%1), and click the ground by the door, or the floor inside.</source>
        <translation>Nehmen Sie das Werkzeug Licht (%1) und klicken Sie vor der Tür oder im Haus auf den Boden.</translation>
    </message>
    <message>
        <source>Drag a bench or a tree from the Assets panel into the 3D view.</source>
        <translation>Ziehen Sie eine Bank (bench) oder einen Baum (tree) aus „Assets“ in die 3D-Ansicht.</translation>
    </message>
    <message>
        <source>Click Dusk in the Lighting panel.</source>
        <translation>Klicken Sie im Bedienfeld „Licht“ auf „Abend“.</translation>
    </message>
    <message>
        <source>Point at the 3D view and press %1 to walk in your level. Esc goes back to editing.</source>
        <translation>Zeigen Sie auf die 3D-Ansicht und drücken Sie %1, um durch Ihr Level zu gehen. Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Save the level with %1, in a folder of its own.</source>
        <translation>Speichern Sie das Level mit %1 in einem eigenen Ordner.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Schritt %1 von %2. %3</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>That is a level. %1 explains the tool in your hand, and %2 starts the player.</source>
        <translation>Das ist ein Level. %1 erklärt das Werkzeug in Ihrer Hand, und %2 startet das Spiel.</translation>
    </message>
    <message>
        <source>Building</source>
        <comment>a layout</comment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Puts a large Grid View beside the 3D view.</source>
        <translation>Stellt eine große Rasteransicht neben die 3D-Ansicht.</translation>
    </message>
    <message>
        <source>Puts the Lighting panel beside a large 3D view.</source>
        <translation>Stellt das Bedienfeld „Licht“ neben eine große 3D-Ansicht.</translation>
    </message>
    <message>
        <source>Animating</source>
        <comment>a layout</comment>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Puts the models, the Outliner and the Inspector around a large 3D view.</source>
        <translation>Ordnet Modelle, Übersicht und Eigenschaften um eine große 3D-Ansicht an.</translation>
    </message>
    <message>
        <source>Offers recent levels, templates, samples and the guided first level.</source>
        <translation>Bietet die letzten Levels, Vorlagen, Beispiele und den geführten Einstieg an.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Nothing was found. The manual is in English. Try fewer words.</source>
        <translation>Nichts gefunden. Das Handbuch ist auf Englisch. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>Help on This Tool</source>
        <translation>Hilfe zu diesem Werkzeug</translation>
    </message>
    <message>
        <source>Opens the manual&apos;s page for the tool in your hand.</source>
        <translation>Öffnet die Seite des Handbuchs zum aktuellen Werkzeug.</translation>
    </message>
    <message>
        <source>Search the Manual…</source>
        <translation>Im Handbuch suchen…</translation>
    </message>
    <message>
        <source>Finds words in all pages of the manual.</source>
        <translation>Findet Wörter auf allen Seiten des Handbuchs.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Hill Town</source>
        <translation>Bergstadt</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Die Burg</translation>
    </message>
    <message>
        <source>The Crypt</source>
        <translation>Die Gruft</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Colour Room</source>
        <translation>Farbenraum</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>New from Template</source>
        <translation>Neu aus Vorlage</translation>
    </message>
    <message>
        <source>Changes the colours of the window.</source>
        <translation>Ändert die Farben des Fensters.</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>a group of tools</comment>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a group of tools</comment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Scene</source>
        <comment>a group of tools</comment>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a group of tools</comment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a group of tools</comment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>3D View</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>I Use a Trackpad</source>
        <translation>Ich nutze ein Trackpad</translation>
    </message>
    <message>
        <source>Has two fingers move the views. With Ctrl, they do what the wheel does.</source>
        <translation>Zwei Finger bewegen die Ansichten. Mit Strg wirken sie wie das Mausrad.</translation>
    </message>
    <message>
        <source>How It Moves</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Choose clips for standing and for walking. Without them, the model holds one pose.</source>
        <translation>Wählen Sie Clips für Stehen und Gehen. Ohne sie verharrt das Modell in einer Pose.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing. Put its file back, or choose another.</source>
        <translation>Der Klang „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file. Name a file.</source>
        <translation>„%1“ ist ein Ordner, keine Datei. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>“%1” is stale: the level has changed since it was baked. Bake it again.</source>
        <translation>„%1“ ist veraltet: Das Level wurde seit dem Backen geändert. Backen Sie es erneut.</translation>
    </message>
    <message>
        <source>The level has run out of ids. Copy all of it into a new level.</source>
        <translation>Dem Level sind die IDs ausgegangen. Kopieren Sie alles in ein neues Level.</translation>
    </message>
    <message>
        <source>Stands a model on the floor under the pointer, or in the middle of the view, and returns its id. A small one hangs from a ceiling or high on a wall. On a character, a prop goes into the nearest free socket.</source>
        <translation>Stellt ein Modell auf den Boden unter dem Zeiger oder in die Mitte der Ansicht und gibt seine ID zurück. Ein kleines hängt an einer Decke oder hoch an einer Wand. Auf einer Figur kommt eine Requisite in den nächsten freien Sockel.</translation>
    </message>
    <message>
        <source>%1 is inside rock. Move it, or open the cells around it.</source>
        <translation>%1 steckt im Fels. Verschieben Sie das Objekt, oder öffnen Sie die Zellen ringsum.</translation>
    </message>
    <message>
        <source>The image “%1” is missing. Put its file back, or choose another.</source>
        <translation>Das Bild „%1“ fehlt. Legen Sie die Datei zurück oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Cancelled. Pack again to finish the folder.</source>
        <translation>Abgebrochen. Packen Sie erneut, um den Ordner fertigzustellen.</translation>
    </message>
    <message>
        <source>Cancelled. The level has not been saved.</source>
        <translation>Abgebrochen. Das Level wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is inside masonry. Move it into the open.</source>
        <translation>%1 steckt in Mauerwerk. Verschieben Sie das Objekt ins Freie.</translation>
    </message>
    <message>
        <source>The floor at %1, %2 cannot be reached from the start. Give it a door or stairs.</source>
        <translation>Der Boden bei %1, %2 ist vom Start aus nicht erreichbar. Geben Sie ihm eine Tür oder eine Treppe.</translation>
    </message>
    <message>
        <source>There is no way back from the floor at %1, %2. Give it a way out, or lower a step.</source>
        <translation>Vom Boden bei %1, %2 führt kein Weg zurück. Geben Sie ihm einen Ausgang, oder senken Sie eine Stufe.</translation>
    </message>
    <message>
        <source>You now play as “%1”. %2 starts the game.</source>
        <translation>Sie spielen jetzt als „%1“. %2 startet das Spiel.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>“%1” is not the game&apos;s folder: it has no packages/textures. Choose the folder that holds “packages”.</source>
        <translation>„%1“ ist nicht der Ordner des Spiels: packages/textures fehlt. Wählen Sie den Ordner, der „packages“ enthält.</translation>
    </message>
    <message>
        <source>“%1” shows nothing, so there is nothing to export. Show one of its parts in the model editor.</source>
        <translation>„%1“ zeigt nichts, also gibt es nichts zu exportieren. Blenden Sie im Modelleditor eines seiner Teile ein.</translation>
    </message>
    <message>
        <source>To walk in it, open “%1” in Godot and press F6.</source>
        <translation>Um darin umherzugehen, öffnen Sie „%1“ in Godot und drücken Sie F6.</translation>
    </message>
    <message>
        <source>“%1” is not a folder. Check the path.</source>
        <translation>„%1“ ist kein Ordner. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Wheel: height  ·  Shift: fine steps  ·  Esc: cancel</source>
        <translation>Rad: Höhe  ·  Umschalt: feine Schritte  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: shape or paint  ·  Ctrl: the other way  ·  Shift: smooth</source>
        <translation>Ziehen: formen oder malen  ·  Strg: Gegenrichtung  ·  Umschalt: glätten</translation>
    </message>
    <message>
        <source>Actors and lifts stand still there until you give them a script.</source>
        <translation>Akteure und Aufzüge stehen dort still, bis Sie ihnen ein Skript geben.</translation>
    </message>
</context>
</TS>
