travel_change = { $kind ->
    [start_journey] Beginn der Reise durch { $who }
    [end_journey] Beenden der Reise durch { $who }
    [route] Route von { $who }
    [travelers] Änderung der Reisegruppe durch { $who }
    [surroundings] Änderung der Umgebung durch { $who }
    [hardship] Entscheidung von { $who } über einen Zustand
    [encounter] Abwicklung einer Begegnung durch { $who }
    [shift] eine Schicht der Reise
   *[time] Zeitsprung von { $who }
}

travel_date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
travel_days = { $from } bis { $to }
travel_shift = { $shift ->
    [morning] Morgen
    [day] Tag
    [evening] Abend
   *[night] Nacht
}
travel_moment = { $stretches ->
    [0] { $date }, { $shift }
    [one] { $date }, { $shift }, { $stretches } Abschnitt vergangen
   *[other] { $date }, { $shift }, { $stretches } Abschnitte vergangen
}
travel_weather = { $weather ->
    [fair] Heiter
    [cloudy] ☁ Bewölkt
   *[rain] { $is_winter ->
        [true] 🌨 Starker Schneefall
       *[false] 🌧 Starkregen
    }
}
travel_light = { $light ->
    [daylight] Tageslicht
    [dim] Dämmerlicht
   *[dark] { $has_moon ->
        [true] dunkel, bei Vollmond
       *[false] dunkel
    }
}
travel_time_now = ⏱ { $clock }. Ein Spielleiter lässt mit `/time stretches:1` Zeit vergehen und stellt sie mit `/time date:18 July 2000` ein.
travel_time_set = ⏱ Neue Zeit: { $clock }.
travel_time_passes = { $was_cut_short ->
    [true] ⏱ Die Zeit vergeht, bis ein Leben auf dem Spiel steht. { $clock }.
   *[false] ⏱ Die Zeit vergeht. { $clock }.
}

travel_terrain = { $terrain ->
    [road] Straße
    [open] Offenland
    [woods] Wald
    [hills] Hügel
    [mountains] Gebirge
    [water] Wasser
    [swamp] Sumpf
   *[ruins] Ruinen
}
travel_road_through = Straße durch { $terrain }
travel_task = { $task ->
    [march] marschiert
    [drive] fährt
    [navigate] navigiert
    [watch] hält Wache
    [rest] ruht sich aus
    [sleep] schläft
    [make_camp] bereitet das Lager
    [forage] sammelt Nahrung
    [find_water] sucht Wasser
    [hunt] jagt
    [fish] fischt
    [scrounge] plündert
    [cook] kocht
    [gather] sammelt Pflanzen
    [distill] destilliert
    [repair] repariert
    [maintain] wartet ein Fahrzeug
    [care] pflegt die anderen
    [rig_still] baut eine Destille
    [rig_fishing_gear] bastelt Angelzeug
   *[explore] erkundet
}
travel_task_option = { $task ->
    [march] Marschieren
    [drive] Fahren
    [navigate] Navigieren
    [watch] Wache halten
    [rest] Ausruhen
    [sleep] Schlafen
    [make_camp] Lager bereiten
    [forage] Nahrung sammeln
    [find_water] Wasser suchen
    [hunt] Jagen
    [fish] Fischen
    [scrounge] Plündern
    [cook] Kochen
    [gather] Pflanzen für die Destille sammeln
    [distill] Alkohol destillieren
    [repair] Reparieren
    [maintain] Fahrzeug warten
    [care] Verletzte und Kranke pflegen
    [rig_still] Destille bauen
    [rig_fishing_gear] Angelzeug basteln
   *[explore] Erkunden
}
travel_task_as_needed = Was gerade nötig ist
travel_task_instead = { $task } ({ $picked }, sobald es passt)
travel_roll = { $kind ->
    [forced_march] Gewaltmarsch ({ $skill })
    [weather_march] Marsch bei Unwetter ({ $skill })
    [dark_march] Marsch im Dunkeln ({ $skill })
    [free_vehicle] Fahrzeug befreien ({ $skill })
    [navigate] Navigieren ({ $skill })
    [make_camp] Lager bereiten ({ $skill })
    [hide_camp] Lager tarnen ({ $skill })
    [bare_ground] Schlafen auf blankem Boden ({ $skill })
    [forage] Nahrung sammeln ({ $skill })
    [find_water] Wasser suchen ({ $skill })
    [track] Fährte suchen ({ $skill })
    [stalk] Anpirschen ({ $skill })
    [shoot] Schuss ({ $skill })
    [fish] Fischen ({ $skill })
    [scrounge] Plündern ({ $skill })
    [gather] Pflanzen sammeln ({ $skill })
    [cook] Kochen ({ $skill })
    [distill] Destillieren ({ $skill })
    [repair] Reparatur ({ $skill })
    [maintain] Wartung ({ $skill })
    [rig] Basteln ({ $skill })
    [watch] Wache halten ({ $skill })
    [cold] Kälte ({ $skill })
    [disease] Krankheit ({ $skill })
    [treat] Kranke behandeln ({ $skill })
    [radiation] Strahlung ({ $skill })
    [clean_weapon] Waffe reinigen ({ $skill })
   *[drive] { $skill }
}
travel_roll_result = { $successes ->
    [0] ❌ { $dice }
    [1] ✅ { $dice }
   *[other] ✅×{ $successes } { $dice }
}
travel_roll_ruled = { $successes ->
    [0] ❌ laut Spielleiter
    [1] ✅ laut Spielleiter
   *[other] ✅×{ $successes } laut Spielleiter
}
travel_rolls_counted = { $passed } von { $count } gelungen
travel_hardship = { $hardship ->
    [starving] Hunger
    [dehydrated] Dehydrierung
    [sleep_deprived] Schlafentzug
    [hypothermic] Unterkühlung
    [sick] Krankheit
   *[radiation_sick] Strahlenkrankheit
}

