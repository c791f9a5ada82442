command_assist = Gib jemandem +1 auf den nächsten Wurf in diesem Kanal
    .target = Der Charakter, dem du hilfst
    .player = Der Spieler, dem du hilfst, wenn er keinen Bogen hat
    .as = Wer es tut; ohne Angabe dein Charakter

command_act = Zielen, Deckung suchen, hinlegen oder eine andere Aktion im Kampf
    .action = Was du tust
    .rating = Bei Deckung: ihr Panzerungswert
    .as = Wer handelt, oder ein ganzer Trupp; ohne Angabe, wer von deinen dran ist
    .direction = Fürs Überwachen auf einer Kampfkarte; ohne Angabe zum nächsten Feind

command_attack = Greife mit der Waffe deines Bogens an, oder mit eingegebenen Würfeln und Werten
    .weapon = Ohne Angabe die in der Hand; unarmed für unbewaffnet
    .target = Jemand im Kampf, ein Charakter, ein Feld der Karte oder ein beliebiger Name
    .ammo = Wie viele Munitionswürfel
    .modifier = Weitere Stufen, etwa +1
    .range = Ergibt sich aus der Karte; sonst für das Ziel gemerkt, anfangs kurz
    .aim = Ergibt sich im Kampf aus deinen Aktionen; sonst für das Ziel gemerkt
    .cover = Teildeckung schützt Torso und Beine; wird für das Ziel gemerkt
    .cover_rating = Der Panzerungswert der Deckung
    .situation = Etwa moving, dim, forest, high ground
    .called = Wähle die Trefferzone, mit -2
    .second = Wer Zusatztreffer abbekommt, wenn nicht das Ziel
    .as = Der Angreifer, oder ein Trupp, der gemeinsam angreift
    .group = Der Rest des Trupps macht mit, je +1 bis höchstens +3
    .block = Nahkampf: Sag gleich, ob das Ziel blockt
    .kill = Ein Todesstoß gegen ein Ziel, das außer Gefecht ist
    .dice = Ohne Bogen: die Werte, etwa B C
    .damage = Ohne Bogen: der Grundschaden der Waffe
    .crit = Ohne Bogen: ihre Krit-Schwelle
    .armor = Ohne Bogen: ihr Panzerungsmodifikator
    .class = Ohne Bogen: ihre Klasse, etwa pistol oder melee
    .target_armor = Für ein Ziel ohne Bogen: die Panzerung, die es trägt

command_blast = Eine Explosion: Sag, wer wie weit entfernt ist
    .power = Ohne Angabe der zuletzt hier geworfene Sprengsatz
    .center = Wer im selben Feld ist: Namen mit Kommas
    .one = Wer ein Feld entfernt ist
    .two = Wer zwei Felder entfernt ist
    .three = Wer drei Felder entfernt ist
    .cover = Für alle außerhalb des Zentrums; sonst gilt die jeweils eigene
    .cover_rating = Der Panzerungswert der Deckung
    .at = Für die SL: das Feld auf der Karte, statt Namen

command_campaign = Die Kampagne dieses Kanals: Regeln, Spielleiter und Daten

command_campaign_check = Welche Berechtigungen dem Bot hier fehlen und was deshalb nicht geht

command_campaign_create = Lege eine weitere Kampagne auf diesem Server an (braucht „Server verwalten“)
    .name = Der Name

command_campaign_erase = Lösche die Kampagne dieses Kanals endgültig (braucht „Server verwalten“)
    .confirm = Der Name der Kampagne. Ohne Angabe siehst du, was gelöscht würde

command_campaign_export = Lade die Kampagne dieses Kanals als Datei herunter (braucht „Server verwalten“)
    .history = Frühere Würfe kommen mit, außer bei False

command_campaign_import = Fülle die Kampagne dieses Kanals aus einem Export (braucht „Server verwalten“)
    .file = Eine Datei aus /campaign export
    .confirm = Der Name dieser Kampagne, wenn ihr Inhalt ersetzt werden soll
    .history = Die früheren Würfe der Datei kommen mit, außer bei False

command_campaign_morale = Setze die Einheitsmoral, die zu den Resilienzwürfen der Spieler hinzukommt
    .rating = Ihr Wert

command_campaign_referee = Ernenne eine Person oder Rolle zum Spielleiter dieser Kampagne (braucht „Server verwalten“)
    .user = Eine Person
    .role = Alle mit dieser Rolle
    .remove = Den Titel stattdessen entziehen

command_campaign_rules = Zeige die Regeloptionen, oder ändere sie als SL
    .preset = Alle auf einmal: standard ist das fertige Spiel, primer eine Kampffibel, alpha der Test von 2020
    .option = Die Option, die du nachlesen oder ändern willst
    .value = Ihr neuer Wert

