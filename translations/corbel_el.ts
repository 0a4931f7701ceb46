<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el">
<context>
    <name>Classes</name>
    <message>
        <source>Player start</source>
        <translation>Αφετηρία παίκτη</translation>
    </message>
    <message>
        <source>Where the player begins.</source>
        <translation>Εκεί όπου ξεκινά ο παίκτης.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Σημάδι</translation>
    </message>
    <message>
        <source>A named place.</source>
        <translation>Μια θέση με όνομα.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Σκηνικό αντικείμενο</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Σημείο διαδρομής</translation>
    </message>
    <message>
        <source>An unseen place. Link an actor to one, and that to the next, for a patrol; or link a teleporter to it.</source>
        <translation>Μια αόρατη θέση. Για περιπολία, συνδέστε έναν χαρακτήρα με μία και αυτήν με την επόμενη· ή συνδέστε μαζί της έναν τηλεμεταφορέα.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Παύση</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Πόρτα</translation>
    </message>
    <message>
        <source>Slides open when it is used, approached or triggered. It may need a key.</source>
        <translation>Ανοίγει συρτά με χρήση, προσέγγιση ή ενεργοποίηση. Μπορεί να θέλει κλειδί.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ανοίγει</translation>
    </message>
    <message>
        <source>Needs key</source>
        <translation>Θέλει κλειδί</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Σύρεται προς</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ταχύτητα</translation>
    </message>
    <message>
        <source>Shuts after (0: never)</source>
        <translation>Κλείνει μετά (0: ποτέ)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Άνοιγμα</translation>
    </message>
    <message>
        <source>It opens from somewhere else.</source>
        <translation>Ανοίγει από αλλού.</translation>
    </message>
    <message>
        <source>Locked. It needs the %1 key.</source>
        <translation>Κλειδωμένη. Χρειάζεται το κλειδί «%1».</translation>
    </message>
    <message>
        <source>Shut</source>
        <translation>Κλείσιμο</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ανελκυστήρας</translation>
    </message>
    <message>
        <source>A platform that carries what stands on it: up or down, or along a curve that it links to.</source>
        <translation>Πλατφόρμα που μεταφέρει ό,τι στέκεται πάνω της: πάνω, κάτω ή κατά μήκος μιας συνδεδεμένης καμπύλης.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Διαδρομή</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Κινείται</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Περιμένει</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Κιβώτιο</translation>
    </message>
    <message>
        <source>Falls, rides lifts, and slides when it is walked into.</source>
        <translation>Πέφτει, μεταφέρεται με ανελκυστήρες και γλιστρά όταν το σπρώχνουν.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Διακόπτης</translation>
    </message>
    <message>
        <source>A lever. Using it triggers what it links to.</source>
        <translation>Ένας μοχλός. Η χρήση του ενεργοποιεί ό,τι είναι συνδεδεμένο.</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Μόνο μία φορά</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Μήνυμα</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Τράβηγμα</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Στόχος</translation>
    </message>
    <message>
        <source>Shooting it triggers what it links to.</source>
        <translation>Μια βολή πάνω του ενεργοποιεί ό,τι είναι συνδεδεμένο.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Ενεργοποιητής</translation>
    </message>
    <message>
        <source>An unseen volume. Entering it triggers what it links to.</source>
        <translation>Ένας αόρατος χώρος. Η είσοδος σε αυτόν ενεργοποιεί ό,τι είναι συνδεδεμένο.</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Ενεργοποιείται από</translation>
    </message>
    <message>
        <source>Also on leaving</source>
        <translation>Και στην έξοδο</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Σημείο ελέγχου</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Τηλεμεταφορέας</translation>
    </message>
    <message>
        <source>Sends the player to what it links to, facing the way that does.</source>
        <translation>Στέλνει τον παίκτη στο συνδεδεμένο αντικείμενο, με τον προσανατολισμό εκείνου.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Κίνδυνος</translation>
    </message>
    <message>
        <source>Hurts every body that is in it. A link switches it off and on.</source>
        <translation>Τραυματίζει κάθε σώμα μέσα του. Μια σύνδεση τον σβήνει και τον ανάβει.</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Ζημιά ανά δευτερόλεπτο</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Ενεργό</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>An unseen volume that ends the level, and may lead to another world in the same folder.</source>
        <translation>Αόρατος χώρος που τελειώνει την πίστα και μπορεί να οδηγεί σε άλλον κόσμο του ίδιου φακέλου.</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Επόμενος κόσμος</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Κλειδί</translation>
    </message>
    <message>
        <source>Unlocks the doors that name it.</source>
        <translation>Ξεκλειδώνει τις πόρτες που το αναφέρουν.</translation>
    </message>
    <message>
        <source>Name of the key</source>
        <translation>Όνομα κλειδιού</translation>
    </message>
    <message>
        <source>You have the %1 key.</source>
        <translation>Έχετε το κλειδί «%1».</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Υγεία</translation>
    </message>
    <message>
        <source>Heals a player who needs it.</source>
        <translation>Θεραπεύει τον παίκτη που το χρειάζεται.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Ποσότητα</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>Χαρακτήρας</translation>
    </message>
    <message>
        <source>Patrols the waypoints or the curve that it links to, and chases the player if hostile. Its death triggers its other links.</source>
        <translation>Περιπολεί στα συνδεδεμένα σημεία ή στην καμπύλη και, αν είναι εχθρικός, κυνηγά τον παίκτη. Ο θάνατός του ενεργοποιεί τις άλλες συνδέσεις του.</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Εχθρικός</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Ζημιά</translation>
    </message>
    <message>
        <source>Sees</source>
        <translation>Βλέπει ως</translation>
    </message>
    <message>
        <source>Walks at</source>
        <translation>Βαδίζει με</translation>
    </message>
    <message>
        <source>Chases at</source>
        <translation>Κυνηγά με</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Κλιπ</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Κάμερα</translation>
    </message>
    <message>
        <source>Flies the view along the curve that it links to, looking ahead or at a linked marker. At the end it triggers its other links.</source>
        <translation>Πετά κατά μήκος της συνδεδεμένης καμπύλης, κοιτώντας μπροστά ή ένα συνδεδεμένο σημάδι. Στο τέλος ενεργοποιεί τις άλλες συνδέσεις της.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Ξεκινά</translation>
    </message>
    <message>
        <source>Scenery: a model, or a box if it has only a size.</source>
        <translation>Σκηνικό: ένα μοντέλο ή, αν έχει μόνο μέγεθος, ένα κουτί.</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Με χρήση</translation>
    </message>
    <message>
        <source>When approached</source>
        <translation>Με προσέγγιση</translation>
    </message>
    <message>
        <source>By a link</source>
        <translation>Με σύνδεση</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Πάνω</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Κάτω</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Αριστερά</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Δεξιά</translation>
    </message>
    <message>
        <source>When stood on</source>
        <translation>Όταν πατηθεί</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Πάντα</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Τον παίκτη</translation>
    </message>
    <message>
        <source>Any body</source>
        <translation>Κάθε σώμα</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Στην αρχή</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ανεμόσκαλα</translation>
    </message>
    <message>
        <source>The player climbs it by going forward while looking up, or by walking against the wall behind it.</source>
        <translation>Ο παίκτης την ανεβαίνει προχωρώντας με το βλέμμα προς τα πάνω ή περπατώντας προς τον τοίχο πίσω της.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ήχος</translation>
    </message>
    <message>
        <source>Or slides by</source>
        <translation>Ή ολισθαίνει κατά</translation>
    </message>
    <message>
        <source>Opening triggers its links</source>
        <translation>Το άνοιγμα ενεργοποιεί τους συνδέσμους της</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is more than %2 pixels wide or high. Scale it down in an image editor.</source>
        <translation>Το «%1» ξεπερνά τα %2 εικονοστοιχεία σε πλάτος ή ύψος. Σμικρύνετέ την σε πρόγραμμα επεξεργασίας εικόνας.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as an image: %2. Save it again as PNG.</source>
        <translation>Το «%1» δεν διαβάζεται ως εικόνα: %2. Αποθηκεύστε την ξανά ως PNG.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Κλίμακα</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Κατακόρυφος άξονας</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Στροφή</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Αρχή αξόνων</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Σύγκρουση</translation>
    </message>
    <message>
        <source>Interpolate keys</source>
        <translation>Παρεμβολή καρέ</translation>
    </message>
    <message>
        <source>It has %1 triangles, and the limit is %2. Simplify or split it in the program that made it.</source>
        <translation>Έχει %1 τρίγωνα και το όριο είναι %2. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It has %1 bones in %2 bindings, and the limits are %3 and %4. Simplify or split it in the program that made it.</source>
        <translation>Έχει %1 οστά σε %2 δεσμούς και τα όρια είναι %3 και %4. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Its skeleton is damaged. Export it again from the program that made it.</source>
        <translation>Ο σκελετός του είναι κατεστραμμένος. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Its mesh is damaged. Export it again from the program that made it.</source>
        <translation>Το πλέγμα του είναι κατεστραμμένο. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Its animation is damaged. Export it again from the program that made it.</source>
        <translation>Η κίνησή του είναι κατεστραμμένη. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, γραμμή %2: %3</translation>
    </message>
    <message>
        <source>Runs BODY for each cell of AREA, or of the selection, with the cell in the two variables.</source>
        <translation>Εκτελεί το BODY για κάθε κελί της AREA ή της επιλογής, με το κελί στις δύο μεταβλητές.</translation>
    </message>
    <message>
        <source>Describes the commands that start with WORDS, or lists their first words.</source>
        <translation>Περιγράφει τις εντολές που αρχίζουν με WORDS ή απαριθμεί τις πρώτες λέξεις τους.</translation>
    </message>
    <message>
        <source>Prints a line. As in Tcl, -nonewline and stdout or stderr may come first.</source>
        <translation>Τυπώνει μια γραμμή. Όπως στην Tcl, μπορούν να προηγούνται -nonewline και stdout ή stderr.</translation>
    </message>
    <message>
        <source>%1 Usage: %2</source>
        <translation>%1 Χρήση: %2</translation>
    </message>
    <message>
        <source>This script is not allowed to use “%1”. Run it from the console, or with --allow-files.</source>
        <translation>Αυτό το σενάριο δεν επιτρέπεται να χρησιμοποιεί το «%1». Εκτελέστε το από την κονσόλα ή με --allow-files.</translation>
    </message>
    <message>
        <source>After “%1” comes one of: %2.</source>
        <translation>Μετά το «%1» ακολουθεί ένα από τα: %2.</translation>
    </message>
    <message>
        <source>There is no command “%1”. “help” lists the commands.</source>
        <translation>Δεν υπάρχει εντολή «%1». Το «help» απαριθμεί τις εντολές.</translation>
    </message>
    <message>
        <source>Type help and one of: %1</source>
        <translation>Πληκτρολογήστε help και ένα από τα: %1</translation>
    </message>
    <message>
        <source>The script was stopped after its time limit of %1 s.</source>
        <translation>Το σενάριο σταμάτησε στο χρονικό του όριο των %1 s.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Το σενάριο σταμάτησε.</translation>
    </message>
    <message>
        <source>Generated from the command registry. After each command stand the capability that it needs and its default key. [Scripting](scripting.md) explains the notation.</source>
        <translation>Παράγεται από τον πίνακα εντολών. Μετά από κάθε εντολή αναφέρονται το δικαίωμα που χρειάζεται και το προεπιλεγμένο πλήκτρο της. Τα [Σενάρια](scripting.md) εξηγούν τον συμβολισμό.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Δεν υπάρχει επιλογή «%1».</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Λείπει το «%1».</translation>
    </message>
    <message>
        <source>A brace, bracket or quote is never closed.</source>
        <translation>Ένα άγκιστρο, μια αγκύλη ή ένα εισαγωγικό δεν κλείνει.</translation>
    </message>
    <message>
        <source>A space is missing after a closing brace or quote.</source>
        <translation>Λείπει ένα κενό μετά από άγκιστρο ή εισαγωγικό που κλείνει.</translation>
    </message>
    <message>
        <source>A script can be at most %1 characters long. Split it into smaller ones.</source>
        <translation>Ένα σενάριο μπορεί να έχει έως %1 χαρακτήρες. Χωρίστε το σε μικρότερα.</translation>
    </message>
    <message>
        <source>A script can nest at most %1 brackets or braces.</source>
        <translation>Ένα σενάριο μπορεί να έχει έως %1 εμφωλευμένες αγκύλες ή άγκιστρα.</translation>
    </message>
    <message>
        <source>“%1” must be a list, not “%2”.</source>
        <translation>Το «%1» πρέπει να είναι λίστα, όχι «%2».</translation>
    </message>
    <message>
        <source>“%1” takes whole numbers, not “%2”.</source>
        <translation>Το «%1» δέχεται ακέραιους, όχι «%2».</translation>
    </message>
    <message>
        <source>“%1” takes finite numbers, not “%2”.</source>
        <translation>Το «%1» δέχεται πεπερασμένους αριθμούς, όχι «%2».</translation>
    </message>
    <message>
        <source>“%1” takes three numbers.</source>
        <translation>Το «%1» δέχεται τρεις αριθμούς.</translation>
    </message>
    <message>
        <source>A rectangle is four whole numbers: X Z W D.</source>
        <translation>Ένα ορθογώνιο είναι τέσσερις ακέραιοι: X Z W D.</translation>
    </message>
    <message>
        <source>A rectangle is at least one cell wide and deep.</source>
        <translation>Ένα ορθογώνιο έχει πλάτος και βάθος τουλάχιστον ένα κελί.</translation>
    </message>
    <message>
        <source>The rectangle %1 %2 %3 %4 leaves the grid. Move it, or resize the grid.</source>
        <translation>Το ορθογώνιο %1 %2 %3 %4 βγαίνει από τον κάνναβο. Μετακινήστε το ή αλλάξτε το μέγεθος του καννάβου.</translation>
    </message>
    <message>
        <source>“%1” must be 0 or 1, not “%2”.</source>
        <translation>Το «%1» πρέπει να είναι 0 ή 1, όχι «%2».</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>Το «%1» χρειάζεται τιμή.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>Το «%1» δεν αναμένεται εδώ.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Καθόλου</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Κουτί</translation>
    </message>
    <message>
        <source>The mesh</source>
        <translation>Το πλέγμα</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Όπως στο αρχείο</translation>
    </message>
    <message>
        <source>Under its middle</source>
        <translation>Κάτω από το κέντρο</translation>
    </message>
    <message>
        <source>In its middle</source>
        <translation>Στο κέντρο</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Με χρήση</translation>
    </message>
    <message>
        <source>When approached</source>
        <translation>Με προσέγγιση</translation>
    </message>
    <message>
        <source>By a link</source>
        <translation>Με σύνδεση</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Συμπαγές</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Γυαλί</translation>
    </message>
    <message>
        <source>Rainy glass</source>
        <translation>Βρεγμένο γυαλί</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Λίγο</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Πλήρως</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Κατευθυντικό</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>B-spline</source>
        <translation>B-spline</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Σωλήνας</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Κουπαστή</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Φύλλο</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Κύλινδρος</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Τόρος</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Καμπύλη</translation>
    </message>
    <message>
        <source>Closed curve</source>
        <translation>Κλειστή καμπύλη</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Χαμηλή</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Μεσαία</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Υψηλή</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Όλα</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Αψίδα</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Ψημένο</translation>
    </message>
    <message>
        <source>Balcony</source>
        <translation>Μπαλκόνι</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Γέφυρα</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Οροφή</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Τρούλος</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Πρόχειρο</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Δυναμικό</translation>
    </message>
    <message>
        <source>The face pointed at</source>
        <translation>Την έδρα κάτω από τον δείκτη</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Τελικό</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Δάπεδο</translation>
    </message>
    <message>
        <source>Groin vault</source>
        <translation>Σταυροθόλιο</translation>
    </message>
    <message>
        <source>Octagonal</source>
        <translation>Οκταγωνικό</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Κίονας</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Σημειακό</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>Οξυκόρυφο</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Προεπισκόπηση</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Ράμπα</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Στρογγυλό</translation>
    </message>
    <message>
        <source>Segmental</source>
        <translation>Χαμηλωμένο</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Προβολέας</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Σκάλα</translation>
    </message>
    <message>
        <source>Barrel vault</source>
        <translation>Καμάρα</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Τοίχοι</translation>
    </message>
    <message>
        <source>West–east (X)</source>
        <translation>Δύση–ανατολή (X)</translation>
    </message>
    <message>
        <source>North–south (Z)</source>
        <translation>Βορράς–νότος (Z)</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3, not %4.</source>
        <translation>Το «%1» πρέπει να είναι από %2 έως %3, όχι %4.</translation>
    </message>
    <message>
        <source>“%1” has the wrong kind of value.</source>
        <translation>Το «%1» έχει λάθος είδος τιμής.</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”.</source>
        <translation>Το «%1» πρέπει να είναι ένα από τα %2, όχι «%3».</translation>
    </message>
    <message>
        <source>A material needs a name.</source>
        <translation>Ένα υλικό χρειάζεται όνομα.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Εμφανίζει αυτή τη βοήθεια.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Εμφανίζει την έκδοση.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Δείτε --help.</translation>
    </message>
    <message>
        <source>A file name is missing. Try --help.</source>
        <translation>Λείπει ένα όνομα αρχείου. Δείτε --help.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Try --help.</source>
        <translation>Το όρισμα «%1» περισσεύει. Δείτε --help.</translation>
    </message>
    <message>
        <source>“%1” is not a size: give two whole numbers from 1 to %2, such as 64x48.</source>
        <translation>Το «%1» δεν είναι μέγεθος: δώστε δύο ακέραιους από 1 έως %2, όπως 64x48.</translation>
    </message>
    <message>
        <source>A paint must be an object.</source>
        <translation>Μια βαφή πρέπει να είναι αντικείμενο.</translation>
    </message>
    <message>
        <source>Its runs do not add up to the width of the grid.</source>
        <translation>Τα τμήματά της δεν αθροίζουν στο πλάτος του καννάβου.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is missing.</source>
        <translation>Λείπει ένας ακέραιος από %1 έως %2.</translation>
    </message>
    <message>
        <source>A list of at most %1 finishes is missing.</source>
        <translation>Λείπει μια λίστα με έως %1 φινιρίσματα.</translation>
    </message>
    <message>
        <source>There is no paint “%1”.</source>
        <translation>Δεν υπάρχει βαφή «%1».</translation>
    </message>
    <message>
        <source>A diagonal must be “main” or “cross”.</source>
        <translation>Μια διαγώνιος πρέπει να είναι «main» ή «cross».</translation>
    </message>
    <message>
        <source>A cell can hold at most %1 slabs.</source>
        <translation>Ένα κελί χωρά έως %1 πλάκες.</translation>
    </message>
    <message>
        <source>Paint “%1”: %2</source>
        <translation>Βαφή «%1»: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Σειρά %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be opened: %2. Check the path, and that you may use it.</source>
        <translation>Το «%1» δεν ανοίγει: %2. Ελέγξτε τη διαδρομή και τα δικαιώματά σας.</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 MB. Split it into smaller ones.</source>
        <translation>Το «%1» ξεπερνά το όριο των %2 MB. Χωρίστε το σε μικρότερα.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2. Check the path, and that you may use it.</source>
        <translation>Το «%1» δεν διαβάζεται: %2. Ελέγξτε τη διαδρομή και τα δικαιώματά σας.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2. Check that the disk has room, and that you may write there.</source>
        <translation>Το «%1» δεν μπορεί να γραφτεί: %2. Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>“%1” is not in the level&apos;s own folder. Copy it there first.</source>
        <translation>Το «%1» δεν βρίσκεται στον φάκελο της πίστας. Αντιγράψτε το πρώτα εκεί.</translation>
    </message>
    <message>
        <source>“%1” is damaged or cut short. Restore it from a backup, or make it again.</source>
        <translation>Το «%1» είναι κατεστραμμένο ή ελλιπές. Επαναφέρετέ το από αντίγραφο ασφαλείας ή δημιουργήστε το ξανά.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel lightmap.</source>
        <translation>Το «%1» δεν είναι χάρτης φωτισμού του Corbel.</translation>
    </message>
    <message>
        <source>%1 The draft light stands in.</source>
        <translation>%1 Στη θέση του μπαίνει ο πρόχειρος φωτισμός.</translation>
    </message>
    <message>
        <source>The level&apos;s light is not fully baked.</source>
        <translation>Ο φωτισμός της πίστας δεν έχει ψηθεί πλήρως.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel model. Import it first.</source>
        <translation>Το «%1» δεν είναι μοντέλο του Corbel. Εισαγάγετέ το πρώτα.</translation>
    </message>
    <message>
        <source>The model “%1” is missing. Put its file back, or choose another.</source>
        <translation>Λείπει το μοντέλο «%1». Επαναφέρετε το αρχείο του ή επιλέξτε άλλο.</translation>
    </message>
    <message>
        <source>It is not an object.</source>
        <translation>Δεν είναι αντικείμενο.</translation>
    </message>
    <message>
        <source>Entry %1 of “%2”: %3</source>
        <translation>Στοιχείο %1 του «%2»: %3</translation>
    </message>
    <message>
        <source>Its id is missing or used twice.</source>
        <translation>Το αναγνωριστικό του λείπει ή χρησιμοποιείται δύο φορές.</translation>
    </message>
    <message>
        <source>Its area leaves the grid. Move it, or resize the grid.</source>
        <translation>Η περιοχή του βγαίνει από τον κάνναβο. Μετακινήστε το ή αλλάξτε το μέγεθος του καννάβου.</translation>
    </message>
    <message>
        <source>“%1” is out of range.</source>
        <translation>Το «%1» είναι εκτός ορίων.</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1.5.</source>
        <translation>Το «%1» δεν είναι αριθμός όπως το 1.5.</translation>
    </message>
    <message>
        <source>A point is three numbers, not %1.</source>
        <translation>Ένα σημείο είναι τρεις αριθμοί, όχι %1.</translation>
    </message>
    <message>
        <source>After the basis come the points in a row and the rows, such as 4 7.</source>
        <translation>Μετά τη βάση ακολουθούν τα σημεία ανά σειρά και οι σειρές, όπως 4 7.</translation>
    </message>
    <message>
        <source>This is a patch, not a curve.</source>
        <translation>Αυτό είναι επιφάνεια, όχι καμπύλη.</translation>
    </message>
    <message>
        <source>This is a curve, not a patch.</source>
        <translation>Αυτό είναι καμπύλη, όχι επιφάνεια.</translation>
    </message>
    <message>
        <source>There are too few points: %1, where at least %2 are needed.</source>
        <translation>Τα σημεία δεν αρκούν: %1, ενώ χρειάζονται τουλάχιστον %2.</translation>
    </message>
    <message>
        <source>%1 points do not make a square. Start the file with a line such as “bezier 4 7”.</source>
        <translation>%1 σημεία δεν σχηματίζουν τετράγωνο. Αρχίστε το αρχείο με μια γραμμή όπως «bezier 4 7».</translation>
    </message>
    <message>
        <source>“%1”, line %2: %3</source>
        <translation>«%1», γραμμή %2: %3</translation>
    </message>
    <message>
        <source>There are more than %1 points.</source>
        <translation>Τα σημεία είναι περισσότερα από %1.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel prefab, or it is damaged. Check that it is the right file.</source>
        <translation>Το «%1» δεν είναι προκατασκευή του Corbel ή είναι κατεστραμμένο. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Corbel. Update Corbel to open it.</source>
        <translation>Το «%1» αποθηκεύτηκε από νεότερο Corbel. Ενημερώστε το Corbel για να το ανοίξετε.</translation>
    </message>
    <message>
        <source>“script” must be a list of lines.</source>
        <translation>Το «script» πρέπει να είναι λίστα γραμμών.</translation>
    </message>
    <message>
        <source>A grid must be from 1 to %1 cells each way.</source>
        <translation>Ο κάνναβος πρέπει να έχει από 1 έως %1 κελιά σε κάθε διεύθυνση.</translation>
    </message>
    <message>
        <source>It has %1 rows for a grid of %2.</source>
        <translation>Έχει %1 σειρές για κάνναβο με %2.</translation>
    </message>
    <message>
        <source>“%1” is empty. Restore it from a backup, or make it again.</source>
        <translation>Το «%1» είναι κενό. Επαναφέρετέ το από αντίγραφο ασφαλείας ή δημιουργήστε το ξανά.</translation>
    </message>
    <message>
        <source>“%1” is not a Corbel world. Check that it is the right file.</source>
        <translation>Το «%1» δεν είναι κόσμος του Corbel. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>“%1” is cut short: it ends in the middle of the world. Restore it from a backup, or make it again.</source>
        <translation>Το «%1» είναι ελλιπές: τελειώνει στη μέση του κόσμου. Επαναφέρετέ το από αντίγραφο ασφαλείας ή δημιουργήστε το ξανά.</translation>
    </message>
    <message>
        <source>“%1” is damaged at line %2: %3. Restore it from a backup, or make it again.</source>
        <translation>Το «%1» είναι κατεστραμμένο στη γραμμή %2: %3. Επαναφέρετέ το από αντίγραφο ασφαλείας ή δημιουργήστε το ξανά.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Corbel: it has format version %2, and this one reads up to %3. Update Corbel to open it.</source>
        <translation>Το «%1» αποθηκεύτηκε από νεότερο Corbel: έχει έκδοση μορφής %2, ενώ αυτό διαβάζει έως την %3. Ενημερώστε το Corbel για να το ανοίξετε.</translation>
    </message>
    <message>
        <source>“%1” is damaged. %2</source>
        <translation>Το «%1» είναι κατεστραμμένο. %2</translation>
    </message>
    <message>
        <source>The world “%1” is missing. Put its file back, or choose another.</source>
        <translation>Λείπει ο κόσμος «%1». Επαναφέρετε το αρχείο του ή επιλέξτε άλλο.</translation>
    </message>
    <message>
        <source>“%1” is none of %2.</source>
        <translation>Το «%1» δεν είναι κανένα από τα %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a property. Choose another name.</source>
        <translation>Το «%1» δεν μπορεί να είναι όνομα ιδιότητας. Επιλέξτε άλλο όνομα.</translation>
    </message>
    <message>
        <source>A class can have at most %1 properties.</source>
        <translation>Μια κλάση μπορεί να έχει έως %1 ιδιότητες.</translation>
    </message>
    <message>
        <source>A declaration is read, not run, so it cannot use $ or [ ] outside braces.</source>
        <translation>Μια δήλωση διαβάζεται, δεν εκτελείται, άρα δεν μπορεί να έχει $ ή [ ] έξω από άγκιστρα.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Χρήση: %1</translation>
    </message>
    <message>
        <source>There is no class “%1”. “class list” names those that there are.</source>
        <translation>Δεν υπάρχει κλάση «%1». Το «class list» αναφέρει όσες υπάρχουν.</translation>
    </message>
    <message>
        <source>A level can have at most %1 classes.</source>
        <translation>Μια πίστα μπορεί να έχει έως %1 κλάσεις.</translation>
    </message>
    <message>
        <source>“extends” must come first.</source>
        <translation>Το «extends» πρέπει να είναι πρώτο.</translation>
    </message>
    <message>
        <source>Level script</source>
        <translation>Σενάριο πίστας</translation>
    </message>
    <message>
        <source>It has no room to stand, so it will not move.</source>
        <translation>Δεν έχει χώρο να σταθεί, άρα δεν θα κινηθεί.</translation>
    </message>
    <message>
        <source>A world can hold at most %1 objects of a kind. Remove or replace some.</source>
        <translation>Ένας κόσμος χωρά έως %1 αντικείμενα από κάθε είδος. Αφαιρέστε ή αντικαταστήστε μερικά.</translation>
    </message>
    <message>
        <source>The player&apos;s health, out of 100.</source>
        <translation>Η υγεία του παίκτη, στα 100.</translation>
    </message>
    <message>
        <source>Gives a living player health, and returns how much it took.</source>
        <translation>Δίνει υγεία σε ζωντανό παίκτη και επιστρέφει πόση πήρε.</translation>
    </message>
    <message>
        <source>Gives the player a key.</source>
        <translation>Δίνει στον παίκτη ένα κλειδί.</translation>
    </message>
    <message>
        <source>Whether the player has a key.</source>
        <translation>Αν ο παίκτης έχει ένα κλειδί.</translation>
    </message>
    <message>
        <source>Sets where the player comes back after dying.</source>
        <translation>Ορίζει πού επιστρέφει ο παίκτης μετά τον θάνατο.</translation>
    </message>
    <message>
        <source>Lets the player fly through everything, or ends that.</source>
        <translation>Αφήνει τον παίκτη να πετά μέσα από τα πάντα ή το σταματά.</translation>
    </message>
    <message>
        <source>Shows the player a line of text. WORD takes the place of a %1 in it.</source>
        <translation>Δείχνει στον παίκτη μια γραμμή κειμένου. Το WORD αντικαθιστά ένα %1 σε αυτήν.</translation>
    </message>
    <message>
        <source>Seconds since the level began.</source>
        <translation>Δευτερόλεπτα από την αρχή της πίστας.</translation>
    </message>
    <message>
        <source>The ids of the things with this name, of this class, or both.</source>
        <translation>Τα αναγνωριστικά των πραγμάτων με αυτό το όνομα, αυτή την κλάση ή και τα δύο.</translation>
    </message>
    <message>
        <source>Adds a thing and returns its id.</source>
        <translation>Προσθέτει ένα πράγμα και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Ends the level, and goes on to another world in its folder if one is named.</source>
        <translation>Τελειώνει την πίστα και, αν δοθεί, συνεχίζει σε άλλον κόσμο του φακέλου της.</translation>
    </message>
    <message>
        <source>%1 (entity %2): %3</source>
        <translation>%1 (οντότητα %2): %3</translation>
    </message>
    <message>
        <source>The class “%1” has no property “%2”. “class get” lists its properties.</source>
        <translation>Η κλάση «%1» δεν έχει ιδιότητα «%2». Το «class get» απαριθμεί τις ιδιότητές της.</translation>
    </message>
    <message>
        <source>It is set off again and again within one step. Look for links or handlers that trigger each other.</source>
        <translation>Ενεργοποιείται ξανά και ξανά μέσα σε ένα βήμα. Αναζητήστε συνδέσμους ή χειριστές που ενεργοποιούν ο ένας τον άλλο.</translation>
    </message>
    <message>
        <source>It ran too long.</source>
        <translation>Εκτελούνταν για πολλή ώρα.</translation>
    </message>
    <message>
        <source>Its “%1” handler is switched off. %2</source>
        <translation>Ο χειριστής «%1» απενεργοποιήθηκε. %2</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Κονσόλα</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Υγεία %1</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Κλειδί: %1</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Η πίστα ολοκληρώθηκε</translation>
    </message>
    <message>
        <source>Time: %1  ·  Deaths: %2</source>
        <translation>Χρόνος: %1  ·  Θάνατοι: %2</translation>
    </message>
    <message>
        <source>In the player, this leads to “%1”.</source>
        <translation>Στο πρόγραμμα παιχνιδιού, αυτό οδηγεί στο «%1».</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Πεθάνατε</translation>
    </message>
    <message>
        <source>Back to the last checkpoint…</source>
        <translation>Επιστροφή στο τελευταίο σημείο ελέγχου…</translation>
    </message>
    <message>
        <source>%1: skip</source>
        <translation>%1: παράλειψη</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Χρήση</translation>
    </message>
    <message>
        <source>Noclip</source>
        <translation>Χωρίς σύγκρουση</translation>
    </message>
    <message>
        <source>A dict of a light&apos;s properties.</source>
        <translation>Λεξικό με τις ιδιότητες ενός φωτός.</translation>
    </message>
    <message>
        <source>Switches the player&apos;s torch on, off, or over.</source>
        <translation>Ανάβει, σβήνει ή εναλλάσσει τον φακό του παίκτη.</translation>
    </message>
    <message>
        <source>Looks from a thing, towards another or the way that it faces, while the player stands still. With no id, or at the use, fire or jump key, it is the player&apos;s view again.</source>
        <translation>Κοιτά από ένα πράγμα προς ένα άλλο ή προς τα εκεί που βλέπει, ενώ ο παίκτης μένει ακίνητος. Χωρίς αναγνωριστικό ή με το πλήκτρο χρήσης, βολής ή άλματος επιστρέφει η θέα του παίκτη.</translation>
    </message>
    <message>
        <source>A duration cannot be negative.</source>
        <translation>Μια διάρκεια δεν μπορεί να είναι αρνητική.</translation>
    </message>
    <message>
        <source>“from” must be the first line.</source>
        <translation>Το «from» πρέπει να είναι η πρώτη γραμμή.</translation>
    </message>
    <message>
        <source>A replay can last at most %1 seconds.</source>
        <translation>Μια επανάληψη μπορεί να διαρκεί έως %1 δευτερόλεπτα.</translation>
    </message>
    <message>
        <source>“%1” is not a camera: give five numbers, x,y,z,yaw,pitch.</source>
        <translation>Το «%1» δεν είναι κάμερα: δώστε πέντε αριθμούς, x,y,z,yaw,pitch.</translation>
    </message>
    <message>
        <source>There is no thing with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Δεν υπάρχει πράγμα με αναγνωριστικό %1. Ελέγξτε το αναγνωριστικό και ότι δεν έχει διαγραφεί.</translation>
    </message>
    <message>
        <source>There is no room to stand there. Choose another place.</source>
        <translation>Εκεί δεν υπάρχει χώρος να σταθεί. Επιλέξτε άλλη θέση.</translation>
    </message>
    <message>
        <source>One of a thing&apos;s facts, or a dict of them all.</source>
        <translation>Ένα από τα στοιχεία ενός πράγματος ή λεξικό με όλα.</translation>
    </message>
    <message>
        <source>Whether it is of this class, or of one that extends it.</source>
        <translation>Αν ανήκει σε αυτή την κλάση ή σε κάποια που την επεκτείνει.</translation>
    </message>
    <message>
        <source>Reads one of its properties or state variables, after setting it if a value is given.</source>
        <translation>Διαβάζει μια ιδιότητα ή μεταβλητή κατάστασής του, αφού την ορίσει αν δοθεί τιμή.</translation>
    </message>
    <message>
        <source>The things that it links to and that are still there, or only those of a class.</source>
        <translation>Τα συνδεδεμένα πράγματα που υπάρχουν ακόμη ή μόνο όσα ανήκουν σε μια κλάση.</translation>
    </message>
    <message>
        <source>The bodies that touch it. It must have a touch or a leave handler.</source>
        <translation>Τα σώματα που το αγγίζουν. Πρέπει να έχει χειριστή touch ή leave.</translation>
    </message>
    <message>
        <source>Metres between the feet of two things.</source>
        <translation>Μέτρα ανάμεσα στις βάσεις δύο πραγμάτων.</translation>
    </message>
    <message>
        <source>Whether the other is in range, within an angle around its heading, and not hidden. Nobody sees a dead or a flying player.</source>
        <translation>Αν το άλλο είναι εντός εμβέλειας, μέσα σε μια γωνία γύρω από την κατεύθυνσή του και όχι κρυμμένο. Κανείς δεν βλέπει νεκρό ή ιπτάμενο παίκτη.</translation>
    </message>
    <message>
        <source>Only an actor can be sent walking.</source>
        <translation>Μόνο ένας χαρακτήρας μπορεί να σταλεί να περπατήσει.</translation>
    </message>
    <message>
        <source>There is no curve with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Δεν υπάρχει καμπύλη με αναγνωριστικό %1. Ελέγξτε το αναγνωριστικό και ότι δεν έχει διαγραφεί.</translation>
    </message>
    <message>
        <source>Whether a curve is closed.</source>
        <translation>Αν μια καμπύλη είναι κλειστή.</translation>
    </message>
    <message>
        <source>The first curve that it links to, or nothing.</source>
        <translation>Η πρώτη συνδεδεμένη καμπύλη του ή τίποτα.</translation>
    </message>
    <message>
        <source>Slides it, or walks an actor, along a curve at even speed, with an arrival at the end. -from and -to are shares of the length. With -anchor, the curve is taken to start at that point.</source>
        <translation>Το σύρει, ή βάζει έναν χαρακτήρα να περπατήσει, σε μια καμπύλη με σταθερή ταχύτητα, με άφιξη στο τέλος. Τα -from και -to είναι κλάσματα του μήκους. Με -anchor η καμπύλη αρχίζει από εκείνο το σημείο.</translation>
    </message>
    <message>
        <source>Slides it to a point, with an arrival there. While a body has no room to give way it waits, and is blocked.</source>
        <translation>Το σύρει σε ένα σημείο, με άφιξη εκεί. Όσο ένα σώμα δεν έχει χώρο να παραμερίσει, περιμένει και είναι μπλοκαρισμένο.</translation>
    </message>
    <message>
        <source>A body cannot slide. Use thing walk or thing set.</source>
        <translation>Ένα σώμα δεν σύρεται. Χρησιμοποιήστε thing walk ή thing set.</translation>
    </message>
    <message>
        <source>Has a walker find its way to another thing and follow it, until an arrival. If there is no way, it is blocked.</source>
        <translation>Βάζει έναν πεζό να βρει δρόμο προς ένα άλλο πράγμα και να το ακολουθεί ως την άφιξη. Αν δεν υπάρχει δρόμος, μπλοκάρεται.</translation>
    </message>
    <message>
        <source>Ends its slide or its walk, with no event.</source>
        <translation>Σταματά την ολίσθηση ή το βάδισμά του, χωρίς συμβάν.</translation>
    </message>
    <message>
        <source>Turns it towards another thing.</source>
        <translation>Το στρέφει προς ένα άλλο πράγμα.</translation>
    </message>
    <message>
        <source>Sends it a timer event, with the name as its detail. A timer of that name starts over, and a negative time cancels it.</source>
        <translation>Του στέλνει συμβάν timer, με το όνομα ως λεπτομέρεια. Ένα χρονόμετρο με το ίδιο όνομα ξαναρχίζει και ο αρνητικός χρόνος το ακυρώνει.</translation>
    </message>
    <message>
        <source>Sends it an event, which it gets once the present handler is done.</source>
        <translation>Του στέλνει ένα συμβάν, που το λαμβάνει μόλις τελειώσει ο τρέχων χειριστής.</translation>
    </message>
    <message>
        <source>Sends it a hit event with the damage as its detail. The player also loses that much health.</source>
        <translation>Του στέλνει συμβάν hit με τη ζημιά ως λεπτομέρεια. Ο παίκτης χάνει και τόση υγεία.</translation>
    </message>
    <message>
        <source>Changes it at once. Actors plan no way through what is barred; it is touched from as far as its reach; spin is in degrees a second; the prompt says what using it does.</source>
        <translation>Το αλλάζει αμέσως. Οι χαρακτήρες δεν σχεδιάζουν δρόμο μέσα από ό,τι είναι barred· αγγίζεται από απόσταση reach· το spin είναι σε μοίρες ανά δευτερόλεπτο· το prompt λέει τι κάνει η χρήση του.</translation>
    </message>
    <message>
        <source>Takes it out of the game at the end of this step.</source>
        <translation>Το βγάζει από το παιχνίδι στο τέλος αυτού του βήματος.</translation>
    </message>
    <message>
        <source>The player cannot be removed.</source>
        <translation>Ο παίκτης δεν μπορεί να αφαιρεθεί.</translation>
    </message>
    <message>
        <source>There is no place in this world with room for the player to stand. Make a room that is taller and wider than the player.</source>
        <translation>Σε αυτόν τον κόσμο δεν υπάρχει χώρος να σταθεί ο παίκτης. Φτιάξτε ένα δωμάτιο ψηλότερο και φαρδύτερο από τον παίκτη.</translation>
    </message>
    <message>
        <source>Corbel needs OpenGL 3.3, which this display does not offer. Install or update the graphics driver; Mesa&apos;s software driver is enough.</source>
        <translation>Το Corbel χρειάζεται OpenGL 3.3, που αυτή η οθόνη δεν προσφέρει. Εγκαταστήστε ή ενημερώστε τον οδηγό γραφικών· ο οδηγός λογισμικού του Mesa αρκεί.</translation>
    </message>
    <message>
        <source>Corbel cannot open a window: there is no display.</source>
        <translation>Το Corbel δεν μπορεί να ανοίξει παράθυρο: δεν υπάρχει οθόνη.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1 x %2 pixels.</source>
        <translation>Ο οδηγός γραφικών δεν μπορεί να σχεδιάσει εικόνα %1 x %2 εικονοστοιχείων.</translation>
    </message>
    <message>
        <source>Corbel needs OpenGL 3.3, which this graphics driver does not offer. Install or update the driver.</source>
        <translation>Το Corbel χρειάζεται OpenGL 3.3, που αυτός ο οδηγός γραφικών δεν προσφέρει. Εγκαταστήστε ή ενημερώστε το πρόγραμμα οδήγησης.</translation>
    </message>
    <message>
        <source>The shader “%1” does not compile. %2</source>
        <translation>Ο σκιαστής «%1» δεν μεταγλωττίζεται. %2</translation>
    </message>
    <message>
        <source>The shader “%1” includes itself.</source>
        <translation>Ο σκιαστής «%1» περιλαμβάνει τον εαυτό του.</translation>
    </message>
    <message>
        <source>The shader “%1” is missing from “%2”. Install Corbel again.</source>
        <translation>Ο σκιαστής «%1» λείπει από το «%2». Εγκαταστήστε ξανά το Corbel.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Όνομα</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Χρώμα</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Λάμψη</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Είδος</translation>
    </message>
    <message>
        <source>Colour image</source>
        <translation>Εικόνα χρώματος</translation>
    </message>
    <message>
        <source>Cut out by alpha</source>
        <translation>Αποκοπή με άλφα</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Χάρτης καθέτων</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Ανάγλυφο</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Χάρτης ύψους</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Παράλλαξη</translation>
    </message>
    <message>
        <source>Specular map</source>
        <translation>Χάρτης γυαλάδας</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>Γυαλάδα</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Στιλπνότητα</translation>
    </message>
    <message>
        <source>Glow map</source>
        <translation>Χάρτης λάμψης</translation>
    </message>
    <message>
        <source>Detail map</source>
        <translation>Χάρτης λεπτομέρειας</translation>
    </message>
    <message>
        <source>Detail repeats</source>
        <translation>Επαναλήψεις λεπτομέρειας</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Αντανάκλαση</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>Δείκτης διάθλασης</translation>
    </message>
    <message>
        <source>Blurriness map</source>
        <translation>Χάρτης θαμπάδας</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Σταγόνες</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Διάθλαση</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Θάμπωμα</translation>
    </message>
    <message>
        <source>Halos of lights</source>
        <translation>Άλως των φώτων</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Λαμπύρισμα</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Θέση</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Μέγεθος</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Ισχύς</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Εμβέλεια</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Λειτουργία</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Σκιές</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Αζιμούθιο</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Κλίση</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Κώνος</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ενεργό</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Προβάλλει</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Τρεμόπαιγμα</translation>
    </message>
    <message>
        <source>Travels along</source>
        <translation>Κινείται στην</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ταχύτητα</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Κλάση</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Μοντέλο</translation>
    </message>
    <message>
        <source>Clip</source>
        <comment>of an animation</comment>
        <translation>Κλιπ</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Υλικό</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>Αόρατο στο παιχνίδι</translation>
    </message>
    <message>
        <source>Baked shadow</source>
        <translation>Ψημένη σκιά</translation>
    </message>
    <message>
        <source>Links to</source>
        <translation>Συνδέεται με</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Γνωρίσματα</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Περιοχή</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Διεύθυνση</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>Αντίστροφα</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Προφίλ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Από</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Έως</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Βέλος</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Πάχος</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Τίτλος</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Μέγεθος κελιού</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translation>Φως περιβάλλοντος</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Φως ουρανού</translation>
    </message>
    <message>
        <source>Sun colour</source>
        <translation>Χρώμα ήλιου</translation>
    </message>
    <message>
        <source>Sun strength</source>
        <translation>Ένταση ήλιου</translation>
    </message>
    <message>
        <source>Sun yaw</source>
        <translation>Αζιμούθιο ήλιου</translation>
    </message>
    <message>
        <source>Sun pitch</source>
        <translation>Ύψος ήλιου</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Έκθεση</translation>
    </message>
    <message>
        <source>EV</source>
        <translation>EV</translation>
    </message>
    <message>
        <source>Texels a metre</source>
        <translation>Texel ανά μέτρο</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Δείγματα</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Αναπηδήσεις</translation>
    </message>
    <message>
        <source>Player height</source>
        <translation>Ύψος παίκτη</translation>
    </message>
    <message>
        <source>Player width</source>
        <translation>Πλάτος παίκτη</translation>
    </message>
    <message>
        <source>Player speed</source>
        <translation>Ταχύτητα παίκτη</translation>
    </message>
    <message>
        <source>Tallest step</source>
        <translation>Ψηλότερο σκαλί</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Μέγιστη κλίση</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Βάση</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Κλειστή</translation>
    </message>
    <message>
        <source>Keep joins smooth</source>
        <translation>Ομαλές ενώσεις</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>Υποδιαίρεση</translation>
    </message>
    <message>
        <source>Swept into</source>
        <translation>Σάρωση σε</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Ακτίνα</translation>
    </message>
    <message>
        <source>Texture scale</source>
        <translation>Κλίμακα υφής</translation>
    </message>
    <message>
        <source>%1 points do not fit a closed Bezier curve, which takes 3, 6, 9 and so on.</source>
        <translation>%1 σημεία δεν ταιριάζουν σε κλειστή καμπύλη Bézier, που θέλει 3, 6, 9 κ.ο.κ.</translation>
    </message>
    <message>
        <source>%1 points do not fit the Bezier basis, which takes 4, 7, 10 and so on.</source>
        <translation>%1 σημεία δεν ταιριάζουν στη βάση Bézier, που θέλει 4, 7, 10 κ.ο.κ.</translation>
    </message>
    <message>
        <source>%1 points do not make rows of %2.</source>
        <translation>%1 σημεία δεν σχηματίζουν σειρές των %2.</translation>
    </message>
    <message>
        <source>A curve can have %1 points, and a patch %2 each way.</source>
        <translation>Μια καμπύλη μπορεί να έχει %1 σημεία και μια επιφάνεια %2 σε κάθε διεύθυνση.</translation>
    </message>
    <message>
        <source>Only a curve can be closed. A patch closes where its points coincide.</source>
        <translation>Μόνο μια καμπύλη μπορεί να είναι κλειστή. Μια επιφάνεια κλείνει όπου συμπίπτουν τα σημεία της.</translation>
    </message>
    <message>
        <source>A world can name at most %1 materials. Remove or replace some.</source>
        <translation>Ένας κόσμος μπορεί να αναφέρει έως %1 υλικά. Αφαιρέστε ή αντικαταστήστε μερικά.</translation>
    </message>
    <message>
        <source>A normal cannot be zero.</source>
        <translation>Ένα κάθετο διάνυσμα δεν μπορεί να είναι μηδέν.</translation>
    </message>
    <message>
        <source>There is no surface at that point that faces that way. “ray cast” finds one.</source>
        <translation>Σε εκείνο το σημείο δεν υπάρχει επιφάνεια με αυτόν τον προσανατολισμό. Το «ray cast» βρίσκει μία.</translation>
    </message>
    <message>
        <source>Draft Light</source>
        <translation>Πρόχειρος φωτισμός</translation>
    </message>
    <message>
        <source>Preview Light</source>
        <translation>Φωτισμός προεπισκόπησης</translation>
    </message>
    <message>
        <source>Final Light</source>
        <translation>Τελικός φωτισμός</translation>
    </message>
    <message>
        <source>Shows direct light at one lumel a cell, and bakes nothing.</source>
        <translation>Δείχνει άμεσο φως με ένα δείγμα ανά κελί και δεν ψήνει τίποτα.</translation>
    </message>
    <message>
        <source>Bakes with a quarter of the samples, and follows every edit.</source>
        <translation>Ψήνει με το ένα τέταρτο των δειγμάτων και ακολουθεί κάθε αλλαγή.</translation>
    </message>
    <message>
        <source>Bakes with all the samples, and follows every edit.</source>
        <translation>Ψήνει με όλα τα δείγματα και ακολουθεί κάθε αλλαγή.</translation>
    </message>
    <message>
        <source>Rebake All</source>
        <translation>Νέο ψήσιμο όλων</translation>
    </message>
    <message>
        <source>Bakes the whole level again, in the background.</source>
        <translation>Ξαναψήνει όλη την πίστα, στο παρασκήνιο.</translation>
    </message>
    <message>
        <source>Rebake Selection</source>
        <translation>Νέο ψήσιμο επιλογής</translation>
    </message>
    <message>
        <source>Bakes the selected cells again, and what their light falls on.</source>
        <translation>Ξαναψήνει τα επιλεγμένα κελιά και ό,τι φωτίζουν.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Επιλέξτε πρώτα κελιά.</translation>
    </message>
    <message>
        <source>Cancel Bake</source>
        <translation>Ακύρωση ψησίματος</translation>
    </message>
    <message>
        <source>Stops baking until the next edit. What is baked so far stays.</source>
        <translation>Σταματά το ψήσιμο ως την επόμενη αλλαγή. Ό,τι έχει ψηθεί μένει.</translation>
    </message>
    <message>
        <source>Bakes whatever is not baked yet, and returns when that is done.</source>
        <translation>Ψήνει ό,τι δεν έχει ψηθεί και επιστρέφει όταν τελειώσει.</translation>
    </message>
    <message>
        <source>A dict of the state (draft, baking, stale, fresh or refused), the quality, the share that is done, and the number of texels.</source>
        <translation>Λεξικό με την κατάσταση (draft, baking, stale, fresh ή refused), την ποιότητα, το ολοκληρωμένο κλάσμα και το πλήθος των texel.</translation>
    </message>
    <message>
        <source>The light at a point of the surface with that normal, before material colour and exposure. Where nothing is baked it is the draft&apos;s.</source>
        <translation>Το φως σε ένα σημείο της επιφάνειας με αυτό το κάθετο διάνυσμα, πριν από το χρώμα υλικού και την έκθεση. Όπου δεν έχει ψηθεί τίποτα, είναι το πρόχειρο.</translation>
    </message>
    <message>
        <source>At %1 texels a metre the bake needs %2 of memory, and may take at most %3. Lower the density or the samples.</source>
        <translation>Με %1 texel ανά μέτρο το ψήσιμο θέλει %2 μνήμης, ενώ επιτρέπονται έως %3. Μειώστε την πυκνότητα ή τα δείγματα.</translation>
    </message>
    <message>
        <source>At %1 texels a metre the bake needs %2 of memory, and has more texels in 16 x 16 cells than one texture holds. Lower the density.</source>
        <translation>Με %1 texel ανά μέτρο το ψήσιμο θέλει %2 μνήμης και έχει σε 16 x 16 κελιά περισσότερα texel από όσα χωρά μια υφή. Μειώστε την πυκνότητα.</translation>
    </message>
    <message>
        <source>This level is large, so it starts in the draft light. The Light menu bakes it.</source>
        <translation>Η πίστα είναι μεγάλη και ξεκινά με πρόχειρο φωτισμό. Ψήνεται από το μενού Φως.</translation>
    </message>
    <message>
        <source>The bake has not finished. “bake wait” goes on with it.</source>
        <translation>Το ψήσιμο δεν έχει τελειώσει. Το «bake wait» τον συνεχίζει.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Αποθήκευση</translation>
    </message>
    <message>
        <source>Baking: %1%</source>
        <translation>Ψήσιμο: %1%</translation>
    </message>
    <message>
        <source>“%1” cannot be baked. %2</source>
        <translation>Το «%1» δεν μπορεί να ψηθεί. %2</translation>
    </message>
    <message>
        <source>%1: %2 texels in %3 s</source>
        <translation>%1: %2 texel σε %3 s</translation>
    </message>
    <message>
        <source>draft, preview or final. The default is final.</source>
        <translation>draft, preview ή final. Προεπιλογή είναι το final.</translation>
    </message>
    <message>
        <source>How often light bounces. The default is the world&apos;s setting, at first 3.</source>
        <translation>Πόσες φορές αναπηδά το φως. Προεπιλογή είναι η ρύθμιση του κόσμου, αρχικά 3.</translation>
    </message>
    <message>
        <source>The default is the world&apos;s setting, at first 8.</source>
        <translation>Προεπιλογή είναι η ρύθμιση του κόσμου, αρχικά 8.</translation>
    </message>
    <message>
        <source>Rays that gather bounced light. The default is the world&apos;s setting, at first 256.</source>
        <translation>Ακτίνες που συλλέγουν έμμεσο φως. Προεπιλογή είναι η ρύθμιση του κόσμου, αρχικά 256.</translation>
    </message>
    <message>
        <source>The same seed gives the same bytes.</source>
        <translation>Ο ίδιος σπόρος δίνει τα ίδια byte.</translation>
    </message>
    <message>
        <source>The default is one for each core.</source>
        <translation>Προεπιλογή είναι ένα για κάθε πυρήνα.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Τυπώνει ένα αντικείμενο JSON.</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: σφάλμα: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: προειδοποίηση: %2</translation>
    </message>
    <message>
        <source>%1: no problems</source>
        <translation>%1: κανένα πρόβλημα</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Εγγραφή του %1…</translation>
    </message>
    <message>
        <source>The folder to fill.</source>
        <translation>Ο φάκελος προορισμού.</translation>
    </message>
    <message>
        <source>Also take files from outside the level&apos;s folder.</source>
        <translation>Παίρνει και αρχεία έξω από τον φάκελο της πίστας.</translation>
    </message>
    <message>
        <source>Name the folder to fill with -o DIR.</source>
        <translation>Δώστε τον φάκελο προορισμού με -o DIR.</translation>
    </message>
    <message>
        <source>The .cmodel or .corbel file to write. A model that is there keeps its edits.</source>
        <translation>Το αρχείο .cmodel ή .corbel που θα γραφτεί. Ένα υπάρχον μοντέλο κρατά τις αλλαγές του.</translation>
    </message>
    <message>
        <source>Make it this many times as large.</source>
        <translation>Το μεγεθύνει τόσες φορές.</translation>
    </message>
    <message>
        <source>The axis that is up in the source: file, x-up, y-up or z-up.</source>
        <translation>Ο κατακόρυφος άξονας της πηγής: file, x-up, y-up ή z-up.</translation>
    </message>
    <message>
        <source>Turn it about the up axis.</source>
        <translation>Το στρέφει γύρω από τον κατακόρυφο άξονα.</translation>
    </message>
    <message>
        <source>file, feet or centre.</source>
        <translation>file, feet ή centre.</translation>
    </message>
    <message>
        <source>Look for its textures here too. For a map, the game&apos;s folder.</source>
        <translation>Αναζητά τις υφές και εδώ. Για χάρτη, ο φάκελος του παιχνιδιού.</translation>
    </message>
    <message>
        <source>Name the file to write with -o OUT%1.</source>
        <translation>Δώστε το αρχείο εξόδου με -o OUT%1.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Εισαγωγή του %1…</translation>
    </message>
    <message>
        <source>Grid: %1 x %2 cells of %3 m</source>
        <translation>Κάνναβος: %1 x %2 κελιά των %3 m</translation>
    </message>
    <message>
        <source>Open cells: %1</source>
        <translation>Ανοιχτά κελιά: %1</translation>
    </message>
    <message>
        <source>Lights: %1</source>
        <translation>Φώτα: %1</translation>
    </message>
    <message>
        <source>Lightmap: none</source>
        <translation>Χάρτης φωτισμού: κανένας</translation>
    </message>
    <message>
        <source>Lightmap: stale</source>
        <translation>Χάρτης φωτισμού: παρωχημένος</translation>
    </message>
    <message>
        <source>Lightmap: fresh</source>
        <translation>Χάρτης φωτισμού: ενημερωμένος</translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation>Οντότητες: %1</translation>
    </message>
    <message>
        <source>The grid&apos;s width and depth in cells.</source>
        <translation>Το πλάτος και το βάθος του καννάβου σε κελιά.</translation>
    </message>
    <message>
        <source>Only rock, with no room.</source>
        <translation>Μόνο βράχος, χωρίς δωμάτιο.</translation>
    </message>
    <message>
        <source>“%1” exists already. Add --force to replace it.</source>
        <translation>Το «%1» υπάρχει ήδη. Προσθέστε --force για να αντικατασταθεί.</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Τρίγωνα: %1</translation>
    </message>
    <message>
        <source>Bones: %1</source>
        <translation>Οστά: %1</translation>
    </message>
    <message>
        <source>Clips: %1</source>
        <translation>Κλιπ: %1</translation>
    </message>
    <message>
        <source>  %1: %2 s</source>
        <translation>  %1: %2 s</translation>
    </message>
    <message>
        <source>Without one, the rest pose.</source>
        <translation>Αν δεν δοθεί, η στάση ηρεμίας.</translation>
    </message>
    <message>
        <source>Seconds from the clip&apos;s start.</source>
        <translation>Δευτερόλεπτα από την αρχή του κλιπ.</translation>
    </message>
    <message>
        <source>--time needs --clip.</source>
        <translation>Το --time χρειάζεται --clip.</translation>
    </message>
    <message>
        <source>“%1” has no clips.</source>
        <translation>Το «%1» δεν έχει κλιπ.</translation>
    </message>
    <message>
        <source>“%1” has no clip “%2”. Its clips are: %3.</source>
        <translation>Το «%1» δεν έχει κλιπ «%2». Τα κλιπ του είναι: %3.</translation>
    </message>
    <message>
        <source>The .tcl file.</source>
        <translation>Το αρχείο .tcl.</translation>
    </message>
    <message>
        <source>Run this text instead of a file.</source>
        <translation>Εκτελεί αυτό το κείμενο αντί για αρχείο.</translation>
    </message>
    <message>
        <source>Stop the script after this many seconds.</source>
        <translation>Σταματά το σενάριο μετά από τόσα δευτερόλεπτα.</translation>
    </message>
    <message>
        <source>Let the script use Corbel&apos;s own commands that open and save files.</source>
        <translation>Επιτρέπει στο σενάριο τις εντολές του Corbel που ανοίγουν και αποθηκεύουν αρχεία.</translation>
    </message>
    <message>
        <source>Give either a script file or -e CODE. Try --help.</source>
        <translation>Δώστε είτε αρχείο σεναρίου είτε -e CODE. Δείτε --help.</translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds.</source>
        <translation>Το «%1» δεν είναι αριθμός δευτερολέπτων.</translation>
    </message>
    <message>
        <source>The .corbel file.</source>
        <translation>Το αρχείο .corbel.</translation>
    </message>
    <message>
        <source>Makes a world with one lit room.</source>
        <translation>Φτιάχνει έναν κόσμο με ένα φωτισμένο δωμάτιο.</translation>
    </message>
    <message>
        <source>Describes a world or a model.</source>
        <translation>Περιγράφει έναν κόσμο ή ένα μοντέλο.</translation>
    </message>
    <message>
        <source>The .corbel or .cmodel file.</source>
        <translation>Το αρχείο .corbel ή .cmodel.</translation>
    </message>
    <message>
        <source>Runs a Tcl script on a world.</source>
        <translation>Εκτελεί ένα σενάριο Tcl σε έναν κόσμο.</translation>
    </message>
    <message>
        <source>Lists a world&apos;s problems.</source>
        <translation>Απαριθμεί τα προβλήματα ενός κόσμου.</translation>
    </message>
    <message>
        <source>Bakes a world&apos;s light into its .lightmap file.</source>
        <translation>Ψήνει τον φωτισμό ενός κόσμου στο αρχείο του .lightmap.</translation>
    </message>
    <message>
        <source>The FBX, 3DS, glTF, OBJ, Collada or .cgz file.</source>
        <translation>Το αρχείο FBX, 3DS, glTF, OBJ, Collada ή .cgz.</translation>
    </message>
    <message>
        <source>Prints the bounds of a posed model.</source>
        <translation>Τυπώνει τα όρια ενός μοντέλου σε μια στάση.</translation>
    </message>
    <message>
        <source>The .cmodel file.</source>
        <translation>Το αρχείο .cmodel.</translation>
    </message>
    <message>
        <source>Gathers a world and all that it needs into a folder.</source>
        <translation>Συγκεντρώνει έναν κόσμο και ό,τι χρειάζεται σε έναν φάκελο.</translation>
    </message>
    <message>
        <source>Opens the editor. These subcommands need no window, and each has --help:</source>
        <translation>Ανοίγει τον επεξεργαστή. Αυτές οι υποεντολές δεν θέλουν παράθυρο και καθεμία έχει --help:</translation>
    </message>
    <message>
        <source>“%1” is not a subcommand. Try --help.</source>
        <translation>Το «%1» δεν είναι υποεντολή. Δείτε --help.</translation>
    </message>
    <message>
        <source>A script cannot change the level and then leave it. Use two scripts.</source>
        <translation>Ένα σενάριο δεν μπορεί να αλλάξει την πίστα και μετά να την αφήσει. Χρησιμοποιήστε δύο σενάρια.</translation>
    </message>
    <message>
        <source>The rectangle %1 %2 %3 %4 leaves the grid, which is %5 x %6 cells. Move it, or resize the grid.</source>
        <translation>Το ορθογώνιο %1 %2 %3 %4 βγαίνει από τον κάνναβο των %5 x %6 κελιών. Μετακινήστε το ή αλλάξτε το μέγεθος του καννάβου.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Αντικείμενα</translation>
    </message>
    <message>
        <source>The paths of the levels whose unsaved work can be recovered.</source>
        <translation>Οι διαδρομές των πιστών με μη αποθηκευμένη δουλειά που μπορεί να ανακτηθεί.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Ανάκτηση</translation>
    </message>
    <message>
        <source>Opens the newest unsaved work that an editor left behind.</source>
        <translation>Ανοίγει την πιο πρόσφατη μη αποθηκευμένη δουλειά που άφησε ένας επεξεργαστής.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Απόρριψη</translation>
    </message>
    <message>
        <source>Deletes the newest unsaved work that an editor left behind.</source>
        <translation>Διαγράφει την πιο πρόσφατη μη αποθηκευμένη δουλειά που άφησε ένας επεξεργαστής.</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Δεν υπάρχει μη αποθηκευμένη δουλειά για ανάκτηση.</translation>
    </message>
    <message>
        <source>No file can be made in “%1”. Check that the disk has room, and that you may write there.</source>
        <translation>Δεν μπορεί να δημιουργηθεί αρχείο στο «%1». Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>The model has no clip “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει κλιπ «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>A clip needs a name that no other has.</source>
        <translation>Ένα κλιπ χρειάζεται όνομα που δεν έχει κανένα άλλο.</translation>
    </message>
    <message>
        <source>A clip must end after it starts, and its take is %1 s long.</source>
        <translation>Ένα κλιπ πρέπει να τελειώνει μετά την αρχή του και η λήψη του διαρκεί %1 s.</translation>
    </message>
    <message>
        <source>A clip can be split only between its start and its end.</source>
        <translation>Ένα κλιπ χωρίζεται μόνο ανάμεσα στην αρχή και το τέλος του.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Cuts a clip in two, that many seconds from its start.</source>
        <translation>Κόβει ένα κλιπ στα δύο, τόσα δευτερόλεπτα από την αρχή του.</translation>
    </message>
    <message>
        <source>Removes a clip. The model&apos;s file keeps its take.</source>
        <translation>Αφαιρεί ένα κλιπ. Το αρχείο του μοντέλου κρατά τη λήψη του.</translation>
    </message>
    <message>
        <source>Uses or leaves out one of the animations that were imported.</source>
        <translation>Χρησιμοποιεί ή παραλείπει μία από τις κινήσεις που εισήχθησαν.</translation>
    </message>
    <message>
        <source>No plugin reads files that end so. The known endings are: %1.</source>
        <translation>Κανένα πρόσθετο δεν διαβάζει αρχεία με αυτή την κατάληξη. Γνωστές είναι οι: %1.</translation>
    </message>
    <message>
        <source>It is empty. Check that it is the right file.</source>
        <translation>Είναι κενό. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Ξεπερνά το όριο των %1 MB. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It has neither triangles nor animation. Export it again from the program that made it.</source>
        <translation>Δεν έχει ούτε τρίγωνα ούτε κίνηση. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>“%1” cannot be imported. %2</source>
        <translation>Το «%1» δεν μπορεί να εισαχθεί. %2</translation>
    </message>
    <message>
        <source>Its unit of %1 m was converted to metres.</source>
        <translation>Η μονάδα του, %1 m, μετατράπηκε σε μέτρα.</translation>
    </message>
    <message>
        <source>It was turned so that Y is up.</source>
        <translation>Στράφηκε ώστε το Y να δείχνει πάνω.</translation>
    </message>
    <message>
        <source>“%1” also moves bones that the model lacks: %2.</source>
        <translation>Το «%1» κινεί και οστά που λείπουν από το μοντέλο: %2.</translation>
    </message>
    <message>
        <source>“%1” has no animation for a bone of this model&apos;s names.</source>
        <translation>Το «%1» δεν έχει κίνηση για οστό με τα ονόματα αυτού του μοντέλου.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of map that a plugin reads. Choose a Quake .map or a Cube .cgz file.</source>
        <translation>Το «%1» δεν είναι είδος χάρτη που διαβάζει κάποιο πρόσθετο. Επιλέξτε αρχείο Quake .map ή Cube .cgz.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Αποθήκευση ως</translation>
    </message>
    <message>
        <source>Import Map…</source>
        <translation>Εισαγωγή χάρτη…</translation>
    </message>
    <message>
        <source>Converts a map of another game, saves it and opens it. With the game&apos;s folder it gets the real textures.</source>
        <translation>Μετατρέπει τον χάρτη ενός άλλου παιχνιδιού, τον αποθηκεύει και τον ανοίγει. Με τον φάκελο του παιχνιδιού παίρνει τις πραγματικές υφές.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Χάρτης</translation>
    </message>
    <message>
        <source>The level&apos;s file name must end in .corbel.</source>
        <translation>Το όνομα αρχείου της πίστας πρέπει να τελειώνει σε .corbel.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Εισαγωγή</translation>
    </message>
    <message>
        <source>Point at a floor, a ceiling or a wall first.</source>
        <translation>Δείξτε πρώτα ένα δάπεδο, μια οροφή ή έναν τοίχο.</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>Νέα εισαγωγή</translation>
    </message>
    <message>
        <source>Reads a model&apos;s source again. Its edits stay, and every placed copy changes.</source>
        <translation>Ξαναδιαβάζει την πηγή ενός μοντέλου. Οι αλλαγές του μένουν και κάθε τοποθετημένο αντίγραφο ενημερώνεται.</translation>
    </message>
    <message>
        <source>The file that “%1” was imported from is not there: “%2”. Import the model again from where it is now.</source>
        <translation>Το αρχείο από το οποίο εισήχθη το «%1» δεν υπάρχει: «%2». Εισαγάγετε ξανά το μοντέλο από τη νέα του θέση.</translation>
    </message>
    <message>
        <source>Reimported %1</source>
        <translation>Έγινε νέα εισαγωγή του %1</translation>
    </message>
    <message>
        <source>Attach Clips</source>
        <translation>Προσάρτηση κλιπ</translation>
    </message>
    <message>
        <source>The model has no bone “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει οστό «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>The model has no part “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει τμήμα «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>There is no material “%1”. “material list” names those that there are.</source>
        <translation>Δεν υπάρχει υλικό «%1». Το «material list» αναφέρει όσα υπάρχουν.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Μοντέλα</translation>
    </message>
    <message>
        <source>Switches one bone&apos;s animation on or off. Its children still follow it.</source>
        <translation>Ενεργοποιεί ή απενεργοποιεί την κίνηση ενός οστού. Τα παιδιά του εξακολουθούν να το ακολουθούν.</translation>
    </message>
    <message>
        <source>Gives a part one of the level&apos;s materials, or with none its own back.</source>
        <translation>Δίνει σε ένα τμήμα ένα υλικό της πίστας ή, αν δεν δοθεί, ξανά το δικό του.</translation>
    </message>
    <message>
        <source>Takes back the last edit or reimport of a model.</source>
        <translation>Αναιρεί την τελευταία αλλαγή ή νέα εισαγωγή ενός μοντέλου.</translation>
    </message>
    <message>
        <source>Does it again.</source>
        <translation>Την επαναλαμβάνει.</translation>
    </message>
    <message>
        <source>The names of all models that can be placed.</source>
        <translation>Τα ονόματα όλων των μοντέλων που μπορούν να τοποθετηθούν.</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep models in.</source>
        <translation>Αποθηκεύστε πρώτα την πίστα, ώστε να έχει φάκελο για τα μοντέλα.</translation>
    </message>
    <message>
        <source>“%1” is not a name for a model inside the level&apos;s folder. Choose another name.</source>
        <translation>Το «%1» δεν είναι όνομα μοντέλου μέσα στον φάκελο της πίστας. Επιλέξτε άλλο όνομα.</translation>
    </message>
    <message>
        <source>“%1” holds only animation. Attach it to a model instead.</source>
        <translation>Το «%1» περιέχει μόνο κίνηση. Προσαρτήστε το σε ένα μοντέλο.</translation>
    </message>
    <message>
        <source>There is no edit of this model to undo.</source>
        <translation>Δεν υπάρχει αλλαγή του μοντέλου για αναίρεση.</translation>
    </message>
    <message>
        <source>There is no edit of this model to redo.</source>
        <translation>Δεν υπάρχει αλλαγή του μοντέλου για επανάληψη.</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>Εισαγωγή: %1</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Εξαγωγή: %1</translation>
    </message>
    <message>
        <source>%1 Tool</source>
        <translation>Εργαλείο %1</translation>
    </message>
    <message>
        <source>A dict of each plugin&apos;s name and, if it did not load, the reason.</source>
        <translation>Λεξικό με το όνομα κάθε προσθέτου και, αν δεν φορτώθηκε, την αιτία.</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>Εξαγωγή %1…</translation>
    </message>
    <message>
        <source>Writes the level in this format, and returns what was left out.</source>
        <translation>Γράφει την πίστα σε αυτή τη μορφή και επιστρέφει ό,τι παραλείφθηκε.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Η εξαγωγή έγινε.</translation>
    </message>
    <message>
        <source>“%1” cannot be started: %2. Install Corbel again.</source>
        <translation>Το «%1» δεν ξεκινά: %2. Εγκαταστήστε ξανά το Corbel.</translation>
    </message>
    <message>
        <source>“%1” cannot be imported: it made the importer crash. Try exporting it again.</source>
        <translation>Το «%1» δεν μπορεί να εισαχθεί: προκάλεσε κατάρρευση του εισαγωγέα. Δοκιμάστε να το εξαγάγετε ξανά.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Η εισαγωγή ακυρώθηκε.</translation>
    </message>
    <message>
        <source>Nudge Material</source>
        <translation>Μετατόπιση υλικού</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Βαφή</translation>
    </message>
    <message>
        <source>Paints the face under the pointer, or that surface of the selection.</source>
        <translation>Βάφει την έδρα κάτω από τον δείκτη ή αυτή την επιφάνεια της επιλογής.</translation>
    </message>
    <message>
        <source>Flood Paint</source>
        <translation>Γέμισμα με βαφή</translation>
    </message>
    <message>
        <source>Paints the whole connected surface under the pointer.</source>
        <translation>Βάφει όλη τη συνεχόμενη επιφάνεια κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Pick Up Material</source>
        <translation>Λήψη υλικού</translation>
    </message>
    <message>
        <source>Takes the material under the pointer as the brush.</source>
        <translation>Παίρνει για πινέλο το υλικό κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Shifts the material on the face under the pointer, or on that surface of the selection.</source>
        <translation>Μετατοπίζει το υλικό στην έδρα κάτω από τον δείκτη ή σε αυτή την επιφάνεια της επιλογής.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Μετατόπιση αριστερά</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Μετατόπιση δεξιά</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Μετατόπιση πάνω</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Μετατόπιση κάτω</translation>
    </message>
    <message>
        <source>Chooses the material to paint with.</source>
        <translation>Επιλέγει το υλικό βαφής.</translation>
    </message>
    <message>
        <source>The material to paint with.</source>
        <translation>Το υλικό βαφής.</translation>
    </message>
    <message>
        <source>Add Image…</source>
        <translation>Προσθήκη εικόνας…</translation>
    </message>
    <message>
        <source>Copies an image into the level&apos;s folder, and returns the name of its material.</source>
        <translation>Αντιγράφει μια εικόνα στον φάκελο της πίστας και επιστρέφει το όνομα του υλικού της.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Εικόνες</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep images in.</source>
        <translation>Αποθηκεύστε πρώτα την πίστα, ώστε να έχει φάκελο για τις εικόνες.</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Εστίαση στην επιλογή</translation>
    </message>
    <message>
        <source>Brings the selection, or else the whole level, into both views.</source>
        <translation>Φέρνει την επιλογή, ή αλλιώς όλη την πίστα, και στις δύο προβολές.</translation>
    </message>
    <message>
        <source>Go to Player Start</source>
        <translation>Μετάβαση στην αφετηρία</translation>
    </message>
    <message>
        <source>Looks from where the player starts.</source>
        <translation>Κοιτά από εκεί όπου ξεκινά ο παίκτης.</translation>
    </message>
    <message>
        <source>Puts the eye at a point.</source>
        <translation>Βάζει το μάτι σε ένα σημείο.</translation>
    </message>
    <message>
        <source>A dict of the camera&apos;s position, yaw and pitch.</source>
        <translation>Λεξικό με τη θέση, το αζιμούθιο και την κλίση της κάμερας.</translation>
    </message>
    <message>
        <source>A dict of the cell, point, normal, object and face under the pointer. What is not there is empty.</source>
        <translation>Λεξικό με το κελί, το σημείο, το κάθετο διάνυσμα, το αντικείμενο και την έδρα κάτω από τον δείκτη. Ό,τι δεν υπάρχει είναι κενό.</translation>
    </message>
    <message>
        <source>The cell %1 %2 is outside the grid. Move it, or resize the grid.</source>
        <translation>Το κελί %1 %2 είναι έξω από τον κάνναβο. Μετακινήστε το ή αλλάξτε το μέγεθος του καννάβου.</translation>
    </message>
    <message>
        <source>Open Cells</source>
        <translation>Άνοιγμα κελιών</translation>
    </message>
    <message>
        <source>Carves cells. New ones take their paint, and any height not given, from a neighbour.</source>
        <translation>Σκάβει κελιά. Τα νέα παίρνουν τη βαφή και όσα ύψη δεν δίνονται από ένα γειτονικό.</translation>
    </message>
    <message>
        <source>The ceiling must be above the floor.</source>
        <translation>Η οροφή πρέπει να είναι πάνω από το δάπεδο.</translation>
    </message>
    <message>
        <source>Fill Cells</source>
        <translation>Γέμισμα κελιών</translation>
    </message>
    <message>
        <source>Fills cells with rock.</source>
        <translation>Γεμίζει κελιά με βράχο.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Γωνία</translation>
    </message>
    <message>
        <source>Cut Diagonal</source>
        <translation>Διαγώνια κοπή</translation>
    </message>
    <message>
        <source>Cuts a corner off a square along its diagonal, or off each cell of any other area. North is -Z. With -fill 0 both halves stay open.</source>
        <translation>Κόβει μια γωνία ενός τετραγώνου στη διαγώνιό του ή κάθε κελιού οποιασδήποτε άλλης περιοχής. Ο βορράς είναι το -Z. Με -fill 0 μένουν ανοιχτά και τα δύο μισά.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Γέμισμα</translation>
    </message>
    <message>
        <source>Change Cells</source>
        <translation>Αλλαγή κελιών</translation>
    </message>
    <message>
        <source>Opens cells to the sky, or makes them block bodies unseen.</source>
        <translation>Ανοίγει κελιά στον ουρανό ή τα κάνει αόρατο εμπόδιο για τα σώματα.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ουρανός</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Φραγή</translation>
    </message>
    <message>
        <source>A dict of the cell&apos;s state, heights, corners, materials and slabs. A split cell gives its first open half unless told.</source>
        <translation>Λεξικό με την κατάσταση, τα ύψη, τις γωνίες, τα υλικά και τις πλάκες του κελιού. Ένα χωρισμένο κελί δίνει το πρώτο ανοιχτό μισό του, εκτός αν οριστεί άλλο.</translation>
    </message>
    <message>
        <source>Select some cells or objects first.</source>
        <translation>Επιλέξτε πρώτα κελιά ή αντικείμενα.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Κατοπτρισμός</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Αποκοπή</translation>
    </message>
    <message>
        <source>Copies the selection, then fills its cells and deletes its objects.</source>
        <translation>Αντιγράφει την επιλογή και μετά γεμίζει τα κελιά και διαγράφει τα αντικείμενά της.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Αντιγραφή</translation>
    </message>
    <message>
        <source>Copies the selected cells with all that is in them, and the selected objects.</source>
        <translation>Αντιγράφει τα επιλεγμένα κελιά με ό,τι περιέχουν και τα επιλεγμένα αντικείμενα.</translation>
    </message>
    <message>
        <source>Turn 90°</source>
        <translation>Στροφή 90°</translation>
    </message>
    <message>
        <source>Turns the selection, or the ghost being pasted, a quarter clockwise.</source>
        <translation>Στρέφει την επιλογή ή ό,τι επικολλάται κατά ένα τέταρτο δεξιόστροφα.</translation>
    </message>
    <message>
        <source>Mirrors the selection, or the ghost being pasted, east to west.</source>
        <translation>Κατοπτρίζει την επιλογή ή ό,τι επικολλάται από ανατολή σε δύση.</translation>
    </message>
    <message>
        <source>Save Selection as Prefab…</source>
        <translation>Αποθήκευση επιλογής ως προκατασκευής…</translation>
    </message>
    <message>
        <source>Saves the selection as a file to paste from later.</source>
        <translation>Αποθηκεύει την επιλογή σε αρχείο για μελλοντική επικόλληση.</translation>
    </message>
    <message>
        <source>Corbel prefabs</source>
        <translation>Προκατασκευές Corbel</translation>
    </message>
    <message>
        <source>Puts a prefab file on the clipboard, and returns its text for piece put.</source>
        <translation>Βάζει μια προκατασκευή στο πρόχειρο και επιστρέφει το κείμενό της για το piece put.</translation>
    </message>
    <message>
        <source>There is no rock between these two places. Click two rooms that do not touch.</source>
        <translation>Δεν υπάρχει βράχος ανάμεσα σε αυτές τις δύο θέσεις. Κάντε κλικ σε δύο δωμάτια που δεν εφάπτονται.</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Διάδρομος</translation>
    </message>
    <message>
        <source>Carves a straight or bent way between two cells, with a ramp or stairs where the floors differ. Returns the carved area.</source>
        <translation>Σκάβει ίσιο ή γωνιακό δρόμο ανάμεσα σε δύο κελιά, με ράμπα ή σκάλα όπου τα δάπεδα διαφέρουν. Επιστρέφει την περιοχή που σκάφτηκε.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Πλάτος</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Ύψος</translation>
    </message>
    <message>
        <source>The names of the entity classes, built in and the level&apos;s own.</source>
        <translation>Τα ονόματα των κλάσεων οντοτήτων, ενσωματωμένων και της πίστας.</translation>
    </message>
    <message>
        <source>A dict of a class&apos;s title, help, ancestors, and properties with their defaults.</source>
        <translation>Λεξικό με τον τίτλο, τη βοήθεια, τους προγόνους και τις ιδιότητες μιας κλάσης με τις προεπιλογές τους.</translation>
    </message>
    <message>
        <source>The text of the level&apos;s script.</source>
        <translation>Το κείμενο του σεναρίου της πίστας.</translation>
    </message>
    <message>
        <source>Edit Level Script</source>
        <translation>Επεξεργασία σεναρίου πίστας</translation>
    </message>
    <message>
        <source>Stores the level&apos;s script, which holds its own classes and runs when it is played.</source>
        <translation>Αποθηκεύει το σενάριο της πίστας, που περιέχει τις κλάσεις της και εκτελείται στο παιχνίδι.</translation>
    </message>
    <message>
        <source>A door needs open cells to fill. Open some cells with the Room tool first.</source>
        <translation>Μια πόρτα χρειάζεται ανοιχτά κελιά για να γεμίσει. Ανοίξτε πρώτα μερικά κελιά με το εργαλείο δωματίου.</translation>
    </message>
    <message>
        <source>Add Entity</source>
        <translation>Προσθήκη οντότητας</translation>
    </message>
    <message>
        <source>Adds an entity with its feet at a point, looking as its class says, and returns its id.</source>
        <translation>Προσθέτει μια οντότητα με τη βάση της σε ένα σημείο και την όψη της κλάσης της και επιστρέφει το αναγνωριστικό της.</translation>
    </message>
    <message>
        <source>Change Entity</source>
        <translation>Αλλαγή οντότητας</translation>
    </message>
    <message>
        <source>Changes one entity or a list of them. The attributes are a dict, and replace the old ones.</source>
        <translation>Αλλάζει μία οντότητα ή μια λίστα τους. Τα γνωρίσματα είναι λεξικό και αντικαθιστούν τα παλιά.</translation>
    </message>
    <message>
        <source>Sets one of the properties that an entity&apos;s class gives it. They are kept among its attributes.</source>
        <translation>Ορίζει μία από τις ιδιότητες που δίνει σε μια οντότητα η κλάση της. Φυλάσσονται στα γνωρίσματά της.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Σύνδεση</translation>
    </message>
    <message>
        <source>Links entities to another object.</source>
        <translation>Συνδέει οντότητες με ένα άλλο αντικείμενο.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Αποσύνδεση</translation>
    </message>
    <message>
        <source>Takes such a link away.</source>
        <translation>Αφαιρεί μια τέτοια σύνδεση.</translation>
    </message>
    <message>
        <source>A dict of an entity&apos;s properties.</source>
        <translation>Λεξικό με τις ιδιότητες μιας οντότητας.</translation>
    </message>
    <message>
        <source>The ids of all entities.</source>
        <translation>Τα αναγνωριστικά όλων των οντοτήτων.</translation>
    </message>
    <message>
        <source>Add Door</source>
        <translation>Προσθήκη πόρτας</translation>
    </message>
    <message>
        <source>Adds a door that fills the open cells of an area, and returns its id. Among storeys, it takes the one whose floor is nearest to -at.</source>
        <translation>Προσθέτει πόρτα που γεμίζει τα ανοιχτά κελιά μιας περιοχής και επιστρέφει το αναγνωριστικό της. Από τους ορόφους παίρνει εκείνον με το δάπεδο πιο κοντά στο -at.</translation>
    </message>
    <message>
        <source>“%1” cannot be copied to “%2”. Check that the disk has room, and that you may write there.</source>
        <translation>Το «%1» δεν αντιγράφεται στο «%2». Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Αποθηκεύτηκε το %1</translation>
    </message>
    <message>
        <source>Corbel worlds</source>
        <translation>Κόσμοι Corbel</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Νέο</translation>
    </message>
    <message>
        <source>Starts a level with one lit room.</source>
        <translation>Ξεκινά μια πίστα με ένα φωτισμένο δωμάτιο.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Βάθος</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Άνοιγμα…</translation>
    </message>
    <message>
        <source>Opens a level. If it cannot be read, the present one stays.</source>
        <translation>Ανοίγει μια πίστα. Αν δεν διαβάζεται, μένει η τρέχουσα.</translation>
    </message>
    <message>
        <source>The level has no file yet, so give a path.</source>
        <translation>Η πίστα δεν έχει ακόμη αρχείο, δώστε μια διαδρομή.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Αποθήκευση ως…</translation>
    </message>
    <message>
        <source>Saves the level under another name, with copies of its own images and models.</source>
        <translation>Αποθηκεύει την πίστα με άλλο όνομα, με αντίγραφα των εικόνων και των μοντέλων της.</translation>
    </message>
    <message>
        <source>There is no class “%1”, so it does nothing. Its data is kept.</source>
        <translation>Δεν υπάρχει κλάση «%1», άρα δεν κάνει τίποτα. Τα δεδομένα του διατηρούνται.</translation>
    </message>
    <message>
        <source>It links to nothing. Pick it with the Link tool, then its target.</source>
        <translation>Δεν συνδέεται με τίποτα. Διαλέξτε το με το εργαλείο Σύνδεση και μετά τον στόχο του.</translation>
    </message>
    <message>
        <source>It waits for a link, and nothing links to it.</source>
        <translation>Περιμένει σύνδεση και τίποτα δεν συνδέεται με αυτό.</translation>
    </message>
    <message>
        <source>It needs the key “%1”, which the level does not have.</source>
        <translation>Χρειάζεται το κλειδί «%1», που η πίστα δεν έχει.</translation>
    </message>
    <message>
        <source>Points are pairs of numbers: X Z.</source>
        <translation>Τα σημεία είναι ζεύγη αριθμών: X Z.</translation>
    </message>
    <message>
        <source>A cell has four corners, so give four heights.</source>
        <translation>Ένα κελί έχει τέσσερις γωνίες, δώστε τέσσερα ύψη.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Επιφάνεια</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Πλάκα</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Μισό</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Κατά</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Γωνίες</translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation>Μετακίνηση επιφάνειας</translation>
    </message>
    <message>
        <source>Moves floors or ceilings up, or down for a negative height. With -slab, the top or underside of that slab, counted from 0.</source>
        <translation>Ανεβάζει δάπεδα ή οροφές ή τα κατεβάζει με αρνητικό ύψος. Με -slab, την πάνω ή κάτω πλευρά εκείνης της πλάκας, μετρώντας από το 0.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Ισοπέδωση</translation>
    </message>
    <message>
        <source>Levels floors or ceilings at a height, or at their mean.</source>
        <translation>Ισοπεδώνει δάπεδα ή οροφές σε ένα ύψος ή στον μέσο όρο τους.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Εξομάλυνση</translation>
    </message>
    <message>
        <source>Evens out steps and bumps. The area&apos;s rim stays where it is.</source>
        <translation>Εξομαλύνει σκαλιά και ανωμαλίες. Το περίγραμμα της περιοχής μένει στη θέση του.</translation>
    </message>
    <message>
        <source>Move Corners</source>
        <translation>Μετακίνηση γωνιών</translation>
    </message>
    <message>
        <source>Moves the cells&apos; corners, or only those at the grid points {X Z X Z ...}. Corners that touch them follow unless -weld is 0.</source>
        <translation>Μετακινεί τις γωνίες των κελιών ή μόνο όσες είναι στους κόμβους {X Z X Z ...}. Οι γωνίες που τις αγγίζουν ακολουθούν, εκτός αν το -weld είναι 0.</translation>
    </message>
    <message>
        <source>Set Corners</source>
        <translation>Ορισμός γωνιών</translation>
    </message>
    <message>
        <source>Gives each cell four corner heights, in the order of cell get.</source>
        <translation>Δίνει σε κάθε κελί τέσσερα ύψη γωνιών, με τη σειρά του cell get.</translation>
    </message>
    <message>
        <source>A script cannot undo or redo once it has changed the level. Use two scripts.</source>
        <translation>Ένα σενάριο δεν μπορεί να κάνει αναίρεση ή επανάληψη αφού αλλάξει την πίστα. Χρησιμοποιήστε δύο σενάρια.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Αναίρεση</translation>
    </message>
    <message>
        <source>Takes back the last step.</source>
        <translation>Αναιρεί το τελευταίο βήμα.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Επανάληψη</translation>
    </message>
    <message>
        <source>Does the step that was last undone again.</source>
        <translation>Επαναλαμβάνει το βήμα που αναιρέθηκε τελευταίο.</translation>
    </message>
    <message>
        <source>Undoes or redoes until this many steps are done.</source>
        <translation>Αναιρεί ή επαναλαμβάνει ώσπου να έχουν γίνει τόσα βήματα.</translation>
    </message>
    <message>
        <source>The material “%1” is missing. Put its file back, or choose another.</source>
        <translation>Λείπει το υλικό «%1». Επαναφέρετε το αρχείο του ή επιλέξτε άλλο.</translation>
    </message>
    <message>
        <source>A dict of a material&apos;s properties, with the maps that it is paired with.</source>
        <translation>Λεξικό με τις ιδιότητες ενός υλικού και τους χάρτες που του αντιστοιχούν.</translation>
    </message>
    <message>
        <source>The names of all materials that can be used.</source>
        <translation>Τα ονόματα όλων των διαθέσιμων υλικών.</translation>
    </message>
    <message>
        <source>The names of the materials that the level uses.</source>
        <translation>Τα ονόματα των υλικών που χρησιμοποιεί η πίστα.</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Νέο υλικό</translation>
    </message>
    <message>
        <source>Stores a material in the world, in place of any of that name. With no options it is plain and matte.</source>
        <translation>Αποθηκεύει ένα υλικό στον κόσμο, στη θέση τυχόν συνώνυμου. Χωρίς επιλογές είναι μονόχρωμο και ματ.</translation>
    </message>
    <message>
        <source>Change Material</source>
        <translation>Αλλαγή υλικού</translation>
    </message>
    <message>
        <source>Changes a material. For an image, that stores one of its name in the world.</source>
        <translation>Αλλάζει ένα υλικό. Για εικόνα, αποθηκεύει στον κόσμο ένα υλικό με το όνομά της.</translation>
    </message>
    <message>
        <source>Remove Material</source>
        <translation>Αφαίρεση υλικού</translation>
    </message>
    <message>
        <source>Forgets a material that the world stores. An image of that name is then as it comes.</source>
        <translation>Ξεχνά ένα υλικό αποθηκευμένο στον κόσμο. Μια συνώνυμη εικόνα ισχύει τότε ως έχει.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Αντικατάσταση</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Με</translation>
    </message>
    <message>
        <source>Replace Everywhere…</source>
        <translation>Αντικατάσταση παντού…</translation>
    </message>
    <message>
        <source>Puts one material wherever another is.</source>
        <translation>Βάζει ένα υλικό όπου υπάρχει ένα άλλο.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Spot light</source>
        <translation>Προβολέας</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Φως</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Επιφάνεια</translation>
    </message>
    <message>
        <source>There is no such object with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Δεν υπάρχει τέτοιο αντικείμενο με αναγνωριστικό %1. Ελέγξτε το αναγνωριστικό και ότι δεν έχει διαγραφεί.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Διαγραφή</translation>
    </message>
    <message>
        <source>Deletes objects. A shape is forgotten, and its cells stay.</source>
        <translation>Διαγράφει αντικείμενα. Ένα σχήμα ξεχνιέται και τα κελιά του μένουν.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Μετακίνηση</translation>
    </message>
    <message>
        <source>Drop to Floor</source>
        <translation>Πτώση στο δάπεδο</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Κλωνοποίηση</translation>
    </message>
    <message>
        <source>Add Light</source>
        <translation>Προσθήκη φωτός</translation>
    </message>
    <message>
        <source>Adds a light and returns its id.</source>
        <translation>Προσθέτει ένα φως και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Change Light</source>
        <translation>Αλλαγή φωτός</translation>
    </message>
    <message>
        <source>Changes one light or a list of them.</source>
        <translation>Αλλάζει ένα φως ή μια λίστα τους.</translation>
    </message>
    <message>
        <source>The ids of all lights.</source>
        <translation>Τα αναγνωριστικά όλων των φώτων.</translation>
    </message>
    <message>
        <source>“%1” needs assets that are missing: %2</source>
        <translation>Το «%1» χρειάζεται πόρους που λείπουν: %2</translation>
    </message>
    <message>
        <source>“%1” has no finished bake, so it plays in the draft light.</source>
        <translation>Το «%1» δεν έχει ολοκληρωμένο ψήσιμο και παίζει με πρόχειρο φωτισμό.</translation>
    </message>
    <message>
        <source>Pack into another folder than the level&apos;s own.</source>
        <translation>Πακετάρετε σε άλλον φάκελο από αυτόν της πίστας.</translation>
    </message>
    <message>
        <source>These files lie outside the level&apos;s folder. If they may be passed on, pack again with the “outside” option.
%1</source>
        <translation>Αυτά τα αρχεία είναι έξω από τον φάκελο της πίστας. Αν επιτρέπεται να διανεμηθούν, πακετάρετε ξανά με την επιλογή «outside» (Και εξωτερικά αρχεία).
%1</translation>
    </message>
    <message>
        <source>Packed into “%1”. Levels: %2. Asset files: %3.</source>
        <translation>Πακεταρίστηκε στο «%1». Πίστες: %2. Αρχεία πόρων: %3.</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>Πακετάρισμα…</translation>
    </message>
    <message>
        <source>Gathers the level, its light, the levels that it leads to and their assets into a folder that plays from anywhere.</source>
        <translation>Συγκεντρώνει την πίστα, τον φωτισμό της, τις πίστες όπου οδηγεί και τους πόρους τους σε έναν φάκελο που παίζει από παντού.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Φάκελος</translation>
    </message>
    <message>
        <source>Take outside files</source>
        <translation>Και εξωτερικά αρχεία</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Πακετάρισμα</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Μετατόπιση δεξιά</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Μετατόπιση κάτω</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Περιστροφή</translation>
    </message>
    <message>
        <source>The cell %1 %2 has no such face.</source>
        <translation>Το κελί %1 %2 δεν έχει τέτοια έδρα.</translation>
    </message>
    <message>
        <source>Paints or aligns every face inside the area or on its edge. Only “all” covers trims. With -slab, only that storey: -1 is the ground.</source>
        <translation>Βάφει ή ευθυγραμμίζει κάθε έδρα μέσα στην περιοχή ή στο όριό της. Μόνο το «all» καλύπτει τις μπορντούρες. Με -slab, μόνο εκείνον τον όροφο: το -1 είναι το ισόγειο.</translation>
    </message>
    <message>
        <source>Trim Walls</source>
        <translation>Μπορντούρα τοίχων</translation>
    </message>
    <message>
        <source>Sets the strip along the foot or the head of the area&apos;s walls. Height 0 removes it.</source>
        <translation>Ορίζει τη λωρίδα στη βάση ή στην κορυφή των τοίχων της περιοχής. Το ύψος 0 την αφαιρεί.</translation>
    </message>
    <message>
        <source>Paint Face</source>
        <translation>Βαφή έδρας</translation>
    </message>
    <message>
        <source>Paints or aligns one face, or with -flood all that join it. PART is the half, or the side: 0 to 3 from north clockwise, 4 and 5 for the diagonal.</source>
        <translation>Βάφει ή ευθυγραμμίζει μία έδρα ή, με -flood, όλες τις συνεχόμενες. PART είναι το μισό ή η πλευρά: 0 έως 3 δεξιόστροφα από τον βορρά, 4 και 5 για τη διαγώνιο.</translation>
    </message>
    <message>
        <source>A dict of a face&apos;s material and alignment.</source>
        <translation>Λεξικό με το υλικό και την ευθυγράμμιση μιας έδρας.</translation>
    </message>
    <message>
        <source>Mirrors an area east to west, then turns it clockwise about its middle, with all that is in it. Returns where it is now.</source>
        <translation>Κατοπτρίζει μια περιοχή από ανατολή σε δύση και μετά τη στρέφει δεξιόστροφα γύρω από το κέντρο της, με ό,τι περιέχει. Επιστρέφει τη νέα θέση της.</translation>
    </message>
    <message>
        <source>The cells of an area, with the objects in it, as the text of a prefab.</source>
        <translation>Τα κελιά μιας περιοχής, με τα αντικείμενά της, ως κείμενο προκατασκευής.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Επικόλληση</translation>
    </message>
    <message>
        <source>The piece</source>
        <translation>Το κομμάτι</translation>
    </message>
    <message>
        <source>Add Light Here</source>
        <translation>Προσθήκη φωτός εδώ</translation>
    </message>
    <message>
        <source>Adds a point light by the surface under the pointer.</source>
        <translation>Προσθέτει σημειακό φως κοντά στην επιφάνεια κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Put Player Start Here</source>
        <translation>Αφετηρία παίκτη εδώ</translation>
    </message>
    <message>
        <source>Adds the player start under the pointer, or moves it there.</source>
        <translation>Προσθέτει την αφετηρία του παίκτη κάτω από τον δείκτη ή τη μετακινεί εκεί.</translation>
    </message>
    <message>
        <source>Deletes the selected objects. A shape&apos;s cells are put back as they were.</source>
        <translation>Διαγράφει τα επιλεγμένα αντικείμενα. Τα κελιά ενός σχήματος γίνονται όπως ήταν.</translation>
    </message>
    <message>
        <source>Select an object first. To fill cells, use Make Solid.</source>
        <translation>Επιλέξτε πρώτα ένα αντικείμενο. Για γέμισμα κελιών χρησιμοποιήστε το «Να γίνει συμπαγές».</translation>
    </message>
    <message>
        <source>The level has no player start.</source>
        <translation>Η πίστα δεν έχει αφετηρία παίκτη.</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Προσθήκη</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>Μετακίνηση έξω</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Διαγραφή</translation>
    </message>
    <message>
        <source>The player does not fit at %1.</source>
        <translation>Ο παίκτης δεν χωρά στο %1.</translation>
    </message>
    <message>
        <source>%1 plays “%2”, which its model lacks.</source>
        <translation>Το %1 παίζει το «%2», που λείπει από το μοντέλο του.</translation>
    </message>
    <message>
        <source>Play nothing</source>
        <translation>Να μην παίζει τίποτα</translation>
    </message>
    <message>
        <source>Use the grid instead</source>
        <translation>Χρήση του καννάβου</translation>
    </message>
    <message>
        <source>The level&apos;s problems, each a dict of its kind, severity and message.</source>
        <translation>Τα προβλήματα της πίστας, καθένα ως λεξικό με το είδος, τη σοβαρότητα και το μήνυμά του.</translation>
    </message>
    <message>
        <source>Save the level first, since assets are named from its folder.</source>
        <translation>Αποθηκεύστε πρώτα την πίστα, γιατί οι πόροι ονομάζονται ως προς τον φάκελό της.</translation>
    </message>
    <message>
        <source>“%1” is none of the missing assets: %2</source>
        <translation>Το «%1» δεν είναι κανένας από τους πόρους που λείπουν: %2</translation>
    </message>
    <message>
        <source>Assets found again: %1</source>
        <translation>Πόροι που ξαναβρέθηκαν: %1</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>Επανασύνδεση</translation>
    </message>
    <message>
        <source>Relink Assets…</source>
        <translation>Επανασύνδεση πόρων…</translation>
    </message>
    <message>
        <source>Puts a script in the Scripts menu and the palette. -ask is a dict of variables and their defaults, which a form asks for first.</source>
        <translation>Βάζει ένα σενάριο στο μενού Σενάρια και στην παλέτα. Το -ask είναι λεξικό μεταβλητών και προεπιλογών, που ζητούνται πρώτα σε φόρμα.</translation>
    </message>
    <message>
        <source>Adds a menu entry and keeps it, as a new file in your scripts folder.</source>
        <translation>Προσθέτει μια καταχώριση μενού και τη φυλάει ως νέο αρχείο στον φάκελο σεναρίων σας.</translation>
    </message>
    <message>
        <source>A menu entry needs a title.</source>
        <translation>Μια καταχώριση μενού χρειάζεται τίτλο.</translation>
    </message>
    <message>
        <source>Runs the script “%1”.</source>
        <translation>Εκτελεί το σενάριο «%1».</translation>
    </message>
    <message>
        <source>%1 (this level&apos;s)</source>
        <translation>%1 (αυτής της πίστας)</translation>
    </message>
    <message>
        <source>Runs a script that came with the level. It can only read and edit the level.</source>
        <translation>Εκτελεί ένα σενάριο που ήρθε με την πίστα. Μπορεί μόνο να τη διαβάζει και να την αλλάζει.</translation>
    </message>
    <message>
        <source>Select some cells or point at one first.</source>
        <translation>Επιλέξτε πρώτα κελιά ή δείξτε ένα.</translation>
    </message>
    <message>
        <source>Make Solid</source>
        <translation>Να γίνει συμπαγές</translation>
    </message>
    <message>
        <source>Fills the cells with rock.</source>
        <translation>Γεμίζει τα κελιά με βράχο.</translation>
    </message>
    <message>
        <source>Make Open</source>
        <translation>Να γίνει ανοιχτό</translation>
    </message>
    <message>
        <source>Carves the cells to match their neighbours, and clears diagonals and slabs.</source>
        <translation>Σκάβει τα κελιά ώστε να ταιριάζουν με τα γειτονικά και αφαιρεί διαγωνίους και πλάκες.</translation>
    </message>
    <message>
        <source>Diagonal Wall</source>
        <translation>Διαγώνιος τοίχος</translation>
    </message>
    <message>
        <source>Fills a corner of the cells along a diagonal. Again turns it.</source>
        <translation>Γεμίζει μια γωνία των κελιών κατά μήκος μιας διαγωνίου. Με επανάληψη στρέφεται.</translation>
    </message>
    <message>
        <source>Split Diagonally</source>
        <translation>Διαγώνιος χωρισμός</translation>
    </message>
    <message>
        <source>Splits the cells into two open halves with their own heights. Again turns it.</source>
        <translation>Χωρίζει τα κελιά σε δύο ανοιχτά μισά με δικά τους ύψη. Με επανάληψη στρέφεται.</translation>
    </message>
    <message>
        <source>Toggle Sky</source>
        <translation>Εναλλαγή ουρανού</translation>
    </message>
    <message>
        <source>Opens the cells to the sky, or gives them their ceiling back.</source>
        <translation>Ανοίγει τα κελιά στον ουρανό ή τους ξαναδίνει την οροφή τους.</translation>
    </message>
    <message>
        <source>Toggle Clip</source>
        <translation>Εναλλαγή φραγής</translation>
    </message>
    <message>
        <source>Makes the cells block bodies unseen, or stop doing so.</source>
        <translation>Κάνει τα κελιά αόρατο εμπόδιο για τα σώματα ή το σταματά.</translation>
    </message>
    <message>
        <source>Remove Slabs</source>
        <translation>Αφαίρεση πλακών</translation>
    </message>
    <message>
        <source>Takes bridges, balconies and other slabs out of the cells.</source>
        <translation>Βγάζει γέφυρες, μπαλκόνια και άλλες πλάκες από τα κελιά.</translation>
    </message>
    <message>
        <source>Raise Floor</source>
        <translation>Ανύψωση δαπέδου</translation>
    </message>
    <message>
        <source>Moves the floor up a step.</source>
        <translation>Ανεβάζει το δάπεδο κατά ένα βήμα.</translation>
    </message>
    <message>
        <source>Lower Floor</source>
        <translation>Χαμήλωμα δαπέδου</translation>
    </message>
    <message>
        <source>Moves the floor down a step.</source>
        <translation>Κατεβάζει το δάπεδο κατά ένα βήμα.</translation>
    </message>
    <message>
        <source>Raise Ceiling</source>
        <translation>Ανύψωση οροφής</translation>
    </message>
    <message>
        <source>Moves the ceiling up a step.</source>
        <translation>Ανεβάζει την οροφή κατά ένα βήμα.</translation>
    </message>
    <message>
        <source>Lower Ceiling</source>
        <translation>Χαμήλωμα οροφής</translation>
    </message>
    <message>
        <source>Moves the ceiling down a step.</source>
        <translation>Κατεβάζει την οροφή κατά ένα βήμα.</translation>
    </message>
    <message>
        <source>No neighbour is higher. Use the wheel instead.</source>
        <translation>Κανένα γειτονικό δεν είναι ψηλότερα. Χρησιμοποιήστε τη ροδέλα.</translation>
    </message>
    <message>
        <source>No neighbour is lower. Use the wheel instead.</source>
        <translation>Κανένα γειτονικό δεν είναι χαμηλότερα. Χρησιμοποιήστε τη ροδέλα.</translation>
    </message>
    <message>
        <source>Snap Up to Neighbour</source>
        <translation>Ανύψωση ως το γειτονικό</translation>
    </message>
    <message>
        <source>Levels the surface with the next higher one beside it.</source>
        <translation>Ευθυγραμμίζει την επιφάνεια με την αμέσως ψηλότερη δίπλα της.</translation>
    </message>
    <message>
        <source>Snap Down to Neighbour</source>
        <translation>Χαμήλωμα ως το γειτονικό</translation>
    </message>
    <message>
        <source>Levels the surface with the next lower one beside it.</source>
        <translation>Ευθυγραμμίζει την επιφάνεια με την αμέσως χαμηλότερη δίπλα της.</translation>
    </message>
    <message>
        <source>Evens out the surface&apos;s steps and bumps.</source>
        <translation>Εξομαλύνει τα σκαλιά και τις ανωμαλίες της επιφάνειας.</translation>
    </message>
    <message>
        <source>Levels the surface at its mean height.</source>
        <translation>Ισοπεδώνει την επιφάνεια στο μέσο ύψος της.</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Επιλογή όλων</translation>
    </message>
    <message>
        <source>Selects the rectangle around every open cell.</source>
        <translation>Επιλέγει το ορθογώνιο γύρω από όλα τα ανοιχτά κελιά.</translation>
    </message>
    <message>
        <source>Select Nothing</source>
        <translation>Καμία επιλογή</translation>
    </message>
    <message>
        <source>Deselects all cells and objects.</source>
        <translation>Αποεπιλέγει όλα τα κελιά και τα αντικείμενα.</translation>
    </message>
    <message>
        <source>Select Connected Surface</source>
        <translation>Επιλογή συνεχόμενης επιφάνειας</translation>
    </message>
    <message>
        <source>Selects the cells of the surface under the pointer, as far as it runs without a step or another material.</source>
        <translation>Επιλέγει τα κελιά της επιφάνειας κάτω από τον δείκτη, όσο συνεχίζει χωρίς σκαλί ή άλλο υλικό.</translation>
    </message>
    <message>
        <source>Select by Material</source>
        <translation>Επιλογή κατά υλικό</translation>
    </message>
    <message>
        <source>Select Objects Inside</source>
        <translation>Επιλογή περιεχόμενων αντικειμένων</translation>
    </message>
    <message>
        <source>Selects cells.</source>
        <translation>Επιλέγει κελιά.</translation>
    </message>
    <message>
        <source>Selects objects.</source>
        <translation>Επιλέγει αντικείμενα.</translation>
    </message>
    <message>
        <source>The selected cells, as a list of rectangles.</source>
        <translation>Τα επιλεγμένα κελιά, ως λίστα ορθογωνίων.</translation>
    </message>
    <message>
        <source>The ids of the selected objects.</source>
        <translation>Τα αναγνωριστικά των επιλεγμένων αντικειμένων.</translation>
    </message>
    <message>
        <source>A shape needs open cells, and these are all rock. Open some cells with the Room tool first.</source>
        <translation>Ένα σχήμα χρειάζεται ανοιχτά κελιά και αυτά είναι όλα βράχος. Ανοίξτε πρώτα μερικά κελιά με το εργαλείο δωματίου.</translation>
    </message>
    <message>
        <source>Slopes the floor from one edge&apos;s height to the other&apos;s. Like every shape it returns an id, and takes what is not given from its neighbours.</source>
        <translation>Δίνει κλίση στο δάπεδο από το ύψος της μιας άκρης ως της άλλης. Όπως κάθε σχήμα, επιστρέφει αναγνωριστικό και παίρνει ό,τι δεν δίνεται από τα γειτονικά.</translation>
    </message>
    <message>
        <source>Makes one step of each row; the last row is at -to.</source>
        <translation>Κάνει κάθε σειρά ένα σκαλί· η τελευταία είναι στο -to.</translation>
    </message>
    <message>
        <source>Curves the ceiling: the crown stays where it is and both ends come down by the rise.</source>
        <translation>Καμπυλώνει την οροφή: η κορυφή μένει στη θέση της και οι δύο άκρες κατεβαίνουν κατά το βέλος.</translation>
    </message>
    <message>
        <source>A barrel vault: an arch that spans the narrow way unless told otherwise.</source>
        <translation>Καμάρα: αψίδα που γεφυρώνει τη στενή πλευρά, εκτός αν οριστεί αλλιώς.</translation>
    </message>
    <message>
        <source>A groin vault: two barrel vaults that cross.</source>
        <translation>Σταυροθόλιο: δύο καμάρες που διασταυρώνονται.</translation>
    </message>
    <message>
        <source>Curves the ceiling down by the rise on every side.</source>
        <translation>Καμπυλώνει την οροφή προς τα κάτω κατά το βέλος σε κάθε πλευρά.</translation>
    </message>
    <message>
        <source>Fills the area with a round or octagonal pillar.</source>
        <translation>Γεμίζει την περιοχή με στρογγυλό ή οκταγωνικό κίονα.</translation>
    </message>
    <message>
        <source>Lays a slab from bank to bank. A rise arches its underside, or with the segmental profile the whole deck.</source>
        <translation>Στρώνει πλάκα από όχθη σε όχθη. Το βέλος καμπυλώνει την κάτω πλευρά της ή, με το προφίλ segmental, όλο το κατάστρωμα.</translation>
    </message>
    <message>
        <source>Lays a slab out from a wall, on a bracket as deep as the rise.</source>
        <translation>Βγάζει πλάκα από έναν τοίχο, πάνω σε φουρούσι με ύψος όσο το βέλος.</translation>
    </message>
    <message>
        <source>Change Shape</source>
        <translation>Αλλαγή σχήματος</translation>
    </message>
    <message>
        <source>Builds shapes again with other parameters.</source>
        <translation>Ξαναχτίζει σχήματα με άλλες παραμέτρους.</translation>
    </message>
    <message>
        <source>Remove Shape</source>
        <translation>Αφαίρεση σχήματος</translation>
    </message>
    <message>
        <source>Deletes shapes and leaves plain cells in their place.</source>
        <translation>Διαγράφει σχήματα και αφήνει απλά κελιά στη θέση τους.</translation>
    </message>
    <message>
        <source>A dict of a shape&apos;s parameters.</source>
        <translation>Λεξικό με τις παραμέτρους ενός σχήματος.</translation>
    </message>
    <message>
        <source>The ids of all shapes. One whose cells are edited by hand drops out.</source>
        <translation>Τα αναγνωριστικά όλων των σχημάτων. Όποιου τα κελιά αλλάξουν με το χέρι, βγαίνει από τη λίστα.</translation>
    </message>
    <message>
        <source>Add Slab</source>
        <translation>Προσθήκη πλάκας</translation>
    </message>
    <message>
        <source>Puts a solid piece inside open cells.</source>
        <translation>Βάζει ένα συμπαγές κομμάτι μέσα σε ανοιχτά κελιά.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Κάτω πλευρά</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Πάνω πλευρά</translation>
    </message>
    <message>
        <source>A slab&apos;s top must be above its bottom.</source>
        <translation>Η πάνω πλευρά μιας πλάκας πρέπει να είναι ψηλότερα από την κάτω.</translation>
    </message>
    <message>
        <source>Remove Slab</source>
        <translation>Αφαίρεση πλάκας</translation>
    </message>
    <message>
        <source>Points are three numbers each, and there are %1 numbers.</source>
        <translation>Κάθε σημείο είναι τρεις αριθμοί και υπάρχουν %1 αριθμοί.</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Σημεία ελέγχου</translation>
    </message>
    <message>
        <source>Curve from a Text File…</source>
        <translation>Καμπύλη από αρχείο κειμένου…</translation>
    </message>
    <message>
        <source>Patch from a Text File…</source>
        <translation>Επιφάνεια από αρχείο κειμένου…</translation>
    </message>
    <message>
        <source>Adds one with the control points in a file, and returns its id. The options are for a file that does not say.</source>
        <translation>Την προσθέτει με τα σημεία ελέγχου ενός αρχείου και επιστρέφει το αναγνωριστικό της. Οι επιλογές είναι για αρχείο που δεν τις ορίζει.</translation>
    </message>
    <message>
        <source>Writes its control points to a text file.</source>
        <translation>Γράφει τα σημεία ελέγχου της σε αρχείο κειμένου.</translation>
    </message>
    <message>
        <source>Add Curve</source>
        <translation>Προσθήκη καμπύλης</translation>
    </message>
    <message>
        <source>Add Patch</source>
        <translation>Προσθήκη επιφάνειας</translation>
    </message>
    <message>
        <source>Adds a starting shape that fills a box of SIZE standing on a point, and returns its id.</source>
        <translation>Προσθέτει αρχικό σχήμα που γεμίζει κουτί μεγέθους SIZE πάνω σε ένα σημείο και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Change Spline</source>
        <translation>Αλλαγή spline</translation>
    </message>
    <message>
        <source>Changes one or a list of them.</source>
        <translation>Αλλάζει μία ή μια λίστα τους.</translation>
    </message>
    <message>
        <source>Move Control Points</source>
        <translation>Μετακίνηση σημείων ελέγχου</translation>
    </message>
    <message>
        <source>Moves the control points with these numbers, counted from 0, and any that coincide with them.</source>
        <translation>Μετακινεί τα σημεία ελέγχου με αυτούς τους αριθμούς, από το 0, και όσα συμπίπτουν μαζί τους.</translation>
    </message>
    <message>
        <source>Insert Control Points</source>
        <translation>Εισαγωγή σημείων ελέγχου</translation>
    </message>
    <message>
        <source>Adds control points after those at INDEX. A Bezier piece is cut in two, and keeps its shape.</source>
        <translation>Προσθέτει σημεία ελέγχου μετά από αυτά στο INDEX. Ένα τμήμα Bézier κόβεται στα δύο και κρατά το σχήμα του.</translation>
    </message>
    <message>
        <source>Remove Control Points</source>
        <translation>Αφαίρεση σημείων ελέγχου</translation>
    </message>
    <message>
        <source>Takes out the control points at INDEX; of Bezier pieces, the nearest join.</source>
        <translation>Αφαιρεί τα σημεία ελέγχου στο INDEX· σε τμήματα Bézier, την πλησιέστερη ένωση.</translation>
    </message>
    <message>
        <source>A dict of its properties.</source>
        <translation>Λεξικό με τις ιδιότητές της.</translation>
    </message>
    <message>
        <source>The ids of them all.</source>
        <translation>Τα αναγνωριστικά όλων.</translation>
    </message>
    <message>
        <source>Insert Column or Point</source>
        <translation>Εισαγωγή στήλης ή σημείου</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>Εισαγωγή σειράς</translation>
    </message>
    <message>
        <source>Remove Column or Point</source>
        <translation>Αφαίρεση στήλης ή σημείου</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Αφαίρεση σειράς</translation>
    </message>
    <message>
        <source>Does so at the selected control point, or else in the middle.</source>
        <translation>Το κάνει στο επιλεγμένο σημείο ελέγχου ή αλλιώς στη μέση.</translation>
    </message>
    <message>
        <source>Select a patch or a curve first.</source>
        <translation>Επιλέξτε πρώτα μια επιφάνεια ή μια καμπύλη.</translation>
    </message>
    <message>
        <source>Write Control Points…</source>
        <translation>Εγγραφή σημείων ελέγχου…</translation>
    </message>
    <message>
        <source>Writes those of the selected patch or curve to a text file.</source>
        <translation>Γράφει αυτά της επιλεγμένης επιφάνειας ή καμπύλης σε αρχείο κειμένου.</translation>
    </message>
    <message>
        <source>Adds a patch and returns its id. POINTS is a flat list of x y z, with U varying fastest.</source>
        <translation>Προσθέτει μια επιφάνεια και επιστρέφει το αναγνωριστικό της. POINTS είναι επίπεδη λίστα από x y z, με το U να αλλάζει πρώτο.</translation>
    </message>
    <message>
        <source>That takes %1 numbers, and there are %2.</source>
        <translation>Χρειάζονται %1 αριθμοί και υπάρχουν %2.</translation>
    </message>
    <message>
        <source>The point at U and V, which run from 0 to 1 over the whole surface.</source>
        <translation>Το σημείο στα U και V, που πάνε από 0 έως 1 σε όλη την επιφάνεια.</translation>
    </message>
    <message>
        <source>The normal at U and V.</source>
        <translation>Το κάθετο διάνυσμα στα U και V.</translation>
    </message>
    <message>
        <source>Adds a curve and returns its id. POINTS is a flat list of x y z.</source>
        <translation>Προσθέτει μια καμπύλη και επιστρέφει το αναγνωριστικό της. POINTS είναι επίπεδη λίστα από x y z.</translation>
    </message>
    <message>
        <source>Extend Curve</source>
        <translation>Επέκταση καμπύλης</translation>
    </message>
    <message>
        <source>Has it go on to a point.</source>
        <translation>Τη συνεχίζει ως ένα σημείο.</translation>
    </message>
    <message>
        <source>The point at T, which runs from 0 to 1 over the whole curve.</source>
        <translation>Το σημείο στο T, που πάει από 0 έως 1 σε όλη την καμπύλη.</translation>
    </message>
    <message>
        <source>Its length in metres.</source>
        <translation>Το μήκος της σε μέτρα.</translation>
    </message>
    <message>
        <source>The point so many metres along it.</source>
        <translation>Το σημείο σε τόσα μέτρα κατά μήκος της.</translation>
    </message>
    <message>
        <source>That would cut off open cells, which cover %1 %2 %3 %4. Shift the level, or allow cropping.</source>
        <translation>Αυτό θα έκοβε ανοιχτά κελιά, που καλύπτουν το %1 %2 %3 %4. Μετατοπίστε την πίστα ή επιτρέψτε την περικοπή.</translation>
    </message>
    <message>
        <source>Makes the numbers that follow the same on every run and machine.</source>
        <translation>Κάνει τους επόμενους αριθμούς ίδιους σε κάθε εκτέλεση και υπολογιστή.</translation>
    </message>
    <message>
        <source>A number from LOW up to HIGH, or from 0 up to 1.</source>
        <translation>Ένας αριθμός από LOW ως HIGH ή από 0 ως 1.</translation>
    </message>
    <message>
        <source>A whole number from LOW to HIGH, both included.</source>
        <translation>Ένας ακέραιος από LOW έως και HIGH.</translation>
    </message>
    <message>
        <source>Change World</source>
        <translation>Αλλαγή κόσμου</translation>
    </message>
    <message>
        <source>Changes one of: %1.</source>
        <translation>Αλλάζει ένα από τα: %1.</translation>
    </message>
    <message>
        <source>One setting, or a dict of them all with the grid&apos;s width and depth.</source>
        <translation>Μία ρύθμιση ή λεξικό με όλες, μαζί με το πλάτος και το βάθος του καννάβου.</translation>
    </message>
    <message>
        <source>Resize World…</source>
        <translation>Αλλαγή μεγέθους κόσμου…</translation>
    </message>
    <message>
        <source>Changes the size of the grid, and can shift the level on it.</source>
        <translation>Αλλάζει το μέγεθος του καννάβου και μπορεί να μετατοπίσει την πίστα πάνω του.</translation>
    </message>
    <message>
        <source>Shift east</source>
        <translation>Μετατόπιση ανατολικά</translation>
    </message>
    <message>
        <source>Shift south</source>
        <translation>Μετατόπιση νότια</translation>
    </message>
    <message>
        <source>Allow cropping</source>
        <translation>Να επιτρέπεται περικοπή</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Εισαγωγή…</translation>
    </message>
    <message>
        <source>Drag a model into a view to place it.</source>
        <translation>Σύρετε ένα μοντέλο σε μια προβολή για να το τοποθετήσετε.</translation>
    </message>
    <message>
        <source>Its source has changed. Reimport it to update every placed copy.</source>
        <translation>Η πηγή του άλλαξε. Με νέα εισαγωγή ενημερώνεται κάθε τοποθετημένο αντίγραφο.</translation>
    </message>
    <message>
        <source>Triangles: %1, clips: %2</source>
        <translation>Τρίγωνα: %1, κλιπ: %2</translation>
    </message>
    <message>
        <source>Place in the Middle of the View</source>
        <translation>Τοποθέτηση στο κέντρο της προβολής</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Επεξεργασία…</translation>
    </message>
    <message>
        <source>Cells: %1 × %2 at %3, %4</source>
        <translation>Κελιά: %1 × %2 στο %3, %4</translation>
    </message>
    <message>
        <source>Cells: %1</source>
        <translation>Κελιά: %1</translation>
    </message>
    <message>
        <source>Slab top</source>
        <translation>Πλάκα πάνω</translation>
    </message>
    <message>
        <source>Slab bottom</source>
        <translation>Πλάκα κάτω</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Υλικά</translation>
    </message>
    <message>
        <source>Lower trim</source>
        <translation>Κάτω μπορντούρα</translation>
    </message>
    <message>
        <source>Its material</source>
        <translation>Το υλικό της</translation>
    </message>
    <message>
        <source>Upper trim</source>
        <translation>Πάνω μπορντούρα</translation>
    </message>
    <message>
        <source>Wall alignment</source>
        <translation>Ευθυγράμμιση τοίχου</translation>
    </message>
    <message>
        <source>Floor alignment</source>
        <translation>Ευθυγράμμιση δαπέδου</translation>
    </message>
    <message>
        <source>Ceiling alignment</source>
        <translation>Ευθυγράμμιση οροφής</translation>
    </message>
    <message>
        <source>Type a Tcl command below. help lists them, and Tab completes.</source>
        <translation>Πληκτρολογήστε παρακάτω μια εντολή Tcl. Το help τις απαριθμεί και το Tab συμπληρώνει.</translation>
    </message>
    <message>
        <source>A brace or bracket is still open. Esc starts over.</source>
        <translation>Ένα άγκιστρο ή μια αγκύλη είναι ακόμη ανοιχτή. Το Esc ξεκινά από την αρχή.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Όλα τα αρχεία (*)</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Μικτό</translation>
    </message>
    <message>
        <source>As it comes</source>
        <translation>Ως έχει</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Αναζήτηση…</translation>
    </message>
    <message>
        <source>key value key value …</source>
        <translation>κλειδί τιμή κλειδί τιμή …</translation>
    </message>
    <message>
        <source>What the cells&apos; colours show</source>
        <translation>Τι δείχνουν τα χρώματα των κελιών</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>Οροφές</translation>
    </message>
    <message>
        <source>Show and edit ceilings instead of floors</source>
        <translation>Εμφάνιση και επεξεργασία οροφών αντί για δάπεδα</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Βήμα</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Σενάριο</translation>
    </message>
    <message>
        <source>Double-click a step to go back or forward to it</source>
        <translation>Διπλό κλικ σε ένα βήμα για μετάβαση σε αυτό</translation>
    </message>
    <message>
        <source>Your edits will be listed here. Double-click one to go back to it.</source>
        <translation>Οι αλλαγές σας θα εμφανίζονται εδώ. Με διπλό κλικ επιστρέφετε σε μία.</translation>
    </message>
    <message>
        <source>Save as Menu Tool</source>
        <translation>Αποθήκευση ως εργαλείο μενού</translation>
    </message>
    <message>
        <source>Its title in the Scripts menu:</source>
        <translation>Ο τίτλος του στο μενού Σενάρια:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Αρχή</translation>
    </message>
    <message>
        <source>Copy Script</source>
        <translation>Αντιγραφή σεναρίου</translation>
    </message>
    <message>
        <source>Save as Menu Tool…</source>
        <translation>Αποθήκευση ως εργαλείο μενού…</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Σημείο ελέγχου</translation>
    </message>
    <message>
        <source>World, %1 × %2 cells</source>
        <translation>Κόσμος, %1 × %2 κελιά</translation>
    </message>
    <message>
        <source>Patches and curves: %1</source>
        <translation>Επιφάνειες και καμπύλες: %1</translation>
    </message>
    <message>
        <source>Shapes: %1</source>
        <translation>Σχήματα: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Παιχνίδι</translation>
    </message>
    <message>
        <source>Classes and handlers that are saved with the level and run when it is played. For example: on player spawn { game message Hello }</source>
        <translation>Κλάσεις και χειριστές που αποθηκεύονται με την πίστα και εκτελούνται στο παιχνίδι. Παράδειγμα: on player spawn { game message Γεια }</translation>
    </message>
    <message>
        <source>Saved with the level. It runs only in play.</source>
        <translation>Αποθηκεύεται με την πίστα. Εκτελείται μόνο στο παιχνίδι.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Ψήσιμο</translation>
    </message>
    <message>
        <source>Draft: direct light only, nothing is baked</source>
        <translation>Πρόχειρο: μόνο άμεσο φως, χωρίς ψήσιμο</translation>
    </message>
    <message>
        <source>Baking, %1 s left</source>
        <translation>Ψήσιμο, απομένουν %1 s</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Ψήσιμο…</translation>
    </message>
    <message>
        <source>Stale: cancelled at %1%</source>
        <translation>Παρωχημένο: ακυρώθηκε στο %1%</translation>
    </message>
    <message>
        <source>Fresh: %1 texels</source>
        <translation>Ενημερωμένο: %1 texel</translation>
    </message>
    <message>
        <source>Too large to bake</source>
        <translation>Πολύ μεγάλο για ψήσιμο</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Ποιότητα</translation>
    </message>
    <message>
        <source>What the 3D view shows</source>
        <translation>Τι δείχνει η προβολή 3D</translation>
    </message>
    <message>
        <source>Lit Materials</source>
        <translation>Φωτισμένα υλικά</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ακύρωση</translation>
    </message>
    <message>
        <source>No lights, entities or shapes here. Point at a surface and press L to add a light.</source>
        <translation>Δεν υπάρχουν φώτα, οντότητες ή σχήματα. Δείξτε μια επιφάνεια και πατήστε L για να προσθέσετε φως.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Αναζήτηση</translation>
    </message>
    <message>
        <source>Select some cells and save them as a prefab, to paste them again in any level.</source>
        <translation>Επιλέξτε κελιά και αποθηκεύστε τα ως προκατασκευή, για να τα επικολλάτε σε κάθε πίστα.</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Αποθήκευση επιλογής…</translation>
    </message>
    <message>
        <source>Click a prefab, then click in a view to put it down.</source>
        <translation>Κάντε κλικ σε μια προκατασκευή και μετά σε μια προβολή για να την τοποθετήσετε.</translation>
    </message>
    <message>
        <source>Save Prefab</source>
        <translation>Αποθήκευση προκατασκευής</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Όνομα:</translation>
    </message>
    <message>
        <source>A prefab has that name already. Replace it?</source>
        <translation>Υπάρχει ήδη προκατασκευή με αυτό το όνομα. Να αντικατασταθεί;</translation>
    </message>
    <message>
        <source>No problems found. The level is checked again after every edit.</source>
        <translation>Δεν βρέθηκαν προβλήματα. Η πίστα ελέγχεται ξανά μετά από κάθε αλλαγή.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Αλλαγή: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Εκτέλεση</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Διακοπή</translation>
    </message>
    <message>
        <source>Run the script as one undo step (Ctrl+Enter)</source>
        <translation>Εκτέλεση του σεναρίου ως ενός βήματος αναίρεσης (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Write Tcl here and press Run. For example: foreach-cell x z { cells raise $x $z 1 1 floor [random real 0 0.3] }</source>
        <translation>Γράψτε εδώ Tcl και πατήστε Εκτέλεση. Παράδειγμα: foreach-cell x z { cells raise $x $z 1 1 floor [random real 0 0.3] }</translation>
    </message>
    <message>
        <source>This script came with a level, so it can only read and edit the level.</source>
        <translation>Αυτό το σενάριο ήρθε με μια πίστα και μπορεί μόνο να τη διαβάζει και να την αλλάζει.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Εκτελείται…</translation>
    </message>
    <message>
        <source>Done. %1</source>
        <translation>Έτοιμο. %1</translation>
    </message>
    <message>
        <source>The script has not been saved. Discard it?</source>
        <translation>Το σενάριο δεν έχει αποθηκευτεί. Να απορριφθεί;</translation>
    </message>
    <message>
        <source>Open Script</source>
        <translation>Άνοιγμα σεναρίου</translation>
    </message>
    <message>
        <source>Tcl scripts (*.tcl)</source>
        <translation>Σενάρια Tcl (*.tcl)</translation>
    </message>
    <message>
        <source>Save Script</source>
        <translation>Αποθήκευση σεναρίου</translation>
    </message>
    <message>
        <source>Editing script</source>
        <translation>Σενάριο επεξεργασίας</translation>
    </message>
    <message>
        <source>Level Script</source>
        <translation>Σενάριο πίστας</translation>
    </message>
    <message>
        <source>Shows the level&apos;s own classes and game logic in the Script panel.</source>
        <translation>Δείχνει τις κλάσεις και τη λογική παιχνιδιού της πίστας στο πλαίσιο Σενάριο.</translation>
    </message>
    <message>
        <source>No material matches. Drop image files here to add your own.</source>
        <translation>Κανένα υλικό δεν ταιριάζει. Αφήστε εδώ αρχεία εικόνας για να προσθέσετε δικά σας.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Πρόσφατα</translation>
    </message>
    <message>
        <source>Used in this level</source>
        <translation>Σε αυτή την πίστα</translation>
    </message>
    <message>
        <source>Brush: %1</source>
        <translation>Πινέλο: %1</translation>
    </message>
    <message>
        <source>Paint the Selection</source>
        <translation>Βαφή της επιλογής</translation>
    </message>
    <message>
        <source>Select Cells That Show It</source>
        <translation>Επιλογή κελιών που το δείχνουν</translation>
    </message>
    <message>
        <source>Use It Everywhere Instead Of</source>
        <translation>Χρήση παντού αντί για</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Επανάληψη</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Αναπαραγωγή ή παύση (Διάστημα)</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Αρχείο</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Επεξεργασία</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>Επι&amp;λογή</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Κελιά</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>&amp;Βαφή</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>Α&amp;ντικείμενα</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Φως</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>Ερ&amp;γαλεία</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Προβολή</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Παι&amp;χνίδι</translation>
    </message>
    <message>
        <source>Sc&amp;ripts</source>
        <translation>&amp;Σενάρια</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Παρά&amp;θυρο</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Β&amp;οήθεια</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Μη αποθηκευμένες αλλαγές</translation>
    </message>
    <message>
        <source>The level has changes that are not saved. Save them first?</source>
        <translation>Η πίστα έχει αλλαγές που δεν αποθηκεύτηκαν. Να αποθηκευτούν πρώτα;</translation>
    </message>
    <message>
        <source>Brings up this panel.</source>
        <translation>Εμφανίζει αυτό το πλαίσιο.</translation>
    </message>
    <message>
        <source>Grid View</source>
        <translation>Προβολή καννάβου</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Ιδιότητες</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Φωτισμός</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Λίστα</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Ιστορικό</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Υφές</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Πόροι</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Προκατασκευές</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Προβλήματα</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Επαναφορά διάταξης</translation>
    </message>
    <message>
        <source>Puts every panel back where it started.</source>
        <translation>Επαναφέρει κάθε πλαίσιο στην αρχική του θέση.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Εισαγωγή του %1</translation>
    </message>
    <message>
        <source>As Tall as a Person</source>
        <translation>Στο ύψος ανθρώπου</translation>
    </message>
    <message>
        <source>Clips to take</source>
        <translation>Κλιπ προς εισαγωγή</translation>
    </message>
    <message>
        <source>Changed or left out</source>
        <translation>Άλλαξαν ή παραλείφθηκαν</translation>
    </message>
    <message>
        <source>It has no animation.</source>
        <translation>Δεν έχει κίνηση.</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>Μοντέλο</translation>
    </message>
    <message>
        <source>Clips for %1</source>
        <translation>Κλιπ για το %1</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Εισαγωγή ως</translation>
    </message>
    <message>
        <source>%1 tall, %2 × %3</source>
        <translation>ύψος %1, %2 × %3</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Τίποτα.</translation>
    </message>
    <message>
        <source>This file holds only animation, and no model here has bones of its names. Import the character first.</source>
        <translation>Το αρχείο περιέχει μόνο κίνηση και κανένα μοντέλο εδώ δεν έχει οστά με τα ονόματά της. Εισαγάγετε πρώτα τον χαρακτήρα.</translation>
    </message>
    <message>
        <source>This replaces the model of that name, which keeps its edits.</source>
        <translation>Αυτό αντικαθιστά το συνώνυμο μοντέλο, που κρατά τις αλλαγές του.</translation>
    </message>
    <message>
        <source>It is very small. Check the scale.</source>
        <translation>Είναι πολύ μικρό. Ελέγξτε την κλίμακα.</translation>
    </message>
    <message>
        <source>It is very large. Check the scale.</source>
        <translation>Είναι πολύ μεγάλο. Ελέγξτε την κλίμακα.</translation>
    </message>
    <message>
        <source>Imported. Drag it from the Assets panel into a view to place it.</source>
        <translation>Εισήχθη. Σύρετέ το από το πλαίσιο Πόροι σε μια προβολή για να το τοποθετήσετε.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Πλήκτρα</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Εντολή</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>Συγκρούεται με</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Νέο πλήκτρο:</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Κανένα πλήκτρο</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Προεπιλογή</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Κλείσιμο</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Γλώσσα</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Όπως το σύστημα</translation>
    </message>
    <message>
        <source>Language…</source>
        <translation>Γλώσσα…</translation>
    </message>
    <message>
        <source>Sets the language from the next start on. German and Greek are model-translated.</source>
        <translation>Ορίζει τη γλώσσα από την επόμενη εκκίνηση. Τα γερμανικά και τα ελληνικά μεταφράστηκαν από γλωσσικό μοντέλο.</translation>
    </message>
    <message>
        <source>The language changes when Corbel starts again.</source>
        <translation>Η γλώσσα θα αλλάξει στην επόμενη εκκίνηση του Corbel.</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash, so save often. %1</source>
        <translation>Οι μη αποθηκευμένες αλλαγές θα χαθούν σε κατάρρευση, γι&apos; αυτό αποθηκεύετε συχνά. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Χωρίς τίτλο</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Αργότερα</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk.</source>
        <translation>Το «%1» δεν υπάρχει πια στον δίσκο.</translation>
    </message>
    <message>
        <source>Another program changed “%1”. Reloading drops your unsaved edits.</source>
        <translation>Ένα άλλο πρόγραμμα άλλαξε το «%1». Η επαναφόρτωση απορρίπτει τις μη αποθηκευμένες αλλαγές σας.</translation>
    </message>
    <message>
        <source>Another program changed “%1”.</source>
        <translation>Ένα άλλο πρόγραμμα άλλαξε το «%1».</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Επαναφόρτωση</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Διατήρηση της δικής μου</translation>
    </message>
    <message>
        <source>Assets are missing: %1</source>
        <translation>Λείπουν πόροι: %1</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Επανασύνδεση…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>Closes the editor, asking about unsaved work.</source>
        <translation>Κλείνει τον επεξεργαστή, ρωτώντας για μη αποθηκευμένη δουλειά.</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>Παλέτα εντολών…</translation>
    </message>
    <message>
        <source>Finds any command by its name.</source>
        <translation>Βρίσκει κάθε εντολή με το όνομά της.</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Πλήκτρα…</translation>
    </message>
    <message>
        <source>Lists the keys, and lets you change them.</source>
        <translation>Απαριθμεί τα πλήκτρα και σας αφήνει να τα αλλάξετε.</translation>
    </message>
    <message>
        <source>Open My Scripts Folder</source>
        <translation>Άνοιγμα του φακέλου σεναρίων μου</translation>
    </message>
    <message>
        <source>Shows the folder whose scripts run at every start.</source>
        <translation>Δείχνει τον φάκελο με τα σενάρια που εκτελούνται σε κάθε εκκίνηση.</translation>
    </message>
    <message>
        <source>Welcome Page</source>
        <translation>Σελίδα υποδοχής</translation>
    </message>
    <message>
        <source>Plugins…</source>
        <translation>Πρόσθετα…</translation>
    </message>
    <message>
        <source>Lists the plugins, and why any did not load.</source>
        <translation>Απαριθμεί τα πρόσθετα και γιατί κάποιο δεν φορτώθηκε.</translation>
    </message>
    <message>
        <source>Opens this page of the manual.</source>
        <translation>Ανοίγει αυτή τη σελίδα του εγχειριδίου.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Εγχειρίδιο</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Οδηγός εκμάθησης</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Χειρισμός</translation>
    </message>
    <message>
        <source>Making a Game</source>
        <translation>Δημιουργία παιχνιδιού</translation>
    </message>
    <message>
        <source>Command Reference</source>
        <translation>Αναφορά εντολών</translation>
    </message>
    <message>
        <source>%1[*] – Corbel</source>
        <translation>%1[*] – Corbel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Πίσω</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Περιεχόμενα</translation>
    </message>
    <message>
        <source>Paired by name: %1</source>
        <translation>Αντιστοίχιση με το όνομα: %1</translation>
    </message>
    <message>
        <source>Material Editor</source>
        <translation>Επεξεργαστής υλικών</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Νέο…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Επαναφορά</translation>
    </message>
    <message>
        <source>This is at high quality. The View menu sets that of the 3D view. Changes are saved with the level.</source>
        <translation>Εδώ η ποιότητα είναι υψηλή. Της προβολής 3D ορίζεται στο μενού Προβολή. Οι αλλαγές αποθηκεύονται με την πίστα.</translation>
    </message>
    <message>
        <source>Material Editor…</source>
        <translation>Επεξεργαστής υλικών…</translation>
    </message>
    <message>
        <source>Shows and changes the brush&apos;s material: its maps, shine, reflection, or glass.</source>
        <translation>Δείχνει και αλλάζει το υλικό του πινέλου: χάρτες, γυαλάδα, αντανάκλαση ή γυαλί.</translation>
    </message>
    <message>
        <source>New Material…</source>
        <translation>Νέο υλικό…</translation>
    </message>
    <message>
        <source>Makes a plain or glass material, takes it as the brush, and opens it.</source>
        <translation>Φτιάχνει ένα μονόχρωμο ή γυάλινο υλικό, το παίρνει για πινέλο και το ανοίγει.</translation>
    </message>
    <message>
        <source>There is a material “%1” already. Choose another name.</source>
        <translation>Υπάρχει ήδη υλικό «%1». Επιλέξτε άλλο όνομα.</translation>
    </message>
    <message>
        <source>%1 – Model Editor</source>
        <translation>%1 – Επεξεργαστής μοντέλων</translation>
    </message>
    <message>
        <source>Bones (ticked ones are animated)</source>
        <translation>Οστά (τα σημειωμένα κινούνται)</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Οστά</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Βάρη</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Άνθρωπος</translation>
    </message>
    <message>
        <source>Choose a bone to see its weights.</source>
        <translation>Διαλέξτε ένα οστό για να δείτε τα βάρη του.</translation>
    </message>
    <message>
        <source>Attach Clips…</source>
        <translation>Προσάρτηση κλιπ…</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Μοντέλα (*.%1)</translation>
    </message>
    <message>
        <source>Cut the clip in two where the timeline stands</source>
        <translation>Κοπή του κλιπ στα δύο στη θέση της γραμμής χρόνου</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Στάση ηρεμίας</translation>
    </message>
    <message>
        <source>%1  (%2 s)</source>
        <translation>%1  (%2 s)</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Χωρισμός εδώ</translation>
    </message>
    <message>
        <source>Remove Clip</source>
        <translation>Αφαίρεση κλιπ</translation>
    </message>
    <message>
        <source>Import Model…</source>
        <translation>Εισαγωγή μοντέλου…</translation>
    </message>
    <message>
        <source>Shows a model file beside a person, to set its size and clips and import it.</source>
        <translation>Δείχνει ένα αρχείο μοντέλου δίπλα σε άνθρωπο, για να ορίσετε μέγεθος και κλιπ και να το εισαγάγετε.</translation>
    </message>
    <message>
        <source>Opens a model in the model editor.</source>
        <translation>Ανοίγει ένα μοντέλο στον επεξεργαστή μοντέλων.</translation>
    </message>
    <message>
        <source>Type a command. Enter runs it; Ctrl+Enter gives it a key.</source>
        <translation>Πληκτρολογήστε εντολή. Το Enter την εκτελεί· το Ctrl+Enter της δίνει πλήκτρο.</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Καμία εντολή δεν ταιριάζει.</translation>
    </message>
    <message>
        <source>Runs the player on the level as it stands, saved or not. One that is running reloads in place.</source>
        <translation>Ξεκινά το παιχνίδι με την πίστα όπως είναι, αποθηκευμένη ή όχι. Αν εκτελείται ήδη, την ξαναφορτώνει.</translation>
    </message>
    <message>
        <source>Play from Camera</source>
        <translation>Παιχνίδι από την κάμερα</translation>
    </message>
    <message>
        <source>Runs the player from where the camera is.</source>
        <translation>Ξεκινά το παιχνίδι από τη θέση της κάμερας.</translation>
    </message>
    <message>
        <source>The player stopped with an error. The Console has what it said.</source>
        <translation>Το παιχνίδι σταμάτησε με σφάλμα. Το μήνυμά του είναι στην Κονσόλα.</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Πρόσθετα</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Πρόσθετο</translation>
    </message>
    <message>
        <source>What it adds, or why it did not load</source>
        <translation>Τι προσθέτει ή γιατί δεν φορτώθηκε</translation>
    </message>
    <message>
        <source>Your own go in %1</source>
        <translation>Τα δικά σας μπαίνουν στο %1</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Άνοιγμα πρόσφατης</translation>
    </message>
    <message>
        <source>Levels that you open or save will be listed here</source>
        <translation>Εδώ θα εμφανίζονται οι πίστες που ανοίγετε ή αποθηκεύετε</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>Άνοιγμα δείγματος</translation>
    </message>
    <message>
        <source>Cell %1, %2: rock</source>
        <translation>Κελί %1, %2: βράχος</translation>
    </message>
    <message>
        <source>Cell %1, %2: floor %3, ceiling %4</source>
        <translation>Κελί %1, %2: δάπεδο %3, οροφή %4</translation>
    </message>
    <message>
        <source>Baking %1%</source>
        <translation>Ψήσιμο %1%</translation>
    </message>
    <message>
        <source>Draft light</source>
        <translation>Πρόχειρος φωτισμός</translation>
    </message>
    <message>
        <source>Stale light</source>
        <translation>Παρωχημένος φωτισμός</translation>
    </message>
    <message>
        <source>Not baked</source>
        <translation>Δεν έχει ψηθεί</translation>
    </message>
    <message>
        <source>A script is running. Esc stops it.</source>
        <translation>Εκτελείται ένα σενάριο. Το Esc το σταματά.</translation>
    </message>
    <message>
        <source>Main Bar</source>
        <translation>Κύρια γραμμή</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Εργαλεία</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Αλλαγή μεγέθους</translation>
    </message>
    <message>
        <source>Shift: fine steps  ·  Esc: cancel</source>
        <translation>Shift: μικρά βήματα  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: move this side</source>
        <translation>Σύρσιμο: μετακίνηση αυτής της πλευράς</translation>
    </message>
    <message>
        <source>Shift or wheel: up and down  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Shift ή ροδέλα: πάνω και κάτω  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Click the other room  ·  Wheel: width  ·  Esc: cancel</source>
        <translation>Κλικ στο άλλο δωμάτιο  ·  Ροδέλα: πλάτος  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Click one room, then another</source>
        <translation>Κλικ σε ένα δωμάτιο και μετά σε άλλο</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Πλάτος σε κελιά</translation>
    </message>
    <message>
        <source>Wheel: raise  ·  Esc: cancel</source>
        <translation>Ροδέλα: ανύψωση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Wheel: height  ·  Esc: cancel</source>
        <translation>Ροδέλα: ύψος  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: make  ·  Shift + drag: select points  ·  Ctrl + click: extend a curve</source>
        <translation>Σύρσιμο: δημιουργία  ·  Shift + σύρσιμο: επιλογή σημείων  ·  Ctrl + κλικ: επέκταση καμπύλης</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Φτιάχνει</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Πόρτα</translation>
    </message>
    <message>
        <source>Drag across a corridor, or click in one</source>
        <translation>Σύρετε εγκάρσια σε έναν διάδρομο ή κάντε κλικ μέσα του</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ανοίγει</translation>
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
        <translation>Κλικ στον στόχο  ·  Ο ήδη συνδεδεμένος αποσυνδέεται  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Click a switch, a trigger or an actor, then its target</source>
        <translation>Κλικ σε διακόπτη, ενεργοποιητή ή χαρακτήρα και μετά στον στόχο του</translation>
    </message>
    <message>
        <source>Wheel: raise  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Ροδέλα: ανύψωση  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Aim Light</source>
        <translation>Στόχευση φωτός</translation>
    </message>
    <message>
        <source>Point at what it should light  ·  Esc: cancel</source>
        <translation>Δείξτε τι πρέπει να φωτίζει  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: move along this axis  ·  Shift + drag: clone</source>
        <translation>Σύρσιμο: μετακίνηση σε αυτόν τον άξονα  ·  Shift + σύρσιμο: κλωνοποίηση</translation>
    </message>
    <message>
        <source>Drag: aim the light</source>
        <translation>Σύρσιμο: στόχευση του φωτός</translation>
    </message>
    <message>
        <source>Drag: turn</source>
        <translation>Σύρσιμο: στροφή</translation>
    </message>
    <message>
        <source>Click or drag: paint  ·  Shift: flood  ·  I: pick up</source>
        <translation>Κλικ ή σύρσιμο: βαφή  ·  Shift: γέμισμα  ·  I: λήψη</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Βάφει</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Αντιγράψτε πρώτα κάτι.</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Το πρόχειρο</translation>
    </message>
    <message>
        <source>Click: put it down  ·  R: turn  ·  X: mirror  ·  Wheel: raise  ·  Shift: onto this floor  ·  Esc: cancel</source>
        <translation>Κλικ: τοποθέτηση  ·  R: στροφή  ·  X: κατοπτρισμός  ·  Ροδέλα: ανύψωση  ·  Shift: σε αυτό το δάπεδο  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: the cells that it covers  ·  Esc: cancel</source>
        <translation>Σύρσιμο: τα κελιά που καλύπτει  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: the way that it faces  ·  Esc: cancel</source>
        <translation>Σύρσιμο: ο προσανατολισμός  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Οντότητα</translation>
    </message>
    <message>
        <source>Click: place  ·  Drag: place and turn, or size a box</source>
        <translation>Κλικ: τοποθέτηση  ·  Σύρσιμο: τοποθέτηση και στροφή ή μέγεθος κουτιού</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Δωμάτιο</translation>
    </message>
    <message>
        <source>Wheel: move the floor  ·  Esc: cancel</source>
        <translation>Ροδέλα: μετακίνηση δαπέδου  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>δάπεδο %1</translation>
    </message>
    <message>
        <source>Drag: carve a room</source>
        <translation>Σύρσιμο: σκάψιμο δωματίου</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Επιλογή</translation>
    </message>
    <message>
        <source>Drag: move this side of the shape</source>
        <translation>Σύρσιμο: μετακίνηση αυτής της πλευράς του σχήματος</translation>
    </message>
    <message>
        <source>Drag down or up: change the rise</source>
        <translation>Σύρσιμο κάτω ή πάνω: αλλαγή του βέλους</translation>
    </message>
    <message>
        <source>Drag up or down: the height at this end</source>
        <translation>Σύρσιμο πάνω ή κάτω: το ύψος σε αυτή την άκρη</translation>
    </message>
    <message>
        <source>Wheel: rise or height  ·  R: the other direction  ·  Esc: cancel</source>
        <translation>Ροδέλα: βέλος ή ύψος  ·  R: η άλλη διεύθυνση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Σχήμα</translation>
    </message>
    <message>
        <source>Drag: build  ·  Click the selection: fill it  ·  Click a shape: edit it</source>
        <translation>Σύρσιμο: χτίσιμο  ·  Κλικ στην επιλογή: γέμισμα  ·  Κλικ σε σχήμα: επεξεργασία</translation>
    </message>
    <message>
        <source>Hangs the clipboard on the pointer, until a click puts it down.</source>
        <translation>Κρεμά το πρόχειρο στον δείκτη, ώσπου ένα κλικ να το τοποθετήσει.</translation>
    </message>
    <message>
        <source>A script pastes with piece put.</source>
        <translation>Ένα σενάριο επικολλά με το piece put.</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Ακύρωση ή αποεπιλογή</translation>
    </message>
    <message>
        <source>Takes back the drag in progress, or else selects nothing.</source>
        <translation>Αναιρεί το σύρσιμο σε εξέλιξη ή αλλιώς αποεπιλέγει τα πάντα.</translation>
    </message>
    <message>
        <source>Drag: move the point  ·  Shift + drag: up and down  ·  Ctrl + click: add or remove</source>
        <translation>Σύρσιμο: μετακίνηση σημείου  ·  Shift + σύρσιμο: πάνω και κάτω  ·  Ctrl + κλικ: προσθήκη ή αφαίρεση</translation>
    </message>
    <message>
        <source>Drag: move  ·  Shift + drag: clone</source>
        <translation>Σύρσιμο: μετακίνηση  ·  Shift + σύρσιμο: κλωνοποίηση</translation>
    </message>
    <message>
        <source>Shift: fine steps  ·  Ctrl: the other way of welding  ·  Esc: cancel</source>
        <translation>Shift: μικρά βήματα  ·  Ctrl: αντιστροφή συγκόλλησης  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Κορυφή</translation>
    </message>
    <message>
        <source>Drag a corner or an edge up or down  ·  M: smooth  ·  N: flatten</source>
        <translation>Σύρετε γωνία ή ακμή πάνω ή κάτω  ·  M: εξομάλυνση  ·  N: ισοπέδωση</translation>
    </message>
    <message>
        <source>Weld to neighbours</source>
        <translation>Συγκόλληση με τα γειτονικά</translation>
    </message>
    <message>
        <source>%1 W, range %2</source>
        <translation>%1 W, εμβέλεια %2</translation>
    </message>
    <message>
        <source>Wheel: move the corner  ·  Ctrl: this cell&apos;s alone</source>
        <translation>Ροδέλα: μετακίνηση γωνίας  ·  Ctrl: μόνο αυτού του κελιού</translation>
    </message>
    <message>
        <source>Wheel: zoom  ·  Ctrl + wheel: height  ·  Middle drag: pan</source>
        <translation>Ροδέλα: ζουμ  ·  Ctrl + ροδέλα: ύψος  ·  Μεσαίο σύρσιμο: μετατόπιση</translation>
    </message>
    <message>
        <source>Wheel: range  ·  Ctrl + wheel: power</source>
        <translation>Ροδέλα: εμβέλεια  ·  Ctrl + ροδέλα: ισχύς</translation>
    </message>
    <message>
        <source>Right drag: look  ·  WASD: fly</source>
        <translation>Δεξί σύρσιμο: βλέμμα  ·  WASD: πτήση</translation>
    </message>
    <message>
        <source>Wheel: ceiling  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look</source>
        <translation>Ροδέλα: οροφή  ·  Q + ροδέλα: γωνία  ·  Μεσαίο: βαφή  ·  Δεξί σύρσιμο: βλέμμα</translation>
    </message>
    <message>
        <source>Wheel: floor  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look</source>
        <translation>Ροδέλα: δάπεδο  ·  Q + ροδέλα: γωνία  ·  Μεσαίο: βαφή  ·  Δεξί σύρσιμο: βλέμμα</translation>
    </message>
    <message>
        <source>Fly Forward</source>
        <translation>Πτήση μπροστά</translation>
    </message>
    <message>
        <source>Fly Back</source>
        <translation>Πτήση πίσω</translation>
    </message>
    <message>
        <source>Fly Left</source>
        <translation>Πτήση αριστερά</translation>
    </message>
    <message>
        <source>Fly Right</source>
        <translation>Πτήση δεξιά</translation>
    </message>
    <message>
        <source>Fly Up</source>
        <translation>Πτήση πάνω</translation>
    </message>
    <message>
        <source>Fly Down</source>
        <translation>Πτήση κάτω</translation>
    </message>
    <message>
        <source>Moves the camera while its key is held, or a metre from a script.</source>
        <translation>Κινεί την κάμερα όσο κρατάτε το πλήκτρο ή κατά ένα μέτρο από σενάριο.</translation>
    </message>
    <message>
        <source>Wheel Moves a Corner</source>
        <translation>Η ροδέλα κινεί γωνία</translation>
    </message>
    <message>
        <source>While its key is held, the wheel moves the nearest corner.</source>
        <translation>Όσο κρατάτε το πλήκτρο, η ροδέλα κινεί την πλησιέστερη γωνία.</translation>
    </message>
    <message>
        <source>Flying at %1 m/s</source>
        <translation>Πτήση με %1 m/s</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Απρόσιτο</translation>
    </message>
    <message>
        <source>Step too tall</source>
        <translation>Πολύ ψηλό σκαλί</translation>
    </message>
    <message>
        <source>Ceiling too low</source>
        <translation>Πολύ χαμηλή οροφή</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Χωρίς επιστροφή</translation>
    </message>
    <message>
        <source>Mouse Look</source>
        <translation>Βλέμμα με ποντίκι</translation>
    </message>
    <message>
        <source>Steers the camera with the mouse, and edits at the crosshair.</source>
        <translation>Οδηγεί την κάμερα με το ποντίκι και επεξεργάζεται στο στόχαστρο.</translation>
    </message>
    <message>
        <source>Walk Here</source>
        <translation>Περπάτημα εδώ</translation>
    </message>
    <message>
        <source>Mouse look. Esc lets go.</source>
        <translation>Βλέμμα με ποντίκι. Το Esc το αφήνει.</translation>
    </message>
    <message>
        <source>Frame: %1 ms</source>
        <translation>Καρέ: %1 ms</translation>
    </message>
    <message>
        <source>Draw calls: %1</source>
        <translation>Κλήσεις σχεδίασης: %1</translation>
    </message>
    <message>
        <source>Dynamic lights: %1</source>
        <translation>Δυναμικά φώτα: %1</translation>
    </message>
    <message>
        <source>Clusters: %1 of %2</source>
        <translation>Συστάδες: %1 από %2</translation>
    </message>
    <message>
        <source>Low Quality</source>
        <translation>Χαμηλή ποιότητα</translation>
    </message>
    <message>
        <source>Medium Quality</source>
        <translation>Μεσαία ποιότητα</translation>
    </message>
    <message>
        <source>High Quality</source>
        <translation>Υψηλή ποιότητα</translation>
    </message>
    <message>
        <source>Draws no normal, specular or detail maps.</source>
        <translation>Δεν σχεδιάζει χάρτες καθέτων, γυαλάδας ή λεπτομέρειας.</translation>
    </message>
    <message>
        <source>Full Bright</source>
        <translation>Πλήρης φωτεινότητα</translation>
    </message>
    <message>
        <source>Shows materials without lighting.</source>
        <translation>Δείχνει τα υλικά χωρίς φωτισμό.</translation>
    </message>
    <message>
        <source>Light Only</source>
        <translation>Μόνο φως</translation>
    </message>
    <message>
        <source>Shows the light on plain grey, without materials.</source>
        <translation>Δείχνει το φως πάνω σε απλό γκρι, χωρίς υλικά.</translation>
    </message>
    <message>
        <source>Texel Density</source>
        <translation>Πυκνότητα texel</translation>
    </message>
    <message>
        <source>Shows the lightmap&apos;s texels as a chequerboard.</source>
        <translation>Δείχνει τα texel του χάρτη φωτισμού ως σκακιέρα.</translation>
    </message>
    <message>
        <source>Walkability</source>
        <translation>Βατότητα</translation>
    </message>
    <message>
        <source>Play Animations</source>
        <translation>Αναπαραγωγή κινήσεων</translation>
    </message>
    <message>
        <source>Control Nets</source>
        <translation>Δίκτυα ελέγχου</translation>
    </message>
    <message>
        <source>Shows the lines between the control points of the selected patch or curve.</source>
        <translation>Δείχνει τις γραμμές ανάμεσα στα σημεία ελέγχου της επιλεγμένης επιφάνειας ή καμπύλης.</translation>
    </message>
    <message>
        <source>The path of the last playtest: a list of stretches, each a list of points.</source>
        <translation>Η διαδρομή της τελευταίας δοκιμής: λίστα τμημάτων, καθένα λίστα σημείων.</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Συρμάτινο πλέγμα</translation>
    </message>
    <message>
        <source>Shows the level&apos;s triangles.</source>
        <translation>Δείχνει τα τρίγωνα της πίστας.</translation>
    </message>
    <message>
        <source>Visible Clusters</source>
        <translation>Ορατές συστάδες</translation>
    </message>
    <message>
        <source>Tints each cluster that is drawn, and outlines those in the grid view.</source>
        <translation>Χρωματίζει κάθε συστάδα που σχεδιάζεται και τη σημειώνει στην προβολή καννάβου.</translation>
    </message>
    <message>
        <source>Frame Statistics</source>
        <translation>Στατιστικά καρέ</translation>
    </message>
    <message>
        <source>Shows what the last frame cost.</source>
        <translation>Δείχνει το κόστος του τελευταίου καρέ.</translation>
    </message>
    <message>
        <source>The quality must be low, medium or high, not “%1”.</source>
        <translation>Η ποιότητα πρέπει να είναι low, medium ή high, όχι «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a number of frames.</source>
        <translation>Το «%1» δεν είναι αριθμός καρέ.</translation>
    </message>
    <message>
        <source>--watch needs --replay.</source>
        <translation>Το --watch χρειάζεται --replay.</translation>
    </message>
    <message>
        <source>Plays a Corbel world. Click to look with the mouse. WASD walks, Space jumps, E uses, the left button fires and Esc opens the menu.</source>
        <translation>Παίζει έναν κόσμο του Corbel. Με κλικ κοιτάτε με το ποντίκι. WASD για βάδισμα, Διάστημα για άλμα, E για χρήση, αριστερό κουμπί για βολή και Esc για το μενού.</translation>
    </message>
    <message>
        <source>Start with the eye here.</source>
        <translation>Ξεκινά με το μάτι εδώ.</translation>
    </message>
    <message>
        <source>The size of the window or picture.</source>
        <translation>Το μέγεθος του παραθύρου ή της εικόνας.</translation>
    </message>
    <message>
        <source>low, medium or high.</source>
        <translation>low, medium ή high.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Γεμίζει την οθόνη.</translation>
    </message>
    <message>
        <source>Draw every cluster, seen or not.</source>
        <translation>Σχεδιάζει κάθε συστάδα, ορατή ή όχι.</translation>
    </message>
    <message>
        <source>Look for the world&apos;s assets here instead of beside it.</source>
        <translation>Αναζητά τους πόρους του κόσμου εδώ και όχι δίπλα του.</translation>
    </message>
    <message>
        <source>Draw one frame into this file and exit.</source>
        <translation>Σχεδιάζει ένα καρέ σε αυτό το αρχείο και τερματίζει.</translation>
    </message>
    <message>
        <source>Turn once on the spot and print the cost of a frame as JSON.</source>
        <translation>Κάνει μία περιστροφή επί τόπου και τυπώνει το κόστος ενός καρέ ως JSON.</translation>
    </message>
    <message>
        <source>Simulate the input in this file, with no display, and print where it ends as JSON.</source>
        <translation>Προσομοιώνει την είσοδο αυτού του αρχείου, χωρίς οθόνη, και τυπώνει πού τελειώνει ως JSON.</translation>
    </message>
    <message>
        <source>With --replay, show it in the window instead.</source>
        <translation>Με --replay, τη δείχνει στο παράθυρο.</translation>
    </message>
    <message>
        <source>Write the input into this file, for --replay.</source>
        <translation>Γράφει την είσοδο σε αυτό το αρχείο, για το --replay.</translation>
    </message>
    <message>
        <source>Write the way that the player takes into this file.</source>
        <translation>Γράφει τη διαδρομή του παίκτη σε αυτό το αρχείο.</translation>
    </message>
    <message>
        <source>Start the world again whenever this file changes. It is empty, or holds a camera.</source>
        <translation>Ξαναρχίζει τον κόσμο όποτε αλλάζει αυτό το αρχείο. Είναι κενό ή περιέχει μια κάμερα.</translation>
    </message>
    <message>
        <source>Close the window after this many frames.</source>
        <translation>Κλείνει το παράθυρο μετά από τόσα καρέ.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ανενεργό</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Ευαισθησία ποντικιού</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Οπτικό πεδίο</translation>
    </message>
    <message>
        <source>Noclip (N)</source>
        <translation>Χωρίς σύγκρουση (N)</translation>
    </message>
    <message>
        <source>Statistics (F3)</source>
        <translation>Στατιστικά (F3)</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Από την αρχή</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Παύση</translation>
    </message>
    <message>
        <source>Type a Tcl command. help lists them, Tab completes, and Esc closes this.</source>
        <translation>Πληκτρολογήστε μια εντολή Tcl. Το help τις απαριθμεί, το Tab συμπληρώνει και το Esc κλείνει.</translation>
    </message>
    <message>
        <source>%1 – Corbel Player</source>
        <translation>%1 – Corbel Player</translation>
    </message>
    <message>
        <source>Game: %1 ms</source>
        <translation>Παιχνίδι: %1 ms</translation>
    </message>
    <message>
        <source>Entities: %1 of %2</source>
        <translation>Οντότητες: %1 από %2</translation>
    </message>
    <message>
        <source>At: %1 %2 %3</source>
        <translation>Θέση: %1 %2 %3</translation>
    </message>
    <message>
        <source>“%1” cannot be played. %2</source>
        <translation>Το «%1» δεν μπορεί να παιχτεί. %2</translation>
    </message>
    <message>
        <source>The material “%1” is missing, so a placeholder is shown.</source>
        <translation>Λείπει το υλικό «%1» και εμφανίζεται υποκατάστατο.</translation>
    </message>
    <message>
        <source>Assimp says: %1</source>
        <translation>Το Assimp λέει: %1</translation>
    </message>
    <message>
        <source>3DS has no dependable unit or frame rate. A unit was taken as a metre, and 30 frames as a second. Each object moves rigidly with its node.</source>
        <translation>Το 3DS δεν έχει αξιόπιστη μονάδα ή ρυθμό καρέ. Η μονάδα θεωρήθηκε ένα μέτρο και τα 30 καρέ ένα δευτερόλεπτο. Κάθε αντικείμενο κινείται άκαμπτα με τον κόμβο του.</translation>
    </message>
    <message>
        <source>Cameras and lights were left out: %1.</source>
        <translation>Κάμερες και φώτα παραλείφθηκαν: %1.</translation>
    </message>
    <message>
        <source>Points and lines were left out.</source>
        <translation>Παραλείφθηκαν σημεία και γραμμές.</translation>
    </message>
    <message>
        <source>Weights for the missing bone “%1” were left out.</source>
        <translation>Παραλείφθηκαν τα βάρη για το οστό «%1», που λείπει.</translation>
    </message>
    <message>
        <source>Some vertices had more than %1 weights, and lost the lightest.</source>
        <translation>Κάποιες κορυφές είχαν πάνω από %1 βάρη και έχασαν τα ελαφρύτερα.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 bones and other nodes. Simplify or split it in the program that made it.</source>
        <translation>Ξεπερνά το όριο των %1 οστών και άλλων κόμβων. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>The clip “%1” moves no bone, and was left out.</source>
        <translation>Το κλιπ «%1» δεν κινεί κανένα οστό και παραλείφθηκε.</translation>
    </message>
    <message>
        <source>The keys of “%1” are far apart, and any curves between them were made straight. If it moves wrongly, export it baked at every frame.</source>
        <translation>Τα καρέ-κλειδιά του «%1» απέχουν πολύ και οι καμπύλες ανάμεσά τους έγιναν ευθείες. Αν κινείται λάθος, εξαγάγετέ το ψημένο σε κάθε καρέ.</translation>
    </message>
    <message>
        <source>Corner cells that lie wholly behind a diagonal wall and are rock: %1</source>
        <translation>Γωνιακά κελιά που είναι ολόκληρα πίσω από διαγώνιο τοίχο και είναι βράχος: %1</translation>
    </message>
    <message>
        <source>Cells that a trigger would open, and which now stand open: %1</source>
        <translation>Κελιά που θα άνοιγε ένας ενεργοποιητής και τώρα είναι ανοιχτά: %1</translation>
    </message>
    <message>
        <source>It is cut short. Try another copy of the file.</source>
        <translation>Είναι ελλιπές. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>A record runs past the end of its header. Try another copy of the file.</source>
        <translation>Μια εγγραφή ξεπερνά το τέλος της κεφαλίδας του. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>The run at cell %1 does not fit. Try another copy of the file.</source>
        <translation>Η επανάληψη στο κελί %1 δεν χωρά. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>Cell %1 is of the unknown type %2. Try another copy of the file.</source>
        <translation>Το κελί %1 έχει τον άγνωστο τύπο %2. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Αποσυμπιεσμένο ξεπερνά το όριο των %1 MB. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It is damaged, or not a gzip file. Try another copy of the file.</source>
        <translation>Είναι κατεστραμμένο ή δεν είναι αρχείο gzip. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>It is an AssaultCube Reloaded map, which has a format of its own.</source>
        <translation>Είναι χάρτης του AssaultCube Reloaded, που έχει δική του μορφή.</translation>
    </message>
    <message>
        <source>It is not a Cube or AssaultCube map. Check that it is the right file.</source>
        <translation>Δεν είναι χάρτης Cube ή AssaultCube. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>It has version %1, and only 1 to 10 are known. Check that it is the right file.</source>
        <translation>Έχει έκδοση %1 και γνωστές είναι μόνο οι 1 έως 10. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>Its header gives a size or a count that no map can have. Try another copy of the file.</source>
        <translation>Η κεφαλίδα του δίνει μέγεθος ή πλήθος που κανένας χάρτης δεν μπορεί να έχει. Δοκιμάστε άλλο αντίγραφο του αρχείου.</translation>
    </message>
    <message>
        <source>The map states no licence. Ask its maker before you pass it on.</source>
        <translation>Ο χάρτης δεν δηλώνει άδεια. Ρωτήστε τον δημιουργό του πριν τον διανείμετε.</translation>
    </message>
    <message>
        <source>The map&apos;s licence is %1. It holds for this copy too.</source>
        <translation>Η άδεια του χάρτη είναι %1. Ισχύει και για αυτό το αντίγραφο.</translation>
    </message>
    <message>
        <source>Corbel&apos;s own sky and sun take the place of the map&apos;s sky box and fog.</source>
        <translation>Ο ουρανός και ο ήλιος του Corbel αντικαθιστούν τον ουρανό και την ομίχλη του χάρτη.</translation>
    </message>
    <message>
        <source>These lines of its config were passed over: %1</source>
        <translation>Αυτές οι γραμμές των ρυθμίσεών του αγνοήθηκαν: %1</translation>
    </message>
    <message>
        <source>Cube and AssaultCube maps</source>
        <translation>Χάρτες Cube και AssaultCube</translation>
    </message>
    <message>
        <source>Built-in materials stand in for the textures, which are in the game&apos;s folder.</source>
        <translation>Ενσωματωμένα υλικά αντικαθιστούν τις υφές, που βρίσκονται στον φάκελο του παιχνιδιού.</translation>
    </message>
    <message>
        <source>Built-in materials stand in for textures that were not found: %1</source>
        <translation>Ενσωματωμένα υλικά αντικαθιστούν υφές που δεν βρέθηκαν: %1</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Μοντέλο %1</translation>
    </message>
    <message>
        <source>Clip box</source>
        <translation>Κουτί φραγής</translation>
    </message>
    <message>
        <source>Lights that got a power to match their reach, and room from the floor and ceiling: %1</source>
        <translation>Φώτα που πήραν ισχύ ανάλογη της εμβέλειάς τους και απόσταση από δάπεδο και οροφή: %1</translation>
    </message>
    <message>
        <source>Lights moved out of the rock: %1</source>
        <translation>Φώτα που βγήκαν από τον βράχο: %1</translation>
    </message>
    <message>
        <source>Player starts moved to where the player fits: %1</source>
        <translation>Αφετηρίες που μετακινήθηκαν εκεί όπου χωρά ο παίκτης: %1</translation>
    </message>
    <message>
        <source>Models that became placeholders with their names: %1</source>
        <translation>Μοντέλα που έγιναν υποκατάστατα με τα ονόματά τους: %1</translation>
    </message>
    <message>
        <source>Clips that became unseen boxes: %1</source>
        <translation>Φραγές που έγιναν αόρατα κουτιά: %1</translation>
    </message>
    <message>
        <source>Tilted clips that are now level: %1</source>
        <translation>Κεκλιμένες φραγές που τώρα είναι οριζόντιες: %1</translation>
    </message>
    <message>
        <source>Ammunition and armour left out: %1</source>
        <translation>Πυρομαχικά και πανοπλίες που παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>Flags left out: %1</source>
        <translation>Σημαίες που παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>Triggers, teleports, jump pads and monsters left out: %1</source>
        <translation>Ενεργοποιητές, τηλεμεταφορείς, εκτινακτήρες και τέρατα που παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>Entities outside the map, left out: %1</source>
        <translation>Οντότητες έξω από τον χάρτη, που παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>The level is all rock, so there is nothing to export. Open some cells with the Room tool first.</source>
        <translation>Η πίστα είναι όλη βράχος και δεν υπάρχει τίποτα για εξαγωγή. Ανοίξτε πρώτα μερικά κελιά με το εργαλείο δωματίου.</translation>
    </message>
    <message>
        <source>The level has no baked light, so there is no lightmap.</source>
        <translation>Η πίστα δεν έχει ψημένο φως, άρα δεν υπάρχει χάρτης φωτισμού.</translation>
    </message>
    <message>
        <source>The lightmap is left out: it would be more than %1 pixels wide.</source>
        <translation>Ο χάρτης φωτισμού παραλείπεται: θα ξεπερνούσε τα %1 εικονοστοιχεία σε πλάτος.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Πινέλο</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Ανύψωση</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Χαμήλωμα</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Θόρυβος</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Ένταση</translation>
    </message>
    <message>
        <source>Shape Terrain</source>
        <translation>Διαμόρφωση εδάφους</translation>
    </message>
    <message>
        <source>That area has %1 grid points, and there are %2 heights.</source>
        <translation>Η περιοχή έχει %1 κόμβους και υπάρχουν %2 ύψη.</translation>
    </message>
    <message>
        <source>Set Terrain</source>
        <translation>Ορισμός εδάφους</translation>
    </message>
    <message>
        <source>Gives the floor a height at each grid point of the area, row by row. Rock is opened to the sky, and ceilings make room.</source>
        <translation>Δίνει στο δάπεδο ύψος σε κάθε κόμβο της περιοχής, σειρά προς σειρά. Ο βράχος ανοίγει στον ουρανό και οι οροφές κάνουν χώρο.</translation>
    </message>
    <message>
        <source>Import Heightmap…</source>
        <translation>Εισαγωγή χάρτη υψών…</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Εικόνα</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Μαύρο</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Λευκό</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Έδαφος</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>a section at some height</comment>
        <translation>Τομή</translation>
    </message>
    <message>
        <source>There is a file of that name already. Replace it?</source>
        <translation>Υπάρχει ήδη αρχείο με αυτό το όνομα. Να αντικατασταθεί;</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>Πλήκτρο</translation>
    </message>
    <message>
        <source>There is unsaved work on “%1” from %2, but its file has been saved since.</source>
        <translation>Υπάρχει μη αποθηκευμένη δουλειά στο «%1» από %2, αλλά το αρχείο του αποθηκεύτηκε έκτοτε.</translation>
    </message>
    <message>
        <source>There is unsaved work on “%1” from %2.</source>
        <translation>Υπάρχει μη αποθηκευμένη δουλειά στο «%1» από %2.</translation>
    </message>
    <message>
        <source>Samples</source>
        <comment>levels that come with Corbel</comment>
        <translation>Δείγματα</translation>
    </message>
    <message>
        <source>The game&apos;s folder (optional)</source>
        <translation>Φάκελος παιχνιδιού (προαιρετικά)</translation>
    </message>
    <message>
        <source>The .corbel file, or a packed folder.</source>
        <translation>Το αρχείο .corbel ή ένας πακεταρισμένος φάκελος.</translation>
    </message>
    <message>
        <source>Exported to “%1”.</source>
        <translation>Έγινε εξαγωγή στο «%1».</translation>
    </message>
    <message>
        <source>Stretches a grey image over the selected cells as the height of their floor. Rock is opened to the sky, and ceilings make room. With nothing selected, the whole level becomes terrain.</source>
        <translation>Απλώνει μια γκρίζα εικόνα στα επιλεγμένα κελιά ως ύψος του δαπέδου τους. Ο βράχος ανοίγει στον ουρανό και οι οροφές κάνουν χώρο. Χωρίς επιλογή, όλη η πίστα γίνεται έδαφος.</translation>
    </message>
    <message>
        <source>That would make a level that cannot be opened again. %1</source>
        <translation>Αυτό θα έφτιαχνε μια πίστα που δεν θα άνοιγε ξανά. %1</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>το αρχείο είναι κατεστραμμένο ή κομμένο</translation>
    </message>
    <message>
        <source>A script can hold at most %1 brackets and parentheses.</source>
        <translation>Ένα σενάριο χωρά το πολύ %1 αγκύλες και παρενθέσεις.</translation>
    </message>
    <message>
        <source>%1: The script was stopped. %2</source>
        <translation>%1: Το σενάριο σταμάτησε. %2</translation>
    </message>
    <message>
        <source>It took more than %1 MB of memory.</source>
        <translation>Κατέλαβε πάνω από %1 MB μνήμης.</translation>
    </message>
    <message>
        <source>It nests too deeply for Tcl.</source>
        <translation>Έχει πολύ βαθιά ένθεση για την Tcl.</translation>
    </message>
    <message>
        <source>It needs more memory than Tcl can have.</source>
        <translation>Χρειάζεται περισσότερη μνήμη απ’ όση μπορεί να έχει η Tcl.</translation>
    </message>
    <message>
        <source>It ran too long inside one command.</source>
        <translation>Εκτελούνταν για πολλή ώρα μέσα σε μία εντολή.</translation>
    </message>
    <message>
        <source>“%1” is only a Git LFS pointer. Fetch the file itself with “git lfs pull”.</source>
        <translation>Το «%1» είναι μόνο ένας δείκτης Git LFS. Φέρτε το ίδιο το αρχείο με «git lfs pull».</translation>
    </message>
    <message>
        <source>Replace files even if they hold other work.</source>
        <translation>Αντικαθιστά αρχεία ακόμη κι αν περιέχουν άλλη δουλειά.</translation>
    </message>
    <message>
        <source>The baked light takes more than the %1 MB that its file can hold. Lower the density.</source>
        <translation>Το ψημένο φως θέλει περισσότερα από τα %1 MB που χωρά το αρχείο του. Μειώστε την πυκνότητα.</translation>
    </message>
    <message>
        <source>%1 It was not replaced. Choose another name, or ask for that: with --force at the command line, or with -replace 1 in a script.</source>
        <translation>%1 Δεν αντικαταστάθηκε. Επιλέξτε άλλο όνομα ή ζητήστε την αντικατάσταση: με --force στη γραμμή εντολών ή με -replace 1 σε σενάριο.</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>Το «%1» υπάρχει ήδη.</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was written.</source>
        <translation>Το «%1» άλλαξε από τότε που γράφτηκε.</translation>
    </message>
    <message>
        <source>The script was stopped. It takes so long that the game cannot go on. Have its handlers do less at a time.</source>
        <translation>Το σενάριο σταμάτησε. Αργεί τόσο που το παιχνίδι δεν μπορεί να συνεχίσει. Κάντε τους χειριστές του να κάνουν λιγότερα κάθε φορά.</translation>
    </message>
    <message>
        <source>Its “%1” handler is switched off for every entity. %2</source>
        <translation>Ο χειριστής «%1» απενεργοποιήθηκε για όλες τις οντότητες. %2</translation>
    </message>
    <message>
        <source>The program that runs scripts has ended unexpectedly.</source>
        <translation>Το πρόγραμμα που εκτελεί τα σενάρια τερμάτισε απροσδόκητα.</translation>
    </message>
    <message>
        <source>%1 Tcl starts afresh, without the variables and procedures that were typed.</source>
        <translation>%1 Η Tcl ξεκινά από την αρχή, χωρίς τις μεταβλητές και τις διαδικασίες που πληκτρολογήθηκαν.</translation>
    </message>
    <message>
        <source>The script was stopped. Its edits took a quarter of the machine&apos;s memory.</source>
        <translation>Το σενάριο σταμάτησε. Οι αλλαγές του κατέλαβαν το ένα τέταρτο της μνήμης του υπολογιστή.</translation>
    </message>
    <message>
        <source>The edits of the model “%1” were not saved. Add --save to keep them.</source>
        <translation>Οι αλλαγές του μοντέλου «%1» δεν αποθηκεύτηκαν. Προσθέστε --save για να τις κρατήσετε.</translation>
    </message>
    <message>
        <source>Save the world and the models that it edits, if the script succeeds.</source>
        <translation>Αποθηκεύει τον κόσμο και τα μοντέλα που άλλαξαν, αν το σενάριο πετύχει.</translation>
    </message>
    <message>
        <source>Replace edited files</source>
        <translation>Αντικατάσταση αλλαγμένων αρχείων</translation>
    </message>
    <message>
        <source>The disk did not take “%1”.</source>
        <translation>Ο δίσκος δεν δέχτηκε το «%1».</translation>
    </message>
    <message>
        <source>“%1” was imported from another file, “%2”.</source>
        <translation>Το «%1» εισήχθη από άλλο αρχείο, το «%2».</translation>
    </message>
    <message>
        <source>Imports a file into the level&apos;s models folder under a name that no other file&apos;s model has, or as the model named, and returns that name. A model that is imported again keeps its edits.</source>
        <translation>Εισάγει ένα αρχείο στον φάκελο μοντέλων της πίστας, με όνομα που δεν έχει το μοντέλο άλλου αρχείου, ή ως το μοντέλο που δίνεται, και επιστρέφει το όνομα αυτό. Το μοντέλο που εισάγεται ξανά κρατά τις αλλαγές του.</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was read. Open the level again to take its changes.</source>
        <translation>Ένα άλλο πρόγραμμα άλλαξε το «%1» από τότε που διαβάστηκε. Ανοίξτε ξανά το επίπεδο για να πάρετε τις αλλαγές του.</translation>
    </message>
    <message>
        <source>It is made for “%1”, and this Corbel has “%2”. Build it again.</source>
        <translation>Είναι φτιαγμένο για «%1», ενώ αυτό το Corbel έχει «%2». Ξαναχτίστε το.</translation>
    </message>
    <message>
        <source>It was not found.</source>
        <translation>Δεν βρέθηκε.</translation>
    </message>
    <message>
        <source>“%1” has been retouched, so it stays. Delete it to get the source&apos;s again.</source>
        <translation>Το «%1» έχει ρετουσαριστεί, οπότε μένει. Διαγράψτε το για να πάρετε ξανά εκείνο της πηγής.</translation>
    </message>
    <message>
        <source>The earlier “%1” is kept as “%2”.</source>
        <translation>Το προηγούμενο «%1» κρατήθηκε ως «%2».</translation>
    </message>
    <message>
        <source>Another program changed “%1”. Save over its changes?</source>
        <translation>Ένα άλλο πρόγραμμα άλλαξε το «%1». Να αντικατασταθούν οι αλλαγές του;</translation>
    </message>
    <message>
        <source>Saves the level and the models that it has edited, to its file or to PATH.</source>
        <translation>Αποθηκεύει την πίστα και τα μοντέλα που άλλαξε, στο αρχείο της ή στο PATH.</translation>
    </message>
    <message>
        <source>The name of “%1” does not end as an image&apos;s does. Choose PNG, JPEG or TGA files.</source>
        <translation>Το όνομα του «%1» δεν έχει κατάληξη εικόνας. Επιλέξτε αρχεία PNG, JPEG ή TGA.</translation>
    </message>
    <message>
        <source>“%1” was in the folder already, and stays there.</source>
        <translation>Το «%1» υπήρχε ήδη στον φάκελο και μένει εκεί.</translation>
    </message>
    <message>
        <source>The new folder has another “%1”, so this level&apos;s is now “%2”.</source>
        <translation>Ο νέος φάκελος έχει άλλο «%1», οπότε εκείνο της πίστας λέγεται τώρα «%2».</translation>
    </message>
    <message>
        <source>The level leads to “%1”, which is still in the old folder. Save that here too.</source>
        <translation>Η πίστα οδηγεί στο «%1», που είναι ακόμη στον παλιό φάκελο. Αποθηκεύστε το κι αυτό εδώ.</translation>
    </message>
    <message>
        <source>The editor starts this program by itself.</source>
        <translation>Ο επεξεργαστής ξεκινά μόνος του αυτό το πρόγραμμα.</translation>
    </message>
    <message>
        <source>Triangles: %1  ·  Drag: orbit  ·  Wheel: zoom  ·  Click a joint to choose its bone  ·  Edits are saved with the level</source>
        <translation>Τρίγωνα: %1  ·  Σύρσιμο: περιφορά  ·  Ροδέλα: ζουμ  ·  Κλικ σε άρθρωση για επιλογή οστού  ·  Οι αλλαγές αποθηκεύονται μαζί με την πίστα</translation>
    </message>
    <message>
        <source>Take the models in this folder in place of those of their names.</source>
        <translation>Παίρνει τα μοντέλα αυτού του φακέλου στη θέση των συνώνυμων.</translation>
    </message>
    <message>
        <source>It is missing or out of order.</source>
        <translation>Λείπει ή είναι σε λάθος θέση.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>Το «%1» πρέπει να είναι λίστα.</translation>
    </message>
    <message>
        <source>This Corbel knows no type “%1”. A newer one may.</source>
        <translation>Αυτό το Corbel δεν γνωρίζει τον τύπο «%1». Ένα νεότερο ίσως τον γνωρίζει.</translation>
    </message>
    <message>
        <source>One of the facts that its class declares with passage. One that is not declared is 0 or empty.</source>
        <translation>Ένα από τα στοιχεία που δηλώνει η κλάση του με το passage. Όποιο δεν δηλώνεται είναι 0 ή κενό.</translation>
    </message>
    <message>
        <source>A stretch must be at least %1 along each axis.</source>
        <translation>Το τέντωμα πρέπει να είναι τουλάχιστον %1 σε κάθε άξονα.</translation>
    </message>
    <message>
        <source>Objects can lie at most %1 deep inside others, and never inside themselves.</source>
        <translation>Τα αντικείμενα μπορούν να βρίσκονται το πολύ %1 επίπεδα μέσα σε άλλα, και ποτέ μέσα στον εαυτό τους.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Τέντωμα</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Διατοιχισμός</translation>
    </message>
    <message>
        <source>A group needs at least one object.</source>
        <translation>Μια ομάδα χρειάζεται τουλάχιστον ένα αντικείμενο.</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>a verb</comment>
        <translation>Ομαδοποίηση</translation>
    </message>
    <message>
        <source>Makes a group of the selected objects.</source>
        <translation>Φτιάχνει μια ομάδα από τα επιλεγμένα αντικείμενα.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Κατάργηση ομάδας</translation>
    </message>
    <message>
        <source>Makes a group of objects and returns its id, which every object command takes.</source>
        <translation>Φτιάχνει μια ομάδα αντικειμένων και επιστρέφει το αναγνωριστικό της, που το δέχεται κάθε εντολή object.</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>Αλλαγή ομάδας</translation>
    </message>
    <message>
        <source>Moves objects into a group, or with 0 out of every group.</source>
        <translation>Μεταφέρει αντικείμενα σε μια ομάδα ή, με 0, έξω από κάθε ομάδα.</translation>
    </message>
    <message>
        <source>Deletes groups but not their members, and returns the ids of those.</source>
        <translation>Διαγράφει ομάδες αλλά όχι τα μέλη τους, και επιστρέφει τα αναγνωριστικά των μελών.</translation>
    </message>
    <message>
        <source>The ids of the objects that are directly in a group.</source>
        <translation>Τα αναγνωριστικά των αντικειμένων που ανήκουν άμεσα σε μια ομάδα.</translation>
    </message>
    <message>
        <source>Members: %1. Double-click one to select it alone.</source>
        <translation>Μέλη: %1. Με διπλό κλικ επιλέγεται ένα μόνο του.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Ομάδα</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>Ομάδες: %1</translation>
    </message>
    <message>
        <source>Moves objects by an offset. A shape stays with its cells, here and in the commands that turn, scale and clone.</source>
        <translation>Μετακινεί αντικείμενα κατά μια μετατόπιση. Ένα σχήμα μένει με τα κελιά του, όπως και στις εντολές στροφής, κλίμακας και κλωνοποίησης.</translation>
    </message>
    <message>
        <source>Turns objects about the upright through each.</source>
        <translation>Στρέφει κάθε αντικείμενο γύρω από την κατακόρυφό του.</translation>
    </message>
    <message>
        <source>Mirrors each object east to west where it stands. A model is only turned to suit.</source>
        <translation>Κατοπτρίζει κάθε αντικείμενο στη θέση του από ανατολή σε δύση. Ένα μοντέλο απλώς στρέφεται ανάλογα.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Περιστροφή</translation>
    </message>
    <message>
        <source>Copies objects in place, and returns the new ids.</source>
        <translation>Αντιγράφει αντικείμενα επί τόπου και επιστρέφει τα νέα αναγνωριστικά.</translation>
    </message>
    <message>
        <source>X Y Z X Y Z: the least and the greatest corner of what is drawn for these objects.</source>
        <translation>X Y Z X Y Z: η ελάχιστη και η μέγιστη γωνία όσων σχεδιάζονται για αυτά τα αντικείμενα.</translation>
    </message>
    <message>
        <source>Choose Ids</source>
        <translation>Επιλογή αναγνωριστικών</translation>
    </message>
    <message>
        <source>Has the objects that the rest of this script makes take the free ids from this one on, in place of random ones.</source>
        <translation>Δίνει στα αντικείμενα που φτιάχνει το υπόλοιπο σενάριο τα ελεύθερα αναγνωριστικά από αυτό και μετά, αντί για τυχαία.</translation>
    </message>
    <message>
        <source>Puts a piece down with its north-west corner on a cell. Returns the ids of its objects, other than shapes.</source>
        <translation>Τοποθετεί ένα κομμάτι με τη βορειοδυτική γωνία του σε ένα κελί. Επιστρέφει τα αναγνωριστικά των αντικειμένων του, εκτός από τα σχήματα.</translation>
    </message>
    <message>
        <source>A direction cannot be zero.</source>
        <translation>Μια κατεύθυνση δεν μπορεί να είναι μηδέν.</translation>
    </message>
    <message>
        <source>The first surface of a cell or a patch from a point along a direction: a dict of its distance, normal, material, point and object. Empty if there is none but the sky. It passes entities, unless -props is 1.</source>
        <translation>Η πρώτη έδρα κελιού ή επιφάνειας από ένα σημείο προς μια κατεύθυνση: λεξικό με distance, normal, material, point και object. Κενό αν υπάρχει μόνο ουρανός. Περνά μέσα από οντότητες, εκτός αν το -props είναι 1.</translation>
    </message>
    <message>
        <source>The script that repeats the steps from FIRST to LAST, counted from 1, or all that are done. With -exact 0, new objects get other ids, unless the script names them.</source>
        <translation>Το σενάριο που επαναλαμβάνει τα βήματα από FIRST έως LAST, μετρημένα από το 1, ή όλα όσα έχουν γίνει. Με -exact 0 τα νέα αντικείμενα παίρνουν άλλα αναγνωριστικά, εκτός αν το σενάριο τα αναφέρει.</translation>
    </message>
    <message>
        <source>Select an object first.</source>
        <translation>Επιλέξτε πρώτα ένα αντικείμενο.</translation>
    </message>
    <message>
        <source>Stands the selected objects on whatever is under them.</source>
        <translation>Στήνει τα επιλεγμένα αντικείμενα σε ό,τι βρίσκεται από κάτω τους.</translation>
    </message>
    <message>
        <source>Selects the objects that stand in the selected cells instead.</source>
        <translation>Επιλέγει αντ’ αυτών τα αντικείμενα που στέκονται στα επιλεγμένα κελιά.</translation>
    </message>
    <message>
        <source>Its id in scripts is %1.</source>
        <translation>Το αναγνωριστικό του στα σενάρια είναι %1.</translation>
    </message>
    <message>
        <source>A conflict&apos;s cells leave the grid.</source>
        <translation>Τα κελιά μιας διένεξης βγαίνουν από το πλέγμα.</translation>
    </message>
    <message>
        <source>A conflict needs a number, a subject and their side.</source>
        <translation>Μια διένεξη χρειάζεται αριθμό, αντικείμενο και την άλλη εκδοχή.</translation>
    </message>
    <message>
        <source>Make Corbel the merge driver of the git repository that this is run in.</source>
        <translation>Ορίζει το Corbel ως οδηγό συγχώνευσης του αποθετηρίου git όπου εκτελείται.</translation>
    </message>
    <message>
        <source>The level holds both sides. Open it, and settle each conflict in Problems.</source>
        <translation>Η πίστα κρατά και τις δύο εκδοχές. Ανοίξτε την και λύστε κάθε διένεξη στα Προβλήματα.</translation>
    </message>
    <message>
        <source>Says what has changed between two versions of a world.</source>
        <translation>Λέει τι άλλαξε ανάμεσα σε δύο εκδοχές ενός κόσμου.</translation>
    </message>
    <message>
        <source>The two .corbel files.</source>
        <translation>Τα δύο αρχεία .corbel.</translation>
    </message>
    <message>
        <source>Merges two versions of a world, as git&apos;s merge driver.</source>
        <translation>Συγχωνεύει δύο εκδοχές ενός κόσμου, ως οδηγός συγχώνευσης του git.</translation>
    </message>
    <message>
        <source>The three .corbel files. OURS gets the result.</source>
        <translation>Τα τρία αρχεία .corbel. Το OURS παίρνει το αποτέλεσμα.</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>άνοιγμα</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>γέμισμα</translation>
    </message>
    <message>
        <source>opened to the sky</source>
        <translation>άνοιγμα προς τον ουρανό</translation>
    </message>
    <message>
        <source>roofed</source>
        <translation>στέγαση</translation>
    </message>
    <message>
        <source>blocked to bodies</source>
        <translation>φραγή για σώματα</translation>
    </message>
    <message>
        <source>unblocked</source>
        <translation>άρση φραγής</translation>
    </message>
    <message>
        <source>slab added</source>
        <translation>προστέθηκε πλάκα</translation>
    </message>
    <message>
        <source>slab removed</source>
        <translation>αφαιρέθηκε πλάκα</translation>
    </message>
    <message>
        <source>diagonal changed</source>
        <translation>άλλαξε η διαγώνιος</translation>
    </message>
    <message>
        <source>slab changed</source>
        <translation>άλλαξε πλάκα</translation>
    </message>
    <message>
        <source>floor raised by %1</source>
        <translation>το δάπεδο ανέβηκε κατά %1</translation>
    </message>
    <message>
        <source>floor lowered by %1</source>
        <translation>το δάπεδο κατέβηκε κατά %1</translation>
    </message>
    <message>
        <source>floor reshaped</source>
        <translation>το δάπεδο άλλαξε σχήμα</translation>
    </message>
    <message>
        <source>ceiling raised by %1</source>
        <translation>η οροφή ανέβηκε κατά %1</translation>
    </message>
    <message>
        <source>ceiling lowered by %1</source>
        <translation>η οροφή κατέβηκε κατά %1</translation>
    </message>
    <message>
        <source>ceiling reshaped</source>
        <translation>η οροφή άλλαξε σχήμα</translation>
    </message>
    <message>
        <source>painted with %1</source>
        <translation>βαφή με %1</translation>
    </message>
    <message>
        <source>trim changed</source>
        <translation>άλλαξε η μπορντούρα</translation>
    </message>
    <message>
        <source>texture moved</source>
        <translation>μετακινήθηκε η υφή</translation>
    </message>
    <message>
        <source>There is no conflict %1. “conflict list” gives their numbers.</source>
        <translation>Δεν υπάρχει διένεξη %1. Το «conflict list» δίνει τους αριθμούς τους.</translation>
    </message>
    <message>
        <source>Save the level in a git repository first.</source>
        <translation>Αποθηκεύστε πρώτα την πίστα σε ένα αποθετήριο git.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Η δική μου</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Η δική τους</translation>
    </message>
    <message>
        <source>What a merge left open, each a dict of its number, subject and message.</source>
        <translation>Ό,τι άφησε ανοιχτό μια συγχώνευση, καθένα ως λεξικό με number, subject και message.</translation>
    </message>
    <message>
        <source>Settles a conflict by leaving the level as it is.</source>
        <translation>Λύνει μια διένεξη αφήνοντας την πίστα όπως είναι.</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Λήψη της δικής τους</translation>
    </message>
    <message>
        <source>Settles a conflict by making that thing as the other side has it.</source>
        <translation>Λύνει μια διένεξη κάνοντας το στοιχείο όπως το έχει η άλλη πλευρά.</translation>
    </message>
    <message>
        <source>Set Up Merging in Git</source>
        <translation>Ρύθμιση συγχώνευσης στο Git</translation>
    </message>
    <message>
        <source>Makes Corbel the merge driver of the repository that holds the level.</source>
        <translation>Ορίζει το Corbel ως οδηγό συγχώνευσης του αποθετηρίου που περιέχει την πίστα.</translation>
    </message>
    <message>
        <source>World: grid from %1 × %2 to %3 × %4.</source>
        <translation>Κόσμος: πλέγμα από %1 × %2 σε %3 × %4.</translation>
    </message>
    <message>
        <source>The level is shifted by %1, %2.</source>
        <translation>Η πίστα μετατοπίστηκε κατά %1, %2.</translation>
    </message>
    <message>
        <source>Open cells were cut off.</source>
        <translation>Αποκόπηκαν ανοιχτά κελιά.</translation>
    </message>
    <message>
        <source>World: conflicts from %1 to %2.</source>
        <translation>Κόσμος: διενέξεις από %1 σε %2.</translation>
    </message>
    <message>
        <source>git could not be run: %1. Install git, and try again.</source>
        <translation>Δεν ήταν δυνατή η εκτέλεση του git: %1. Εγκαταστήστε το git και δοκιμάστε ξανά.</translation>
    </message>
    <message>
        <source>git says: %1</source>
        <translation>Το git αναφέρει: %1</translation>
    </message>
    <message>
        <source>git now merges levels with Corbel. Commit “%1”, and do this once in each clone.</source>
        <translation>Το git συγχωνεύει πλέον τις πίστες με το Corbel. Κάντε commit το «%1» και επαναλάβετε μία φορά σε κάθε κλώνο.</translation>
    </message>
    <message>
        <source>Together the two sides need a grid of more than %1 cells each way.</source>
        <translation>Οι δύο εκδοχές μαζί χρειάζονται πλέγμα με πάνω από %1 κελιά ανά κατεύθυνση.</translation>
    </message>
    <message>
        <source>Cell %1, %2</source>
        <translation>Κελί %1, %2</translation>
    </message>
    <message>
        <source>%1 cells from %2, %3 to %4, %5</source>
        <translation>%1 κελιά από %2, %3 έως %4, %5</translation>
    </message>
    <message>
        <source>Material “%1”</source>
        <translation>Υλικό «%1»</translation>
    </message>
    <message>
        <source>none</source>
        <translation>τίποτα</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ναι</translation>
    </message>
    <message>
        <source>no</source>
        <translation>όχι</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 από %2 σε %3</translation>
    </message>
    <message>
        <source>added</source>
        <translation>προστέθηκε</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>αφαιρέθηκε</translation>
    </message>
    <message>
        <source>I changed it, and they deleted it</source>
        <translation>εγώ το άλλαξα και οι άλλοι το διέγραψαν</translation>
    </message>
    <message>
        <source>I deleted it, and they changed it</source>
        <translation>εγώ το διέγραψα και οι άλλοι το άλλαξαν</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>το άλλαξαν και οι δύο πλευρές</translation>
    </message>
    <message>
        <source>%1 is %2 in mine and %3 in theirs</source>
        <translation>%1: %2 στη δική μου εκδοχή και %3 στη δική τους</translation>
    </message>
    <message>
        <source>both sides built here</source>
        <translation>έχτισαν εδώ και οι δύο πλευρές</translation>
    </message>
    <message>
        <source>With theirs</source>
        <translation>Με τη δική τους</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Κόσμος</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>άλλαξε</translation>
    </message>
    <message>
        <source>both sides changed the same lines</source>
        <translation>και οι δύο πλευρές άλλαξαν τις ίδιες γραμμές</translation>
    </message>
    <message>
        <source>The grid cannot change while the level has conflicts. Problems lists them.</source>
        <translation>Το πλέγμα δεν αλλάζει όσο η πίστα έχει διενέξεις. Τις παραθέτουν τα Προβλήματα.</translation>
    </message>
    <message>
        <source>No changes to show. The File menu compares with a file or a git revision.</source>
        <translation>Δεν υπάρχουν αλλαγές. Το μενού Αρχείο συγκρίνει με αρχείο ή με αναθεώρηση του git.</translation>
    </message>
    <message>
        <source>Changes since “%1”: %2</source>
        <translation>Αλλαγές από το «%1»: %2</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Τέλος σύγκρισης</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Αλλαγές</translation>
    </message>
    <message>
        <source>Compare With File…</source>
        <translation>Σύγκριση με αρχείο…</translation>
    </message>
    <message>
        <source>Marks and lists what has changed since another version of the level.</source>
        <translation>Σημειώνει και παραθέτει ό,τι άλλαξε από μια άλλη εκδοχή της πίστας.</translation>
    </message>
    <message>
        <source>Compare With Git Revision…</source>
        <translation>Σύγκριση με αναθεώρηση Git…</translation>
    </message>
    <message>
        <source>Marks and lists what has changed since a commit, a branch or a tag.</source>
        <translation>Σημειώνει και παραθέτει ό,τι άλλαξε από ένα commit, έναν κλάδο ή μια ετικέτα.</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Αναθεώρηση</translation>
    </message>
    <message>
        <source>Takes the marks of a comparison away.</source>
        <translation>Αφαιρεί τα σημάδια μιας σύγκρισης.</translation>
    </message>
    <message>
        <source>Where a point that was beside it at the start is now, if it rides on another thing. Otherwise the same point.</source>
        <translation>Πού βρίσκεται τώρα ένα σημείο που ήταν δίπλα του στην αρχή, αν το μεταφέρει άλλο πράγμα. Αλλιώς το ίδιο σημείο.</translation>
    </message>
    <message>
        <source>A prefab with cells can only be moved, mirrored, and turned by quarters about the upright.</source>
        <translation>Μια προκατασκευή με κελιά μπορεί μόνο να μετακινηθεί, να κατοπτριστεί και να στραφεί κατά τέταρτα γύρω από την κατακόρυφο.</translation>
    </message>
    <message>
        <source>“%1” would leave the grid there. Move it, or resize the grid.</source>
        <translation>Το «%1» θα έβγαινε εκεί από το πλέγμα. Μετακινήστε το ή αλλάξτε το μέγεθος του καννάβου.</translation>
    </message>
    <message>
        <source>A prefab cannot hold itself: %1.</source>
        <translation>Μια προκατασκευή δεν μπορεί να περιέχει τον εαυτό της: %1.</translation>
    </message>
    <message>
        <source>Prefabs can lie at most %1 deep inside others: %2.</source>
        <translation>Οι προκατασκευές μπορούν να βρίσκονται το πολύ %1 επίπεδα μέσα σε άλλες: %2.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Προκατασκευή</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Κατοπτρισμένο</translation>
    </message>
    <message>
        <source>Version of the prefab</source>
        <translation>Έκδοση της προκατασκευής</translation>
    </message>
    <message>
        <source>Covered cells</source>
        <translation>Καλυμμένα κελιά</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Κρυμμένο</translation>
    </message>
    <message>
        <source>Left out of the game</source>
        <translation>Εκτός παιχνιδιού</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Γονέας</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Στρώση</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Κλειδωμένο</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Διάταξη</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Σειρά</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Δακτύλιος</translation>
    </message>
    <message>
        <source>Along a curve</source>
        <translation>Κατά μήκος καμπύλης</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Πλήθος</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Κέντρο</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Άξονας</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Τόξο</translation>
    </message>
    <message>
        <source>Copies turn</source>
        <translation>Τα αντίγραφα στρέφονται</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Αντίγραφα</translation>
    </message>
    <message>
        <source>The level has no bookmarks. Add one in the View menu.</source>
        <translation>Η πίστα δεν έχει σελιδοδείκτες. Προσθέστε έναν από το μενού «Προβολή».</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Προσθήκη σελιδοδείκτη</translation>
    </message>
    <message>
        <source>Adds a place for the camera, and returns its id.</source>
        <translation>Προσθέτει μια θέση για την κάμερα και επιστρέφει το αναγνωριστικό της.</translation>
    </message>
    <message>
        <source>Change Bookmark</source>
        <translation>Αλλαγή σελιδοδείκτη</translation>
    </message>
    <message>
        <source>Puts the camera at a bookmark.</source>
        <translation>Βάζει την κάμερα σε έναν σελιδοδείκτη.</translation>
    </message>
    <message>
        <source>Add Bookmark…</source>
        <translation>Προσθήκη σελιδοδείκτη…</translation>
    </message>
    <message>
        <source>Keeps the camera&apos;s place in the level, under a name.</source>
        <translation>Κρατά τη θέση της κάμερας στην πίστα, με ένα όνομα.</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Προβολή %1</translation>
    </message>
    <message>
        <source>Next Bookmark</source>
        <translation>Επόμενος σελιδοδείκτης</translation>
    </message>
    <message>
        <source>Takes the camera round the level&apos;s bookmarks.</source>
        <translation>Πηγαίνει την κάμερα με τη σειρά στους σελιδοδείκτες της πίστας.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Σελιδοδείκτης</translation>
    </message>
    <message>
        <source>Bookmarks: %1</source>
        <translation>Σελιδοδείκτες: %1</translation>
    </message>
    <message>
        <source>Dissolves the selected groups, and selects their members. A repeat or a linked prefab becomes a plain group.</source>
        <translation>Καταργεί τις επιλεγμένες ομάδες και επιλέγει τα μέλη τους. Μια επανάληψη ή μια συνδεδεμένη προκατασκευή γίνεται απλή ομάδα.</translation>
    </message>
    <message>
        <source>The level has no folder yet, so save it or give the prefab&apos;s whole path.</source>
        <translation>Η πίστα δεν έχει ακόμη φάκελο. Αποθηκεύστε την ή δώστε την πλήρη διαδρομή της προκατασκευής.</translation>
    </message>
    <message>
        <source>The prefab “%1” is missing. Put its file back, or choose another.</source>
        <translation>Η προκατασκευή «%1» λείπει. Επαναφέρετε το αρχείο του ή επιλέξτε άλλο.</translation>
    </message>
    <message>
        <source>The level has nothing of “%1”.</source>
        <translation>Η πίστα δεν έχει τίποτα από το «%1».</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Τοποθέτηση προκατασκευής</translation>
    </message>
    <message>
        <source>Places a linked copy of the prefab file at that path from the level, with its north-west cell at X Z, and returns its id.</source>
        <translation>Τοποθετεί ένα συνδεδεμένο αντίγραφο του αρχείου προκατασκευής σε αυτή τη διαδρομή από την πίστα, με το βορειοδυτικό κελί στο X Z, και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Make Linked Prefab</source>
        <translation>Δημιουργία συνδεδεμένης προκατασκευής</translation>
    </message>
    <message>
        <source>Makes a linked copy of the very cells and objects that a prefab was saved from, whose north-west cell is at X Z. Returns its id.</source>
        <translation>Κάνει συνδεδεμένο αντίγραφο τα ίδια τα κελιά και αντικείμενα από τα οποία αποθηκεύτηκε μια προκατασκευή, με βορειοδυτικό κελί το X Z. Επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Refresh Prefabs</source>
        <translation>Ανανέωση προκατασκευών</translation>
    </message>
    <message>
        <source>Takes each prefab file as it is now, but for those with unsaved edits. -discard drops the edits of one. With -skip 1, one that cannot be taken is no error.</source>
        <translation>Παίρνει κάθε αρχείο προκατασκευής όπως είναι τώρα, εκτός από όσα έχουν μη αποθηκευμένες αλλαγές. Το -discard απορρίπτει τις αλλαγές ενός. Με -skip 1, ένα που δεν μπορεί να ληφθεί δεν είναι σφάλμα.</translation>
    </message>
    <message>
        <source>Change Prefab</source>
        <translation>Αλλαγή προκατασκευής</translation>
    </message>
    <message>
        <source>Links copies to another prefab file, which they follow at once.</source>
        <translation>Συνδέει αντίγραφα με άλλο αρχείο προκατασκευής, το οποίο ακολουθούν αμέσως.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Αποσύνδεση</translation>
    </message>
    <message>
        <source>Turns linked copies into plain cells and groups, and returns the ids of the groups.</source>
        <translation>Μετατρέπει συνδεδεμένα αντίγραφα σε απλά κελιά και ομάδες και επιστρέφει τα αναγνωριστικά των ομάδων.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Μετονομασία</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Επεξεργασία προκατασκευής</translation>
    </message>
    <message>
        <source>From now on, each edit of this copy goes to the prefab and all its copies. Saving the level writes the prefab&apos;s file.</source>
        <translation>Από εδώ και πέρα, κάθε αλλαγή αυτού του αντιγράφου περνά στην προκατασκευή και σε όλα τα αντίγραφά της. Η αποθήκευση της πίστας γράφει το αρχείο της.</translation>
    </message>
    <message>
        <source>Finish Prefab</source>
        <translation>Ολοκλήρωση προκατασκευής</translation>
    </message>
    <message>
        <source>Edits of a copy are its own overrides again.</source>
        <translation>Οι αλλαγές ενός αντιγράφου είναι πάλι δικές του αποκλίσεις.</translation>
    </message>
    <message>
        <source>Apply Overrides to Prefab</source>
        <translation>Εφαρμογή αποκλίσεων στην προκατασκευή</translation>
    </message>
    <message>
        <source>Makes the prefab as this copy is, so that all its copies follow.</source>
        <translation>Κάνει την προκατασκευή όπως αυτό το αντίγραφο, ώστε να ακολουθήσουν όλα τα αντίγραφά της.</translation>
    </message>
    <message>
        <source>Revert Overrides</source>
        <translation>Επαναφορά αποκλίσεων</translation>
    </message>
    <message>
        <source>Makes linked copies, or single members of them, as their prefab has them.</source>
        <translation>Κάνει συνδεδεμένα αντίγραφα, ή μεμονωμένα μέλη τους, όπως τα έχει η προκατασκευή τους.</translation>
    </message>
    <message>
        <source>A dict of a linked copy&apos;s name, prefab, area and turn, and whether its prefab has unsaved edits.</source>
        <translation>Ένα dict με το όνομα, την προκατασκευή, την περιοχή και τη στροφή ενός συνδεδεμένου αντιγράφου, και αν η προκατασκευή του έχει μη αποθηκευμένες αλλαγές.</translation>
    </message>
    <message>
        <source>A dict of how a copy differs from its prefab: the changed properties of each member, the added objects, the number removed, and the cells.</source>
        <translation>Ένα dict με τις διαφορές ενός αντιγράφου από την προκατασκευή του: οι αλλαγμένες ιδιότητες κάθε μέλους, τα αντικείμενα που προστέθηκαν, το πλήθος όσων αφαιρέθηκαν και τα κελιά.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>changed objects: %1</source>
        <translation>αλλαγμένα αντικείμενα: %1</translation>
    </message>
    <message>
        <source>added objects: %1</source>
        <translation>πρόσθετα αντικείμενα: %1</translation>
    </message>
    <message>
        <source>removed objects: %1</source>
        <translation>αφαιρεμένα αντικείμενα: %1</translation>
    </message>
    <message>
        <source>changed cells: %1</source>
        <translation>αλλαγμένα κελιά: %1</translation>
    </message>
    <message>
        <source>Linked copies in this level: %1. Edit Prefab changes them all. Double-click a member to change it in this copy alone.</source>
        <translation>Συνδεδεμένα αντίγραφα σε αυτή την πίστα: %1. Η «Επεξεργασία προκατασκευής» τα αλλάζει όλα. Με διπλό κλικ σε ένα μέλος το αλλάζετε μόνο σε αυτό το αντίγραφο.</translation>
    </message>
    <message>
        <source>Overrides: %1.</source>
        <translation>Αποκλίσεις: %1.</translation>
    </message>
    <message>
        <source>“%1” has changed both here and in its file. Save keeps yours.</source>
        <translation>Το «%1» άλλαξε και εδώ και στο αρχείο του. Η αποθήκευση κρατά τη δική σας έκδοση.</translation>
    </message>
    <message>
        <source>The prefab “%1” is missing, so its copies stay as they last were.</source>
        <translation>Η προκατασκευή «%1» λείπει, οπότε τα αντίγραφά της μένουν όπως ήταν.</translation>
    </message>
    <message>
        <source>Linked prefabs: %1</source>
        <translation>Συνδεδεμένες προκατασκευές: %1</translation>
    </message>
    <message>
        <source>Make Linked Prefab…</source>
        <translation>Δημιουργία συνδεδεμένης προκατασκευής…</translation>
    </message>
    <message>
        <source>Saves the selection as a prefab file, and makes it the first linked copy of that.</source>
        <translation>Αποθηκεύει την επιλογή ως αρχείο προκατασκευής και την κάνει το πρώτο συνδεδεμένο αντίγραφό του.</translation>
    </message>
    <message>
        <source>Select a linked prefab first.</source>
        <translation>Επιλέξτε πρώτα μια συνδεδεμένη προκατασκευή.</translation>
    </message>
    <message>
        <source>Opens the selected copy, so that all copies follow what you do to it.</source>
        <translation>Ανοίγει το επιλεγμένο αντίγραφο, ώστε όλα τα αντίγραφα να ακολουθούν ό,τι του κάνετε.</translation>
    </message>
    <message>
        <source>Makes the selected copies, or members of them, as their prefab has them.</source>
        <translation>Κάνει τα επιλεγμένα αντίγραφα, ή μέλη τους, όπως τα έχει η προκατασκευή τους.</translation>
    </message>
    <message>
        <source>Detach from Prefab</source>
        <translation>Αποσύνδεση από την προκατασκευή</translation>
    </message>
    <message>
        <source>Turns the selected copies into plain cells and groups.</source>
        <translation>Μετατρέπει τα επιλεγμένα αντίγραφα σε απλά κελιά και ομάδες.</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Προσθήκη στρώσης</translation>
    </message>
    <message>
        <source>Adds a layer and returns its id. One that is omitted is left out of the bake, the game and exports.</source>
        <translation>Προσθέτει μια στρώση και επιστρέφει το αναγνωριστικό της. Μια στρώση που παραλείπεται μένει έξω από το ψήσιμο, το παιχνίδι και τις εξαγωγές.</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Αλλαγή στρώσης</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>Μεταφορά σε στρώση</translation>
    </message>
    <message>
        <source>Moves objects into a layer, or with 0 into the default one. They leave their groups.</source>
        <translation>Μεταφέρει αντικείμενα σε μια στρώση, ή με 0 στην προεπιλεγμένη. Βγαίνουν από τις ομάδες τους.</translation>
    </message>
    <message>
        <source>Choose Layer</source>
        <translation>Επιλογή στρώσης</translation>
    </message>
    <message>
        <source>Has new objects go into a layer, or with 0 into the default one.</source>
        <translation>Βάζει τα νέα αντικείμενα σε μια στρώση, ή με 0 στην προεπιλεγμένη.</translation>
    </message>
    <message>
        <source>The ids of the objects in a layer that have no parent.</source>
        <translation>Τα αναγνωριστικά των αντικειμένων μιας στρώσης που δεν έχουν γονέα.</translation>
    </message>
    <message>
        <source>New Layer…</source>
        <translation>Νέα στρώση…</translation>
    </message>
    <message>
        <source>Adds a layer, and moves the selected objects into it.</source>
        <translation>Προσθέτει μια στρώση και μεταφέρει σε αυτήν τα επιλεγμένα αντικείμενα.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Στρώση %1</translation>
    </message>
    <message>
        <source>Takes new objects</source>
        <translation>Δέχεται νέα αντικείμενα</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>Στρώσεις: %1</translation>
    </message>
    <message>
        <source>Select a curve, and what should be repeated along it.</source>
        <translation>Επιλέξτε μια καμπύλη και ό,τι θα επαναληφθεί κατά μήκος της.</translation>
    </message>
    <message>
        <source>Repeat in a Row</source>
        <translation>Επανάληψη σε σειρά</translation>
    </message>
    <message>
        <source>Makes a row of the selected objects, which stays editable.</source>
        <translation>Φτιάχνει από τα επιλεγμένα αντικείμενα μια σειρά που μένει επεξεργάσιμη.</translation>
    </message>
    <message>
        <source>Repeat in a Ring</source>
        <translation>Επανάληψη σε δακτύλιο</translation>
    </message>
    <message>
        <source>Makes a ring of the selected objects, which stays editable.</source>
        <translation>Φτιάχνει από τα επιλεγμένα αντικείμενα έναν δακτύλιο που μένει επεξεργάσιμος.</translation>
    </message>
    <message>
        <source>Repeat Along a Curve</source>
        <translation>Επανάληψη κατά μήκος καμπύλης</translation>
    </message>
    <message>
        <source>Repeats the other selected objects along the selected curve.</source>
        <translation>Επαναλαμβάνει τα άλλα επιλεγμένα αντικείμενα κατά μήκος της επιλεγμένης καμπύλης.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Επανάληψη</translation>
    </message>
    <message>
        <source>Repeats objects in a row, in a ring or along a curve, and returns the repeat&apos;s id. The copies follow every later change of the originals.</source>
        <translation>Επαναλαμβάνει αντικείμενα σε σειρά, σε δακτύλιο ή κατά μήκος καμπύλης και επιστρέφει το αναγνωριστικό της επανάληψης. Τα αντίγραφα ακολουθούν κάθε επόμενη αλλαγή των πρωτοτύπων.</translation>
    </message>
    <message>
        <source>Change Repeat</source>
        <translation>Αλλαγή επανάληψης</translation>
    </message>
    <message>
        <source>Turns repeats into plain groups, and returns the ids of those.</source>
        <translation>Μετατρέπει επαναλήψεις σε απλές ομάδες και επιστρέφει τα αναγνωριστικά τους.</translation>
    </message>
    <message>
        <source>Wheel: more or fewer  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Ροδέλα: περισσότερα ή λιγότερα  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: move the centre</source>
        <translation>Σύρσιμο: μετακίνηση του κέντρου</translation>
    </message>
    <message>
        <source>Drag: move the end of the row</source>
        <translation>Σύρσιμο: μετακίνηση του τέλους της σειράς</translation>
    </message>
    <message>
        <source>Double-click any of them to change the original, which the copies follow.</source>
        <translation>Με διπλό κλικ σε οποιοδήποτε αλλάζετε το πρωτότυπο, το οποίο ακολουθούν τα αντίγραφα.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Επανάληψη</translation>
    </message>
    <message>
        <source>Repeats: %1</source>
        <translation>Επαναλήψεις: %1</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Απόσταση</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>Μέγεθος από</translation>
    </message>
    <message>
        <source>to</source>
        <comment>as in: size from 1 to 2</comment>
        <translation>έως</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Κλίση</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Διασπορά</translation>
    </message>
    <message>
        <source>Fills a circle of the ground with props of random turn and size, and returns their ids. They keep the spacing from each other and from other entities.</source>
        <translation>Γεμίζει έναν κύκλο του εδάφους με σκηνικά αντικείμενα τυχαίας στροφής και μεγέθους και επιστρέφει τα αναγνωριστικά τους. Κρατούν την απόσταση μεταξύ τους και από άλλες οντότητες.</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Αλλαγή γονέα</translation>
    </message>
    <message>
        <source>Moves objects into a group, a repeat, a linked prefab or a layer, or onto an entity that they then ride on. With 0 they have no parent.</source>
        <translation>Μεταφέρει αντικείμενα σε ομάδα, επανάληψη, συνδεδεμένη προκατασκευή ή στρώση, ή πάνω σε μια οντότητα που στο εξής τα μεταφέρει. Με 0 δεν έχουν γονέα.</translation>
    </message>
    <message>
        <source>The id of what an object is in or rides on, or nothing.</source>
        <translation>Το αναγνωριστικό αυτού που περιέχει ή μεταφέρει ένα αντικείμενο, ή τίποτα.</translation>
    </message>
    <message>
        <source>The ids of what is directly in an object, or rides on it.</source>
        <translation>Τα αναγνωριστικά όσων βρίσκονται άμεσα μέσα σε ένα αντικείμενο ή μεταφέρονται από αυτό.</translation>
    </message>
    <message>
        <source>Names objects of any kind.</source>
        <translation>Ονομάζει αντικείμενα κάθε είδους.</translation>
    </message>
    <message>
        <source>Change Lock</source>
        <translation>Αλλαγή κλειδώματος</translation>
    </message>
    <message>
        <source>Locks objects or layers, or with 0 unlocks them. What is locked cannot be selected, but scripts can change it.</source>
        <translation>Κλειδώνει αντικείμενα ή στρώσεις, ή με 0 τα ξεκλειδώνει. Ό,τι είναι κλειδωμένο δεν επιλέγεται, αλλά τα σενάρια μπορούν να το αλλάξουν.</translation>
    </message>
    <message>
        <source>A dict of an object&apos;s layer, and whether it is hidden, locked, and omitted from the game.</source>
        <translation>Ένα dict με τη στρώση ενός αντικειμένου, και αν είναι κρυμμένο, κλειδωμένο και εκτός παιχνιδιού.</translation>
    </message>
    <message>
        <source>%1 cannot hold other objects. Put both into a group instead.</source>
        <translation>Το %1 δεν μπορεί να περιέχει άλλα αντικείμενα. Βάλτε και τα δύο σε μια ομάδα.</translation>
    </message>
    <message>
        <source>%1 cannot go inside another object. Put both into a group instead.</source>
        <translation>Το %1 δεν μπορεί να μπει μέσα σε άλλο αντικείμενο. Βάλτε και τα δύο σε μια ομάδα.</translation>
    </message>
    <message>
        <source>Upright (Y)</source>
        <translation>Κατακόρυφα (Y)</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Πλευρά</translation>
    </message>
    <message>
        <source>West, bottom or north</source>
        <translation>Δυτικά, κάτω ή βόρεια</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Μέση</translation>
    </message>
    <message>
        <source>East, top or south</source>
        <translation>Ανατολικά, πάνω ή νότια</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Ίσα</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Κενά</translation>
    </message>
    <message>
        <source>Middles</source>
        <translation>Μέσα</translation>
    </message>
    <message>
        <source>Stands objects on the floor, the patch or the prop under them, and lights just above it. With -align 1 they lean as it does.</source>
        <translation>Στήνει αντικείμενα στο δάπεδο, την επιφάνεια ή το σκηνικό αντικείμενο από κάτω, και τα φώτα λίγο πιο πάνω. Με -align 1 γέρνουν όπως αυτό.</translation>
    </message>
    <message>
        <source>Place on Surface</source>
        <translation>Τοποθέτηση σε επιφάνεια</translation>
    </message>
    <message>
        <source>Stands the first object on a point of a surface with that normal. The others move with it.</source>
        <translation>Στήνει το πρώτο αντικείμενο σε ένα σημείο επιφάνειας με αυτή την κάθετο. Τα άλλα κινούνται μαζί του.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Στοίχιση</translation>
    </message>
    <message>
        <source>Slides objects along an axis until one side, or the middle, of each is in line.</source>
        <translation>Σύρει αντικείμενα σε έναν άξονα ώσπου μια πλευρά, ή η μέση, του καθενός να ευθυγραμμιστεί.</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Κατανομή</translation>
    </message>
    <message>
        <source>Spaces objects evenly along an axis, between the first and the last.</source>
        <translation>Κατανέμει αντικείμενα ομοιόμορφα σε έναν άξονα, ανάμεσα στο πρώτο και το τελευταίο.</translation>
    </message>
    <message>
        <source>Own axes</source>
        <translation>Δικοί του άξονες</translation>
    </message>
    <message>
        <source>Turns objects as one about an axis of the level, or with -local 1 of the first of them. It runs through the middle of their bounds unless -about says otherwise.</source>
        <translation>Στρέφει αντικείμενα ως σύνολο γύρω από έναν άξονα της πίστας, ή με -local 1 του πρώτου από αυτά. Περνά από τη μέση των ορίων τους, εκτός αν το -about ορίζει αλλιώς.</translation>
    </message>
    <message>
        <source>Scales objects as one along the axes of the level, or with -local 1 of the first of them. It is from the middle of their bounds unless -about says otherwise. A negative scale mirrors.</source>
        <translation>Κλιμακώνει αντικείμενα ως σύνολο στους άξονες της πίστας, ή με -local 1 του πρώτου από αυτά. Γίνεται από τη μέση των ορίων τους, εκτός αν το -about ορίζει αλλιώς. Αρνητική κλίμακα κατοπτρίζει.</translation>
    </message>
    <message>
        <source>Linked prefabs have followed their files.</source>
        <translation>Οι συνδεδεμένες προκατασκευές ακολούθησαν τα αρχεία τους.</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be written there, so only this level has your changes to it.</source>
        <translation>Η προκατασκευή «%1» δεν μπορεί να γραφτεί εκεί, οπότε μόνο αυτή η πίστα έχει τις αλλαγές σας.</translation>
    </message>
    <message>
        <source>The new folder has another “%1”, so this level&apos;s stays linked to the old folder.</source>
        <translation>Ο νέος φάκελος έχει άλλο «%1», οπότε αυτό της πίστας μένει συνδεδεμένο με τον παλιό φάκελο.</translation>
    </message>
    <message>
        <source>Select one lift or door, and what should ride on it.</source>
        <translation>Επιλέξτε έναν ανελκυστήρα ή μία πόρτα και ό,τι θα μεταφέρει.</translation>
    </message>
    <message>
        <source>Move By…</source>
        <translation>Μετακίνηση κατά…</translation>
    </message>
    <message>
        <source>Moves the selected objects by so many metres.</source>
        <translation>Μετακινεί τα επιλεγμένα αντικείμενα κατά τόσα μέτρα.</translation>
    </message>
    <message>
        <source>Rotate By…</source>
        <translation>Περιστροφή κατά…</translation>
    </message>
    <message>
        <source>Turns the selected objects as one, about their pivot.</source>
        <translation>Στρέφει τα επιλεγμένα αντικείμενα ως σύνολο γύρω από το σημείο περιστροφής τους.</translation>
    </message>
    <message>
        <source>Scale By…</source>
        <translation>Κλιμάκωση κατά…</translation>
    </message>
    <message>
        <source>Scales the selected objects as one, from their pivot. A negative scale mirrors.</source>
        <translation>Κλιμακώνει τα επιλεγμένα αντικείμενα ως σύνολο από το σημείο περιστροφής τους. Αρνητική κλίμακα κατοπτρίζει.</translation>
    </message>
    <message>
        <source>Align…</source>
        <translation>Στοίχιση…</translation>
    </message>
    <message>
        <source>Brings one side, or the middle, of each selected object into line.</source>
        <translation>Ευθυγραμμίζει μια πλευρά, ή τη μέση, κάθε επιλεγμένου αντικειμένου.</translation>
    </message>
    <message>
        <source>Distribute…</source>
        <translation>Κατανομή…</translation>
    </message>
    <message>
        <source>Spaces the selected objects evenly between the first and the last.</source>
        <translation>Κατανέμει τα επιλεγμένα αντικείμενα ομοιόμορφα ανάμεσα στο πρώτο και το τελευταίο.</translation>
    </message>
    <message>
        <source>Ride on Lift or Door</source>
        <translation>Μεταφορά με ανελκυστήρα ή πόρτα</translation>
    </message>
    <message>
        <source>Fixes the other selected objects to the selected lift or door.</source>
        <translation>Στερεώνει τα άλλα επιλεγμένα αντικείμενα στον επιλεγμένο ανελκυστήρα ή στην πόρτα.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Κλείδωμα</translation>
    </message>
    <message>
        <source>Locks the selected objects, so that clicks pass through them.</source>
        <translation>Κλειδώνει τα επιλεγμένα αντικείμενα, ώστε τα κλικ να τα διαπερνούν.</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Ξεκλείδωμα όλων</translation>
    </message>
    <message>
        <source>Unlocks every object and layer.</source>
        <translation>Ξεκλειδώνει κάθε αντικείμενο και στρώση.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Απόκρυψη</translation>
    </message>
    <message>
        <source>Hides objects, and cells with what stands in them, from the editor&apos;s views.</source>
        <translation>Κρύβει από τις προβολές του επεξεργαστή αντικείμενα, και κελιά μαζί με ό,τι στέκεται μέσα τους.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Εμφάνιση</translation>
    </message>
    <message>
        <source>Shows them again.</source>
        <translation>Τα εμφανίζει ξανά.</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Απομόνωση</translation>
    </message>
    <message>
        <source>Hides everything but them.</source>
        <translation>Κρύβει τα πάντα εκτός από αυτά.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Εμφάνιση όλων</translation>
    </message>
    <message>
        <source>Shows every cell, object and layer again.</source>
        <translation>Εμφανίζει ξανά κάθε κελί, αντικείμενο και στρώση.</translation>
    </message>
    <message>
        <source>A dict of the objects and the cells that are hidden, and the height of the cut.</source>
        <translation>Ένα dict με τα κρυμμένα αντικείμενα και κελιά, και το ύψος της τομής.</translation>
    </message>
    <message>
        <source>Height Cut</source>
        <translation>Τομή καθ&apos; ύψος</translation>
    </message>
    <message>
        <source>Leaves all that is above a height out of both views. With no height, it turns the cut on or off.</source>
        <translation>Αφήνει έξω και από τις δύο προβολές ό,τι είναι πάνω από ένα ύψος. Χωρίς ύψος, ανοίγει ή κλείνει την τομή.</translation>
    </message>
    <message>
        <source>Moves the height cut by half a metre.</source>
        <translation>Μετακινεί την τομή κατά μισό μέτρο.</translation>
    </message>
    <message>
        <source>Raise Cut</source>
        <translation>Ανύψωση τομής</translation>
    </message>
    <message>
        <source>Lower Cut</source>
        <translation>Χαμήλωμα τομής</translation>
    </message>
    <message>
        <source>Hides the selection from both views. The light and the game stay as they are.</source>
        <translation>Κρύβει την επιλογή και από τις δύο προβολές. Το φως και το παιχνίδι μένουν όπως είναι.</translation>
    </message>
    <message>
        <source>Hides everything but the selection.</source>
        <translation>Κρύβει τα πάντα εκτός από την επιλογή.</translation>
    </message>
    <message>
        <source>Shows every cell, object and layer again, and turns the height cut off.</source>
        <translation>Εμφανίζει ξανά κάθε κελί, αντικείμενο και στρώση, και κλείνει την τομή.</translation>
    </message>
    <message>
        <source>Drop and Lean</source>
        <translation>Απόθεση με κλίση</translation>
    </message>
    <message>
        <source>Stands the selected objects on whatever is under them, and leans them as that slopes.</source>
        <translation>Στήνει τα επιλεγμένα αντικείμενα σε ό,τι είναι από κάτω και τα γέρνει όπως η κλίση του.</translation>
    </message>
    <message>
        <source>Select or point at one that the others should be like.</source>
        <translation>Επιλέξτε ή δείξτε ένα με το οποίο θα μοιάζουν τα άλλα.</translation>
    </message>
    <message>
        <source>Selects every cell and object that shows a material: the one named, the one under the pointer, or else the brush.</source>
        <translation>Επιλέγει κάθε κελί και αντικείμενο που δείχνει ένα υλικό: αυτό που δόθηκε, αυτό κάτω από τον δείκτη ή αλλιώς του πινέλου.</translation>
    </message>
    <message>
        <source>Select by Class</source>
        <translation>Επιλογή κατά κλάση</translation>
    </message>
    <message>
        <source>Selects every entity of a class: the one named, or else that of the selected or pointed-at ones.</source>
        <translation>Επιλέγει κάθε οντότητα μιας κλάσης: αυτής που δόθηκε ή αλλιώς όσων είναι επιλεγμένες ή κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Select by Model</source>
        <translation>Επιλογή κατά μοντέλο</translation>
    </message>
    <message>
        <source>Selects every entity with a model: the one named, or else that of the selected or pointed-at ones.</source>
        <translation>Επιλέγει κάθε οντότητα με ένα μοντέλο: αυτό που δόθηκε ή αλλιώς όσων είναι επιλεγμένες ή κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Leave everything above a height out of both views, to work on a lower storey</source>
        <translation>Παράλειψη όσων είναι πάνω από ένα ύψος και στις δύο προβολές, για δουλειά σε χαμηλότερο όροφο</translation>
    </message>
    <message>
        <source>%1 (not in the game)</source>
        <translation>%1 (εκτός παιχνιδιού)</translation>
    </message>
    <message>
        <source>Default layer</source>
        <translation>Προεπιλεγμένη στρώση</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Απόκρυψη ή εμφάνιση</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Κλείδωμα ή ξεκλείδωμα</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Νέα στρώση</translation>
    </message>
    <message>
        <source>Select What Is Inside</source>
        <translation>Επιλογή περιεχομένου</translation>
    </message>
    <message>
        <source>A linked copy follows every later change of its prefab.</source>
        <translation>Ένα συνδεδεμένο αντίγραφο ακολουθεί κάθε επόμενη αλλαγή της προκατασκευής του.</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Συνδεδεμένο</translation>
    </message>
    <message>
        <source>Go to Bookmark</source>
        <translation>Μετάβαση σε σελιδοδείκτη</translation>
    </message>
    <message>
        <source>You are editing “%1”. All its copies follow, and new objects become part of it.</source>
        <translation>Επεξεργάζεστε το «%1». Όλα τα αντίγραφά του ακολουθούν και τα νέα αντικείμενα γίνονται μέρος του.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Τέλος</translation>
    </message>
    <message>
        <source>Selects the objects in the box  ·  Esc: cancel</source>
        <translation>Επιλέγει τα αντικείμενα στο πλαίσιο  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Type a number: exactly that  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Πληκτρολογήστε αριθμό: ακριβώς τόσο  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: move in this plane  ·  Shift + drag: clone</source>
        <translation>Σύρσιμο: μετακίνηση σε αυτό το επίπεδο  ·  Shift + σύρσιμο: κλώνος</translation>
    </message>
    <message>
        <source>Drag: rotate about this axis</source>
        <translation>Σύρσιμο: περιστροφή γύρω από αυτόν τον άξονα</translation>
    </message>
    <message>
        <source>Drag: scale along this axis</source>
        <translation>Σύρσιμο: κλιμάκωση σε αυτόν τον άξονα</translation>
    </message>
    <message>
        <source>Drag: scale in this plane</source>
        <translation>Σύρσιμο: κλιμάκωση σε αυτό το επίπεδο</translation>
    </message>
    <message>
        <source>Drag up or down: scale evenly</source>
        <translation>Σύρσιμο πάνω ή κάτω: ομοιόμορφη κλιμάκωση</translation>
    </message>
    <message>
        <source>Gizmo</source>
        <translation>Χειριστήριο</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Άξονες</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Τοπικοί</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Γωνία</translation>
    </message>
    <message>
        <source>%1, slope %2°</source>
        <translation>%1, κλίση %2°</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Μέτρηση</translation>
    </message>
    <message>
        <source>Drag: measure  ·  Ctrl: no snapping</source>
        <translation>Σύρσιμο: μέτρηση  ·  Ctrl: χωρίς προσκόλληση</translation>
    </message>
    <message>
        <source>Choose a model, or select props whose models should be scattered.</source>
        <translation>Διαλέξτε ένα μοντέλο ή επιλέξτε σκηνικά αντικείμενα των οποίων τα μοντέλα θα σκορπιστούν.</translation>
    </message>
    <message>
        <source>Those of the selection</source>
        <translation>Αυτά της επιλογής</translation>
    </message>
    <message>
        <source>Drag: strew props  ·  Ctrl + drag: take them away</source>
        <translation>Σύρσιμο: σκόρπισμα αντικειμένων  ·  Ctrl + σύρσιμο: αφαίρεσή τους</translation>
    </message>
    <message>
        <source>Stick to surfaces</source>
        <translation>Προσκόλληση σε επιφάνειες</translation>
    </message>
    <message>
        <source>Drag: cells  ·  Shift + drag: objects  ·  Ctrl: add or remove  ·  Double click: whole surface</source>
        <translation>Σύρσιμο: κελιά  ·  Shift + σύρσιμο: αντικείμενα  ·  Ctrl: προσθήκη ή αφαίρεση  ·  Διπλό κλικ: όλη η επιφάνεια</translation>
    </message>
    <message>
        <source>Typed: %1  ·  Enter: done  ·  Esc: cancel</source>
        <translation>Πληκτρολογήθηκε: %1  ·  Enter: τέλος  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Place Linked Prefab…</source>
        <translation>Τοποθέτηση συνδεδεμένης προκατασκευής…</translation>
    </message>
    <message>
        <source>Hangs a linked copy of a prefab file on the pointer, until a click puts it down.</source>
        <translation>Κρεμά στον δείκτη ένα συνδεδεμένο αντίγραφο αρχείου προκατασκευής, ώσπου ένα κλικ να το αφήσει.</translation>
    </message>
    <message>
        <source>A script places one with instance add.</source>
        <translation>Ένα σενάριο την τοποθετεί με το instance add.</translation>
    </message>
    <message>
        <source>Next Gizmo</source>
        <translation>Επόμενο χειριστήριο</translation>
    </message>
    <message>
        <source>Goes round the gizmos that move, rotate and scale.</source>
        <translation>Εναλλάσσει τα χειριστήρια μετακίνησης, περιστροφής και κλιμάκωσης.</translation>
    </message>
    <message>
        <source>World or Local Axes</source>
        <translation>Άξονες κόσμου ή τοπικοί</translation>
    </message>
    <message>
        <source>Has the gizmo follow the level&apos;s axes or the object&apos;s own.</source>
        <translation>Κάνει το χειριστήριο να ακολουθεί τους άξονες της πίστας ή του αντικειμένου.</translation>
    </message>
    <message>
        <source>Hidden objects: %1</source>
        <translation>Κρυμμένα αντικείμενα: %1</translation>
    </message>
    <message>
        <source>Hidden cells: %1</source>
        <translation>Κρυμμένα κελιά: %1</translation>
    </message>
    <message>
        <source>Cut at %1</source>
        <translation>Τομή στα %1</translation>
    </message>
    <message>
        <source>%1: show all</source>
        <translation>%1: εμφάνιση όλων</translation>
    </message>
    <message>
        <source>A cell can blend at most %1 materials over its floor.</source>
        <translation>Ένα κελί μπορεί να αναμείξει έως %1 υλικά στο δάπεδό του.</translation>
    </message>
    <message>
        <source>Two points in a row lie at the same spot, near %1 %2. Move or remove that corner.</source>
        <translation>Δύο διαδοχικά σημεία βρίσκονται στην ίδια θέση, κοντά στο %1 %2. Μετακινήστε ή αφαιρέστε αυτή τη γωνία.</translation>
    </message>
    <message>
        <source>The path doubles back on itself at %1 %2. Move or remove that corner.</source>
        <translation>Η διαδρομή γυρίζει πάνω στον εαυτό της στο %1 %2. Μετακινήστε ή αφαιρέστε αυτή τη γωνία.</translation>
    </message>
    <message>
        <source>Masonry must stay within %1 m of the grid&apos;s corner.</source>
        <translation>Η τοιχοποιία πρέπει να απέχει έως %1 m από τη γωνία του πλέγματος.</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>Γείσο</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Ζώνη</translation>
    </message>
    <message>
        <source>Plinth</source>
        <translation>Κρηπίδα</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Κιγκλίδωμα</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Εναλλαγή πλευρών</translation>
    </message>
    <message>
        <source>A moulding takes from 2 to %1 points, each X Y Z.</source>
        <translation>Ένα κυμάτιο δέχεται από 2 έως %1 σημεία, το καθένα X Y Z.</translation>
    </message>
    <message>
        <source>A moulding can be at most %1 m long. Split it into smaller ones.</source>
        <translation>Ένα κυμάτιο μπορεί να έχει μήκος έως %1 m. Χωρίστε το σε μικρότερα.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Ορθογώνιο</translation>
    </message>
    <message>
        <source>Filled with</source>
        <translation>Γεμίζει με</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Τίποτα</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Πλαίσιο</translation>
    </message>
    <message>
        <source>Lining</source>
        <translation>Επένδυση</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Στη σειρά</translation>
    </message>
    <message>
        <source>Openings in a row must be spaced at least as far apart as they are wide.</source>
        <translation>Τα ανοίγματα μιας σειράς πρέπει να απέχουν τουλάχιστον όσο το πλάτος τους.</translation>
    </message>
    <message>
        <source>A curvature must be 0, or at least %1.</source>
        <translation>Η καμπυλότητα πρέπει να είναι 0 ή τουλάχιστον %1.</translation>
    </message>
    <message>
        <source>Gable</source>
        <translation>Δίρριχτη</translation>
    </message>
    <message>
        <source>Hip</source>
        <translation>Τετράρριχτη</translation>
    </message>
    <message>
        <source>Shed</source>
        <translation>Μονόρριχτη</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Κορφιάς</translation>
    </message>
    <message>
        <source>Vault under it</source>
        <translation>Θόλος από κάτω</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Γέρσιμο</translation>
    </message>
    <message>
        <source>Pitch</source>
        <comment>of a roof</comment>
        <translation>Κλίση</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Προεξοχή</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Πάχος τοίχου</translation>
    </message>
    <message>
        <source>Gables</source>
        <translation>Αετώματα</translation>
    </message>
    <message>
        <source>Underside</source>
        <translation>Κάτω πλευρά</translation>
    </message>
    <message>
        <source>Gables inside</source>
        <translation>Αετώματα εσωτερικά</translation>
    </message>
    <message>
        <source>A roof&apos;s outline takes up to %1 pairs of numbers: X Z.</source>
        <translation>Το περίγραμμα μιας στέγης δέχεται έως %1 ζεύγη αριθμών: X Z.</translation>
    </message>
    <message>
        <source>A roof&apos;s outline stays within %1 m of its position.</source>
        <translation>Το περίγραμμα μιας στέγης απέχει έως %1 m από τη θέση της.</translation>
    </message>
    <message>
        <source>A roof&apos;s outline must run anticlockwise round a convex area.</source>
        <translation>Το περίγραμμα μιας στέγης πρέπει να περικλείει αριστερόστροφα μια κυρτή περιοχή.</translation>
    </message>
    <message>
        <source>True curve</source>
        <translation>Πραγματική καμπύλη</translation>
    </message>
    <message>
        <source>Texture lock</source>
        <translation>Κλείδωμα υφής</translation>
    </message>
    <message>
        <source>Materials of faces</source>
        <translation>Υλικά των εδρών</translation>
    </message>
    <message>
        <source>The lists of a solid&apos;s faces differ in length.</source>
        <translation>Οι λίστες των εδρών ενός στερεού διαφέρουν σε μήκος.</translation>
    </message>
    <message>
        <source>A solid can have at most %1 faces.</source>
        <translation>Ένα στερεό μπορεί να έχει έως %1 έδρες.</translation>
    </message>
    <message>
        <source>A solid must enclose some space, within %1 m of the grid&apos;s corner.</source>
        <translation>Ένα στερεό πρέπει να περικλείει χώρο, έως %1 m από τη γωνία του πλέγματος.</translation>
    </message>
    <message>
        <source>Newel&apos;s radius</source>
        <translation>Ακτίνα κεντρικού στύλου</translation>
    </message>
    <message>
        <source>Height of a turn</source>
        <translation>Ύψος μιας στροφής</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Πλατύσκαλο</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Δεξιόστροφα</translation>
    </message>
    <message>
        <source>The newel must be narrower than the stairs.</source>
        <translation>Ο κεντρικός στύλος πρέπει να είναι στενότερος από τη σκάλα.</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Εσωτερικά</translation>
    </message>
    <message>
        <source>A wall takes from 2 to %1 points.</source>
        <translation>Ένας τοίχος δέχεται από 2 έως %1 σημεία.</translation>
    </message>
    <message>
        <source>A wall&apos;s top must be above its bottom.</source>
        <translation>Η κορυφή ενός τοίχου πρέπει να είναι πάνω από τη βάση του.</translation>
    </message>
    <message>
        <source>The wall has too many curves. Build it in several parts.</source>
        <translation>Ο τοίχος έχει πάρα πολλές καμπύλες. Χτίστε τον σε τμήματα.</translation>
    </message>
    <message>
        <source>A wall that crosses itself cannot have a floor. Untick Floor, or move its corners.</source>
        <translation>Ένας τοίχος που τέμνει τον εαυτό του δεν μπορεί να έχει δάπεδο. Απενεργοποιήστε το δάπεδο ή μετακινήστε τις γωνίες του.</translation>
    </message>
    <message>
        <source>Open ground under the sky, with no room.</source>
        <translation>Ανοιχτό έδαφος κάτω από τον ουρανό, χωρίς δωμάτιο.</translation>
    </message>
    <message>
        <source>Give --solid or --outdoors, not both.</source>
        <translation>Δώστε --solid ή --outdoors, όχι και τα δύο.</translation>
    </message>
    <message>
        <source>Change Moulding</source>
        <translation>Αλλαγή κυματίου</translation>
    </message>
    <message>
        <source>Drag: move this point  ·  Shift + drag: up and down  ·  Ctrl + drag: add one</source>
        <translation>Σύρσιμο: μετακίνηση σημείου  ·  Shift + σύρσιμο: πάνω και κάτω  ·  Ctrl + σύρσιμο: προσθήκη νέου</translation>
    </message>
    <message>
        <source>Mouldings and railings: %1</source>
        <translation>Κυμάτια και κιγκλιδώματα: %1</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>in a wall</comment>
        <translation>Παράθυρο</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Τοξοστοιχία</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Άνοιγμα</translation>
    </message>
    <message>
        <source>Change Opening</source>
        <translation>Αλλαγή ανοίγματος</translation>
    </message>
    <message>
        <source>Drag up or down: the top</source>
        <translation>Σύρσιμο πάνω ή κάτω: η κορυφή</translation>
    </message>
    <message>
        <source>Drag up or down: the bottom</source>
        <translation>Σύρσιμο πάνω ή κάτω: η βάση</translation>
    </message>
    <message>
        <source>Drag: repeat it in a row</source>
        <translation>Σύρσιμο: επανάληψη σε σειρά</translation>
    </message>
    <message>
        <source>Drag: spread the row</source>
        <translation>Σύρσιμο: άπλωμα της σειράς</translation>
    </message>
    <message>
        <source>Openings: %1</source>
        <translation>Ανοίγματα: %1</translation>
    </message>
    <message>
        <source>Change Roof</source>
        <translation>Αλλαγή στέγης</translation>
    </message>
    <message>
        <source>Drag up or down: the pitch</source>
        <translation>Σύρσιμο πάνω ή κάτω: η κλίση</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Στέγη</translation>
    </message>
    <message>
        <source>Roofs: %1</source>
        <translation>Στέγες: %1</translation>
    </message>
    <message>
        <source>Wheel: height</source>
        <translation>Ροδέλα: ύψος</translation>
    </message>
    <message>
        <source>Click a face with the Solid tool to paint and align it alone.</source>
        <translation>Κάντε κλικ σε μια έδρα με το εργαλείο Στερεό, για να τη βάψετε και να τη στοιχίσετε μόνη της.</translation>
    </message>
    <message>
        <source>This face</source>
        <translation>Αυτή η έδρα</translation>
    </message>
    <message>
        <source>Solid</source>
        <comment>a convex block</comment>
        <translation>Στερεό</translation>
    </message>
    <message>
        <source>Solids: %1</source>
        <translation>Στερεά: %1</translation>
    </message>
    <message>
        <source>Wheel: push the face</source>
        <translation>Ροδέλα: ώθηση της έδρας</translation>
    </message>
    <message>
        <source>Change Spiral Stairs</source>
        <translation>Αλλαγή ελικοειδούς σκάλας</translation>
    </message>
    <message>
        <source>Drag: the radius</source>
        <translation>Σύρσιμο: η ακτίνα</translation>
    </message>
    <message>
        <source>Spiral stairs</source>
        <translation>Ελικοειδής σκάλα</translation>
    </message>
    <message>
        <source>Spiral stairs: %1</source>
        <translation>Ελικοειδείς σκάλες: %1</translation>
    </message>
    <message>
        <source>Change Wall</source>
        <translation>Αλλαγή τοίχου</translation>
    </message>
    <message>
        <source>Drag: move this corner  ·  Ctrl + click: remove it</source>
        <translation>Σύρσιμο: μετακίνηση γωνίας  ·  Ctrl + κλικ: αφαίρεσή της</translation>
    </message>
    <message>
        <source>Drag: curve this segment  ·  Ctrl + drag: add a corner</source>
        <translation>Σύρσιμο: καμπύλωση τμήματος  ·  Ctrl + σύρσιμο: προσθήκη γωνίας</translation>
    </message>
    <message>
        <source>Drag: the thickness</source>
        <translation>Σύρσιμο: το πάχος</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Τοίχος</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Τοίχοι: %1</translation>
    </message>
    <message>
        <source>Add Moulding</source>
        <translation>Προσθήκη κυματίου</translation>
    </message>
    <message>
        <source>Sweeps a moulding or a railing along the path {X Y Z X Y Z ...}, and returns its id. It stands out to the right of the path. With -on, it moves with that wall.</source>
        <translation>Περνά ένα κυμάτιο ή κιγκλίδωμα κατά μήκος της διαδρομής {X Y Z X Y Z ...} και επιστρέφει το id του. Προεξέχει δεξιά της διαδρομής. Με -on μετακινείται μαζί με αυτόν τον τοίχο.</translation>
    </message>
    <message>
        <source>Add Opening</source>
        <translation>Προσθήκη ανοίγματος</translation>
    </message>
    <message>
        <source>Cuts through the wall or the rock at a point, which is the middle of its sill, and returns its id. The height includes the curve. In rock with no far side, it is a niche.</source>
        <translation>Τρυπά τον τοίχο ή τον βράχο σε ένα σημείο, το μέσο της ποδιάς, και επιστρέφει το id. Το ύψος περιλαμβάνει την καμπύλη. Σε βράχο χωρίς πίσω πλευρά γίνεται κόγχη.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. One that is in a wall stays in it.</source>
        <translation>Αλλάζει ένα ή μια λίστα από αυτά. Όποιο είναι σε τοίχο μένει σε αυτόν.</translation>
    </message>
    <message>
        <source>There is no wall at %1 %2 %3 to cut through. Choose a point on a wall.</source>
        <translation>Δεν υπάρχει τοίχος για άνοιγμα στο %1 %2 %3. Επιλέξτε ένα σημείο πάνω σε τοίχο.</translation>
    </message>
    <message>
        <source>Eaves</source>
        <translation>Μαρκίζα</translation>
    </message>
    <message>
        <source>Add Roof</source>
        <translation>Προσθήκη στέγης</translation>
    </message>
    <message>
        <source>Adds a roof over a rectangle of cells, and returns its id. Its upper side is at the height of the eaves over the rectangle&apos;s edge.</source>
        <translation>Προσθέτει στέγη πάνω από ένα ορθογώνιο κελιών και επιστρέφει το id της. Πάνω από την άκρη του ορθογωνίου, η άνω πλευρά της είναι στο ύψος της μαρκίζας.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. The height of the eaves is the Y of its position.</source>
        <translation>Αλλάζει μία ή μια λίστα από αυτές. Το ύψος της μαρκίζας είναι το Y της θέσης της.</translation>
    </message>
    <message>
        <source>Points are triples of numbers: X Y Z.</source>
        <translation>Τα σημεία είναι τριάδες αριθμών: X Y Z.</translation>
    </message>
    <message>
        <source>%1 is not a solid. Walls, roofs and shapes can be turned into solids first.</source>
        <translation>Το %1 δεν είναι στερεό. Οι τοίχοι, οι στέγες και τα σχήματα μπορούν πρώτα να μετατραπούν σε στερεά.</translation>
    </message>
    <message>
        <source>Walls that thick would leave no room inside. Make them thinner.</source>
        <translation>Τόσο παχιά τοιχώματα δεν θα άφηναν χώρο μέσα. Κάντε τους λεπτότερους.</translation>
    </message>
    <message>
        <source>Add Solid</source>
        <translation>Προσθήκη στερεού</translation>
    </message>
    <message>
        <source>Adds the smallest convex solid around the points {X Y Z X Y Z ...}, and returns its id.</source>
        <translation>Προσθέτει το μικρότερο κυρτό στερεό γύρω από τα σημεία {X Y Z X Y Z ...} και επιστρέφει το id του.</translation>
    </message>
    <message>
        <source>Adds a solid that stands on a point, and returns its id. A wedge climbs the way that it faces. A cylinder is round unless it is given a number of sides.</source>
        <translation>Προσθέτει ένα στερεό που πατά σε ένα σημείο και επιστρέφει το id του. Η σφήνα ανεβαίνει προς τα εκεί που κοιτά. Ο κύλινδρος είναι στρογγυλός, εκτός αν δοθεί αριθμός πλευρών.</translation>
    </message>
    <message>
        <source>Turn into Solids</source>
        <translation>Μετατροπή σε στερεά</translation>
    </message>
    <message>
        <source>Puts a group of solids in the place of each wall, opening, roof, spiral, moulding or shape, and returns the solids&apos; ids.</source>
        <translation>Βάζει μια ομάδα στερεών στη θέση κάθε τοίχου, ανοίγματος, στέγης, ελικοειδούς σκάλας, κυματίου ή σχήματος και επιστρέφει τα id των στερεών.</translation>
    </message>
    <message>
        <source>Change Solid</source>
        <translation>Αλλαγή στερεού</translation>
    </message>
    <message>
        <source>Changes one or a list of them. A material covers all their faces.</source>
        <translation>Αλλάζει ένα ή μια λίστα από αυτά. Το υλικό καλύπτει όλες τις έδρες τους.</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Αφαίρεση όγκου</translation>
    </message>
    <message>
        <source>Takes the cutters&apos; volume out of some solids, removes the cutters, and returns the ids of what is left.</source>
        <translation>Αφαιρεί τον όγκο των κοπτικών από κάποια στερεά, διαγράφει τα κοπτικά και επιστρέφει τα id όσων απομένουν.</translation>
    </message>
    <message>
        <source>Cuts solids along the plane through a point with that normal, and returns the ids of what is kept. The normal points to the front.</source>
        <translation>Κόβει στερεά με το επίπεδο που περνά από ένα σημείο με αυτή την κάθετο και επιστρέφει τα id όσων κρατιούνται. Η κάθετος δείχνει μπροστά.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Κοίλανση</translation>
    </message>
    <message>
        <source>Leaves only walls of this thickness, and returns their ids.</source>
        <translation>Αφήνει μόνο τοιχώματα αυτού του πάχους και επιστρέφει τα id τους.</translation>
    </message>
    <message>
        <source>Moves some corners of a solid, numbered from 0 in the order of solid get. It stays convex.</source>
        <translation>Μετακινεί κορυφές ενός στερεού, αριθμημένες από το 0 με τη σειρά του solid get. Παραμένει κυρτό.</translation>
    </message>
    <message>
        <source>A dict of a solid&apos;s properties, its corners, the numbers of its faces and its volume.</source>
        <translation>Ένα dict με τις ιδιότητες ενός στερεού, τις κορυφές του, τους αριθμούς των εδρών του και τον όγκο του.</translation>
    </message>
    <message>
        <source>Only walls, openings, roofs, spiral stairs, mouldings and shapes can be turned into solids.</source>
        <translation>Μόνο τοίχοι, ανοίγματα, στέγες, ελικοειδείς σκάλες, κυμάτια και σχήματα μετατρέπονται σε στερεά.</translation>
    </message>
    <message>
        <source>A solid can be made from at most %1 points.</source>
        <translation>Ένα στερεό μπορεί να γίνει από έως %1 σημεία.</translation>
    </message>
    <message>
        <source>A solid needs at least four points that do not lie in one plane, within %1 m of the grid&apos;s corner.</source>
        <translation>Ένα στερεό χρειάζεται τουλάχιστον τέσσερα μη συνεπίπεδα σημεία, έως %1 m από τη γωνία του πλέγματος.</translation>
    </message>
    <message>
        <source>The solid&apos;s corners are numbered from 0 to %1.</source>
        <translation>Οι κορυφές του στερεού αριθμούνται από 0 έως %1.</translation>
    </message>
    <message>
        <source>%1 has no face %2.</source>
        <translation>Το %1 δεν έχει έδρα %2.</translation>
    </message>
    <message>
        <source>A scale must be at least %1, or negative to mirror.</source>
        <translation>Η κλίμακα πρέπει να είναι τουλάχιστον %1, ή αρνητική για κατοπτρισμό.</translation>
    </message>
    <message>
        <source>Push Face</source>
        <translation>Ώθηση έδρας</translation>
    </message>
    <message>
        <source>Moves a face of a solid outward, or inward for a negative distance.</source>
        <translation>Μετακινεί μια έδρα στερεού προς τα έξω, ή προς τα μέσα για αρνητική απόσταση.</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>Εξώθηση</translation>
    </message>
    <message>
        <source>Adds a solid on a face, which reaches that far out from it, and returns its id.</source>
        <translation>Προσθέτει σε μια έδρα ένα στερεό που προεξέχει τόσο από αυτήν και επιστρέφει το id του.</translation>
    </message>
    <message>
        <source>Changes the material of one face of a solid, or how that lies on it.</source>
        <translation>Αλλάζει το υλικό μιας έδρας στερεού ή τη θέση του πάνω της.</translation>
    </message>
    <message>
        <source>Shift across</source>
        <translation>Οριζόντια μετατόπιση</translation>
    </message>
    <message>
        <source>Scale across</source>
        <translation>Οριζόντια κλίμακα</translation>
    </message>
    <message>
        <source>Scale down</source>
        <translation>Κατακόρυφη κλίμακα</translation>
    </message>
    <message>
        <source>Fit Material</source>
        <translation>Προσαρμογή υλικού</translation>
    </message>
    <message>
        <source>Has the image cover a face of a solid just once.</source>
        <translation>Κάνει την εικόνα να καλύπτει μια έδρα στερεού ακριβώς μία φορά.</translation>
    </message>
    <message>
        <source>Wrap Material</source>
        <translation>Περιτύλιξη υλικού</translation>
    </message>
    <message>
        <source>Gives a face the material of another, and carries that on round the edge between them.</source>
        <translation>Δίνει σε μια έδρα το υλικό μιας άλλης και το συνεχίζει γύρω από την κοινή τους ακμή.</translation>
    </message>
    <message>
        <source>A dict of a face&apos;s material, normal, corners and alignment.</source>
        <translation>Ένα dict με το υλικό, την κάθετο, τις κορυφές και τη στοίχιση μιας έδρας.</translation>
    </message>
    <message>
        <source>The selected solids overlap no other solid. To cut a wall or rock, use the Opening tool.</source>
        <translation>Τα επιλεγμένα στερεά δεν επικαλύπτουν άλλο στερεό. Για να κόψετε τοίχο ή βράχο, χρησιμοποιήστε το εργαλείο Άνοιγμα.</translation>
    </message>
    <message>
        <source>Point at a face of a solid first.</source>
        <translation>Δείξτε πρώτα μια έδρα στερεού.</translation>
    </message>
    <message>
        <source>Click a face with the Solid tool, then point at the next face.</source>
        <translation>Κάντε κλικ σε μια έδρα με το εργαλείο Στερεό και μετά δείξτε την επόμενη.</translation>
    </message>
    <message>
        <source>Cuts the selected solids out of the solids that they overlap, and removes them.</source>
        <translation>Κόβει τα επιλεγμένα στερεά από τα στερεά που επικαλύπτουν και τα διαγράφει.</translation>
    </message>
    <message>
        <source>Hollow…</source>
        <translation>Κοίλανση…</translation>
    </message>
    <message>
        <source>Leaves only the walls of the selected solids.</source>
        <translation>Αφήνει μόνο τα τοιχώματα των επιλεγμένων στερεών.</translation>
    </message>
    <message>
        <source>Puts plain solids in the place of the selected walls, roofs and shapes.</source>
        <translation>Βάζει απλά στερεά στη θέση των επιλεγμένων τοίχων, στεγών και σχημάτων.</translation>
    </message>
    <message>
        <source>Has the image cover the face of a solid that is under the pointer just once.</source>
        <translation>Κάνει την εικόνα να καλύπτει ακριβώς μία φορά την έδρα στερεού κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>Carries the material of the chosen face of a solid on to the face under the pointer.</source>
        <translation>Συνεχίζει το υλικό της επιλεγμένης έδρας στερεού στην έδρα κάτω από τον δείκτη.</translation>
    </message>
    <message>
        <source>The tower&apos;s wall leaves no room for stairs. Give it a larger radius.</source>
        <translation>Ο τοίχος του πύργου δεν αφήνει χώρο για σκάλα. Δώστε του μεγαλύτερη ακτίνα.</translation>
    </message>
    <message>
        <source>Add Tower</source>
        <translation>Προσθήκη πύργου</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Πύργος</translation>
    </message>
    <message>
        <source>Add Spiral Stairs</source>
        <translation>Προσθήκη ελικοειδούς σκάλας</translation>
    </message>
    <message>
        <source>Adds spiral stairs with the foot of their newel at a point, and returns their id.</source>
        <translation>Προσθέτει ελικοειδή σκάλα με τη βάση του στύλου της σε ένα σημείο και επιστρέφει το id της.</translation>
    </message>
    <message>
        <source>Adds a round wall with a floor, spiral stairs and a cone, and returns the id of their group. The floor is clear for a door on the side that it faces.</source>
        <translation>Προσθέτει κυκλικό τοίχο με δάπεδο, ελικοειδή σκάλα και κώνο και επιστρέφει το id της ομάδας τους. Στην πλευρά που κοιτά, το δάπεδο είναι ελεύθερο για πόρτα.</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>Προσθήκη τοίχου</translation>
    </message>
    <message>
        <source>Adds a wall along the path {X Z X Z ...}, which is in metres, and returns its id. -arcs has the degrees that each segment turns to the left by.</source>
        <translation>Προσθέτει τοίχο κατά μήκος της διαδρομής {X Z X Z ...}, σε μέτρα, και επιστρέφει το id του. Το -arcs έχει τις μοίρες που στρίβει αριστερά κάθε τμήμα.</translation>
    </message>
    <message>
        <source>Changes one or a list of them. Their openings go along.</source>
        <translation>Αλλάζει έναν ή μια λίστα από αυτούς. Τα ανοίγματά τους ακολουθούν.</translation>
    </message>
    <message>
        <source>New Outdoors</source>
        <translation>Νέο υπαίθριο</translation>
    </message>
    <message>
        <source>Starts a level as open ground under the sky.</source>
        <translation>Ξεκινά μια πίστα ως ανοιχτό έδαφος κάτω από τον ουρανό.</translation>
    </message>
    <message>
        <source>blended paint changed</source>
        <translation>άλλαξε η αναμεμειγμένη βαφή</translation>
    </message>
    <message>
        <source>%1 reaches higher than the sky, and is cut off there.</source>
        <translation>Το %1 φτάνει ψηλότερα από τον ουρανό και κόβεται εκεί.</translation>
    </message>
    <message>
        <source>Raise the sky</source>
        <translation>Ανύψωση του ουρανού</translation>
    </message>
    <message>
        <source>A dome that follows the true curve can be at most %1 m across.</source>
        <translation>Ένας τρούλος που ακολουθεί την πραγματική καμπύλη μπορεί να έχει πλάτος έως %1 m.</translation>
    </message>
    <message>
        <source>Removes every slab from the cells, or only the one numbered, from 0 at the bottom, or only the one that takes in the height -at.</source>
        <translation>Αφαιρεί κάθε πλάκα από τα κελιά, ή μόνο εκείνη με τον αριθμό, από το 0 στη βάση, ή μόνο εκείνη που περιέχει το ύψος -at.</translation>
    </message>
    <message>
        <source>Only the faces of solids and cells can be aligned. Turn this into solids first.</source>
        <translation>Στοιχίζονται μόνο οι έδρες στερεών και κελιών. Μετατρέψτε το πρώτα σε στερεά.</translation>
    </message>
    <message>
        <source>Raise the Sky…</source>
        <translation>Ανύψωση ουρανού…</translation>
    </message>
    <message>
        <source>Raises the ceiling of each cell that is open to the sky to at least this height, which makes room for buildings.</source>
        <translation>Ανεβάζει την οροφή κάθε κελιού που είναι ανοιχτό στον ουρανό τουλάχιστον σε αυτό το ύψος, ώστε να χωρούν κτίρια.</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Πρόσοψη</translation>
    </message>
    <message>
        <source>Any Line</source>
        <translation>Ελεύθερη γραμμή</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Δόμηση</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Τομή</translation>
    </message>
    <message>
        <source>Type a number: exactly that  ·  Shift: fine steps  ·  Esc: cancel</source>
        <translation>Πληκτρολογήστε αριθμό: ακριβώς τόσο  ·  Shift: μικρά βήματα  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Shift: end at another height  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Shift: τέλος σε άλλο ύψος  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Moulding</source>
        <translation>Κυμάτιο</translation>
    </message>
    <message>
        <source>Click a wall or an edge: run along it  ·  Drag: from one point to another</source>
        <translation>Κλικ σε τοίχο ή ακμή: κατά μήκος  ·  Σύρσιμο: από σημείο σε σημείο</translation>
    </message>
    <message>
        <source>Wheel: more in a row  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Ροδέλα: περισσότερα στη σειρά  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag over a wall: door or window  ·  Click: a door  ·  Drag an opening: slide it</source>
        <translation>Σύρσιμο σε τοίχο: πόρτα ή παράθυρο  ·  Κλικ: πόρτα  ·  Σύρσιμο ανοίγματος: ολίσθηση</translation>
    </message>
    <message>
        <source>Wheel: pitch  ·  R: the other direction  ·  Esc: cancel</source>
        <translation>Ροδέλα: κλίση  ·  R: η άλλη κατεύθυνση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Click a wall: roof it  ·  Drag: roof a rectangle  ·  Click a roof: edit it</source>
        <translation>Κλικ σε τοίχο: στέγαση  ·  Σύρσιμο: στέγαση ορθογωνίου  ·  Κλικ σε στέγη: επεξεργασία</translation>
    </message>
    <message>
        <source>Ctrl: no snapping</source>
        <translation>Ctrl: χωρίς προσκόλληση</translation>
    </message>
    <message>
        <source>Drag a line: the section view cuts along it</source>
        <translation>Σύρετε μια γραμμή: η τομή περνά από αυτήν</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, στα %2</translation>
    </message>
    <message>
        <source>Cut Stairwell</source>
        <translation>Κοπή κλιμακοστασίου</translation>
    </message>
    <message>
        <source>Upper floor</source>
        <translation>Όροφος</translation>
    </message>
    <message>
        <source>Stairwell</source>
        <translation>Κλιμακοστάσιο</translation>
    </message>
    <message>
        <source>Drag over a floor, or out from a wall: an upper floor  ·  Shift + drag over that: a stairwell</source>
        <translation>Σύρσιμο σε δάπεδο ή από τοίχο: όροφος  ·  Shift + σύρσιμο πάνω του: κλιμακοστάσιο</translation>
    </message>
    <message>
        <source>Drag: push this face  ·  Ctrl + drag: extrude it</source>
        <translation>Σύρσιμο: ώθηση έδρας  ·  Ctrl + σύρσιμο: εξώθηση</translation>
    </message>
    <message>
        <source>Drag: move this edge  ·  Shift + drag: up and down</source>
        <translation>Σύρσιμο: μετακίνηση ακμής  ·  Shift + σύρσιμο: πάνω και κάτω</translation>
    </message>
    <message>
        <source>Drag: move this corner  ·  Shift + drag: up and down</source>
        <translation>Σύρσιμο: μετακίνηση κορυφής  ·  Shift + σύρσιμο: πάνω και κάτω</translation>
    </message>
    <message>
        <source>Wheel: height or depth  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>Ροδέλα: ύψος ή βάθος  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>R: keep the other side, or both  ·  Ctrl: no snapping  ·  Esc: cancel</source>
        <translation>R: διατήρηση της άλλης πλευράς ή και των δύο  ·  Ctrl: χωρίς προσκόλληση  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Σφήνα</translation>
    </message>
    <message>
        <source>A cut through solids</source>
        <translation>Κοπή στερεών</translation>
    </message>
    <message>
        <source>Drag: make  ·  Click a solid: edit its faces, edges and corners</source>
        <translation>Σύρσιμο: δημιουργία  ·  Κλικ σε στερεό: επεξεργασία εδρών, ακμών και κορυφών</translation>
    </message>
    <message>
        <source>Radius %1, %2 tall</source>
        <translation>Ακτίνα %1, ύψος %2</translation>
    </message>
    <message>
        <source>Drag from the middle towards where the way in will be</source>
        <translation>Σύρετε από το κέντρο προς τη θέση της εισόδου</translation>
    </message>
    <message>
        <source>%1, curved by %2°</source>
        <translation>%1, με καμπύλη %2°</translation>
    </message>
    <message>
        <source>Click: next corner  ·  First corner: close  ·  Wheel: curve  ·  R: curve the other way  ·  Esc: end</source>
        <translation>Κλικ: επόμενη γωνία  ·  Πρώτη γωνία: κλείσιμο  ·  Ροδέλα: καμπύλη  ·  R: αντίθετη καμπύλη  ·  Esc: τέλος</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Ακτίνα %1</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Διαδρομή</translation>
    </message>
    <message>
        <source>Arcs</source>
        <translation>Τόξα</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Ορθογώνιο</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Κύκλος</translation>
    </message>
    <message>
        <source>Click the corners of a path, or drag a rectangle or a circle</source>
        <translation>Κάντε κλικ στις γωνίες μιας διαδρομής ή σύρετε ορθογώνιο ή κύκλο</translation>
    </message>
    <message>
        <source>Shows the section along the line {X Z X Z}, which is in metres. It looks to the left of that.</source>
        <translation>Δείχνει την τομή κατά τη γραμμή {X Z X Z}, σε μέτρα. Κοιτά προς τα αριστερά της.</translation>
    </message>
    <message>
        <source>A line is four numbers: X Z X Z.</source>
        <translation>Μια γραμμή είναι τέσσερις αριθμοί: X Z X Z.</translation>
    </message>
    <message>
        <source>Front Section</source>
        <translation>Τομή πρόσοψης</translation>
    </message>
    <message>
        <source>Cuts the level from west to east through the selection, or else the camera.</source>
        <translation>Τέμνει την πίστα από δύση προς ανατολή μέσα από την επιλογή, αλλιώς από την κάμερα.</translation>
    </message>
    <message>
        <source>Side Section</source>
        <translation>Πλάγια τομή</translation>
    </message>
    <message>
        <source>Cuts the level from north to south through the selection, or else the camera.</source>
        <translation>Τέμνει την πίστα από βορρά προς νότο μέσα από την επιλογή, αλλιώς από την κάμερα.</translation>
    </message>
    <message>
        <source>A section is from %1 to %2 long.</source>
        <translation>Μια τομή έχει μήκος από %1 έως %2.</translation>
    </message>
    <message>
        <source>Choose Front or Side, or drag a line with the Section tool.</source>
        <translation>Επιλέξτε Πρόσοψη ή Πλευρά, ή σύρετε μια γραμμή με το εργαλείο Τομή.</translation>
    </message>
    <message>
        <source>Draws a brush along the path {X Z X Z ...}, which is in metres. Flatten brings the land to the height where the path starts, and paint blends the material into the floor.</source>
        <translation>Περνά ένα πινέλο κατά μήκος της διαδρομής {X Z X Z ...}, σε μέτρα. Το flatten φέρνει το έδαφος στο ύψος της αρχής της διαδρομής και το paint αναμειγνύει το υλικό στο δάπεδο.</translation>
    </message>
    <message>
        <source>Clip</source>
        <comment>cut by a plane</comment>
        <translation>Αποκοπή</translation>
    </message>
    <message>
        <source>It is past the limit of %1 blend shapes, which together may move %2 vertices. Simplify or split it in the program that made it.</source>
        <translation>Ξεπερνά το όριο των %1 σχημάτων ανάμειξης, που μαζί μπορούν να μετακινούν %2 κορυφές. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>3DS, glTF, OBJ and Collada</source>
        <translation>3DS, glTF, OBJ και Collada</translation>
    </message>
    <message>
        <source>It is a big-endian FBX file. Export it again from a current program.</source>
        <translation>Είναι αρχείο FBX σε big-endian. Εξαγάγετέ το ξανά από ένα σύγχρονο πρόγραμμα.</translation>
    </message>
    <message>
        <source>One of its compressed arrays is damaged. Export it again from the program that made it.</source>
        <translation>Ένας από τους συμπιεσμένους πίνακές του είναι κατεστραμμένος. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, at byte %1. Export it again from the program that made it.</source>
        <translation>Είναι κατεστραμμένο ή κομμένο, στο byte %1. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Its arrays unpack to more than the limit of %1 MB. Simplify or split it in the program that made it.</source>
        <translation>Οι πίνακές του, αποσυμπιεσμένοι, ξεπερνούν το όριο των %1 MB. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>A mesh has several skins, and only the first was kept.</source>
        <translation>Ένα πλέγμα έχει πολλά δέρματα και κρατήθηκε μόνο το πρώτο.</translation>
    </message>
    <message>
        <source>It is not an FBX file. Check that it is the right file.</source>
        <translation>Δεν είναι αρχείο FBX. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>It is FBX version %1, from before 2006. Export it again as version %2 to %3.</source>
        <translation>Είναι FBX έκδοσης %1, από πριν το 2006. Εξαγάγετέ το ξανά ως έκδοση %2 έως %3.</translation>
    </message>
    <message>
        <source>It has a polygon with more than the limit of %1 corners. Simplify or split it in the program that made it.</source>
        <translation>Έχει πολύγωνο που ξεπερνά το όριο των %1 γωνιών. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 triangles. Simplify or split it in the program that made it.</source>
        <translation>Ξεπερνά το όριο των %1 τριγώνων. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>NURBS were left out. Convert them to polygons before you export.</source>
        <translation>Τα NURBS παραλείφθηκαν. Μετατρέψτε τα σε πολύγωνα πριν από την εξαγωγή.</translation>
    </message>
    <message>
        <source>Constraints were left out. Bake the animation that they drive.</source>
        <translation>Οι περιορισμοί παραλείφθηκαν. Ψήστε την κίνηση που οδηγούν.</translation>
    </message>
    <message>
        <source>Vertex caches were left out.</source>
        <translation>Οι κρυφές μνήμες κορυφών παραλείφθηκαν.</translation>
    </message>
    <message>
        <source>Sounds were left out.</source>
        <translation>Οι ήχοι παραλείφθηκαν.</translation>
    </message>
    <message>
        <source>It is FBX version %1, and was read as version %2.</source>
        <translation>Είναι FBX έκδοσης %1 και διαβάστηκε ως έκδοση %2.</translation>
    </message>
    <message>
        <source>Its records are nested more than %1 deep. Simplify or split it in the program that made it.</source>
        <translation>Οι εγγραφές του είναι ένθετες σε βάθος μεγαλύτερο από %1. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 records. Simplify or split it in the program that made it.</source>
        <translation>Ξεπερνά το όριο των %1 εγγραφών. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %2 layers. Simplify or split it in the program that made it.</source>
        <translation>Το «%1» ξεπερνά το όριο των %2 στρώσεων. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of %2 s. Simplify or split it in the program that made it.</source>
        <translation>Το «%1» διαρκεί περισσότερο από το όριο των %2 s. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Its animation takes more than the limit of %1 samples. Simplify or split it in the program that made it.</source>
        <translation>Η κίνησή του ξεπερνά το όριο των %1 δειγμάτων. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>The animation of these properties was left out: %1.</source>
        <translation>Η κίνηση αυτών των ιδιοτήτων παραλείφθηκε: %1.</translation>
    </message>
    <message>
        <source>It is damaged or cut short, at line %1. Export it again from the program that made it.</source>
        <translation>Είναι κατεστραμμένο ή κομμένο, στη γραμμή %1. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Loop from</source>
        <translation>Βρόχος από</translation>
    </message>
    <message>
        <source>Loop to</source>
        <translation>Βρόχος έως</translation>
    </message>
    <message>
        <source>Fades in over</source>
        <translation>Σταδιακή είσοδος σε</translation>
    </message>
    <message>
        <source>Travel</source>
        <comment>of a clip</comment>
        <translation>Μετατόπιση</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Διατηρείται</translation>
    </message>
    <message>
        <source>Played in place</source>
        <translation>Επιτόπου</translation>
    </message>
    <message>
        <source>Drives the entity</source>
        <translation>Κινεί την οντότητα</translation>
    </message>
    <message>
        <source>A material lays out its maps in more than two ways. The others lie as the first does.</source>
        <translation>Ένα υλικό απλώνει τους χάρτες του με περισσότερους από δύο τρόπους. Οι υπόλοιποι απλώνονται όπως ο πρώτος.</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Οστό</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Μετατόπιση</translation>
    </message>
    <message>
        <source>Looks along</source>
        <translation>Κοιτάζει προς</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>Κυρτό περίβλημα</translation>
    </message>
    <message>
        <source>Its collision nodes</source>
        <translation>Οι κόμβοι σύγκρουσής του</translation>
    </message>
    <message>
        <source>Simplify from afar</source>
        <translation>Απλοποίηση από μακριά</translation>
    </message>
    <message>
        <source>Its model&apos;s clip of that name. For idle, walk, strike and fallen, it also finds one such as “Walking”. With none, it gives the clip that is playing.</source>
        <translation>Το κλιπ του μοντέλου του με αυτό το όνομα. Για τα idle, walk, strike και fallen βρίσκει και ένα όπως το «Walking». Αν δεν υπάρχει, δίνει το κλιπ που παίζει.</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>Χρώμα λάμψης</translation>
    </message>
    <message>
        <source>Least alpha</source>
        <translation>Ελάχιστο άλφα</translation>
    </message>
    <message>
        <source>Blend by alpha</source>
        <translation>Ανάμειξη κατά άλφα</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Αδιαφάνεια</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Τραχύτητα</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>Χάρτης τραχύτητας</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Μεταλλικότητα</translation>
    </message>
    <message>
        <source>Metallic map</source>
        <translation>Χάρτης μεταλλικότητας</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Χάρτης απόκρυψης</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Απόκρυψη</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Δύο όψεων</translation>
    </message>
    <message>
        <source>Vertex colours</source>
        <translation>Χρώματα κορυφών</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Κρατιέται από</translation>
    </message>
    <message>
        <source>The axis that it looks along: none, plus-z, minus-z, plus-x or minus-x.</source>
        <translation>Ο άξονας προς τον οποίο κοιτάζει: none, plus-z, minus-z, plus-x ή minus-x.</translation>
    </message>
    <message>
        <source>none, box, mesh, convex or nodes.</source>
        <translation>none, box, mesh, convex ή nodes.</translation>
    </message>
    <message>
        <source>Only add its clips to OUT. Those of another humanoid are retargeted.</source>
        <translation>Προσθήκη μόνο των κλιπ του στο OUT. Όσα είναι άλλου ανθρωποειδούς προσαρμόζονται.</translation>
    </message>
    <message>
        <source>“%1” was retargeted from another skeleton.</source>
        <translation>Το «%1» προσαρμόστηκε από άλλον σκελετό.</translation>
    </message>
    <message>
        <source>The bones of “%1” could not be guessed. Name them in the bone map.</source>
        <translation>Τα οστά του «%1» δεν αναγνωρίστηκαν. Ορίστε τα στην αντιστοίχιση οστών.</translation>
    </message>
    <message numerus="yes">
        <source>%n models</source>
        <translation>
            <numerusform>%n μοντέλο</numerusform>
            <numerusform>%n μοντέλα</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no model among these files. Choose FBX, glTF or 3DS files.</source>
        <translation>Δεν υπάρχει μοντέλο σε αυτά τα αρχεία. Επιλέξτε αρχεία FBX, glTF ή 3DS.</translation>
    </message>
    <message>
        <source>These are more than the limit of %1 models at once. Take fewer at a time.</source>
        <translation>Ξεπερνούν το όριο των %1 μοντέλων τη φορά. Πάρτε λιγότερα κάθε φορά.</translation>
    </message>
    <message>
        <source>Imports files and folders. Animations become clips of the characters among them, or else of -model. Several models form a kit, which shares its textures. Returns a dict of the models, the failures and one report.</source>
        <translation>Εισάγει αρχεία και φακέλους. Οι κινήσεις γίνονται κλιπ των χαρακτήρων ανάμεσά τους, αλλιώς του -model. Πολλά μοντέλα σχηματίζουν ένα κιτ με κοινές υφές. Επιστρέφει ένα dict με τα μοντέλα, τις αποτυχίες και μία αναφορά.</translation>
    </message>
    <message>
        <source>A loop must end after it starts, and lie within its clip.</source>
        <translation>Ένας βρόχος πρέπει να τελειώνει μετά την αρχή του και να βρίσκεται μέσα στο κλιπ του.</translation>
    </message>
    <message>
        <source>Renames a clip, trims it, or sets its loop, its fade and what becomes of its travel. Times are seconds into its take.</source>
        <translation>Μετονομάζει ή περικόπτει ένα κλιπ, ή ορίζει τον βρόχο, τη σταδιακή είσοδο και τη μετατόπισή του. Οι χρόνοι είναι δευτερόλεπτα μέσα στη λήψη του.</translation>
    </message>
    <message>
        <source>Replaces a clip&apos;s events with a list of times into its take, each followed by a name.</source>
        <translation>Αντικαθιστά τα συμβάντα ενός κλιπ με μια λίστα χρόνων της λήψης του, καθένας με ένα όνομα μετά.</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>Ώμος</translation>
    </message>
    <message>
        <source>Upper arm</source>
        <translation>Βραχίονας</translation>
    </message>
    <message>
        <source>Forearm</source>
        <translation>Πήχης</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Χέρι</translation>
    </message>
    <message>
        <source>Thigh</source>
        <translation>Μηρός</translation>
    </message>
    <message>
        <source>Shin</source>
        <translation>Κνήμη</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Πέλμα</translation>
    </message>
    <message>
        <source>Toes</source>
        <translation>Δάχτυλα ποδιού</translation>
    </message>
    <message>
        <source>Thumb %1</source>
        <translation>Αντίχειρας %1</translation>
    </message>
    <message>
        <source>Index finger %1</source>
        <translation>Δείκτης %1</translation>
    </message>
    <message>
        <source>Middle finger %1</source>
        <translation>Μέσος %1</translation>
    </message>
    <message>
        <source>Ring finger %1</source>
        <translation>Παράμεσος %1</translation>
    </message>
    <message>
        <source>Little finger %1</source>
        <translation>Μικρό δάχτυλο %1</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Λεκάνη</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Σπονδυλική στήλη</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Θώρακας</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Λαιμός</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Κεφάλι</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1, αριστερά</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, δεξιά</translation>
    </message>
    <message>
        <source>Adds the clips of another file to a model. Those of another humanoid are retargeted.</source>
        <translation>Προσθέτει σε ένα μοντέλο τα κλιπ άλλου αρχείου. Όσα είναι άλλου ανθρωποειδούς προσαρμόζονται.</translation>
    </message>
    <message>
        <source>Changes a model&apos;s size, axes, origin, collision shape or detail. A -yaw without a -front is its whole turn.</source>
        <translation>Αλλάζει το μέγεθος, τους άξονες, την αρχή, το σχήμα σύγκρουσης ή τη λεπτομέρεια ενός μοντέλου. Ένα -yaw χωρίς -front είναι όλη η στροφή του.</translation>
    </message>
    <message>
        <source>Makes a part&apos;s own material one of the level&apos;s, to be changed, and returns its name.</source>
        <translation>Κάνει το υλικό ενός τμήματος υλικό της πίστας, ώστε να αλλάζει, και επιστρέφει το όνομά του.</translation>
    </message>
    <message>
        <source>A dict of a model&apos;s settings, size, bones, clips, materials, submeshes, shapes, sockets, bone map, source and import report.</source>
        <translation>Ένα dict με τις ρυθμίσεις, το μέγεθος, τα οστά, τα κλιπ, τα υλικά, τα υποπλέγματα, τις μορφές, τις υποδοχές, την αντιστοίχιση οστών, την πηγή και την αναφορά εισαγωγής ενός μοντέλου.</translation>
    </message>
    <message>
        <source>The model has no submesh “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει υποπλέγμα «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>The model has no blend shape “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει μορφή ανάμειξης «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>A socket needs a name that no other has.</source>
        <translation>Μια υποδοχή χρειάζεται όνομα που δεν έχει άλλη.</translation>
    </message>
    <message>
        <source>The model has no socket “%1”. “model get” lists what it has.</source>
        <translation>Το μοντέλο δεν έχει υποδοχή «%1». Το «model get» απαριθμεί ό,τι έχει.</translation>
    </message>
    <message>
        <source>“%1” is no clip from another skeleton.</source>
        <translation>Το «%1» δεν είναι κλιπ από άλλον σκελετό.</translation>
    </message>
    <message>
        <source>Hides submeshes of a model, or with 0 shows them again.</source>
        <translation>Κρύβει υποπλέγματα ενός μοντέλου ή, με 0, τα εμφανίζει ξανά.</translation>
    </message>
    <message>
        <source>Sets a blend shape&apos;s weight wherever no clip does, or with none takes the file&apos;s again.</source>
        <translation>Ορίζει το βάρος μιας μορφής ανάμειξης όπου δεν το ορίζει κλιπ ή, χωρίς τιμή, παίρνει ξανά του αρχείου.</translation>
    </message>
    <message>
        <source>Changes a socket, or adds one on a bone.</source>
        <translation>Αλλάζει μια υποδοχή ή προσθέτει μία σε ένα οστό.</translation>
    </message>
    <message>
        <source>Removes a socket.</source>
        <translation>Αφαιρεί μια υποδοχή.</translation>
    </message>
    <message>
        <source>Says which bone is a joint of a humanoid: in the model, or in the skeleton that the clip -of came from. Its clips are retargeted again.</source>
        <translation>Ορίζει ποιο οστό είναι μια άρθρωση ανθρωποειδούς: στο μοντέλο ή στον σκελετό από τον οποίο ήρθε το κλιπ -of. Τα κλιπ του προσαρμόζονται ξανά.</translation>
    </message>
    <message>
        <source>The texture “%1” is not used. %2</source>
        <translation>Η υφή «%1» δεν χρησιμοποιείται. %2</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Εμφάνιση %1</translation>
    </message>
    <message>
        <source>A socket can hold only entities and lights.</source>
        <translation>Μια υποδοχή κρατά μόνο οντότητες και φώτα.</translation>
    </message>
    <message>
        <source>Select a character that has sockets, and one thing for it to hold.</source>
        <translation>Επιλέξτε έναν χαρακτήρα με υποδοχές και ένα πράγμα να κρατά.</translation>
    </message>
    <message>
        <source>All of its sockets hold something. Empty one, or add one in the model editor.</source>
        <translation>Όλες οι υποδοχές του κρατούν κάτι. Αδειάστε μία ή προσθέστε μία στον επεξεργαστή μοντέλων.</translation>
    </message>
    <message>
        <source>Put in Socket</source>
        <translation>Τοποθέτηση σε υποδοχή</translation>
    </message>
    <message>
        <source>Puts entities or lights into a socket or onto a bone of an entity&apos;s model, with which they then move. With an empty name they only ride on the entity.</source>
        <translation>Βάζει οντότητες ή φώτα σε υποδοχή ή οστό του μοντέλου μιας οντότητας, ώστε να κινούνται μαζί του. Με κενό όνομα απλώς ακολουθούν την οντότητα.</translation>
    </message>
    <message>
        <source>Puts the selected prop or light into the nearest free socket of the selected character.</source>
        <translation>Βάζει το επιλεγμένο αντικείμενο ή φως στην πλησιέστερη ελεύθερη υποδοχή του επιλεγμένου χαρακτήρα.</translation>
    </message>
    <message>
        <source>Place a character, and draw a curve for it with the Curve tool.</source>
        <translation>Τοποθετήστε έναν χαρακτήρα και σχεδιάστε του μια καμπύλη με το εργαλείο Καμπύλη.</translation>
    </message>
    <message>
        <source>%1 will walk along %2. Play the level to see it.</source>
        <translation>Το %1 θα περπατά κατά μήκος του %2. Παίξτε την πίστα για να το δείτε.</translation>
    </message>
    <message>
        <source>Walk Along Curve</source>
        <translation>Περπάτημα σε καμπύλη</translation>
    </message>
    <message>
        <source>Has entities patrol a curve. One that is no actor becomes a peaceful one.</source>
        <translation>Βάζει οντότητες να περιπολούν σε μια καμπύλη. Όποια δεν είναι ηθοποιός γίνεται ειρηνικός ηθοποιός.</translation>
    </message>
    <message>
        <source>Has the selected character patrol the selected curve. If only one of them is selected, the other is the nearest.</source>
        <translation>Βάζει τον επιλεγμένο χαρακτήρα να περιπολεί στην επιλεγμένη καμπύλη. Αν έχει επιλεγεί μόνο το ένα, το άλλο είναι το πλησιέστερο.</translation>
    </message>
    <message>
        <source>There is no image among these files. Choose PNG, JPEG or TGA files.</source>
        <translation>Δεν υπάρχει εικόνα σε αυτά τα αρχεία. Επιλέξτε αρχεία PNG, JPEG ή TGA.</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>Προσθήκη εικόνων</translation>
    </message>
    <message>
        <source>Makes one material of each texture set among these files and folders, and returns their names.</source>
        <translation>Φτιάχνει ένα υλικό από κάθε σύνολο υφών σε αυτά τα αρχεία και τους φακέλους και επιστρέφει τα ονόματά τους.</translation>
    </message>
    <message>
        <source>No model matches. Drop FBX, 3DS or glTF files here, or a folder of them.</source>
        <translation>Κανένα μοντέλο δεν ταιριάζει. Αφήστε εδώ αρχεία FBX, 3DS ή glTF, ή έναν φάκελο με αυτά.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Συμβάντα</translation>
    </message>
    <message>
        <source>Scripts hear these with “on clip”. An empty name removes one.</source>
        <translation>Τα σενάρια τα ακούν με το «on clip». Ένα κενό όνομα αφαιρεί ένα.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Στα</translation>
    </message>
    <message>
        <source>Submeshes shown</source>
        <translation>Ορατά υποπλέγματα</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Υποδοχές</translation>
    </message>
    <message>
        <source>Props and lights attach to these. The bone “None” removes one.</source>
        <translation>Σε αυτές προσαρτώνται αντικείμενα και φώτα. Το οστό «Καθόλου» αφαιρεί μία.</translation>
    </message>
    <message>
        <source>The skeleton of “%1”</source>
        <translation>Ο σκελετός του «%1»</translation>
    </message>
    <message>
        <source>This model&apos;s skeleton</source>
        <translation>Ο σκελετός αυτού του μοντέλου</translation>
    </message>
    <message>
        <source>Clips from other humanoids are retargeted by these.</source>
        <translation>Με βάση αυτά προσαρμόζονται τα κλιπ άλλων ανθρωποειδών.</translation>
    </message>
    <message>
        <source>It has no blend shapes.</source>
        <translation>Δεν έχει μορφές ανάμειξης.</translation>
    </message>
    <message>
        <source>These weights hold wherever no clip sets others.</source>
        <translation>Αυτά τα βάρη ισχύουν όπου κανένα κλιπ δεν ορίζει άλλα.</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Δεν εισήχθησαν</translation>
    </message>
    <message>
        <source>Nothing was changed or left out.</source>
        <translation>Τίποτα δεν άλλαξε ούτε παραλείφθηκε.</translation>
    </message>
    <message>
        <source>Models imported: %1</source>
        <translation>Μοντέλα που εισήχθησαν: %1</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>Νέο συμβάν</translation>
    </message>
    <message>
        <source>Add an event where the timeline stands</source>
        <translation>Προσθήκη συμβάντος εκεί όπου βρίσκεται η γραμμή χρόνου</translation>
    </message>
    <message>
        <source>Edit a Material…</source>
        <translation>Επεξεργασία υλικού…</translation>
    </message>
    <message>
        <source>Add Socket</source>
        <translation>Προσθήκη υποδοχής</translation>
    </message>
    <message>
        <source>Add a socket on the chosen bone</source>
        <translation>Προσθήκη υποδοχής στο επιλεγμένο οστό</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>blend shapes</comment>
        <translation>Μορφές</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>Αντιστοίχιση</translation>
    </message>
    <message>
        <source>Choose a bone first.</source>
        <translation>Επιλέξτε πρώτα ένα οστό.</translation>
    </message>
    <message>
        <source>Import Folder of Models…</source>
        <translation>Εισαγωγή φακέλου μοντέλων…</translation>
    </message>
    <message>
        <source>Imports a kit of props, or a character with its animations.</source>
        <translation>Εισάγει ένα κιτ αντικειμένων ή έναν χαρακτήρα με τις κινήσεις του.</translation>
    </message>
    <message>
        <source>Imports files and folders as dropping them does.</source>
        <translation>Εισάγει αρχεία και φακέλους όπως όταν τα αφήνετε στο παράθυρο.</translation>
    </message>
    <message>
        <source>Compressed textures were left out. Export them as PNG or JPEG.</source>
        <translation>Οι συμπιεσμένες υφές παραλείφθηκαν. Εξαγάγετέ τες ως PNG ή JPEG.</translation>
    </message>
    <message>
        <source>Materials with specular and gloss kept their colour, and got an even shine.</source>
        <translation>Τα υλικά με κατοπτρικό χρώμα και στιλπνότητα κράτησαν το χρώμα τους και πήραν ομοιόμορφη γυαλάδα.</translation>
    </message>
    <message>
        <source>The extension %1 was left out of its materials.</source>
        <translation>Η επέκταση %1 παραλείφθηκε από τα υλικά του.</translation>
    </message>
    <message>
        <source>It is not sound glTF 2: %1. Export it again from the program that made it.</source>
        <translation>Δεν είναι έγκυρο glTF 2: %1. Εξαγάγετε ξανά το αρχείο από το πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>Vertex colours are not shown on the parts that have a colour map.</source>
        <translation>Τα χρώματα κορυφών δεν εμφανίζονται στα τμήματα που έχουν χάρτη χρώματος.</translation>
    </message>
    <message>
        <source>Several nodes are called “%1”, so skins and clips may take one for another. Give each its own name.</source>
        <translation>Πολλοί κόμβοι λέγονται «%1», οπότε δέρματα και κλιπ μπορεί να τους μπερδέψουν. Δώστε στον καθένα δικό του όνομα.</translation>
    </message>
    <message>
        <source>Of each layered texture, only the first layer was kept.</source>
        <translation>Από κάθε πολυεπίπεδη υφή κρατήθηκε μόνο το πρώτο επίπεδο.</translation>
    </message>
    <message>
        <source>These maps of “%1” were left out: %2.</source>
        <translation>Αυτοί οι χάρτες του «%1» παραλείφθηκαν: %2.</translation>
    </message>
    <message>
        <source>Of several sets of vertex colours, the first was kept.</source>
        <translation>Από τα πολλά σύνολα χρωμάτων κορυφών κρατήθηκε το πρώτο.</translation>
    </message>
    <message>
        <source>Of several sets of texture coordinates, each part kept those that its maps use.</source>
        <translation>Από τα πολλά σύνολα συντεταγμένων υφής, κάθε τμήμα κράτησε όσα χρησιμοποιούν οι χάρτες του.</translation>
    </message>
    <message>
        <source>If the model is a humanoid too, name its bones in the bone map first.</source>
        <translation>Αν και το μοντέλο είναι ανθρωποειδές, ορίστε πρώτα τα οστά του στην αντιστοίχιση.</translation>
    </message>
    <message>
        <source>The maps of “%1” repeat past their edges, where the file has them clamped or mirrored.</source>
        <translation>Οι χάρτες του «%1» επαναλαμβάνονται πέρα από τις άκρες τους, ενώ το αρχείο τους περιορίζει ή τους καθρεφτίζει.</translation>
    </message>
    <message>
        <source>A placeholder stands in until “%1.png” is put in “%2”.</source>
        <translation>Μια προσωρινή εικόνα την αντικαθιστά μέχρι να μπει το «%1.png» στο «%2».</translation>
    </message>
    <message>
        <source>Let it only ride along</source>
        <translation>Απλώς να ακολουθεί</translation>
    </message>
    <message>
        <source>There is no dynamic or switchable light with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Δεν υπάρχει δυναμικό φως ή φως με διακόπτη με το αναγνωριστικό %1. Ελέγξτε το αναγνωριστικό και ότι δεν έχει διαγραφεί.</translation>
    </message>
    <message>
        <source>Switches a dynamic or switchable light on, off, or over, and returns whether it is on.</source>
        <translation>Ανάβει, σβήνει ή εναλλάσσει ένα δυναμικό φως ή φως με διακόπτη και επιστρέφει αν είναι αναμμένο.</translation>
    </message>
    <message>
        <source>Changes a dynamic light, or the colour, power, flicker and pulse of a switchable one.</source>
        <translation>Αλλάζει ένα δυναμικό φως, ή το χρώμα, την ισχύ, το τρεμόπαιγμα και τον παλμό ενός φωτός με διακόπτη.</translation>
    </message>
    <message>
        <source>The ids of the dynamic and switchable lights with this name, or of them all.</source>
        <translation>Τα αναγνωριστικά των δυναμικών φώτων και των φώτων με διακόπτη που έχουν αυτό το όνομα, ή όλων.</translation>
    </message>
    <message>
        <source>Switchable in play</source>
        <translation>Με διακόπτη στο παιχνίδι</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Παλμός</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Περίοδος</translation>
    </message>
    <message>
        <source>Fire</source>
        <comment>flames</comment>
        <translation>Φωτιά</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Καπνός</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Σπίθες</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Σκόνη</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Βροχή</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Έκταση</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Ρυθμός</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Διάρκεια ζωής</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Διασπορά</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Βαρύτητα</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Στροβιλισμός</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Αύξηση</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Διαύγεια</translation>
    </message>
    <message>
        <source>Murk</source>
        <translation>Θολότητα</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Κυματισμός</translation>
    </message>
    <message>
        <source>/m</source>
        <translation>/m</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Απλό</translation>
    </message>
    <message>
        <source>Physical</source>
        <translation>Φυσικός</translation>
    </message>
    <message>
        <source>Panorama</source>
        <translation>Πανόραμα</translation>
    </message>
    <message>
        <source>Tone curve</source>
        <translation>Καμπύλη τόνων</translation>
    </message>
    <message>
        <source>Filmic</source>
        <translation>Κινηματογραφική</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Ώρα</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Σύννεφα</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Αχλή</translation>
    </message>
    <message>
        <source>Panorama yaw</source>
        <translation>Στροφή πανοράματος</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Ομίχλη</translation>
    </message>
    <message>
        <source>Ground mist</source>
        <translation>Χαμηλή ομίχλη</translation>
    </message>
    <message>
        <source>Mist level</source>
        <translation>Ύψος χαμηλής ομίχλης</translation>
    </message>
    <message>
        <source>Mist fades in</source>
        <translation>Η χαμηλή ομίχλη σβήνει σε</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>Χρώμα ομίχλης</translation>
    </message>
    <message>
        <source>Sun shafts</source>
        <translation>Ηλιαχτίδες</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Λάμψη φακού</translation>
    </message>
    <message>
        <source>Add Decal</source>
        <translation>Προσθήκη χαλκομανίας</translation>
    </message>
    <message>
        <source>Lays a material on the faces round a point, and returns its id. It is cast the way that its yaw and pitch look.</source>
        <translation>Απλώνει ένα υλικό στις έδρες γύρω από ένα σημείο και επιστρέφει το αναγνωριστικό του. Προβάλλεται προς την κατεύθυνση της στροφής και της κλίσης του.</translation>
    </message>
    <message>
        <source>Change Decal</source>
        <translation>Αλλαγή χαλκομανίας</translation>
    </message>
    <message>
        <source>Drag: its size</source>
        <translation>Σύρσιμο: το μέγεθος</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Χαλκομανία</translation>
    </message>
    <message>
        <source>Decals: %1</source>
        <translation>Χαλκομανίες: %1</translation>
    </message>
    <message>
        <source>Add Particles</source>
        <translation>Προσθήκη σωματιδίων</translation>
    </message>
    <message>
        <source>Adds a source of particles with the preset of its kind, and returns its id.</source>
        <translation>Προσθέτει μια πηγή σωματιδίων με την προρύθμιση του είδους της και επιστρέφει το αναγνωριστικό της.</translation>
    </message>
    <message>
        <source>Change Particles</source>
        <translation>Αλλαγή σωματιδίων</translation>
    </message>
    <message>
        <source>Changes one or a list of them. Another kind brings its preset.</source>
        <translation>Αλλάζει μία ή μια λίστα από αυτές. Άλλο είδος φέρνει και την προρύθμισή του.</translation>
    </message>
    <message>
        <source>Particles: %1</source>
        <translation>Σωματίδια: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <comment>of water</comment>
        <translation>Στάθμη</translation>
    </message>
    <message>
        <source>Add Water</source>
        <translation>Προσθήκη νερού</translation>
    </message>
    <message>
        <source>Fills a rectangle of cells with water up to a level, and returns its id.</source>
        <translation>Γεμίζει ένα ορθογώνιο κελιών με νερό ως μια στάθμη και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Change Water</source>
        <translation>Αλλαγή νερού</translation>
    </message>
    <message>
        <source>Changes one or a list of them. The level is the Y of its position.</source>
        <translation>Αλλάζει ένα ή μια λίστα από αυτά. Η στάθμη είναι το Y της θέσης του.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Νερό</translation>
    </message>
    <message>
        <source>Waters: %1</source>
        <translation>Νερά: %1</translation>
    </message>
    <message>
        <source>Change Sky</source>
        <translation>Αλλαγή ουρανού</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Μεσημέρι</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Δειλινό</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Νύχτα</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Συννεφιά</translation>
    </message>
    <message>
        <source>Sets the sky, the air and the exposure for a fair day.</source>
        <translation>Ρυθμίζει τον ουρανό, τον αέρα και την έκθεση για μια αίθρια μέρα.</translation>
    </message>
    <message>
        <source>Sets them for a low, golden sun.</source>
        <translation>Τα ρυθμίζει για χαμηλό, χρυσό ήλιο.</translation>
    </message>
    <message>
        <source>Sets them for moonlight and mist.</source>
        <translation>Τα ρυθμίζει για φεγγαρόφωτο και χαμηλή ομίχλη.</translation>
    </message>
    <message>
        <source>Sets them for a grey day with no shadows.</source>
        <translation>Τα ρυθμίζει για μια γκρίζα μέρα χωρίς σκιές.</translation>
    </message>
    <message>
        <source>Move the Sun</source>
        <translation>Μετακίνηση του ήλιου</translation>
    </message>
    <message>
        <source>Moves the sun. A physical sky takes its colours from that, and a panorama turns.</source>
        <translation>Μετακινεί τον ήλιο. Ο φυσικός ουρανός παίρνει από αυτόν τα χρώματά του, ενώ το πανόραμα στρέφεται.</translation>
    </message>
    <message>
        <source>Sky from a Panorama…</source>
        <translation>Ουρανός από πανόραμα…</translation>
    </message>
    <message>
        <source>Copies an image into the level&apos;s folder, and makes it the sky and the daylight.</source>
        <translation>Αντιγράφει μια εικόνα στον φάκελο της πίστας και την κάνει ουρανό και φως της ημέρας.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Φως της ημέρας</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Αέρας</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Εικόνα</translation>
    </message>
    <message>
        <source>Wheel: turn  ·  Esc: cancel</source>
        <translation>Ροδέλα: στροφή  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Click: lay a stain or a sign on a face</source>
        <translation>Κλικ: λεκές ή πινακίδα πάνω σε μια έδρα</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Σωματίδια</translation>
    </message>
    <message>
        <source>Click: add fire, smoke, sparks, dust or rain</source>
        <translation>Κλικ: προσθήκη φωτιάς, καπνού, σπινθήρων, σκόνης ή βροχής</translation>
    </message>
    <message>
        <source>Click: fill a hollow  ·  Drag: fill a rectangle</source>
        <translation>Κλικ: γέμισμα κοιλώματος  ·  Σύρσιμο: γέμισμα ορθογωνίου</translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation>Μέγιστο βάθος</translation>
    </message>
    <message>
        <source>Drag: move the sun</source>
        <translation>Σύρσιμο: μετακίνηση του ήλιου</translation>
    </message>
    <message>
        <source>Click: add a light  ·  Drag the sun: move it</source>
        <translation>Κλικ: προσθήκη φωτός  ·  Σύρσιμο του ήλιου: μετακίνησή του</translation>
    </message>
    <message>
        <source>Adds those maps, reflections, shadows of what moves, bloom and smooth edges.</source>
        <translation>Προσθέτει αυτούς τους χάρτες, αντανακλάσεις, σκιές όσων κινούνται, λάμψη φακού και ομαλές ακμές.</translation>
    </message>
    <message>
        <source>Adds parallax, shafts of sunlight, and finer shadows, edges and filtering.</source>
        <translation>Προσθέτει παράλλαξη, ηλιαχτίδες και λεπτότερες σκιές, ακμές και φιλτράρισμα.</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Φωτεινότητα</translation>
    </message>
    <message>
        <source>Shows how bright the picture is, in false colours.</source>
        <translation>Δείχνει με ψευδοχρώματα πόσο φωτεινή είναι η εικόνα.</translation>
    </message>
    <message>
        <source>Save Screenshot…</source>
        <translation>Αποθήκευση στιγμιότυπου…</translation>
    </message>
    <message>
        <source>Draws what the camera sees into a PNG file of any size, without the editor&apos;s marks.</source>
        <translation>Σχεδιάζει ό,τι βλέπει η κάμερα σε αρχείο PNG οποιουδήποτε μεγέθους, χωρίς τα σημάδια του επεξεργαστή.</translation>
    </message>
    <message>
        <source>Has models play their clips, lights flicker, and water and particles move in the editor.</source>
        <translation>Κάνει τα μοντέλα να παίζουν τα κλιπ τους, τα φώτα να τρεμοπαίζουν και το νερό και τα σωματίδια να κινούνται στον επεξεργαστή.</translation>
    </message>
    <message>
        <source>Middle grey</source>
        <translation>Μεσαίο γκρι</translation>
    </message>
    <message>
        <source>%1 stops brighter</source>
        <translation>%1 στοπ φωτεινότερα</translation>
    </message>
    <message>
        <source>%1 stops darker</source>
        <translation>%1 στοπ σκοτεινότερα</translation>
    </message>
    <message>
        <source>It links to a baked light that is not switchable.</source>
        <translation>Συνδέεται με προϋπολογισμένο φως που δεν έχει διακόπτη.</translation>
    </message>
    <message>
        <source>Make it switchable</source>
        <translation>Να αποκτήσει διακόπτη</translation>
    </message>
    <message>
        <source>“%1” is no WAV, Ogg or FLAC sound, or it is damaged or empty. Convert it to one of those.</source>
        <translation>Το «%1» δεν είναι ήχος WAV, Ogg ή FLAC, ή είναι κατεστραμμένο ή κενό. Μετατρέψτε το σε μία από αυτές τις μορφές.</translation>
    </message>
    <message>
        <source>“%1” is too long. A sound can last %2 minutes at 48 kHz.</source>
        <translation>Το «%1» είναι πολύ μεγάλο. Ένας ήχος μπορεί να διαρκεί %2 λεπτά στα 48 kHz.</translation>
    </message>
    <message>
        <source>“%1” at %2 does not open.</source>
        <translation>Το «%1» στο %2 δεν ανοίγει.</translation>
    </message>
    <message>
        <source>“%1” at %2 needs the key “%3”, which the player could not get.</source>
        <translation>Το «%1» στο %2 χρειάζεται το κλειδί «%3», που ο παίκτης δεν μπόρεσε να πάρει.</translation>
    </message>
    <message>
        <source>“%1” at %2 waits for a link, which the player could not set off.</source>
        <translation>Το «%1» στο %2 περιμένει μια σύνδεση, που ο παίκτης δεν μπόρεσε να ενεργοποιήσει.</translation>
    </message>
    <message>
        <source>The player keeps dying, the last time at %1.</source>
        <translation>Ο παίκτης πεθαίνει ξανά και ξανά, την τελευταία φορά στο %1.</translation>
    </message>
    <message>
        <source>The level has no exit, and nothing that the player did has ended it.</source>
        <translation>Η πίστα δεν έχει έξοδο, και τίποτα από όσα έκανε ο παίκτης δεν την τελείωσε.</translation>
    </message>
    <message>
        <source>The player cannot get past %1.</source>
        <translation>Ο παίκτης δεν μπορεί να περάσει το %1.</translation>
    </message>
    <message>
        <source>No way leads to the exit. The nearest that the player can get is %1.</source>
        <translation>Κανένας δρόμος δεν οδηγεί στην έξοδο. Το πλησιέστερο σημείο που φτάνει ο παίκτης είναι το %1.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made. Check that the disk has room, and that you may write there.</source>
        <translation>Ο φάκελος «%1» δεν μπορεί να δημιουργηθεί. Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>“%1” is no recorded run, or it is damaged. Check that it is the right file.</source>
        <translation>Το «%1» δεν είναι καταγεγραμμένη διαδρομή ή είναι κατεστραμμένο. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>“%1” cannot be moved into the folder “done”. Check that the disk has room, and that you may write there.</source>
        <translation>Το «%1» δεν μπορεί να μετακινηθεί στον φάκελο «done». Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>One of standing, crouching, airborne, climbing and swimming.</source>
        <translation>Ένα από τα standing, crouching, airborne, climbing και swimming.</translation>
    </message>
    <message>
        <source>The clip that has most weight on the player&apos;s model. Empty if it has none.</source>
        <translation>Το κλιπ με το μεγαλύτερο βάρος στο μοντέλο του παίκτη. Κενό αν δεν έχει.</translation>
    </message>
    <message>
        <source>Plays a sound once, which goes with the thing. An empty name plays nothing.</source>
        <translation>Παίζει μία φορά έναν ήχο που ακολουθεί το πράγμα. Ένα κενό όνομα δεν παίζει τίποτα.</translation>
    </message>
    <message>
        <source>Plays a sound once, at a point or else everywhere.</source>
        <translation>Παίζει μία φορά έναν ήχο, σε ένα σημείο ή αλλιώς παντού.</translation>
    </message>
    <message>
        <source>Fades the level&apos;s music over to another sound, or with none to silence.</source>
        <translation>Σβήνει σταδιακά τη μουσική της πίστας σε άλλον ήχο ή, χωρίς ήχο, σε σιωπή.</translation>
    </message>
    <message>
        <source>Switches a sound object on, off, or over. One that does not loop plays once.</source>
        <translation>Ενεργοποιεί, απενεργοποιεί ή εναλλάσσει ένα αντικείμενο ήχου. Όποιο δεν επαναλαμβάνεται παίζει μία φορά.</translation>
    </message>
    <message>
        <source>There is no sound with the id %1. Check the id, and that it has not been deleted.</source>
        <translation>Δεν υπάρχει ήχος με αναγνωριστικό %1. Ελέγξτε το αναγνωριστικό και ότι δεν έχει διαγραφεί.</translation>
    </message>
    <message>
        <source>The ids of the sound objects with this name, or of them all.</source>
        <translation>Τα αναγνωριστικά των αντικειμένων ήχου με αυτό το όνομα, ή όλων.</translation>
    </message>
    <message>
        <source>Sends a trigger event to all that it links to, and switches the lights, particles and sounds among those over.</source>
        <translation>Στέλνει ένα συμβάν trigger σε ό,τι συνδέεται, και εναλλάσσει τα φώτα, τα σωματίδια και τους ήχους ανάμεσά τους.</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>the key</comment>
        <translation>Shift</translation>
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
        <source>Go forward</source>
        <translation>Εμπρός</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Πίσω</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Αριστερά</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Δεξιά</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Άλμα</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Βολή</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Σκύψιμο</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>go fast</comment>
        <translation>Τρέξιμο</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Φακός</translation>
    </message>
    <message>
        <source>Leave a note</source>
        <translation>Σημείωση</translation>
    </message>
    <message>
        <source>Footsteps</source>
        <translation>Βήματα</translation>
    </message>
    <message>
        <source>From a point</source>
        <translation>Από σημείο</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Ατμόσφαιρα</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Μουσική</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ήχος</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ένταση</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Στάση</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Βάδισμα</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Τρέξιμο</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>Άλμα</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>Πτώση</translation>
    </message>
    <message>
        <source>Crouching</source>
        <translation>Σκύψιμο</translation>
    </message>
    <message>
        <source>Sneaking</source>
        <translation>Σκυφτό βάδισμα</translation>
    </message>
    <message>
        <source>Climbing</source>
        <translation>Σκαρφάλωμα</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Κολύμπι</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Προβολή</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>Πρώτο πρόσωπο</translation>
    </message>
    <message>
        <source>Third person</source>
        <translation>Τρίτο πρόσωπο</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>Ταχύτητα τρεξίματος</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Ύψος άλματος</translation>
    </message>
    <message>
        <source>Has a weapon</source>
        <translation>Έχει όπλο</translation>
    </message>
    <message>
        <source>Actors take detours</source>
        <translation>Παρακάμψεις χαρακτήρων</translation>
    </message>
    <message>
        <source>Also have a simulated player finish the level.</source>
        <translation>Να τελειώσει την πίστα και ένας προσομοιωμένος παίκτης.</translation>
    </message>
    <message>
        <source>With --play, write its input into this file, for the player&apos;s --replay.</source>
        <translation>Με --play, εγγραφή της εισόδου του σε αυτό το αρχείο, για το --replay του προγράμματος παιχνιδιού.</translation>
    </message>
    <message>
        <source>--record needs --play.</source>
        <translation>Το --record χρειάζεται το --play.</translation>
    </message>
    <message>
        <source>%1: the simulated player finished it in %2 s</source>
        <translation>%1: ο προσομοιωμένος παίκτης την τελείωσε σε %2 s</translation>
    </message>
    <message>
        <source>Add Sound</source>
        <translation>Προσθήκη ήχου</translation>
    </message>
    <message>
        <source>Adds a sound that is heard from a point or all through an area, and returns its id.</source>
        <translation>Προσθέτει έναν ήχο που ακούγεται από ένα σημείο ή σε μια ολόκληρη περιοχή, και επιστρέφει το αναγνωριστικό του.</translation>
    </message>
    <message>
        <source>Change Sound</source>
        <translation>Αλλαγή ήχου</translation>
    </message>
    <message>
        <source>Drag: change the range</source>
        <translation>Σύρσιμο: αλλαγή εμβέλειας</translation>
    </message>
    <message>
        <source>Sound “%1”</source>
        <translation>Ήχος «%1»</translation>
    </message>
    <message>
        <source>Sounds: %1</source>
        <translation>Ήχοι: %1</translation>
    </message>
    <message>
        <source>Has the level use other images, models and sounds. Each option is a dict of old and new names.</source>
        <translation>Βάζει την πίστα να χρησιμοποιεί άλλες εικόνες, μοντέλα και ήχους. Κάθε επιλογή είναι ένα dict παλιών και νέων ονομάτων.</translation>
    </message>
    <message>
        <source>The names of the images, models and sounds that the level needs and lacks.</source>
        <translation>Τα ονόματα των εικόνων, των μοντέλων και των ήχων που χρειάζεται η πίστα και λείπουν.</translation>
    </message>
    <message>
        <source>Takes one missing image, model or sound in its new place. The rest of its folder follows.</source>
        <translation>Παίρνει μία εικόνα, ένα μοντέλο ή έναν ήχο που λείπει από τη νέα του θέση. Ο υπόλοιπος φάκελος ακολουθεί.</translation>
    </message>
    <message>
        <source>Images, models and sounds</source>
        <translation>Εικόνες, μοντέλα και ήχοι</translation>
    </message>
    <message>
        <source>Save the level first, so that it has a folder to keep sounds in.</source>
        <translation>Αποθηκεύστε πρώτα την πίστα, ώστε να έχει φάκελο για τους ήχους.</translation>
    </message>
    <message>
        <source>The name of “%1” must end in .wav, .ogg or .flac.</source>
        <translation>Το όνομα του «%1» πρέπει να τελειώνει σε .wav, .ogg ή .flac.</translation>
    </message>
    <message>
        <source>The sound is now “%1”.</source>
        <translation>Ο ήχος λέγεται τώρα «%1».</translation>
    </message>
    <message>
        <source>Import Sound…</source>
        <translation>Εισαγωγή ήχου…</translation>
    </message>
    <message>
        <source>Copies a WAV, Ogg or FLAC file into the level&apos;s folder, and returns its name.</source>
        <translation>Αντιγράφει ένα αρχείο WAV, Ogg ή FLAC στον φάκελο της πίστας και επιστρέφει το όνομά του.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Ήχοι</translation>
    </message>
    <message>
        <source>The names of the level&apos;s sounds and the built-in ones.</source>
        <translation>Τα ονόματα των ήχων της πίστας και των ενσωματωμένων.</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Παιχνίδι βολών</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Περιπέτεια</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Παιχνίδι πλατφόρμας</translation>
    </message>
    <message>
        <source>Lifelike</source>
        <translation>Ρεαλιστικό</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Προεπιλογή</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>Επιλογή προεπιλογής</translation>
    </message>
    <message>
        <source>Sets the player&apos;s speeds, jump, gravity and weapon for a kind of game.</source>
        <translation>Ορίζει τις ταχύτητες, το άλμα, τη βαρύτητα και το όπλο του παίκτη για ένα είδος παιχνιδιού.</translation>
    </message>
    <message>
        <source>Play as This Model</source>
        <translation>Παιχνίδι με αυτό το μοντέλο</translation>
    </message>
    <message>
        <source>Makes a model the player, seen from behind, and guesses its clips. An empty name takes it away.</source>
        <translation>Κάνει ένα μοντέλο παίκτη, ορατό από πίσω, και μαντεύει τα κλιπ του. Ένα κενό όνομα το αφαιρεί.</translation>
    </message>
    <message>
        <source>A dict of the clip that the player&apos;s model plays for each activity.</source>
        <translation>Ένα dict με το κλιπ που παίζει το μοντέλο του παίκτη σε κάθε δραστηριότητα.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Παίκτης</translation>
    </message>
    <message>
        <source>Play without one</source>
        <translation>Παιχνίδι χωρίς μοντέλο</translation>
    </message>
    <message>
        <source>A tester marked this place.</source>
        <translation>Αυτό το σημείο σημειώθηκε σε δοκιμή.</translation>
    </message>
    <message>
        <source>A tester&apos;s note: %1</source>
        <translation>Σημείωση από δοκιμή: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Έγινε</translation>
    </message>
    <message>
        <source>Play it, or stop it</source>
        <translation>Αναπαραγωγή ή διακοπή</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Δική σας</translation>
    </message>
    <message>
        <source>The Player&apos;s Clips</source>
        <translation>Τα κλιπ του παίκτη</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Εκτίμηση: %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a playtest</comment>
        <translation>Διαδρομή</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Χρόνος</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Ολοκληρώθηκε</translation>
    </message>
    <message>
        <source>No runs yet. Each playtest is recorded: press F9, or E in the 3D view.</source>
        <translation>Δεν υπάρχουν διαδρομές ακόμη. Κάθε δοκιμή καταγράφεται: πατήστε F9, ή E στην τρισδιάστατη προβολή.</translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation>Στιγμή της διαδρομής</translation>
    </message>
    <message>
        <source>Delete the Run</source>
        <translation>Διαγραφή διαδρομής</translation>
    </message>
    <message>
        <source>Delete this run? That cannot be undone.</source>
        <translation>Να διαγραφεί αυτή η διαδρομή; Αυτό δεν αναιρείται.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ναι</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Όχι</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>Συνέχεια από εδώ</translation>
    </message>
    <message>
        <source>End the Review</source>
        <translation>Τέλος ανασκόπησης</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Θερμικός χάρτης</translation>
    </message>
    <message>
        <source>Game Keys and Volume</source>
        <translation>Πλήκτρα παιχνιδιού και ένταση</translation>
    </message>
    <message>
        <source>These hold in the player and for a walk in the 3D view.</source>
        <translation>Ισχύουν στο πρόγραμμα παιχνιδιού και στο περπάτημα στην τρισδιάστατη προβολή.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Πατήστε πλήκτρο</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Δοκιμές</translation>
    </message>
    <message>
        <source>Game Keys and Volume…</source>
        <translation>Πλήκτρα παιχνιδιού και ένταση…</translation>
    </message>
    <message>
        <source>Changes the keys that play the game, here and in the player.</source>
        <translation>Αλλάζει τα πλήκτρα του παιχνιδιού, εδώ και στο πρόγραμμα παιχνιδιού.</translation>
    </message>
    <message>
        <source>Player Settings</source>
        <translation>Ρυθμίσεις παίκτη</translation>
    </message>
    <message>
        <source>Shows the player&apos;s model, speeds and jump in the Inspector.</source>
        <translation>Δείχνει το μοντέλο, τις ταχύτητες και το άλμα του παίκτη στον Επιθεωρητή.</translation>
    </message>
    <message>
        <source>Runs the player from the moment under review, with the game as it then stood.</source>
        <translation>Ξεκινά το παιχνίδι από τη στιγμή της ανασκόπησης, όπως ήταν τότε.</translation>
    </message>
    <message>
        <source>Choose a run in the Playtests panel first.</source>
        <translation>Επιλέξτε πρώτα μια διαδρομή στο πλαίσιο «Δοκιμές».</translation>
    </message>
    <message>
        <source>An area has</source>
        <translation>Μια περιοχή έχει</translation>
    </message>
    <message>
        <source>Click: a sound from a point  ·  Drag: one that fills an area</source>
        <translation>Κλικ: ήχος από σημείο  ·  Σύρσιμο: ήχος που γεμίζει μια περιοχή</translation>
    </message>
    <message>
        <source>A ladder needs a wall to lean on. Click on one, or on the floor close to it.</source>
        <translation>Η ανεμόσκαλα χρειάζεται τοίχο. Κάντε κλικ σε έναν ή στο δάπεδο κοντά του.</translation>
    </message>
    <message>
        <source>Add Ladder</source>
        <translation>Προσθήκη ανεμόσκαλας</translation>
    </message>
    <message>
        <source>Wheel: its height  ·  Esc: cancel</source>
        <translation>Ροδέλα: το ύψος της  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ανεμόσκαλα</translation>
    </message>
    <message>
        <source>Click on a wall, or on the floor close to it</source>
        <translation>Κλικ σε τοίχο ή στο δάπεδο κοντά του</translation>
    </message>
    <message>
        <source>Walking: %1</source>
        <translation>Βαδίζοντας: %1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Τρέχοντας: %1</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ακρόαση</translation>
    </message>
    <message>
        <source>Plays the level&apos;s sounds as they are heard from the camera.</source>
        <translation>Παίζει τους ήχους της πίστας όπως ακούγονται από την κάμερα.</translation>
    </message>
    <message>
        <source>Plays a sound once, or stops it if it is still playing.</source>
        <translation>Παίζει έναν ήχο μία φορά ή τον σταματά αν παίζει ακόμη.</translation>
    </message>
    <message>
        <source>There is no note “%1”. “playtest list” names the runs, and “playtest notes” the notes.</source>
        <translation>Δεν υπάρχει σημείωση «%1». Το «playtest list» αναφέρει τις δοκιμές και το «playtest notes» τις σημειώσεις.</translation>
    </message>
    <message>
        <source>The names of the level&apos;s recorded runs, the oldest first.</source>
        <translation>Τα ονόματα των καταγεγραμμένων διαδρομών της πίστας, με πρώτη την παλαιότερη.</translation>
    </message>
    <message>
        <source>A dict of a run&apos;s seconds, whether it finished, its mishaps and its path.</source>
        <translation>Ένα dict με τα δευτερόλεπτα μιας διαδρομής, το αν ολοκληρώθηκε, τις ατυχίες και την πορεία της.</translation>
    </message>
    <message>
        <source>There is no run “%1”. “playtest list” names the runs, and “playtest notes” the notes.</source>
        <translation>Δεν υπάρχει διαδρομή «%1». Το «playtest list» αναφέρει τις δοκιμές και το «playtest notes» τις σημειώσεις.</translation>
    </message>
    <message>
        <source>The testers&apos; open notes, each a dict of its name, text and position.</source>
        <translation>Οι ανοιχτές σημειώσεις των δοκιμών, καθεμία ένα dict με το όνομα, το κείμενο και τη θέση της.</translation>
    </message>
    <message>
        <source>Lays a run over both views, or with no name none.</source>
        <translation>Δείχνει μια διαδρομή και στις δύο προβολές ή, χωρίς όνομα, καμία.</translation>
    </message>
    <message>
        <source>Shows the game as the tester saw it at that moment of the run.</source>
        <translation>Δείχνει το παιχνίδι όπως φαινόταν εκείνη τη στιγμή της διαδρομής.</translation>
    </message>
    <message>
        <source>Shows the level as it is being edited again.</source>
        <translation>Δείχνει ξανά την πίστα όπως την επεξεργάζεστε.</translation>
    </message>
    <message>
        <source>Deletes a run&apos;s file.</source>
        <translation>Διαγράφει το αρχείο μιας διαδρομής.</translation>
    </message>
    <message>
        <source>Takes a note off the list. Its picture goes into the folder “done”.</source>
        <translation>Βγάζει μια σημείωση από τη λίστα. Η εικόνα της πηγαίνει στον φάκελο «done».</translation>
    </message>
    <message>
        <source>Reviewing a run, at %1</source>
        <translation>Ανασκόπηση διαδρομής, στο %1</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted. Check that the disk has room, and that you may write there.</source>
        <translation>Το «%1» δεν μπορεί να διαγραφεί. Ελέγξτε ότι ο δίσκος έχει χώρο και ότι μπορείτε να γράψετε εκεί.</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>Έως %1 s</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Θάνατος</translation>
    </message>
    <message>
        <source>Fell</source>
        <translation>Πτώση</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Κόλλημα</translation>
    </message>
    <message>
        <source>Only by crouching</source>
        <translation>Μόνο σκυφτά</translation>
    </message>
    <message>
        <source>A jump</source>
        <translation>Άλμα</translation>
    </message>
    <message>
        <source>A ladder, or a way out of water</source>
        <translation>Ανεμόσκαλα ή έξοδος από το νερό</translation>
    </message>
    <message>
        <source>Marks where the player cannot get to, or back from, and where jumps, ladders and water lead.</source>
        <translation>Σημειώνει πού δεν φτάνει ή από πού δεν επιστρέφει ο παίκτης, και πού οδηγούν άλματα, ανεμόσκαλες και νερό.</translation>
    </message>
    <message>
        <source>Arc of a Jump</source>
        <translation>Τόξο άλματος</translation>
    </message>
    <message>
        <source>Draws the player&apos;s jump from the pointer, the way that the camera looks.</source>
        <translation>Σχεδιάζει το άλμα του παίκτη από τον δείκτη, προς τα εκεί που κοιτάζει η κάμερα.</translation>
    </message>
    <message>
        <source>Path of the Playtest</source>
        <translation>Πορεία της δοκιμής</translation>
    </message>
    <message>
        <source>Draws the way that the tester took, and where they died, fell or stuck.</source>
        <translation>Σχεδιάζει την πορεία της δοκιμής, με τους θανάτους, τις πτώσεις και τα κολλήματα.</translation>
    </message>
    <message>
        <source>Heat Map of All Runs</source>
        <translation>Θερμικός χάρτης όλων των διαδρομών</translation>
    </message>
    <message>
        <source>Colours each square metre by the time that testers have spent there.</source>
        <translation>Χρωματίζει κάθε τετραγωνικό μέτρο ανάλογα με τον χρόνο που πέρασαν εκεί οι δοκιμαστές.</translation>
    </message>
    <message>
        <source>Plays the level in the viewport, from where the camera is or from the moment under review.</source>
        <translation>Παίζει την πίστα στην προβολή, από τη θέση της κάμερας ή από τη στιγμή της ανασκόπησης.</translation>
    </message>
    <message>
        <source>%1: use  ·  %2: run  ·  %3: crouch  ·  Esc: back to editing</source>
        <translation>%1: χρήση  ·  %2: τρέξιμο  ·  %3: σκύψιμο  ·  Esc: πίσω στην επεξεργασία</translation>
    </message>
    <message>
        <source>A note on this place</source>
        <translation>Σημείωση για αυτό το σημείο</translation>
    </message>
    <message>
        <source>Enter: save it with a picture  ·  Esc: cancel</source>
        <translation>Enter: αποθήκευση με εικόνα  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>--at needs --resume, and a number of seconds.</source>
        <translation>Το --at χρειάζεται το --resume και έναν αριθμό δευτερολέπτων.</translation>
    </message>
    <message>
        <source>Take the edits that the editor appends to this file, as they come.</source>
        <translation>Λήψη των αλλαγών που προσθέτει ο επεξεργαστής σε αυτό το αρχείο, καθώς έρχονται.</translation>
    </message>
    <message>
        <source>Record each run, in this folder instead of beside the world.</source>
        <translation>Καταγραφή κάθε διαδρομής, σε αυτόν τον φάκελο αντί δίπλα στον κόσμο.</translation>
    </message>
    <message>
        <source>Go on playing a recorded run, in the world as it is now.</source>
        <translation>Συνέχιση μιας καταγεγραμμένης διαδρομής, στον κόσμο όπως είναι τώρα.</translation>
    </message>
    <message>
        <source>With --resume, from this moment of it instead of its end.</source>
        <translation>Με --resume, από αυτή τη στιγμή της αντί από το τέλος της.</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the last page</comment>
        <translation>Πίσω</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Επαναφορά προεπιλογών</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Record runs</source>
        <translation>Καταγραφή διαδρομών</translation>
    </message>
    <message>
        <source>%1: jump  ·  %2: run  ·  %3: crouch  ·  %4: use
%5: torch  ·  %6: note  ·  `: console  ·  F11: full screen</source>
        <translation>%1: άλμα  ·  %2: τρέξιμο  ·  %3: σκύψιμο  ·  %4: χρήση
%5: φακός  ·  %6: σημείωση  ·  `: κονσόλα  ·  F11: πλήρης οθόνη</translation>
    </message>
    <message>
        <source>Click to look around  ·  Esc: menu and keys</source>
        <translation>Κλικ για να κοιτάξετε γύρω  ·  Esc: μενού και πλήκτρα</translation>
    </message>
    <message>
        <source>Blocks bodies</source>
        <translation>Εμποδίζει σώματα</translation>
    </message>
    <message>
        <source>Export on each save to</source>
        <translation>Εξαγωγή σε κάθε αποθήκευση στο</translation>
    </message>
    <message>
        <source>Godot scenes for classes</source>
        <translation>Σκηνές Godot για κλάσεις</translation>
    </message>
    <message>
        <source>The file to write. Its ending picks the format: .tscn, .glb or .map.</source>
        <translation>Το αρχείο που θα γραφτεί. Η κατάληξή του ορίζει τη μορφή: .tscn, .glb ή .map.</translation>
    </message>
    <message>
        <source>Name the file to write with -o OUT.tscn, OUT.glb or OUT.map.</source>
        <translation>Ορίστε το αρχείο εξόδου με -o OUT.tscn, OUT.glb ή OUT.map.</translation>
    </message>
    <message>
        <source>Converts a model to a .cmodel file, or a Quake or Cube map to a world.</source>
        <translation>Μετατρέπει ένα μοντέλο σε αρχείο .cmodel ή έναν χάρτη Quake ή Cube σε κόσμο.</translation>
    </message>
    <message>
        <source>Writes a world for Godot, as glTF or as a Quake map; or a model as glTF.</source>
        <translation>Γράφει έναν κόσμο για το Godot, ως glTF ή ως χάρτη Quake, ή ένα μοντέλο ως glTF.</translation>
    </message>
    <message>
        <source>Saved. To have each save export to “%1”, export to it once by hand.</source>
        <translation>Αποθηκεύτηκε. Για να γίνεται εξαγωγή στο «%1» σε κάθε αποθήκευση, κάντε την μία φορά με το χέρι.</translation>
    </message>
    <message>
        <source>Saved and exported.</source>
        <translation>Αποθηκεύτηκε και εξήχθη.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Εξαγωγή</translation>
    </message>
    <message>
        <source>A single model can be exported only as a .glb file.</source>
        <translation>Ένα μεμονωμένο μοντέλο εξάγεται μόνο ως αρχείο .glb.</translation>
    </message>
    <message>
        <source>Export Model…</source>
        <translation>Εξαγωγή μοντέλου…</translation>
    </message>
    <message>
        <source>Writes one model with its skeleton, its blend shapes and its clips.</source>
        <translation>Γράφει ένα μοντέλο με τον σκελετό, τα σχήματα ανάμειξης και τα κλιπ του.</translation>
    </message>
    <message>
        <source>Select some solids first.</source>
        <translation>Επιλέξτε πρώτα κάποια στερεά.</translation>
    </message>
    <message>
        <source>Make Entity of Solids</source>
        <translation>Δημιουργία οντότητας από στερεά</translation>
    </message>
    <message>
        <source>Puts solids under a new entity of that class, such as a door or a lift, which they then move with. Returns its id.</source>
        <translation>Βάζει στερεά κάτω από μια νέα οντότητα αυτής της κλάσης, όπως πόρτα ή ανελκυστήρα, με την οποία έπειτα κινούνται. Επιστρέφει το id της.</translation>
    </message>
    <message>
        <source>Make Door, Lift or Switch…</source>
        <translation>Δημιουργία πόρτας, ανελκυστήρα ή διακόπτη…</translation>
    </message>
    <message>
        <source>Makes the selected solids one entity, which they move with in the game.</source>
        <translation>Κάνει τα επιλεγμένα στερεά μία οντότητα, με την οποία κινούνται στο παιχνίδι.</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>Ήχος %1</translation>
    </message>
    <message>
        <source>These sounds were not found in the game&apos;s folder. A built-in one stands in where there is one like it: %1</source>
        <translation>Αυτοί οι ήχοι δεν βρέθηκαν στον φάκελο του παιχνιδιού. Όπου υπάρχει παρόμοιος ενσωματωμένος, παίρνει τη θέση τους: %1</translation>
    </message>
    <message>
        <source>“%1” is skinned with dual quaternions, which glTF lacks. Its joints will pinch a little.</source>
        <translation>Το «%1» παραμορφώνεται με δυϊκά τετραδόνια, που λείπουν από το glTF. Οι αρθρώσεις του θα στενεύουν λίγο.</translation>
    </message>
    <message>
        <source>The level&apos;s script is left out.</source>
        <translation>Το σενάριο της πίστας παραλείπεται.</translation>
    </message>
    <message>
        <source>The lightmap takes the second UV set of “%1”, so its maps lie by the first.</source>
        <translation>Ο χάρτης φωτισμού παίρνει το δεύτερο σύνολο UV του «%1», οπότε οι χάρτες του ακολουθούν το πρώτο.</translation>
    </message>
    <message>
        <source>Godot Scene</source>
        <translation>Σκηνή Godot</translation>
    </message>
    <message>
        <source>The navigation mesh is left out: the level is too large for one.</source>
        <translation>Το πλέγμα πλοήγησης παραλείπεται: η πίστα είναι πολύ μεγάλη.</translation>
    </message>
    <message>
        <source>Godot passes over a file whose name starts with a dot. Choose another name.</source>
        <translation>Το Godot αγνοεί αρχείο που το όνομά του αρχίζει με τελεία. Επιλέξτε άλλο όνομα.</translation>
    </message>
    <message>
        <source>“%1” has been edited, so it stays as it is. Delete it to have it made afresh.</source>
        <translation>Το «%1» έχει τροποποιηθεί, οπότε μένει ως έχει. Διαγράψτε το για να δημιουργηθεί ξανά.</translation>
    </message>
    <message>
        <source>The map is not sealed, so it stands in the open air, and its outside is lit too.</source>
        <translation>Ο χάρτης δεν είναι σφραγισμένος, οπότε στέκεται στο ύπαιθρο και φωτίζεται και απ&apos; έξω.</translation>
    </message>
    <message>
        <source>It holds no brushes. Check that it is the right file.</source>
        <translation>Δεν περιέχει brushes. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>It is more than %1 m tall. Simplify or split it in the program that made it.</source>
        <translation>Έχει ύψος πάνω από %1 m. Απλοποιήστε ή χωρίστε το στο πρόγραμμα που το δημιούργησε.</translation>
    </message>
    <message>
        <source>The entity classes are from “%1”.</source>
        <translation>Οι κλάσεις οντοτήτων προέρχονται από το «%1».</translation>
    </message>
    <message>
        <source>Curved patches left out: %1</source>
        <translation>Καμπύλες επιφάνειες που παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>These link to things of several names, and keep the links to only one name: %1</source>
        <translation>Αυτά συνδέονται με πράγματα διαφορετικών ονομάτων και κρατούν τους συνδέσμους μόνο προς ένα όνομα: %1</translation>
    </message>
    <message>
        <source>The map has no place for the player to start.</source>
        <translation>Ο χάρτης δεν έχει σημείο εκκίνησης για τον παίκτη.</translation>
    </message>
    <message>
        <source>Entities of these classes keep their keys, and have no look or behaviour unless the level&apos;s script gives them one: %1</source>
        <translation>Οι οντότητες αυτών των κλάσεων κρατούν τα κλειδιά τους και δεν έχουν όψη ή συμπεριφορά, εκτός αν τους δώσει το σενάριο της πίστας: %1</translation>
    </message>
    <message>
        <source>Triggers that are no boxes, and now fill the box around them: %1</source>
        <translation>Ενεργοποιητές που δεν είναι κουτιά και τώρα γεμίζουν το κουτί γύρω τους: %1</translation>
    </message>
    <message>
        <source>Only a func_wall goes when it is a killtarget. These stay: %1</source>
        <translation>Μόνο ένα func_wall φεύγει όταν είναι killtarget. Αυτά μένουν: %1</translation>
    </message>
    <message>
        <source>These keys have no effect here: %1</source>
        <translation>Αυτά τα κλειδιά δεν έχουν επίδραση εδώ: %1</translation>
    </message>
    <message>
        <source>A map has only brushes and entities. Cells, patches, the looks of models and the level&apos;s script are left out.</source>
        <translation>Ένας χάρτης έχει μόνο brushes και οντότητες. Κελιά, επιφάνειες, η όψη των μοντέλων και το σενάριο της πίστας παραλείπονται.</translation>
    </message>
    <message>
        <source>“%1”, line %2: “%3” is missing.</source>
        <translation>«%1», γραμμή %2: λείπει το «%3».</translation>
    </message>
    <message>
        <source>“%1” defines no entity classes. Check that it is the right file.</source>
        <translation>Το «%1» δεν ορίζει κλάσεις οντοτήτων. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>Linked groups that are now plain ones: %1</source>
        <translation>Συνδεδεμένες ομάδες που έγιναν απλές: %1</translation>
    </message>
    <message>
        <source>Other game modes</source>
        <translation>Άλλοι τρόποι παιχνιδιού</translation>
    </message>
    <message>
        <source>Entities of other skills or of deathmatch, put in a layer that is left out of the game: %1</source>
        <translation>Οντότητες άλλης δυσκολίας ή για deathmatch, σε στρώση που μένει εκτός παιχνιδιού: %1</translation>
    </message>
    <message>
        <source>Lights that got a brightness to match their power: %1</source>
        <translation>Φώτα που πήραν φωτεινότητα ανάλογη με την ισχύ τους: %1</translation>
    </message>
    <message>
        <source>These textures glow, in place of the lights that were spread over them: %1</source>
        <translation>Αυτές οι υφές λάμπουν στη θέση των φώτων που ήταν απλωμένα πάνω τους: %1</translation>
    </message>
    <message>
        <source>Lights that take light away, left out: %1</source>
        <translation>Φώτα που αφαιρούν φως και παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>Lights that got a power to match their brightness: %1</source>
        <translation>Φώτα που πήραν ισχύ ανάλογη με τη φωτεινότητά τους: %1</translation>
    </message>
    <message>
        <source>It holds no entities. Check that it is the right file.</source>
        <translation>Δεν περιέχει οντότητες. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>Line %1: the file ends where %2 should follow.</source>
        <translation>Γραμμή %1: το αρχείο τελειώνει εκεί που έπρεπε να ακολουθεί %2.</translation>
    </message>
    <message>
        <source>Line %1: “%2” stands where %3 should.</source>
        <translation>Γραμμή %1: το «%2» βρίσκεται εκεί που έπρεπε να είναι %3.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>ένας αριθμός</translation>
    </message>
    <message>
        <source>a closing quote</source>
        <translation>ένα εισαγωγικό κλεισίματος</translation>
    </message>
    <message>
        <source>a face or “}”</source>
        <translation>μια έδρα ή «}»</translation>
    </message>
    <message>
        <source>a key, a brush or “}”</source>
        <translation>ένα κλειδί, ένα brush ή «}»</translation>
    </message>
    <message>
        <source>Entity classes added to the level&apos;s script: %1</source>
        <translation>Κλάσεις οντοτήτων που προστέθηκαν στο σενάριο της πίστας: %1</translation>
    </message>
    <message>
        <source>Import Entity Classes…</source>
        <translation>Εισαγωγή κλάσεων οντοτήτων…</translation>
    </message>
    <message>
        <source>Declares the classes of an .fgd file in the level&apos;s script, and returns their names.</source>
        <translation>Δηλώνει τις κλάσεις ενός αρχείου .fgd στο σενάριο της πίστας και επιστρέφει τα ονόματά τους.</translation>
    </message>
    <message>
        <source>Entity definitions</source>
        <translation>Ορισμοί οντοτήτων</translation>
    </message>
    <message>
        <source>Quake maps</source>
        <translation>Χάρτες Quake</translation>
    </message>
    <message>
        <source>Quake Map</source>
        <translation>Χάρτης Quake</translation>
    </message>
    <message>
        <source>Hints and other brushes that only guide the compiler, left out: %1</source>
        <translation>Hints και άλλα brushes που μόνο καθοδηγούν τον μεταγλωττιστή και παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>Brushes that enclose no space or have too many faces are left out, at these lines: %1</source>
        <translation>Brushes που δεν περικλείουν χώρο ή έχουν πάρα πολλές έδρες παραλείπονται, στις γραμμές: %1</translation>
    </message>
    <message>
        <source>Brushes that are too thin to keep, left out: %1</source>
        <translation>Brushes που είναι υπερβολικά λεπτά και παραλείφθηκαν: %1</translation>
    </message>
    <message>
        <source>“%1” is passed over. %2</source>
        <translation>Το «%1» αγνοείται. %2</translation>
    </message>
    <message>
        <source>The grid stands in for textures that were not found. Name the folder that holds their WAD files or images: %1</source>
        <translation>Το πλέγμα αντικαθιστά υφές που δεν βρέθηκαν. Ορίστε τον φάκελο με τα αρχεία WAD ή τις εικόνες τους: %1</translation>
    </message>
    <message>
        <source>It is neither a WAD2 nor a WAD3 file. Check that it is the right file.</source>
        <translation>Δεν είναι αρχείο WAD2 ούτε WAD3. Ελέγξτε ότι είναι το σωστό αρχείο.</translation>
    </message>
    <message>
        <source>Liquids that are no boxes, and now fill the rectangle around them: %1</source>
        <translation>Υγρά που δεν είναι κουτιά και τώρα γεμίζουν το ορθογώνιο γύρω τους: %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing has changed.</source>
        <translation>Ακυρώθηκε. Τίποτα δεν άλλαξε.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Άνοιγμα του %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>The height of the cut</source>
        <translation>Το ύψος της τομής</translation>
    </message>
    <message>
        <source>Which materials are listed</source>
        <translation>Ποια υλικά εμφανίζονται</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Επόμενος πίνακας</translation>
    </message>
    <message>
        <source>Moves the keyboard&apos;s focus on to the next panel that can be seen.</source>
        <translation>Μεταφέρει την εστίαση του πληκτρολογίου στον επόμενο ορατό πίνακα.</translation>
    </message>
    <message>
        <source>Guided First Level</source>
        <translation>Πρώτα βήματα</translation>
    </message>
    <message>
        <source>Starts a new level, and leads you through building a house in it.</source>
        <translation>Ξεκινά νέο επίπεδο και σας καθοδηγεί στο χτίσιμο ενός σπιτιού.</translation>
    </message>
    <message>
        <source>Look around: drag with the right button in the 3D view. W, A, S and D fly.</source>
        <translation>Κοιτάξτε γύρω: σύρετε με το δεξί κουμπί στην προβολή 3D. Με τα W, A, S και D πετάτε.</translation>
    </message>
    <message>
        <source>Take the Wall tool (%1), set Makes to Rectangle, and drag over the ground in either view.</source>
        <translation>Πάρτε το εργαλείο Τοίχος (%1), ορίστε το «Φτιάχνει» σε «Ορθογώνιο» και σύρετε πάνω στο έδαφος σε όποια προβολή θέλετε.</translation>
    </message>
    <message>
        <source>Take the Opening tool (%1), and click the wall in the 3D view. That cuts a door.</source>
        <translation>Πάρτε το εργαλείο Άνοιγμα (%1) και κάντε κλικ στον τοίχο στην προβολή 3D. Έτσι ανοίγει μια πόρτα.</translation>
    </message>
    <message>
        <source>For a window, drag a rectangle over the wall with the same tool.</source>
        <translation>Για παράθυρο, σύρετε ένα ορθογώνιο πάνω στον τοίχο με το ίδιο εργαλείο.</translation>
    </message>
    <message>
        <source>Take the Roof tool (%1), and click the wall.</source>
        <translation>Πάρτε το εργαλείο Στέγη (%1) και κάντε κλικ στον τοίχο.</translation>
    </message>
    <message>
        <source>Take the Light tool (%1), and click the ground by the door, or the floor inside.</source>
        <translation>Πάρτε το εργαλείο Φως (%1) και κάντε κλικ στο έδαφος δίπλα στην πόρτα ή στο δάπεδο μέσα.</translation>
    </message>
    <message>
        <source>Drag a bench or a tree from the Assets panel into the 3D view.</source>
        <translation>Σύρετε ένα παγκάκι (bench) ή ένα δέντρο (tree) από τον πίνακα «Πόροι» στην προβολή 3D.</translation>
    </message>
    <message>
        <source>Click Dusk in the Lighting panel.</source>
        <translation>Κάντε κλικ στο «Δειλινό» στον πίνακα «Φωτισμός».</translation>
    </message>
    <message>
        <source>Point at the 3D view and press %1 to walk in your level. Esc goes back to editing.</source>
        <translation>Δείξτε την προβολή 3D και πατήστε %1 για να περπατήσετε στο επίπεδό σας. Το Esc επιστρέφει στην επεξεργασία.</translation>
    </message>
    <message>
        <source>Save the level with %1, in a folder of its own.</source>
        <translation>Αποθηκεύστε το επίπεδο με %1, σε δικό του φάκελο.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Βήμα %1 από %2. %3</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Δείξε μου</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Επόμενο</translation>
    </message>
    <message>
        <source>That is a level. %1 explains the tool in your hand, and %2 starts the player.</source>
        <translation>Αυτό είναι ένα επίπεδο. Το %1 εξηγεί το εργαλείο που κρατάτε και το %2 ξεκινά το παιχνίδι.</translation>
    </message>
    <message>
        <source>Building</source>
        <comment>a layout</comment>
        <translation>Δόμηση</translation>
    </message>
    <message>
        <source>Puts a large Grid View beside the 3D view.</source>
        <translation>Βάζει μια μεγάλη προβολή καννάβου δίπλα στην προβολή 3D.</translation>
    </message>
    <message>
        <source>Puts the Lighting panel beside a large 3D view.</source>
        <translation>Βάζει τον πίνακα «Φωτισμός» δίπλα σε μια μεγάλη προβολή 3D.</translation>
    </message>
    <message>
        <source>Animating</source>
        <comment>a layout</comment>
        <translation>Κίνηση</translation>
    </message>
    <message>
        <source>Puts the models, the Outliner and the Inspector around a large 3D view.</source>
        <translation>Βάζει τα μοντέλα, τη λίστα και τις ιδιότητες γύρω από μια μεγάλη προβολή 3D.</translation>
    </message>
    <message>
        <source>Offers recent levels, templates, samples and the guided first level.</source>
        <translation>Προσφέρει πρόσφατα επίπεδα, πρότυπα, δείγματα και τα πρώτα βήματα.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Αποτελέσματα αναζήτησης</translation>
    </message>
    <message>
        <source>Nothing was found. The manual is in English. Try fewer words.</source>
        <translation>Δεν βρέθηκε τίποτα. Το εγχειρίδιο είναι στα αγγλικά. Δοκιμάστε λιγότερες λέξεις.</translation>
    </message>
    <message>
        <source>Help on This Tool</source>
        <translation>Βοήθεια για αυτό το εργαλείο</translation>
    </message>
    <message>
        <source>Opens the manual&apos;s page for the tool in your hand.</source>
        <translation>Ανοίγει τη σελίδα του εγχειριδίου για το εργαλείο που κρατάτε.</translation>
    </message>
    <message>
        <source>Search the Manual…</source>
        <translation>Αναζήτηση στο εγχειρίδιο…</translation>
    </message>
    <message>
        <source>Finds words in all pages of the manual.</source>
        <translation>Βρίσκει λέξεις σε όλες τις σελίδες του εγχειριδίου.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Γλωσσάρι</translation>
    </message>
    <message>
        <source>Hill Town</source>
        <translation>Πόλη στον λόφο</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Το κάστρο</translation>
    </message>
    <message>
        <source>The Crypt</source>
        <translation>Η κρύπτη</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Γκαλερί</translation>
    </message>
    <message>
        <source>Colour Room</source>
        <translation>Χρωματιστό δωμάτιο</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>Εσωτερικός χώρος</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>Υπαίθριος χώρος</translation>
    </message>
    <message>
        <source>New from Template</source>
        <translation>Νέο από πρότυπο</translation>
    </message>
    <message>
        <source>Changes the colours of the window.</source>
        <translation>Αλλάζει τα χρώματα του παραθύρου.</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Σκούρο θέμα</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Φωτεινό θέμα</translation>
    </message>
    <message>
        <source>Cells</source>
        <comment>a group of tools</comment>
        <translation>Κελιά</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a group of tools</comment>
        <translation>Δόμηση</translation>
    </message>
    <message>
        <source>Scene</source>
        <comment>a group of tools</comment>
        <translation>Σκηνικό</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a group of tools</comment>
        <translation>Παιχνίδι</translation>
    </message>
    <message>
        <source>More</source>
        <comment>a group of tools</comment>
        <translation>Άλλα</translation>
    </message>
    <message>
        <source>3D View</source>
        <translation>Προβολή 3D</translation>
    </message>
    <message>
        <source>I Use a Trackpad</source>
        <translation>Χρησιμοποιώ trackpad</translation>
    </message>
    <message>
        <source>Has two fingers move the views. With Ctrl, they do what the wheel does.</source>
        <translation>Δύο δάχτυλα μετακινούν τις προβολές. Με Ctrl κάνουν ό,τι και η ροδέλα.</translation>
    </message>
    <message>
        <source>How It Moves</source>
        <translation>Πώς κινείται</translation>
    </message>
    <message>
        <source>Choose clips for standing and for walking. Without them, the model holds one pose.</source>
        <translation>Επιλέξτε κλιπ για τη στάση και το βάδισμα. Χωρίς αυτά, το μοντέλο μένει σε μία πόζα.</translation>
    </message>
    <message>
        <source>The sound “%1” is missing. Put its file back, or choose another.</source>
        <translation>Λείπει ο ήχος «%1». Επαναφέρετε το αρχείο του ή επιλέξτε άλλον.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file. Name a file.</source>
        <translation>Το «%1» είναι φάκελος, όχι αρχείο. Δώστε ένα αρχείο.</translation>
    </message>
    <message>
        <source>“%1” is stale: the level has changed since it was baked. Bake it again.</source>
        <translation>Το «%1» είναι παρωχημένο: η πίστα άλλαξε μετά το ψήσιμο. Ψήστε την ξανά.</translation>
    </message>
    <message>
        <source>The level has run out of ids. Copy all of it into a new level.</source>
        <translation>Τα id της πίστας εξαντλήθηκαν. Αντιγράψτε την ολόκληρη σε νέα πίστα.</translation>
    </message>
    <message>
        <source>Stands a model on the floor under the pointer, or in the middle of the view, and returns its id. A small one hangs from a ceiling or high on a wall. On a character, a prop goes into the nearest free socket.</source>
        <translation>Στήνει ένα μοντέλο στο δάπεδο κάτω από τον δείκτη ή στο κέντρο της προβολής και επιστρέφει το id του. Ένα μικρό κρεμιέται από την οροφή ή ψηλά στον τοίχο. Πάνω σε χαρακτήρα, ένα αντικείμενο μπαίνει στην πλησιέστερη ελεύθερη υποδοχή.</translation>
    </message>
    <message>
        <source>%1 is inside rock. Move it, or open the cells around it.</source>
        <translation>Το %1 είναι μέσα στον βράχο. Μετακινήστε το ή ανοίξτε τα κελιά γύρω του.</translation>
    </message>
    <message>
        <source>The image “%1” is missing. Put its file back, or choose another.</source>
        <translation>Λείπει η εικόνα «%1». Επαναφέρετε το αρχείο της ή επιλέξτε άλλη.</translation>
    </message>
    <message>
        <source>Cancelled. Pack again to finish the folder.</source>
        <translation>Ακυρώθηκε. Πακετάρετε ξανά για να ολοκληρωθεί ο φάκελος.</translation>
    </message>
    <message>
        <source>Cancelled. The level has not been saved.</source>
        <translation>Ακυρώθηκε. Η πίστα δεν αποθηκεύτηκε.</translation>
    </message>
    <message>
        <source>%1 is inside masonry. Move it into the open.</source>
        <translation>Το %1 είναι μέσα σε τοιχοποιία. Μετακινήστε το σε ελεύθερο χώρο.</translation>
    </message>
    <message>
        <source>The floor at %1, %2 cannot be reached from the start. Give it a door or stairs.</source>
        <translation>Το δάπεδο στο %1, %2 δεν είναι προσβάσιμο από την αφετηρία. Δώστε του πόρτα ή σκάλα.</translation>
    </message>
    <message>
        <source>There is no way back from the floor at %1, %2. Give it a way out, or lower a step.</source>
        <translation>Δεν υπάρχει επιστροφή από το δάπεδο στο %1, %2. Δώστε του έξοδο ή χαμηλώστε ένα σκαλί.</translation>
    </message>
    <message>
        <source>You now play as “%1”. %2 starts the game.</source>
        <translation>Τώρα παίζετε ως «%1». Το %2 ξεκινά το παιχνίδι.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Κλιπ</translation>
    </message>
    <message>
        <source>“%1” is not the game&apos;s folder: it has no packages/textures. Choose the folder that holds “packages”.</source>
        <translation>Το «%1» δεν είναι ο φάκελος του παιχνιδιού: δεν έχει packages/textures. Επιλέξτε τον φάκελο που περιέχει το «packages».</translation>
    </message>
    <message>
        <source>“%1” shows nothing, so there is nothing to export. Show one of its parts in the model editor.</source>
        <translation>Το «%1» δεν δείχνει τίποτα, άρα δεν υπάρχει κάτι για εξαγωγή. Εμφανίστε ένα από τα μέρη του στον επεξεργαστή μοντέλων.</translation>
    </message>
    <message>
        <source>To walk in it, open “%1” in Godot and press F6.</source>
        <translation>Για να περπατήσετε μέσα της, ανοίξτε το «%1» στο Godot και πατήστε F6.</translation>
    </message>
    <message>
        <source>“%1” is not a folder. Check the path.</source>
        <translation>Το «%1» δεν είναι φάκελος. Ελέγξτε τη διαδρομή.</translation>
    </message>
    <message>
        <source>Wheel: height  ·  Shift: fine steps  ·  Esc: cancel</source>
        <translation>Ροδέλα: ύψος  ·  Shift: μικρά βήματα  ·  Esc: ακύρωση</translation>
    </message>
    <message>
        <source>Drag: shape or paint  ·  Ctrl: the other way  ·  Shift: smooth</source>
        <translation>Σύρσιμο: διαμόρφωση ή βαφή  ·  Ctrl: αντίθετα  ·  Shift: εξομάλυνση</translation>
    </message>
    <message>
        <source>Actors and lifts stand still there until you give them a script.</source>
        <translation>Οι χαρακτήρες και οι ανελκυστήρες μένουν εκεί ακίνητοι μέχρι να τους δώσετε σενάριο.</translation>
    </message>
</context>
</TS>