travel_camp = { $camp ->
    [hidden] im getarnten Lager
   *[open] im Lager
}
travel_hotspot = { $hotspot ->
    [weak] ☢ schwache Strahlung
    [strong] ☢ starke Strahlung
   *[extreme] ☢ extreme Strahlung
}
travel_gone = { $hexes ->
    [one] { $hexes } Feld zurückgelegt
   *[other] { $hexes } Felder zurückgelegt
}
travel_ahead = { $is_begun ->
    [true] Voraus: { $legs } (das erste Feld ist teils geschafft)
   *[false] Voraus: { $legs }
}
travel_supply_days = { $is_low ->
    [true] ⚠ {""}
   *[false] {""}
}{ $supply ->
    [food] Nahrung
   *[water] Wasser
} { $days ->
    [0] für weniger als einen Tag
    [one] für { $days } Tag
   *[other] für { $days } Tage
}
travel_tank = { $carried ->
    [0] ⛽ { $fuel }/{ $tank } l
   *[other] ⛽ { $fuel }/{ $tank } l, dazu { $carried } l Reserve
}
travel_reliability = Zuverlässigkeit { $now }/{ $most }
travel_range = { $road ->
    [one] Reichweite: { $road } Feld auf der Straße oder { $off_road } im Gelände
   *[other] Reichweite: { $road } Felder auf der Straße oder { $off_road } im Gelände
}
travel_range_off_road = Reichweite im Gelände, in Feldern: { $off_road }
travel_range_short = ⚠ zu wenig für die Route
travel_no_room_to_ride = Es können nicht alle mitfahren, also reist die Gruppe im Marschtempo.
travel_push_or_keep = ⏳ **erzwingen oder behalten?**
travel_is_dying = 💀 **stirbt, wenn der Spielleiter es sagt**
travel_over_limit = ⚠ Nur die ersten { $people } Charaktere und { $vehicles } Fahrzeuge zählen. Mit `/travel party` lässt du welche weg.
travel_phase_rolling = { $is_stalled ->
    [true] Niemand muss würfeln. Ein Spielleiter tippt auf **Weiter**.
   *[false] { $activity ->
        [moving] Es geht los, sobald alle mit ⏳ gewürfelt haben.
       *[camp] Im Lager, bis alle mit ⏳ gewürfelt haben.
    }
}
travel_phase_stragglers = Zu erschöpft zum Weitermarsch: { $names }. Der Spielleiter entscheidet, ob alle anhalten.
travel_phase_encounter = Da draußen ist etwas. Der Spielleiter hat die Karte.
travel_phase_halted = { $has_route ->
    [true] { $is_forced ->
        [true] Der Spielleiter lässt lagern oder im Gewaltmarsch weiterziehen.
       *[false] Der Spielleiter lässt weiterziehen oder lagern.
    }
   *[false] Der Spielleiter nennt eine Route, etwa `/travel go route:3 road, 2 woods`, oder lässt lagern.
}
travel_menu_task = { $shift ->
    [morning] Deine Aufgabe am Morgen
    [day] Deine Aufgabe am Tag
    [evening] Deine Aufgabe am Abend
   *[night] Deine Aufgabe in der Nacht
}
travel_menu_deaths = Spielleiter: Wer stirbt?
travel_option_dies = { $name } stirbt
travel_option_spared = { $name } hält durch
travel_death_settled = { $dies ->
    [true] { $cause ->
        [starving] 💀 { $name } verhungert.
        [dehydrated] 💀 { $name } verdurstet.
        [hypothermic] 💀 { $name } erfriert.
        [radiation_sick] 💀 { $name } stirbt an der Strahlenkrankheit.
       *[sick] 💀 { $name } erliegt der Krankheit.
    }
   *[false] { $name } hält vorerst durch.
}
travel_button_go = Weiter
travel_button_camp = Lagern
travel_button_route = Route…
travel_button_on_foot = Zu Fuß weiter
travel_button_roll = Würfeln
travel_button_roll_and_keep = Würfeln & behalten
travel_button_push = Erzwingen
travel_button_keep = Behalten
travel_button_roll_all = SL: alle würfeln
travel_button_all_stop = Alle halten an
travel_button_leave = Zurücklassen
travel_button_encounter = Begegnung
travel_button_tasks = Aufgaben…
travel_button_fight = Kampf
travel_button_fight_on_map = Kampf mit Karte
travel_button_no_fight = Kein Kampf
travel_button_next_traveler = Weiter: { $name }
travel_route_title = Die Route ab hier
travel_route_label = Etappen aus 10-km-Feldern, mit Kommas
travel_awaits_roll = { $player } (auf der Reise für { $name } würfeln)
travel_awaits_referee = { $player } (sagen, wie die Reise weitergeht)
travel_ended = { $hexes ->
    [one] Die Reise endet nach { $hexes } Feld.
   *[other] Die Reise endet nach { $hexes } Feldern.
} Von nun an heilt `/time`, und niemand hungert. `/journal show` zeigt die Reisetage.