command_campaign_settings = Zeige die Einstellungen des Bots hier, oder ändere sie als SL
    .reaction = Die Reaktion 🔄 unter jedem erzwingbaren Wurf anbieten
    .odds = Die Chancen beim Erzwingen unter jedem erzwingbaren Wurf zeigen
    .starter = Unsere eigene Ausrüstung, NSC und Tabellen: all, gear (ohne Tabellen) oder off
    .actions = Langsame und schnelle Aktionen im Kampf zählen und das Zielen daraus ableiten
    .pace = live, oder post, um ohne Warten Ergebnisse anzuwenden und Proben zu würfeln
    .remind = Nach so vielen Stunden einmal pingen, auf wen gewartet wird; 0 für nie
    .language = Die Sprache öffentlicher Nachrichten; private folgen deinem Discord

command_campaign_show = Die Kampagne dieses Kanals, ihre Spielleiter und ihre Regeln

command_campaign_use = Spiele eine Kampagne in diesem Kanal und seinen Threads (braucht „Server verwalten“)
    .name = Die Kampagne

command_character = Charakterbögen

command_character_assign = Als SL: Übergib einen Charakter oder NSC an einen Spieler
    .name = Der Charakter
    .user = Sein neuer Spieler

command_character_delete = Lösche einen Charakter
    .name = Der Charakter

command_character_edit = Ändere einen Bogen: recon B, xp +2, specialty Sniper, injury Bad knee -1 mobility
    .stats = recon B, xp +2, damage 0, specialty Sniper, remove Bad knee, note Owes Kim
    .name = Wessen; ohne Angabe deiner
    .rename = Ein neuer Name

command_character_export = Lade einen Charakter als Datei herunter, die import wieder einliest
    .name = Wessen; ohne Angabe deiner

command_character_import = Lies einen Charakter aus einem Export von t2kbot oder Foundry VTT ein
    .file = Eine JSON-Datei

command_character_list = Liste die Spielercharaktere dieser Kampagne auf

command_character_new = Erstelle einen Charakter aus einer Zeile mit Werten
    .name = Der Name des Charakters
    .stats = STR B AGL A INT C EMP C, ranged combat B, recon C, cuf B
    .game = Ohne Angabe das der Kampagne. Werte älterer Spiele sind Zahlen: STR 7 AGL 5

command_character_sheet = Zeige den Bogen eines Charakters
    .name = Wessen; ohne Angabe deiner
    .full = Mit aller Ausrüstung, Notizen und Lebensgeschichte
    .public = Für alle sichtbar posten, ohne die Notizen

command_character_use = Wähle, welchen deiner Charaktere du in dieser Kampagne spielst
    .name = Einer von deinen

command_correct = Ändere den letzten Angriff oder die Explosion ohne neuen Wurf: vor Anwenden, per Post auch danach
    .target = Wer wirklich getroffen wurde
    .cover = Teildeckung schützt Torso und Beine; wird für das Ziel gemerkt
    .cover_rating = Der Panzerungswert der Deckung
    .damage = Der endgültige Schaden des Treffers
    .location = Wo der Treffer landet
    .hit = Welcher Treffer, wenn nicht der erste; mit target wechselt nur dieser das Ziel
    .of = Wessen Ergebnis, bei mehreren Zielen
    .suppression = Ob eine Probe gegen Niederhalten fällig ist
    .successes = Als SL: als wie viele Erfolge der Angriff zählt
    .facing = Die Seite des Fahrzeugs, die getroffen wird

command_create = Erschaffe einen Charakter, Schritt für Schritt oder zufällig

command_create_archetype = Erschaffe einen Charakter aus einem Archetyp, Schritt für Schritt
    .name = Der Name des Charakters; geht auch am Ende
    .npc = Als SL: einen NSC erschaffen

command_create_lifepath = Durchlebe das Leben eines Charakters, Phase für Phase, bis der Krieg ausbricht
    .name = Der Name des Charakters; geht auch am Ende
    .npc = Als SL: einen NSC erschaffen

command_create_random = Erschaffe einen ganzen Charakter zufällig, in einem Schritt
    .method = Ohne Angabe eine von beiden
    .name = Der Name des Charakters; ohne Angabe wähle ich einen
    .npc = Als SL: einen NSC erschaffen

command_create_resume = Mach mit dem Charakter weiter, den du begonnen hast

command_cuf = Würfle Resilienz im Gefecht gegen Niederhalten
    .modifier = Stufen nach oben oder unten, etwa +1
    .alone = Niemand aus der Einheit ist in Sicht, also kein Moralwürfel
    .dice = Ohne Bogen: Resilienz und Moral, etwa B C
    .as = Wer es tut; ohne Angabe dein Charakter
    .auto = Jetzt nicht würfeln, sondern festlegen, ob deine Proben ohne Nachfrage gewürfelt werden

command_damage = Füge einem Charakter oder der Gruppe Schaden, Stress, eine Wunde, Feuer oder einen Sturz zu
    .damage = Punkte an Schaden
    .target = Namen mit Kommas, oder party; ohne Angabe du
    .stress = Punkte an Stress
    .injury = Etwa Bad knee -1 mobility, oder Leak lethal stretch
    .location = Version 2.2: wo der Treffer gelandet ist
    .fire = Die Intensität eines Feuers, oder der nächste Wurf für jemanden, der brennt
    .fall = Die Höhe eines Sturzes in Metern
    .jump = Bei einem kontrollierten Sprung: die Erfolge auf Beweglichkeit
    .rads = Erhaltene Rads, jedes mit einem Wurf auf Kondition

