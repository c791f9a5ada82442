help_campaigns_title = Kampagnen
help_campaigns =
    Ein Server hat ohne Einrichtung eine Kampagne. Alle mit „Server verwalten“ sind Spielleiter.

    `/campaign referee` ernennt weitere
    `/campaign rules` zeigt und ändert die Optionen
    `/campaign settings` regelt 🔄, Chancen unter Würfen und Startpaket
    `/campaign create`, dann `use`, gibt einem Kanal eine eigene Kampagne
    `/campaign check` findet fehlende Rechte
    `/campaign export`, `import` und `erase` betreffen sie als Ganzes

    Ein Spielleiter kann für Abwesende erzwingen, behalten oder antworten und liest blinde Würfe.

help_characters_title = Charaktere
help_characters =
    `/character new name:Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B`

    Dann `/roll recon -1`, `/roll str` oder `/roll cuf`. Die Kosten des Erzwingens landen auf dem Bogen.

    `/character edit` versteht dieselben Wörter, und dazu:
    `xp +2`, `damage 0`, `rads 1`
    `specialty Sniper`, `remove Sniper`
    `injury Bad knee -1 mobility`
    `note Owes Kim a favor`

    `/character sheet` zeigt den Bogen, `import` liest einen Foundry-Export, und `/undo` nimmt deine letzte Änderung zurück.

help_combat_title = Ein Feuergefecht
help_combat =
    Tippe im Kampf auf der Tafel auf **Angriff**, wähle ein Ziel, dann **Feuer**. **Nochmal** wiederholt das, **Mehr…** hat den Rest.
    Oder nutze `/attack target:Guard ammo:3 range:medium`, und `/act` für den Rest.
    Erzwinge, behalte oder setze Sechsen ein. Der Spieler des Ziels oder ein Spielleiter tippt auf **Anwenden**.
    Kein Bogen? Ergänze `dice:B C damage:2 crit:3`.

    Vorher ändert `/correct` ein Ergebnis, danach `/undo`.
    `/blast power:C center:Guard one:Kim`
    `/cuf` gegen Niederhalten; `auto:true` würfelt für dich
    `/opposed`, `/assist`, `/request`
    `/damage`, `/heal`, `/time`
    `/status` zeigt die Gruppe und wer dran ist
    `/map new` ergänzt eine Kampfkarte

help_creation_title = Charaktererschaffung
help_creation =
    `/create archetype` ist der schnelle Weg.
    `/create lifepath` geht Phase für Phase, bis der Krieg ausbricht.
    `/create random` erschafft sofort einen ganzen Charakter; `npc:true` für Spielleiter.

    Gewürfelt wird, wenn du auf 🎲 tippst, und das ist endgültig. **Zurück** nimmt Entscheidungen bis zum letzten Wurf zurück. Jeder Schritt wird gespeichert, und `/create resume` macht dort weiter.

    Die Tabellen sind unsere, sofern kein Spielleiter die des Buchs eingetragen hat. Jeder Würfel wird gezeigt, du kannst also nachschlagen.

help_dice_title = Gewöhnliche Würfel
help_dice =
    `/dice 2d6+2`, `d66`, `d100`, `2d3`
    `/dice 4d6kh3` behält die höchsten drei; auch `kl`, `dh`, `dl`
    `/dice (2d6+3)*2`, `3d6/2`
    `/dice d6!` explodiert, `4d6r1` würfelt neu
    `/dice 6d6>=5` zählt, `4dF`
    `/dice 6x 2d6` wiederholt
    `/dice d20+5, 2d8` ergibt zwei Summen
    `/dice d100 secret # loot`, oder `blind`

    Bis zu { $dice } Würfel und { $totals } Summen.