travel_plan_title = Die Aufgaben von { $name }
travel_plan_shift = { $shift ->
    [morning] Morgen: { $task }
    [day] Tag: { $task }
    [evening] Abend: { $task }
   *[night] Nacht: { $task }
}
travel_plan_repairs = Repariert zuerst: { $name }.
travel_plan_rolls = { $mode ->
    [tap] Würfe: Du tippst und darfst bei Misserfolg erzwingen.
    [always_ask] Würfe: Du tippst und darfst jeden Wurf erzwingen.
    [automatic] Würfe: Ich würfle für dich und erzwinge nie.
   *[automatic_push] Würfe: Ich würfle für dich und erzwinge bei Misserfolg.
}
travel_button_mode = { $mode ->
    [tap] Ich würfle selbst
    [always_ask] Immer nachfragen
    [automatic] Würfle für mich
   *[automatic_push] Würfle und erzwinge
}
travel_plan_footer = Eine Aufgabe gilt jeden Tag für diese Schicht. Passt sie nicht, etwa Jagen auf dem Marsch, wähle ich eine andere.

travel_quiet_shift = Eine ruhige Schicht im Lager.
travel_moved = { $is_driven ->
    [true] 🚚 Gefahren: { $legs }.
   *[false] 🥾 Marschiert: { $legs }.
}
travel_strayed = { $is_left ->
    [true] 🧭 **Verirrt:** links vom geplanten Feld gelandet.
   *[false] 🧭 **Verirrt:** rechts vom geplanten Feld gelandet.
}
travel_strayed_into = 🧭 **Verirrt:** stattdessen im Feld Richtung { $direction } gelandet.
travel_party_note = { $note ->
    [partway] Die Schicht endet auf dem Weg ins nächste Feld.
    [no_headway] Die Gruppe kommt nicht weiter.
    [arrived] 🏁 Das Ende der Route.
    [slowed_by_weather] Das Wetter kostet ein Feld.
    [stopped_by_dark] Abseits der Straße findet im Dunkeln niemand den Weg.
    [dug_out] Das Fahrzeug auszugraben dauert die ganze Schicht.
    [out_of_fuel] ⛽ Der Kraftstoff reicht nicht fürs nächste Feld.
    [at_water] Wasser voraus, und kein Weg hinüber.
    [all_stopped] Niemand kann weitermarschieren, also halten alle an.
    [too_late_for_tasks] Mehr als ein Viertel der Schicht war schon um, daher zählt keine Aufgabe.
    [made_camp] ⛺ Das Lager steht, für alle sichtbar.
    [hid_camp] ⛺ Das Lager steht und ist getarnt.
    [encounter] 👁 Eine Begegnung.
   *[no_room] ⚠ Im Vorrat ist kein Platz für den Fund.
}
travel_person_note = { $note ->
    [left_behind] **bleibt zurück**, bis ein Spielleiter `/travel party` nutzt
    [carried] wird getragen
    [sleepless] findet keinen Schlaf
    [explored] erkundet; der Spielleiter sagt, was sich findet
    [incapacitated] **außer Gefecht**
    [infected] isst rohe Nahrung und könnte erkranken
    [nothing_here] findet hier nichts dergleichen
    [no_weapon] hat keine geladene Waffe für die Jagd
    [no_fishing_gear] hat kein Angelzeug
    [nothing_to_cook] hat keine rohe Nahrung zum Kochen
    [no_still] hat keine Destille
    [no_plant_matter] hat kein Pflanzenmaterial zum Destillieren
    [nothing_to_repair] hat nichts zu reparieren
    [nothing_to_maintain] hat kein Fahrzeug, das Wartung braucht
   *[no_spare_part] braucht ein Ersatzteil
}
travel_hardship_change = { $change ->
    [began] **{ $hardship }**
    [ended] { $hardship } überstanden
   *[would_kill] 💀 { $hardship }: **stirbt, wenn der Spielleiter es sagt**
}
travel_harmed = { $cause ->
    [push] { $points } durchs Erzwingen
    [mishap] { $points } durch das Missgeschick
    [starving] { $points } durch Hunger
    [dehydrated] { $points } durch Durst
    [sleep_deprived] { $points } durch Schlafentzug
    [hypothermic] { $points } durch Kälte
    [radiation_sick] { $points } durch Strahlung
   *[sick] { $points } durch Krankheit
}
travel_recovered = heilt { $points }
travel_injury_healed = verheilt: { $injury }
travel_rads = { $change ->
    [gained] { $count ->
        [one] ☢ erhält { $count } Rad
       *[other] ☢ erhält { $count } Rads
    }
    [shed] { $count ->
        [one] baut { $count } Rad ab
       *[other] baut { $count } Rads ab
    }
   *[turned_permanent] { $count ->
        [one] ☢ { $count } Rad wird permanent
       *[other] ☢ { $count } Rads werden permanent
    }
}
travel_stock_change = { $change ->
    [gained] In den Vorrat: { $items }
    [used] Verbraucht: { $items }
   *[lost] Verloren: { $items }
}
travel_fuel_change = { $change ->
    [gained] ⛽ { $vehicle } wird mit { $liters } l betankt.
    [used] ⛽ { $vehicle } verbraucht { $liters } l.
   *[lost] ⛽ { $vehicle } verliert { $liters } l.
}
travel_gear_note = { $note ->
    [worn] 🔧 { $name } verliert { $points } Zuverlässigkeit.
    [neglected] 🔧 { $name } verliert mangels Wartung { $points } Zuverlässigkeit.
    [broken] 🔧 { $name } ist **kaputt**.
    [stuck] { $name } **steckt fest**.
    [maintained] 🔧 { $name } ist für diese Woche gewartet.
   *[repaired] { $points ->
        [one] 🔧 { $name } wird mit { $points } Erfolg repariert.
       *[other] 🔧 { $name } wird mit { $points } Erfolgen repariert.
    }
}
travel_table_row = { $table ->
    [driving_mishaps] ⚠ **Missgeschick** ({ $pick }): { $text }
    [camp_mishaps] ⚠ **Missgeschick im Lager** ({ $pick }): { $text }
    [prey] Jagdbeute ({ $pick }): { $text }
   *[scrap] Schrott ({ $pick }): { $text }
}
travel_table_missing = { $table ->
    [driving_mishaps] ⚠ **Missgeschick:** { $pick } auf 2d6. Kein Paket hat die Tabelle, also sagt der Spielleiter, was passiert.
    [camp_mishaps] ⚠ **Missgeschick im Lager:** { $pick } auf einem d10. Kein Paket hat die Tabelle, also sagt der Spielleiter, was passiert.
   *[scrap] Ein Schrottfund. Kein Paket hat die Tabelle, also sagt der Spielleiter, was es ist.
}
travel_running_low = { $supply ->
    [food] { $days ->
        [0] ⚠ **Die Nahrung reicht nicht für morgen.**
        [one] ⚠ Die Nahrung reicht noch { $days } Tag.
       *[other] ⚠ Die Nahrung reicht noch { $days } Tage.
    }
   *[water] { $days ->
        [0] ⚠ **Das Wasser reicht nicht für morgen.**
        [one] ⚠ Das Wasser reicht noch { $days } Tag.
       *[other] ⚠ Das Wasser reicht noch { $days } Tage.
    }
}
travel_fuel_short = { $hexes ->
    [one] ⚠ { $vehicle } hat nur noch Kraftstoff für { $hexes } Feld der Route.
   *[other] ⚠ { $vehicle } hat nur noch Kraftstoff für { $hexes } Felder der Route.
}