command_dice = Wirf gewöhnliche Würfel und zähle sie zusammen, etwa 2d6+2
    .expression = 2d6+2, d66, d100, 4d6kh3; 6x 2d3 wiederholt, Kommas trennen mehrere Würfe
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_gear = Waffen, Panzerung, Munition und andere Gegenstände

command_gear_add = Füge eine ganze Liste Ausrüstung hinzu
    .items = Etwa AKM, 4 magazines, 2 frag grenades, flak vest, 3 rations
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_ammo = Zeige die Munition einer Waffe, füge welche hinzu oder entferne sie
    .weapon = Welche; ohne Angabe die in der Hand
    .mags = Erhaltene volle Magazine; unter 0 gehen die leersten verloren
    .rounds = Erhaltene lose Patronen; unter 0 verlorene
    .loaded = Setze, wie viel Schuss in der Waffe sind
    .weight = Eines Ersatzmagazins; anfangs 1/4
    .refill = Waffe und Magazine mit den mitgeführten losen Patronen füllen
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_armor = Füge Panzerung hinzu oder ändere sie
    .name = Ihr Name. Panzerung aus einem Paket bringt ihre Werte mit
    .rating = Panzerungswert
    .locations = Was sie schützt: head, arms, torso, legs oder all
    .worn = false packt sie in den Rucksack
    .rename = Der neue Name
    .weight = Pro Stück, etwa 1 oder 1/4
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_give = Gib oder kopiere Ausrüstung an andere Charaktere, in den Vorrat der Gruppe oder daraus
    .item = Was
    .to = Namen mit Kommas, ein Trupp, party oder stash; ohne Angabe du
    .from = Namen mit Kommas, ein Trupp, party oder stash; ohne Angabe du
    .count = Wie viele; ohne Angabe alle, bei mehreren Empfängern je eins
    .mags = Nur so viele Ersatzmagazine dieser Waffe geben
    .copy = Eine Kopie machen und das Original behalten

command_gear_item = Füge einen anderen Gegenstand hinzu oder ändere einen
    .name = Der Name
    .count = Wie viele es sind, oder eine Änderung wie +3 oder -1
    .weight = Pro Stück, etwa 1 oder 1/4
    .reliability = Für ein Werkzeug, das verschleißen kann
    .backpack = Er ist im Rucksack
    .calibre = Macht ihn zu loser Munition dieses Kalibers
    .rename = Der neue Name
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_list = Liste die Ausrüstung eines Charakters oder den Vorrat der Gruppe auf
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_ready = Nimm eine Waffe in die Hand
    .weapon = Die Waffe
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_reload = Lade das vollste Ersatzmagazin und behalte das angebrochene
    .weapon = Welche; ohne Angabe die in der Hand
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_remove = Lege Ausrüstung ab oder verbrauche sie
    .item = Was
    .count = Wie viele; ohne Angabe alle
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_repair = Stelle die Zuverlässigkeit eines Gegenstands wieder her
    .item = Welcher; ohne Angabe die Waffe in der Hand
    .points = Wie viele Punkte; ohne Angabe alle
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_unjam = Würfle die Fertigkeit der Waffe, um eine Störung zu beseitigen
    .weapon = Welche; ohne Angabe die in der Hand
    .roll = false beseitigt sie ohne Wurf
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_gear_weapon = Füge eine Waffe hinzu oder ändere eine
    .name = Ihr Name. Eine Waffe aus einem Paket bringt ihre Werte mit
    .rof = Feuerrate: die Höchstzahl an Munitionswürfeln
    .damage = Grundschaden
    .crit = Der Schaden, ab dem ein Treffer kritisch ist; 0 für nie
    .armor = Panzerungsmodifikator; unter 0 ist panzerbrechend
    .mag = Schuss pro Magazin; 0, um nicht mehr zu zählen
    .spares = Setze ihre vollen Ersatzmagazine
    .range = Ihre kurze Reichweite, in Feldern
    .calibre = Etwa 7.62x39 oder arrow
    .rename = Der neue Name
    .class = Etwa rifle, pistol, melee oder grenade
    .skill = Wenn nicht die übliche ihrer Klasse
    .blast = Sprengkraft
    .bonus = Der Bonus einer Spezialisierung auf jeden Wurf damit
    .reliability = Anfangs 5
    .count = Wie viele, bei Granaten
    .weight = Pro Stück, etwa 1 oder 1/4
    .as = Wessen: Namen mit Kommas, ein Trupp, party, stash oder ein Fahrzeug; ohne Angabe deine