help_gear_title = Ausrüstung
help_gear =
    `/gear add items:AKM, 4 magazines, flak vest, 3 rations`
    `/roll ranged combat ammo:2` verbraucht jetzt die Munition.

    `/gear ready`, `reload`, `unjam`, `repair`
    Mit Werten aus deinem Buch:
    `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`
    `/gear armor name:Vest rating:1 locations:torso`

    `/gear item name:Rations count:-1`
    `/gear give item:Rope to:Kim`
    `/gear list as:stash` ist der Vorrat der Gruppe

    Mit `/roll tech with:Tool kit` verschleißt beim Erzwingen andere Ausrüstung.

help_history_title = Verlauf und Glück
help_history =
    `/history` blättert durch die Würfe dieses Kanals, nur für dich sichtbar.
    `player:` wählt die eines Spielers
    `show:luck` vergleicht die Würfel aller mit der Erwartung
    `show:csv` exportiert eine Tabellendatei
    `everywhere:true` umfasst alle Kanäle, mit „Server verwalten“

    Geheime Würfe zählen nur für den, der würfelt, blinde nur für Spielleiter.

    `/mydata` exportiert oder löscht deine Daten.

help_initiative_title = Initiative
help_initiative =
    `/init start` postet die Tafel. Spieler tippen auf **Beitreten**.
    `/init add name:Soldiers count:4` setzt NSC auf eine Karte; `hidden:true` oder `/init hide` verbirgt sie.
    {""}**Austeilen** startet Runde 1. **Weiter** gibt den Zug ab, **Zurück** nimmt das zurück.

    `/init mark name:Sniper mark:prone`
    `/init swap with:Sniper` in deinem Zug
    `/init deal surprise:Sniper`, `ambush:players` oder `again:true`
    `/init conditions light:dim`
    `/init show` holt die Tafel nach unten
    `/init end`, wenn es vorbei ist

    `/init start system:` spielt Version 2.2 oder White Box.

help_macros_title = Gespeicherte Würfe
help_macros =
    `/macro save name:burst dice:B C ammo:3`
    `/roll burst` würfelt es
    `/roll burst -1 ammo:2` ergänzt einen Modifikator und ändert die Munitionswürfel
    `/odds burst`
    `/macro list`, `/macro delete`

    Deine Makros gehören nur dir, bis zu { $limit } pro Kampagne.

help_odds_title = Soll ich erzwingen?
help_odds =
    Die Zeile unter einem Wurf nennt die genauen Chancen, wenn du ihn erzwingst.

    `/odds B C +1 ammo:3` vor dem Wurf
    `/odds recon -1` von deinem Bogen
    `share:true` zeigt es allen

    Das Diagramm zeigt, was jeder Modifikator und Munitionswürfel bringt. Ein Spielleiter blendet die Zeile mit `/campaign settings odds:false` aus.

help_owb_title = Operation White Box
help_owb =
    `/owb attack target:Guard`, oder `ac:12 bonus:2 damage:d6+1`
    `/owb save save:14`, `explosion`, `gut`, `panic`, `melee`
    `/owb search`, `ammo`, `xp`, `ageing`, `vehicles`

    `/init start system:white box` würfelt jede Runde pro Seite; `white box individual` nutzt Werte aus `/owb initiative`. `/undo` hebt eine falsche Starre auf.

    `/owb create` oder `random` erschafft einen Charakter, und Würfe lesen dann den Bogen. Hast du schon einen:
    `/character new name:Kim stats:Str 14 Dex 10, class Sniper, level 2, hp 9, save 14 game:white box`
    Auch `/damage`, `/heal`, `/status`, `/request`, `/gear` und `/xp` nutzen ihn.

help_packs_title = Pakete
help_packs =
    Der Bot enthält keine Tabellen aus den Büchern. Sein Startpaket hat unsere eigenen Waffen, NSC und Tabellen.

    `/pack show` zeigt jeden Eintrag.
    `/pack edit` trägt die Fassung des Buchs ins Hauspaket ein, und `/pack export` speichert es als Datei.
    `/pack load` liest eine TOML-Datei, eine Tabellendatei oder einen Foundry-Export. `/pack template` liefert Dateien zum Ausfüllen.
    `/table` würfelt auf eine Tabelle eines Pakets.