travel_encounter_title = Begegnung: { $pick }
travel_encounter_no_table = Kein Paket hat die Tabelle, also schlag diese Karte in deinem Buch nach.
travel_encounter_unmet = Das war keine Begegnung, denn sie setzt { $conditions } voraus. `/travel encounter action:draw` zieht eine neue.
travel_encounter_is_ours = Aus dem Startpaket und von uns selbst erdacht
travel_more_encounters = { $count ->
    [one] { $count } weitere wartet
   *[other] { $count } weitere warten
}
travel_distance = { $hexes ->
    [one] { $hexes } Feld entfernt ({ $meters } m)
   *[other] { $hexes } Felder entfernt ({ $meters } m)
}
travel_lookout = { $has_seen ->
    [true] ✅ Die Wache sieht es zuerst ({ $dice }): Die Gruppe kann darauf zugehen oder ausweichen.
   *[false] ❌ Die Wache übersieht es ({ $dice }): Die Gruppe kann nicht ausweichen.
}
travel_no_lookout = ❌ Niemand hielt Wache: Die Gruppe kann nicht ausweichen.
travel_camp_is_hidden = Das Lager ist getarnt, andere finden es also nur mit einem Wurf auf Aufklärung.
travel_encounter_passed = Die Begegnung ist vorbei.
travel_fight_begins = ⚔ Aus der Begegnung wird ein Kampf.
travel_fight_distance = { $is_nearer ->
    [true] Die Karte ist zu klein für die wahre Distanz von { $hexes } Feldern.
   *[false] { $hexes ->
        [one] Die Seiten sind { $hexes } Feld voneinander entfernt.
       *[other] Die Seiten sind { $hexes } Felder voneinander entfernt.
    }
}