command_heal = Entferne Schaden, Stress oder eine Wunde, oder würfle Erste Hilfe oder Aufbauen
    .damage = Punkte an Schaden
    .target = Namen mit Kommas, oder party; ohne Angabe du
    .stress = Punkte an Stress
    .injury = Die Wunde oder der Zustand, der vorbei ist
    .aid = Stattdessen deine Medizin für das Ziel würfeln
    .modifier = Für aid oder rally: ein Modifikator wie +1, oder Werte
    .as = Für aid oder rally: wer hilft
    .rally = Deine Führung für ein Ziel würfeln, das durch Stress außer Gefecht ist
    .location = Version 2.2: wo, wenn mehrere Zonen verletzt sind

command_help = Würfeln, Erzwingen und alles andere erklärt
    .topic = Was du nachlesen willst

command_history = Frühere Würfe dieses Kanals und das Würfelglück aller
    .player = Nur die Würfe dieses Spielers
    .show = Die Würfe, Glück im Vergleich zur Erwartung oder eine Tabellendatei
    .everywhere = Alle Kanäle dieser Kampagne, die du öffnen kannst (braucht „Server verwalten“)

command_init = Führe die Initiative in diesem Kanal

command_init_add = Füge einen NSC hinzu, oder einen Trupp, der gemeinsam handelt
    .name = Etwa Sniper oder Soldiers. Ein NSC dieses Namens, auch aus einem Paket, wird verknüpft
    .count = Wie viele im Trupp sind
    .hidden = Name und Platz in der Reihenfolge vor den Spielern verbergen
    .rating = Ältere Spiele: Novice, Experienced, Veteran, Elite oder Animal
    .initiative = Ältere Spiele, ohne Bogen: der Initiativewert
    .modifier = Zufallsvarianten von v2.2: wird zum d10 addiert
    .agility = Ältere Spiele: Der höhere Wert handelt im selben Schritt zuerst
    .coolness = Zufalls- und Agilitätsvarianten von v2.2: schützt vor Panik
    .level = White Box: schützt vor Panik und erhöht den Initiativewert eines NSC
    .side = White Box: eine andere Seite als Players und Enemies

command_init_back = Geh einen Zug zurück

command_init_conditions = Setze Licht, Wetter und Distanz des Kampfs, für jeden Fernkampfangriff
    .light = Dämmerlicht gibt −1, Dunkelheit −2 und Rauch −3
    .weather = Starker Regen, Schnee oder Wind geben −1
    .range = Für alle, die für ihr Ziel keine andere Distanz wählen

command_init_deal = Beginne Runde 1; in der 4. Edition bekommen dazu alle eine Karte
    .surprise = 4. Edition: wer überraschend angreift und Karte 1 bekommt
    .ambush = 4. Edition: wem ein Hinterhalt gelang: players, npcs oder Namen mit Kommas
    .again = 4. Edition: mitten im Kampf neu austeilen und diese Runde neu beginnen

command_init_end = Beende den Kampf

command_init_hide = Verbirg einen NSC vor den Spielern
    .name = Der NSC oder Trupp

command_init_join = Tritt dem Kampf bei
    .name = Der Name deines Charakters
    .awareness = 4. Edition: mit Combat Awareness zwei Karten ziehen und eine behalten
    .initiative = Ältere Spiele, ohne Bogen: der Initiativewert
    .modifier = Zufallsvarianten von v2.2: wird zum d10 addiert
    .agility = Ältere Spiele: Der höhere Wert handelt im selben Schritt zuerst
    .coolness = Zufalls- und Agilitätsvarianten von v2.2: schützt vor Panik
    .level = White Box: schützt vor Panik und erhöht den Initiativewert eines NSC
    .side = White Box: eine andere Seite als Players und Enemies

command_init_mark = Markiere einen Kämpfer als liegend, niedergehalten, überwachend oder anders
    .name = Ein Kämpfer, ein Trupp oder einer aus einem Trupp
    .mark = Etwa prone
    .rounds = Endet nach so vielen Runden
    .remove = Die Markierung stattdessen entfernen

command_init_next = Gib den Zug weiter
    .anyway = Auch wenn ein Treffer noch nicht angewendet ist

command_init_remove = Nimm einen Kämpfer aus dem Kampf
    .name = Ein Kämpfer, ein Trupp oder einer aus einem Trupp

command_init_reveal = Zeige den Spielern einen verborgenen NSC
    .name = Der verborgene NSC

command_init_show = Hol die Tafel wieder ans Ende des Kanals

command_init_start = Poste eine Initiativetafel in diesem Kanal
    .system = Ohne Angabe das Spiel der Kampagne
    .second_action = v2.2: in den Zufallsvarianten erlauben, oder in der Agilitätsvariante die Schwelle anheben
    .coolness = Zufalls- und Agilitätsvarianten von v2.2: welche Zahl auf dem Bogen vor Panik schützt
    .secret = 4. Edition: Spieler sehen nur ihre eigenen Karten, bis der jeweilige Zug kommt

command_init_swap = 4. Edition: Bitte in deinem Zug jemanden, der noch nicht dran war, um einen Kartentausch
    .with = Wessen Karte du willst