help_notation_title = Einen Wurf schreiben
help_notation =
    Beliebige Reihenfolge, groß oder klein.
    {""}**Würfel** `B C`, `bc`, `d10 d8`, `2d8`, `B`
    {""}**Modifikatoren** `+1 -2` werden addiert
    {""}**Munitionswürfel** `ammo:3`, `3a`; `ammo:0` ist ein Einzelschuss
    {""}**Was Erzwingen kostet** `str`, `agl`, `int`, `emp`, oder `gear` für ein Werkzeug
    {""}**Trefferzone** `loc`
    {""}**Wer es sieht** `secret` für dich, `blind` für Spielleiter
    {""}**Titel** `# covering fire`, am Ende

help_pushing_title = Erzwingen
help_pushing =
    Tippe auf **Erzwingen**, reagiere mit 🔄 oder nutze `/push`. **Behalten** schließt den Wurf ab.

    Erzwingen würfelt einmal jede 2 bis 5 neu. Danach kostet jede 1 auf einem Grundwürfel 1 Schaden (STR, AGL), 1 Stress (INT, EMP) oder 1 Zuverlässigkeit der genutzten Ausrüstung. Jede 1 auf einem Munitionswürfel kostet die Waffe 1 Zuverlässigkeit.

    Zwei Einsen bei einem erzwungenen Schuss sind eine **Störung** der Waffe.

help_v22_title = Version 2.2
help_v22 =
    `/v22 check asset:11 difficulty:average`, oder eine Fertigkeit vom Bogen
    `/v22 create` oder `random` erschafft einen Charakter. Hast du schon einen:
    `/character new name:Kim stats:STR 7 AGL 5, Small Arms (STR) 4, initiative 5 game:v2.2`

    `/init start system:v2.2`, oder eine Variante
    `/init join`; ohne Bogen mit `initiative:4`
    `/init add name:Guards count:3 rating:Veteran`
    `/damage damage:6 location:chest`, oder `/init wound name:Kim severity:serious`
    `/v22 panic as:Kim`
    `/undo` nimmt eine falsche Wunde oder Starre zurück.
    Auch `/heal`, `/status`, `/request`, `/gear` und `/xp` nutzen den Bogen.

    `/v22 initiative` und `war` würfeln für Charaktere auf Papier.
    `/v22 pool`, `equipment` und `vehicles` rüsten die Gruppe aus.

help_start_title = Würfeln und Erzwingen
help_start =
    `/roll B C` Attribut B, Fertigkeit C
    `/roll B C +1` mit Modifikator
    `/roll B C +1 ammo:3` ein Feuerstoß
    `/roll B # sneak` ungeübt, mit Titel

    A ist d12, B d10, C d8, D d6. Ab 6 ist es ein Erfolg, ab 10 sind es zwei.

    {""}**Erzwingen** würfelt jede 2 bis 5 einmal neu, danach kostet dich jede 1 etwas. Tippe darauf, reagiere mit 🔄 oder nutze `/push`, jetzt oder nächste Woche.

help_footer = Ein inoffizielles Fan-Werkzeug.
help_menu_tasks = Was möchtest du tun?
help_menu_topics = Ein Thema nachschlagen

help_task_roll_title = Zum ersten Mal würfeln
help_task_roll =
    1. Tippe auf `/roll` und gib deine zwei Werte ein, etwa `B C`. Mit einem Charakter gib die Fertigkeit ein: `aufklärung`.
    2. Ergänze `+1` oder `-2` als Modifikator und `ammo:3` für einen Feuerstoß.
    3. Ab 6 ist es ein Erfolg. Brauchst du mehr, tippe auf **Erzwingen**. Danach kostet dich jede 1 etwas.