travel_condition_set = Zustände
travel_infection = { $days ->
    [one] infiziert, erster Wurf am Ende dieses Tages
   *[other] infiziert, erster Wurf in { $days } Tagen
}
travel_settings_title = Reiseeinstellungen
travel_settings_light = **light** { $rule ->
    [nordic] `nordic`: Das Licht folgt der Jahreszeit
   *[temperate] `temperate`: Morgen und Tag sind hell
}
travel_settings_encounters = **encounters** { $rate ->
    [hex] `hex`: eine Karte pro Feld
    [off] `off`: unterwegs keine Karten
   *[shift] `shift`: unterwegs eine Karte pro Schicht
}
travel_settings_camp_encounters = **camp_encounters** { $rate ->
    [shift] `shift`: eine pro Schicht im Lager
    [off] `off`: keine im Lager
   *[day] `day`: eine pro vollem Tag am selben Ort
}
travel_settings_yields = **prey_yield** `{ $prey }` Rationen, wenn keine Tabelle es sagt · **gather_yield** `{ $gather }` Einheiten Pflanzen pro Erfolg
travel_settings_upkeep = { $is_counted ->
    [true] Gezählt: { $parts }
   *[false] Abgeschaltet: { $parts }
}

travel_no_journey = Es läuft keine Reise. Ein Spielleiter beginnt eine mit `/travel start`.
travel_already_under_way = Es läuft schon eine Reise. `/travel show` zeigt die Reisetafel, und `/travel end` beendet die Reise.
travel_no_travelers = Niemand würde reisen. Es braucht einen lebenden Spielercharakter der 4. Edition; `/create random` oder `/character new` erstellt einen.
travel_too_many_travelers = Mitreisen können bis zu { $limit } Charaktere. Nenne sie, etwa `/travel start who:Kowalski, Nowak`, oder lass mit `/travel party remove:Nowak` welche weg.
travel_too_many_vehicles = Mitfahren können bis zu { $limit } Fahrzeuge. Nenne sie, etwa `/travel start who:party, UAZ-469`, oder lass mit `/travel party remove:UAZ-469` welche weg.
travel_not_traveling = { $name } reist nicht mit. Ein Spielleiter holt Spielercharaktere mit `/travel party` dazu.
travel_shift_begun = Diese Schicht hat Würfe, die verloren gingen. Beende sie zuerst, etwa mit **SL: alle würfeln**.
travel_death_undecided = Jemand liegt im Sterben. Entscheide das zuerst, im Menü von `/travel show`.
travel_parked = 🥾 Bleibt samt Ladung zurück: { $vehicles }. Nahrung und Wasser daraus liegen jetzt im Vorrat. `/travel party` holt ein Fahrzeug zurück.
travel_outdated = Die Reise ist inzwischen weitergegangen, also habe ich nichts getan. `/travel show` zeigt die Reisetafel.
travel_elsewhere = Die Reise wird in { $channel } gespielt. Würfle dort.
travel_no_route = Es gibt keine Route. Nenne eine, etwa `/travel go route:3 road, 2 woods`.
travel_nobody_able = Alle sind außer Gefecht, also kommt die Gruppe nicht vom Fleck. Mit `/travel camp` ruht sie sich aus.
travel_vehicle_stopped = { $cause ->
    [empty] { $vehicle } hat keinen Kraftstoff fürs nächste Feld. `/vehicle fuel liters:20` tankt nach.
   *[broken] { $vehicle } ist kaputt. Mit einem Ersatzteil kann jemand das Fahrzeug im Lager reparieren.
} `/travel go on_foot:true` lässt die Fahrzeuge zurück.
travel_too_few_drivers = Es gibt mehr Fahrzeuge als Fahrer. Lass eines weg, etwa mit `/travel party remove:UAZ-469`.
travel_needs_boat = Das nächste Feld ist Wasser, dafür brauchen alle einen Platz in einem Amphibienfahrzeug. Bei Fähre oder Floß gib es als Offenland an: `/travel go route:1 open`.
travel_no_shift_waits = Keine Schicht wartet auf Würfe. Ein Spielleiter beginnt eine mit `/travel go` oder `/travel camp`.
travel_nothing_to_roll = Du hast gerade nichts zu würfeln. Wer würfeln muss, hat auf der Reisetafel ein ⏳.
travel_nothing_to_push = Du hast keinen Wurf, der aufs Erzwingen wartet.
travel_task_begun = Für die Aufgabe von { $name } ist schon gewürfelt, also bleibt es in dieser Schicht dabei.
travel_no_encounter = Es wartet keine Begegnung. `/travel encounter action:draw` zieht eine.
travel_nothing_to_set = Sag, was du festlegen willst, etwa `/travel set place:Kalisz terrain:ruins`.
travel_nobody_named = Sag, wer dazukommt oder geht, etwa `/travel party remove:Nowak`.
travel_turned_off = Das wird in dieser Kampagne nicht gezählt. `/travel settings { $part }:true` schaltet es ein.
travel_unknown_terrain = { $typed } ist kein Gelände. Nimm Straße, Offenland, Wald, Hügel, Gebirge, Wasser, Sumpf oder Ruinen, etwa `/travel set terrain:road through woods`.
travel_not_an_amount = { $typed } ist weder Zahl noch Würfel. Versuch `/travel settings prey_yield:2d6`.
travel_one_way_to_roll = Nutze nur eines von `choice`, `everyone` und `successes`, etwa `/travel roll as:Kowalski successes:1`.
travel_one_override = Ändere eins nach dem anderen: `/travel condition who:Nowak remove:starving`, `/travel condition who:Nowak add:disease virulence:-1 days:2` oder `/travel condition who:Nowak injury:Bad knee days:5`.
travel_jump_too_long = Ein Zeitsprung umfasst bis zu { $limit } Tage, etwa `/time days:30`.
travel_sets_and_passes = Stell entweder die Uhr, etwa `/time shift:night`, oder lass Zeit vergehen, etwa `/time days:2`.
travel_route_unknown_word = { $word } kenne ich in einer Route nicht. Eine Etappe ist eine Anzahl von 10-km-Feldern und ein Gelände: Straße, Offenland, Wald, Hügel, Gebirge, Wasser, Sumpf oder Ruinen. Zum Beispiel `/travel go route:N 3 road, NE 2 woods`.
travel_route_no_such_direction = In Richtung { $word } liegt kein Feld. Die Richtungen sind N, NO, SO, S, SW und NW, und du darfst sie weglassen: `/travel go route:3 road`.
travel_route_unclear_leg = Aus { $leg } kann ich keine Etappe machen. Gib jeder eine ganze Zahl von Feldern und ein Gelände, mit Kommas dazwischen: `/travel go route:3 road, 2 woods`.
travel_route_ambiguous_word = { $word } bedeutet je nach Sprache etwas anderes. Schreibe eines dieser Wörter: { $meanings }.
travel_direction = { $direction ->
    [N] N
    [NE] NO
    [SE] SO
    [S] S
    [SW] SW
   *[NW] NW
    }