command_init_wound = Ältere Spiele: Setze die schwerste Wunde eines Kämpfers; sie senkt sofort seine Initiative
    .name = Ein Kämpfer, ein Trupp oder einer aus einem Trupp
    .severity = Leicht ist −1, schwer −3 und kritisch −5
    .mistake = Berichtigt einen falschen Eintrag, sodass auch eine leichtere Wunde sofort zählt

command_macro = Deine gespeicherten Würfe

command_macro_delete = Lösche einen deiner gespeicherten Würfe
    .name = Das Makro

command_macro_list = Deine gespeicherten Würfe in dieser Kampagne

command_macro_save = Speichere einen Wurf unter einem Namen, den /roll und /odds dann kennen
    .name = Sein Name, etwa burst
    .dice = Der Wurf, wie bei /roll: B C +1 ammo:3

command_mydata = Was der Bot über dich speichert

command_mydata_erase = Lösche deine Würfe, Charaktere und Makros endgültig
    .confirm = Das Wort erase. Ohne Angabe siehst du, was gelöscht würde
    .everywhere = Auf allen Servern und in allen DMs, nicht nur hier

command_mydata_export = Lade herunter, was der Bot über dich speichert
    .everywhere = Auf allen Servern und in allen DMs, nicht nur hier

command_npc = Die NSC des Spielleiters

command_npc_add = Als SL: Erstelle NSC aus einer Zeile mit Werten oder aus einem Paket
    .name = Ein neuer Name oder ein NSC aus einem Paket
    .stats = STR B AGL C, ranged combat C, cuf C
    .count = Wie viele; sie werden nummeriert
    .from = Der NSC, der kopiert wird, wenn nicht der mit diesem Namen
    .game = Ohne Angabe das der Kampagne

command_npc_list = Als SL: Liste die NSC auf

command_npc_remove = Als SL: Lösche einen NSC oder eine nummerierte Reihe
    .name = Soldier 2, oder Soldier für alle

command_odds = Die genauen Chancen eines Wurfs, mit und ohne Erzwingen
    .dice = Der Wurf, wie bei /roll: B C +1 ammo:3, oder recon -1
    .share = Allen zeigen; sonst siehst nur du es
    .as = Der Charakter, der würfeln würde
    .with = Die Ausrüstung, die er nutzen würde

command_opposed = Würfle gegen jemanden. Du brauchst mehr Erfolge, und nur du darfst erzwingen
    .dice = Dein Wurf, etwa recon -1 oder B C
    .against = Ein Charakter oder jemand im Kampf
    .theirs = Der Gegenwurf; ohne Angabe dieselbe Fertigkeit
    .player = Der Spieler, gegen den du würfelst, statt eines Namens
    .as = Wer es tut; ohne Angabe dein Charakter
    .with = Die Ausrüstung, die dabei verschleißt

command_owb = Würfe und Charaktere für White Box

command_owb_ageing = Prüfe beim Erreichen von Stufe 4 oder 5, ob die Geschicklichkeit sinkt
    .dexterity = Ohne Angabe laut Bogen
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_ammo = Prüfe nach drei bis fünf Feuergefechten, ob dir die Munition ausgeht
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_attack = Würfle einen Angriff, und bei einem Treffer den Schaden
    .ac = Die aufsteigende Rüstungsklasse des Ziels, wenn sie auf keinem Bogen steht
    .bonus = Der Angriffsbonus; ohne Angabe laut Bogen
    .damage = Etwa 2d6+1; ohne Angabe d6
    .modifier = Wird zum Bonus addiert
    .naturals = Optionale Regel: Eine 20 trifft immer, eine 1 nie
    .melee = Beim Schuss in ein Handgemenge: alle darin, mit Kommas
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL
    .target = Wen; der Bogen des Ziels liefert die Rüstungsklasse

command_owb_create = Erschaffe einen Charakter für Twilight: 2000, Schritt für Schritt
    .name = Der Name des Charakters; geht auch am Ende
    .npc = Als SL: einen NSC erschaffen
    .level = 1 bis 3, oder 4 mit Erlaubnis der SL; ohne Angabe 1
    .abilities = Ohne Angabe 4d6-4
    .play = Trefferwürfel sind d6, d10 oder d20; ohne Angabe traditional
    .individual_initiative = Optionale Regel: einen Initiativewert würfeln

command_owb_explosion = Würfle 2d6+2 für eine Explosion oder Bordwaffe, und den Rettungswurf für halben Schaden
    .save = Die nötige Zahl; ohne Angabe laut Bogen
    .helmet = +1 auf den Rettungswurf
    .modifier = Wird zum Rettungswurf addiert
    .as = Das Opfer; ohne Angabe dein Charakter
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL
    .target = Alle in der Explosion, mit Kommas; jeder macht einen Rettungswurf