help_task_character_title = Einen bewaffneten Charakter bekommen
help_task_character =
    `/create random` erschafft sofort einen, mit geladener Waffe.
    `/create archetype` lässt dich wählen.

    Du hast einen auf Papier? Gib ihn mit `/character new` ein. Tippe dann auf `/gear add` und liste die Ausrüstung auf: `AKM, 4 magazines, flak vest`.

help_task_enemies_title = Gegner hinzufügen
help_task_enemies =
    Im Kampf tippt ein Spielleiter auf `/init add`, wählt `Marauder`, `Soldier`, `Sniper` oder andere und gibt `count` an. Sie kommen bewaffnet.

    `/npc add` erstellt welche im Voraus oder mit eigenen Werten.
    `/gear add` mit `as:Marauder` rüstet den ganzen Trupp aus.

help_task_fight_title = Den ersten Kampf leiten
help_task_fight =
    1. `/init start` postet die Tafel. Spieler tippen auf **Beitreten**.
    2. Ein Spielleiter fügt mit `/init add` Gegner hinzu und tippt auf **Austeilen**.
    3. Tippe in deinem Zug auf `/attack` und wähle ein `target`. Ergänze `ammo:3` für einen Feuerstoß.
    4. Erzwinge oder behalte. Der Spieler des Ziels oder ein Spielleiter tippt auf **Anwenden**, dann auf **Weiter**.
    5. `/init end`, wenn es vorbei ist.

help_task_cover_title = Deckung nutzen
help_task_cover =
    Gib die Deckung des Ziels bei `/attack` an: `cover:partial cover_rating:2`. Der Bot merkt sie sich für dieses Ziel.

    Teildeckung schützt Torso und Beine. Volle Deckung schützt alles und gibt Schützen −3.

    Zum Hinlegen tippe auf `/init mark` und wähle `prone`.

help_task_first_aid_title = Erste Hilfe leisten
help_task_first_aid =
    Tippe auf `/heal`, wähle das `target` und setze `aid:true`. Du würfelst Medizin.

    Ein Erfolg bringt jemanden wieder auf die Beine oder verlangsamt eine tödliche Wunde um eine Stufe.

    `/time` verlangt die fälligen Todeswürfe. `/status` zeigt, wer verletzt ist.

help_task_reload_title = Nachladen oder Störung beseitigen
help_task_reload =
    `/gear reload` lädt dein vollstes Magazin, sonst lose Patronen.
    `/gear unjam` würfelt, um eine Störung zu beseitigen.
    `/gear ready` wechselt die Waffe.

    `/gear add` versteht `2 magazines` oder `60 rounds`. `/gear ammo` mit `refill:true` füllt deine Magazine mit losen Patronen.

help_task_loot_title = Beute machen und teilen
help_task_loot =
    `/loot` zeigt, was die Gefallenen bei sich hatten. Wähle, was du nimmst, oder tippe auf **Alles in den Vorrat**.

    `/gear list` mit `as:stash` zeigt die gemeinsame Ausrüstung.
    `/gear give` gibt etwas mit `to` an einen Charakter, den Vorrat (`stash`) oder die ganze Gruppe (`party`).

help_task_xp_title = Erfahrung vergeben und ausgeben
help_task_xp =
    Nach dem Spiel tippt ein Spielleiter auf `/xp award`. Jeder Spieler wählt, was zutrifft, und der Spielleiter bestätigt.

    `/xp spend` kauft eine Fertigkeitsstufe für 5, 10, 15 oder 20 EP oder eine Spezialisierung für 10.

help_task_book_title = Die Werte des Buchs eintragen
help_task_book =
    Der Bot beginnt mit eigenen Werten, markiert mit *Startpaket*. Es sind nicht die des Buchs.

    `/pack show` zeigt jeden Eintrag. Ein Spielleiter tippt dort auf **Bearbeiten** oder nutzt `/pack edit` und gibt einmal die Fassung des Buchs ein. Der Bot bietet an, die Bögen zu aktualisieren.

    `/campaign settings` schaltet das Startpaket ab.