travel_route_too_long = Eine Route fasst bis zu { $hexes } Felder und { $chars } Zeichen. Nenne den ersten Teil, etwa `/travel go route:30 road`.
travel_date_unreadable = Ich kann { $typed } nicht als Datum von 1900 bis 2999 lesen. Schreib es wie `18 July 2000` oder `2000-07-18`.
travel_date_ambiguous = In { $typed } könnten beide Zahlen der Monat sein. Schreib es wie `18 July 2000` oder `2000-07-18`.

hazard_fire = 🔥 Feuer { $intensity }
hazard_burns_on = 🔥 Das Feuer brennt weiter
hazard_put_out = Das Feuer ist gelöscht
hazard_fall = { $successes ->
    [0] Ein Sturz aus { $meters } m
    [one] Ein Sprung aus { $meters } m, mit { $successes } Erfolg
   *[other] Ein Sprung aus { $meters } m, mit { $successes } Erfolgen
}
hazard_rads = { $count ->
    [one] ☢ { $count } Rad und ein Wurf auf Kondition
   *[other] ☢ { $count } Rads und je ein Wurf auf Kondition
}
hazard_harm = { $points ->
    [0] unverletzt
   *[other] erleidet { $points } Schaden
}
hazard_burning = 🔥 brennt ({ $intensity })
hazard_burning_hint = { $has_buttons ->
    [true] Wer brennt, tippt in jedem eigenen Zug auf **Weiterbrennen**. Löschen ist eine langsame Aktion mit Wurf auf Beweglichkeit.
   *[false] Wer brennt, nutzt in jedem eigenen Zug `/damage fire:burns on`. Gelingt als langsame Aktion ein Wurf auf Beweglichkeit, nutze `/damage fire:put out`.
}
hazard_button_burn_on = Weiterbrennen
hazard_button_put_out = Feuer löschen
hazard_not_burning = { $name } brennt nicht. `/damage fire:C` setzt jemanden einem Feuer aus.
hazard_fire_moved_on = Der Schaden hat sich seit dieser Nachricht geändert, also habe ich nichts getan. `/damage fire:burns on` würfelt erneut.
hazard_one_at_a_time = Gib nur eines von `fire`, `fall` und `rads` an und keinen anderen Schaden, etwa `/damage fire:C` oder `/damage fall:7 jump:1`.