command_owb_gut = Würfle eine Mutprobe für eine Verzweiflungstat: ein d6 unter deiner Stufe
    .level = Ohne Angabe laut Bogen
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_initiative = Würfle einen Wert für die optionale Einzelinitiative
    .status = Reservisten und Wehrpflichtige halbieren den Würfel
    .class = Scharfschützen erhalten +1, Charmeure und Fahrer −1
    .level = Ohne Angabe laut Bogen
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_melee = Bestimme, wen ein Schuss in ein Handgemenge trifft
    .names = Alle darin, Freund oder Feind, mit Kommas
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL
    .damage = Etwa d6: wird für den Getroffenen gewürfelt

command_owb_panic = Panikprobe, wenn niedergeworfen oder überrascht. Im Kampf kommt die Starre auf die Tafel
    .as = Ein Kämpfer oder Bogen; ohne Angabe deiner, für die SL der NSC am Zug
    .level = Wenn sie auf keiner Tafel und keinem Bogen steht
    .allow_save = Optionale Regel: Ein Rettungswurf verhindert die Panik
    .save = Die Zahl für diesen Rettungswurf, wenn sie auf keinem Bogen steht
    .by_initiative = Optionale Regel: gegen die Einzelinitiative würfeln
    .initiative = Die aktuelle Initiative dafür, wenn sie auf keiner Tafel und keinem Bogen steht
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_random = Erschaffe einen ganzen Charakter zufällig, in einem Schritt
    .name = Der Name des Charakters; ohne Angabe wähle ich einen
    .npc = Als SL: einen NSC erschaffen
    .level = 1 bis 3, oder 4 mit Erlaubnis der SL; ohne Angabe 1
    .abilities = Ohne Angabe 4d6-4
    .play = Trefferwürfel sind d6, d10 oder d20; ohne Angabe traditional
    .individual_initiative = Optionale Regel: einen Initiativewert würfeln

command_owb_save = Mach einen Rettungswurf
    .save = Die nötige Zahl; ohne Angabe laut Bogen
    .modifier = Etwa der Bonus einer Klasse gegen diese Gefahr
    .against = Zum Verlassen eines zerstörten Fahrzeugs, oder für die Moral
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_search = Suche nach Verstecktem oder einem Hinterhalt
    .chance = Von 6; 1, sofern die SL sie nicht erhöht
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_vehicles = Würfle Startfahrzeuge: ein d6 je drei Charaktere
    .characters = Wie viele es sind; ohne Angabe laut den Bögen der Gruppe
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_owb_xp = Würfle die Erfahrung der Gruppe am Ende einer Mission
    .mission = Der Auftrag wurde erfüllt: d6 × 50
    .side_missions = Wie viele: je d6 × 25
    .abilities = Wie viele Klassenfähigkeiten sie vorangebracht haben: je d6 × 10
    .opponents = Ihre angegebenen Werte, zusammengezählt
    .vehicle = Aus Fahrzeugkampf mit weiterer Besatzung, die ein Drittel bekommt
    .percent = Ein Bonus für hohe Attribute; ohne Angabe laut dem jeweiligen Bogen
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_pack = Deine eigenen Waffen, NSC und Tabellen

command_pack_show = Zeige eine Waffe, einen NSC, eine Tabelle oder einen anderen Eintrag samt Herkunft
    .name = Der Eintrag

command_pack_edit = Als SL: Trage die Fassung eines Eintrags aus dem Buch ein
    .name = Der Eintrag
    .roll = Bei einer Tabelle die Zeile
    .kind = Bei einem neuen Eintrag seine Art

command_pack_export = Als SL: Speichere das Hauspaket als Datei

command_pack_hide = Als SL: Behalte eine Tabelle den Spielleitern vor
    .table = Die Tabelle

command_pack_list = Liste die Pakete dieser Kampagne auf

command_pack_load = Als SL: Lade eigene Waffen, Panzerung, NSC und Tabellen
    .file = Eine TOML-, CSV- oder Markdown-Datei oder ein Export aus Foundry, bis 2 MB
    .replace = Ob es das Paket gleichen Namens ersetzt. Ohne Angabe tut das nur eine neuere Version
    .hidden = Seine Tabellen den Spielleitern vorbehalten

command_pack_remove = Als SL: Entferne ein Paket. Bögen behalten, was sie daraus haben
    .name = Das Paket

command_pack_reveal = Als SL: Lass Spieler wieder auf eine verborgene Tabelle würfeln
    .table = Die Tabelle

command_pack_template = Hol dir Beispielpakete zum Ausfüllen

command_push = Erzwinge deinen letzten Wurf in diesem Kanal

command_request = Als SL: Fordere die Spieler zu einem Wurf auf
    .dice = Etwa recon -1 # im Wald. In älteren Spielen: save oder Observation average
    .who = Namen mit Kommas; ohne Angabe alle
    .player = Ein Spieler, der würfeln soll
    .with = Die Ausrüstung, die dabei verschleißt

command_roll = Wirf deine Würfel, etwa B C +1 ammo:3
    .dice = Werte oder eine Fertigkeit, der Rest in einer Zeile: B C +1 ammo:3 # Feuerschutz, oder recon -1
    .ammo = Wie viele Munitionswürfel; 0 für einen Einzelschuss
    .modifier = Stufen nach oben oder unten, etwa +1 oder -2
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL
    .as = Der Charakter, der würfelt
    .with = Die Ausrüstung, die dabei verschleißt