help_travel_title = Reisen
help_travel =
    Ein Spielleiter tippt `/travel start`, und die Reisetafel zeigt Datum, Vorräte und die Aufgaben aller.
    `/travel go route:3 road, 2 woods` reist bis zum Abend, und mit `/travel camp` vergeht die Nacht.

    Wähle im Menü deine Aufgabe und tippe auf **Würfeln**, wenn die Tafel ⏳ zeigt. Unter **Aufgaben…** planst du jede Schicht oder lässt mich für dich würfeln.
    Nahrung, Wasser, Kraftstoff, Schlaf und Heilung zähle ich mit. `/gear add items:6 rations, 6 water` stockt auf.

    Für Spielleiter:
    `/time days:3` lässt Ruhetage vergehen
    `/travel settings` schaltet einzelne Teile ab
    `/undo` nimmt eine Schicht zurück

command_time = Zeige Datum und Wetter; als SL stelle sie ein oder lass Zeit vergehen
    .stretches = Abschnitte, die vergehen
    .shifts = Schichten, die vergehen
    .rounds = Runden, die außerhalb eines Kampfs vergehen
    .days = Tage, die vergehen
    .rest = Auf Reisen: ob die Gruppe derweil geschützt ausruht; ohne Angabe ja
    .date = Setze das Datum, etwa 18 July 2000
    .shift = Setze die Schicht
    .weather = Setze das Wetter dieser Schicht

command_travel = Eine Reise: Marschieren, Fahren, Lager und Vorräte
command_travel_start = Beginne eine Reise und poste die Reisetafel
    .date = Etwa 18 July 2000; ohne Angabe das Datum der Kampagne
    .who = Charaktere und Fahrzeuge mit Kommas; ohne Angabe alle der Gruppe
command_travel_go = Reise bis zum Abend, oder bis etwas zu entscheiden ist
    .route = Etwa 3 road, 2 woods; ohne Angabe der Rest der letzten Route
    .shifts = Wie viele Schichten ihr reist
    .on_foot = Lass die Fahrzeuge zurück
    .leave = Wer am Gewaltmarsch scheitert, bleibt zurück
command_travel_camp = Bleib bis zum Morgen hier, und alle gehen ihren Aufgaben nach
    .shifts = Wie viele Schichten ihr bleibt
command_travel_task = Zeige oder ändere deine festen Aufgaben und wie für dich gewürfelt wird
    .task = Was du jeden Tag in dieser Schicht tust
    .shift = Ohne Angabe die aktuelle
    .as = Wessen Aufgabe; ohne Angabe dein eigener Charakter
    .rolls = Ob du zum Würfeln tippst oder ich für dich würfle
    .repair = Welches Fahrzeug oder welcher Gegenstand zuerst repariert wird
command_travel_roll = Mache, erzwinge oder behalte deine Würfe für diese Schicht
    .choice = Ohne Angabe wird gewürfelt
    .as = Wessen Würfe; ohne Angabe die deiner eigenen Charaktere
    .everyone = Als SL: Würfle und behalte für alle, die noch fehlen
    .successes = Als SL: Gib jedem Wurf dieser Charaktere in dieser Schicht so viele Erfolge
command_travel_show = Poste die Reisetafel erneut
command_travel_end = Beende die Reise; Nahrung, Wasser und Schlaf werden nicht mehr gezählt
command_travel_party = Ändere als SL, welche Charaktere und Fahrzeuge mitreisen
    .add = Namen mit Kommas
    .remove = Namen mit Kommas
command_travel_set = Sag als SL, wo die Gruppe ist und wie es dort aussieht
    .place = Der Name des Orts, bis die Gruppe weiterzieht
    .terrain = Etwa ruins, oder road through woods
    .route = Die Route voraus, ohne aufzubrechen
    .camp = Ob das Lager steht
    .cold = Wie oft Ungeschützte gegen die Kälte würfeln
    .radiation = Eine Strahlungszone, bis die Gruppe weiterzieht
command_travel_condition = Beginne oder beende als SL einen Zustand, oder setze die Heilungsdauer einer Wunde
    .who = Namen mit Kommas, oder party
    .add = Ein Zustand, der beginnt
    .remove = Ein Zustand, der endet
    .virulence = Bei einer Krankheit: der Modifikator für ihre Würfe
    .virus = Bei einer Krankheit: Antibiotika helfen nicht
    .injury = Die Wunde, deren Heilungsdauer du setzt
    .days = Die Heilungsdauer der Wunde oder die Inkubationszeit der Krankheit
command_travel_encounter = Zeige als SL die letzte Begegnung, ziehe eine oder beginne ihren Kampf
    .action = Ohne Angabe wird sie nur gezeigt
command_travel_settings = Zeige die Reiseeinstellungen, oder ändere sie als SL
    .light = Welche Schichten hell sind
    .encounters = Wie oft unterwegs eine Karte gezogen wird
    .camp_encounters = Wie oft im Lager
    .prey_yield = Die Rationen von einem Tier, das keine Tabelle beschreibt, etwa d6
    .gather_yield = Die Einheiten Pflanzenmaterial pro Erfolg
    .food = Nahrung und Hunger zählen
    .water = Wasser und Durst zählen
    .sleep = Schlafentzug zählen
    .cold = Gegen Kälte würfeln
    .disease = Gegen Krankheiten und bei roher Nahrung würfeln
    .rads = Strahlung zählen, während die Zeit vergeht
    .recovery = Ausruhen heilt Schaden und Stress
    .injuries = Die Heilungsdauer von Wunden herunterzählen
    .maintenance = Fahrzeuge und Schusswaffen brauchen wöchentliche Wartung
    .fuel = Kraftstoff zählen