command_status = Die Gruppe auf einen Blick, und auf wen gewartet wird
    .public = Für alle sichtbar posten

command_table = Würfle auf eine Tabelle aus einem Paket dieser Kampagne
    .name = Die Tabelle
    .secret = Für die SL: Nur du siehst das Ergebnis
    .modifier = Wird zu den Würfeln addiert

command_undo = Nimm deinen letzten Wurf oder deine letzte Änderung in diesem Kanal zurück; als SL auch fremde
    .player = Als SL: wessen letzte Änderung

command_v22 = Würfe und Charaktere für Version 2.2

command_v22_check = Würfle eine Probe
    .asset = Eine Fertigkeit oder ein Attribut deines Bogens, oder die Summe aus beiden, etwa 11
    .difficulty = Der Probenwert zählt ×4, ×2, ×1, ÷2 oder ÷4
    .attribute = Das Attribut der Fertigkeit, wenn der Bogen es nicht nennt
    .modifier = Wird zum Probenwert addiert
    .direct_fire = 17 bis 20 gehen immer daneben
    .as = Wessen Bogen; ohne Angabe deiner
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_v22_create = Erschaffe einen Charakter, Phase für Phase, bis der Krieg ausbricht
    .name = Der Name des Charakters; geht auch am Ende
    .npc = Als SL: einen NSC erschaffen
    .outbreak = Wann der Krieg ausbricht: ein d10 nach jeder Phase, feste Phasen oder ein Wurf vorab
    .terms = Für die Methode modern: Phasen vor dem Krieg, etwa 4 oder 3-5

command_v22_equipment = Gib Ausrüstungswürfel für eine Kategorie aus
    .category = Wofür du würfelst
    .dice = Wie viele du für diesen Wurf ausgibst; ohne Angabe 1
    .as = Wessen Würfel: party oder die eines Charakters
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_v22_initiative = Würfle Initiativewert oder Coolness für einen neuen Charakter
    .status = Milizionäre, Freiwillige und Regierungsagenten würfeln wie Wehrpflichtige
    .bonus = +1: Elitetruppen, oder zwei Phasen als Krimineller oder in einer Art Polizeidienst
    .support = −1: Unterstützung, Mannschaften von Luftwaffe oder Fliegern, oder Militärgeheimdienst
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_v22_panic = Panikprobe, wenn niedergeworfen oder überrascht. Im Kampf kommt die Starre auf die Tafel
    .as = Ein Kämpfer oder Bogen; ohne Angabe deiner, für die SL der NSC am Zug
    .initiative = Aktuelle Initiative nach Wunden, wenn sie auf keiner Tafel und keinem Bogen steht
    .coolness = Oder die aktuelle Coolness, für Varianten, die sie nutzen
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_v22_pool = Zeige die Ausrüstungswürfel aller, oder gib eigene an die Gruppe
    .give_military = Würfel aus Militärphasen, die du abgibst
    .give_other = Andere Würfel, die du abgibst
    .as = Wer gibt; ohne Angabe dein Charakter
    .military_terms = Ohne Bogen: die Würfel für so viele Militärphasen zählen
    .agent_terms = Ohne Bogen: und für so viele als Regierungsagent

command_v22_random = Erschaffe einen ganzen Charakter zufällig, in einem Schritt
    .name = Der Name des Charakters; ohne Angabe wähle ich einen
    .npc = Als SL: einen NSC erschaffen
    .outbreak = Wann der Krieg ausbricht: ein d10 nach jeder Phase, feste Phasen oder ein Wurf vorab
    .terms = Für die Methode modern: Phasen vor dem Krieg, etwa 4 oder 3-5

command_v22_vehicles = Würfle Startfahrzeuge nach dem Buch: ein d6 je drei Charaktere
    .characters = Wie viele es sind; ohne Angabe laut den Bögen der Gruppe
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_v22_wounds = Als SL: Gib nach deinem Buch an, wie viel Schaden welche Wunde ergibt
    .slight = Über so viel Prozent der Trefferpunkte einer Zone; 0 ist jeder Schaden
    .serious = Über so viel Prozent, etwa 100
    .critical = Über so viel Prozent, etwa 200

command_v22_war = Würfle, wann der Krieg ausbricht
    .outbreak = Wann der Krieg ausbricht: ein d10 nach jeder Phase, feste Phasen oder ein Wurf vorab
    .terms = Für die Methode modern: Phasen vor dem Krieg, etwa 4 oder 3-5
    .after_term = Für die Methode classic: nur für diese Phase würfeln
    .title = Wofür der Wurf ist
    .visibility = secret: Nur du siehst ihn. blind: nur die SL

command_map = Die Kampfkarte

command_map_new = Gib dem Kampf eine Karte: leer, eine erzeugte Szene oder eine gespeicherte
    .scene = field, forest road, village, ruins oder eine gespeicherte Karte; ohne Angabe leer
    .size = Spalten mal Reihen, bis 52x40; ohne Angabe 20x14
    .seed = Dieselbe Zahl ergibt wieder dieselbe Szene
    .distance = Mit wie vielen Feldern Abstand die Seiten beginnen

command_map_paint = Male Gelände, Mauern, Hügel oder Rauch
    .hexes = Etwa G7, die Linie C4-F4, die Fläche C4:F8 oder all
    .terrain = Etwa forest, wall, smoke oder clear
    .side = Für Mauer oder Tür; ohne Angabe entlang einer Linie oder um eine Fläche

command_map_place = Setze Kämpfer auf die Karte
    .name = Ein Kämpfer, ein Trupp, party oder Namen mit Kommas
    .at = Ein Feld, mehrere für einen Trupp, oder off

command_map_remove = Entferne die Karte; der Kampf geht ohne sie weiter

command_map_save = Speichere diese Karte im Hauspaket, um sie wieder zu nutzen
    .name = Wie sie heißen soll

command_map_show = Die ganze Karte mit Positionen und Distanzen, nur für dich

command_move = Bewege dich auf der Kampfkarte
    .to = Ein Feld, eine Richtung, cover, oder toward bzw. away from mit einem Namen
    .roll = Gleich Beweglichkeit würfeln, wenn dich das weiter bringt
    .successes = Die eines Wurfs auf Beweglichkeit, den du selbst gemacht hast
    .as = Wer sich bewegt, oder ein ganzer Trupp; ohne Angabe, wer von deinen dran ist

command_vehicle = Die Fahrzeuge der Gruppe und des Feindes

command_vehicle_add = Füge ein Fahrzeug aus einem Paket oder aus Werten hinzu; ohne Optionen wählen oder würfeln
    .name = Ein Fahrzeug aus einem Paket, oder wie es heißen soll
    .model = Das Fahrzeug aus dem Paket, wenn es anders heißen soll
    .figures = Etwa: armor 1, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6
    .weapons = Die montierten Waffen, mit Kommas, oder none
    .enemy = Als SL: Nur Spielleiter sehen seine Werte und nutzen es

command_vehicle_show = Der Bogen eines Fahrzeugs, mit Buttons zum Einsteigen, Platzwechseln und Tanken
    .name = Ohne Angabe das, in dem du sitzt, oder das einzige der Gruppe

command_vehicle_board = Steig in ein Fahrzeug oder wechsle den Platz
    .name = Ohne Angabe das, in dem du sitzt, oder das einzige der Gruppe
    .seat = Ohne Angabe der erste freie von Fahrer, Richtschütze und Passagier
    .exposed = Ob du dich hinauslehnst und so direkt getroffen werden kannst
    .as = Ein Charakter, ein Trupp, party oder Namen mit Kommas

command_vehicle_leave = Steig aus einem Fahrzeug aus
    .as = Ein Charakter, ein Trupp, party oder Namen mit Kommas

command_vehicle_drive = Fahre im Kampf ohne Karte, oder würfle, um ein festgefahrenes Fahrzeug zu befreien
    .as = Der Fahrer, wenn es nicht dein Charakter ist

command_vehicle_fuel = Fülle Kraftstoff in den Tank eines Fahrzeugs oder zapfe ihn ab
    .liters = 20, -5, =40 oder full; ohne Angabe aus Ladung und Vorrat
    .name = Ohne Angabe das, in dem du sitzt, oder das einzige der Gruppe

command_vehicle_edit = Ändere Werte oder Zustand eines Fahrzeugs
    .name = Ohne Angabe das, in dem du sitzt, oder das einzige der Gruppe
    .figures = Was sich ändert, etwa: armor 4/3/2, trailer, no radio
    .weapons = Alle, die montiert sein sollen, aus der Ladung oder einem Paket, oder none
    .outside = Die Ladung, die außen mitfährt, mit Kommas, oder none
    .reliability = Der aktuelle Wert
    .facing = Wohin es auf der Karte zeigt
    .stuck = Ob es festgefahren ist
    .wrecked = Ob es ein Wrack ist
    .alcohol = Ob der Motor auf Alkohol umgerüstet ist
    .hidden = Als SL: bringt ein leeres in den Kampf, verborgen oder sichtbar
    .enemy = Als SL: false übergibt es der Gruppe
    .rename = Der neue Name

command_vehicle_repair = Würfle Technik, um ein Fahrzeug zu reparieren, auf Alkohol umzurüsten oder auszuschlachten
    .name = Ohne Angabe das, in dem du sitzt, oder das einzige der Gruppe
    .job = Ohne Angabe die dringendste Reparatur
    .modifier = Etwa +1 oder -2
    .with = Das Werkzeug, das beim Erzwingen verschleißt
    .as = Der Mechaniker, wenn es nicht dein Charakter ist

command_vehicle_remove = Entferne ein Fahrzeug samt Ladung
    .name = Das Fahrzeug
