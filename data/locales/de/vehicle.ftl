vehicle_change = { $kind ->
   *[edit_vehicle] Fahrzeugänderung von { $who }
    [add_vehicle] Hinzufügen eines Fahrzeugs durch { $who }
    [remove_vehicle] Entfernen eines Fahrzeugs durch { $who }
    [seat] Platzwechsel von { $who }
    [fuel] Kraftstoffänderung von { $who }
    [drive] Fahrt von { $who }
    [repair_vehicle] Reparatur durch { $who }
}
vehicle_seat = { $seat ->
   *[passenger] Passagier
    [driver] Fahrer
    [gunner] Richtschütze
    [commander] Kommandant
    [cargo] bei der Ladung
}
vehicle_facing = { $facing ->
   *[side] Seite
    [front] Front
    [rear] Heck
}
vehicle_part = { $part ->
   *[fuel] Tank
    [engine] Motor
    [suspension] Aufhängung
    [ammunition] Munition
    [cargo] Ladung
    [driver] Fahrer
    [passenger] Passagier
    [gunner] Richtschütze
    [commander] Kommandant
    [radio] Funkgerät
    [weapon] Waffe
    [fire_control] Feuerleitsystem
    [antenna] Antenne
    [exposed_occupant] exponierter Insasse
    [ricochet] Querschläger
    [wheels] Räder oder Ketten
    [stores] Außenladung
}
vehicle_fuel_kind = { $kind ->
   *[gasoline] Benzin
    [diesel] Diesel
    [alcohol] Alkohol
}
vehicle_feature = { $feature ->
   *[wheels] Räder
    [tracks] Ketten
    [open] offen
    [small] klein
    [turret] Turm
    [stabilizer] Stabilisator
    [fire_control] Feuerleitsystem
    [radio] Funkgerät
    [amphibious] amphibisch
    [trailer] Anhänger
}
vehicle_stopped = { $cause ->
   *[stuck] festgefahren
    [wrecked] Wrack
    [broken] liegen geblieben
    [empty] Tank leer
}
vehicle_job = { $job ->
   *[reliability] Zuverlässigkeit
    [tank] Tank
    [convert] Umrüsten auf Alkohol
    [strip] Ausschlachten
}
vehicle_armor_of = Panzerung ({ $facing })
vehicle_faces = zeigt nach { $direction }

vehicle_reliability = Zuverlässigkeit { $now }/{ $most }
vehicle_armor = Panzerung: { $sides }
vehicle_fuel = ⛽ { $fuel }/{ $tank } l { $kind }
vehicle_hexes_left = reicht für { $on_road } Reisefelder auf der Straße oder { $off_road } im Gelände
vehicle_speeds = Tempo Straße/Gelände: Gefecht { $combat }, Reise { $travel }
vehicle_damaged = 🔧 Beschädigt: { $parts }
vehicle_cargo = { $is_overloaded ->
   *[false] 📦 Ladung { $load }/{ $capacity }
    [true] 📦 Ladung { $load }/{ $capacity } · ⚠ überladen
}
vehicle_outside = { $name } (außen)
vehicle_seats = Plätze belegt: { $seated }/{ $seats }
vehicle_exposed = exponiert
vehicle_enemys = feindlich
vehicle_starter = Werte des Startpakets
vehicle_unknown_weapon_left_off = ⚠ Kein Paket enthält die Waffe { $name }, daher ist sie nicht montiert. Sobald eines sie enthält, montierst du sie etwa mit `/vehicle edit weapons:PKM`.
vehicle_model_figures = Zuverlässigkeit { $reliability } · Panzerung { $armor } · Ladung { $cargo } · Plätze { $seats }
vehicle_model_fuel = { $tank } l { $kind }, { $liters } pro Feld
vehicle_button_in = Einsteigen
vehicle_button_out = Aussteigen
vehicle_button_bail_out = Ausbooten
vehicle_button_refuel = Tanken
vehicle_pick_seat = Wähle einen Platz
vehicle_choice_seat = { $seat ->
   *[passenger] Passagier
    [driver] Fahrer
    [gunner] Richtschütze
    [commander] Kommandant
    [cargo] Bei der Ladung
}
vehicle_choice_exposed = Hinauslehnen: exponiert
vehicle_choice_shielded = Drinnen bleiben: geschützt
vehicle_seated = { $name } ist an Bord von { $vehicle }: { $place }.
vehicle_got_out = { $name } steigt aus { $vehicle } aus.
vehicle_removed = { $vehicle } ist samt Ladung entfernt. `/undo` holt das Fahrzeug zurück.
vehicle_pick_or_roll = { $has_more ->
   *[false] Wähle das Fahrzeug der Gruppe oder würfle eines aus.
    [true] Wähle das Fahrzeug der Gruppe oder würfle eines aus. Die Option `name` bietet auch die an, die in diesem Menü fehlen.
}
vehicle_pick_model = Wähle ein Fahrzeug
vehicle_choice_model = { $seats ->
   *[other] { $name } · { $seats } Plätze
    [one] { $name } · 1 Platz
}
vehicle_button_roll = Auswürfeln

vehicle_pace = { $vehicle } zu fahren ist eine schnelle Aktion. Ein Wurf auf Fahren bringt dich weiter; misslingt er, fährst du dich fest.
vehicle_drives = { $name } fährt { $vehicle }. Felder: bis zu { $on_road } auf der Straße oder { $off_road } im Gelände. Ein Wurf auf Fahren bringt noch einmal so weit; misslingt er, steckt das Fahrzeug fest.
vehicle_button_roll_driving = Fahren würfeln
vehicle_roll_stuck = Das Fahrzeug steckt fest. `/vehicle drive` würfelt, um es zu befreien.
vehicle_roll_drives_on = { $more ->
    [0] Es fährt noch einmal so weit.
    [one] Es fährt noch einmal so weit und 1 Feld mehr.
   *[other] Es fährt noch einmal so weit und { $more } Felder mehr.
}
vehicle_roll_freed = { $is_free ->
   *[true] Das Fahrzeug ist frei.
    [false] Es steckt noch fest. Ausgraben braucht einen Abschnitt und Kondition, +2 mit Abschlepphilfe. Nutze dann `/vehicle edit stuck:false`.
}
vehicle_repair_result = { $kind ->
   *[failed] 🔧 Eine Schicht Arbeit ({ $job }) ändert nichts und verbraucht kein Ersatzteil.
    [points] 🔧 Nach einer Schicht Arbeit steigt die { $job } um bis zu { $successes }.
    [works] 🔧 Mit einer Schicht Arbeit und einem Ersatzteil repariert: { $job }.
    [converted] 🔧 Nach einer Schicht Arbeit läuft der Motor mit Alkohol und verbraucht doppelt so viel. Der alte Kraftstoff ist in der Ladung.
    [stripped] 🔧 Eine Schicht Arbeit bringt Ersatzteile in die Ladung des Wracks: { $successes }.
}

vehicle_ask_facing = Welche Seite von { $vehicle } zeigt zum Angreifer?
vehicle_button_facing = { $facing ->
   *[side] Seite
    [front] Front
    [rear] Heck
}
vehicle_reason_facing = auf { $facing }
vehicle_reason_called = angesagt: { $part }
vehicle_has_changed = ⚠ Das Fahrzeug hat sich seit dem Treffer geändert, daher wurde nichts angewendet. Das ist jetzt das Ergebnis.
vehicle_hit_for_nothing = 🎯 Der Treffer macht keinen Schaden.
vehicle_roll_broken = { $vehicle } ist liegen geblieben: `/vehicle repair`
vehicle_hit_called = 🎯 Der angesagte Schuss trifft.
vehicle_hit_stopped = 🎯 Die { $armor } hält, und der Treffer wirkt außen.
vehicle_hit_through = { $is_worn ->
   *[false] 🎯 **{ $damage } Schaden** geht durch die { $armor }.
    [true] 🎯 **{ $damage } Schaden** geht durch die { $armor }, die auf { $left } sinkt.
}
vehicle_hit_through_secret = 🎯 Der Treffer geht durch die { $armor }.
vehicle_effect_none = keine Wirkung
vehicle_effect_fire = 🔥 fängt Feuer. Wer dadurch verletzt wird, brennt
vehicle_effect_fuel = { $tells ->
   *[false] fasst nur noch die Hälfte
    [true] fasst nur noch die Hälfte, und { $liters } l gehen verloren
}
vehicle_effect_stops = Zuverlässigkeit 0, und das Fahrzeug bleibt stehen
vehicle_effect_damaged = beschädigt
vehicle_effect_reliability = Zuverlässigkeit { $before } → { $left }
vehicle_effect_explodes = 💥 explodiert mit Sprengkraft { $power }
vehicle_effect_ammunition = { $is_all_lost ->
   *[false] die Hälfte ist verloren
    [true] alles ist verloren
}
vehicle_effect_item = { $name } sinkt auf Zuverlässigkeit { $left }
vehicle_effect_piece = 1 × { $name } ist zerstört
vehicle_effect_disabled = ausgefallen
vehicle_effect_ricochet = wer zu Fuß im selben Feld ist, würfelt gegen Niederhalten
vehicle_harm_source = { $source ->
   *[hit] an Bord
    [blast] Explosion im Inneren
    [fire] Feuer
    [ricochet] Querschläger
}
vehicle_is_wrecked = { $vehicle } ist ein Wrack.
vehicle_will_check = Alle an Bord würfeln Resilienz, und wer scheitert, muss ausbooten.
vehicle_bail_result = { $bails ->
   *[true] 🚪 Im nächsten Zug ausbooten: { $names }
    [false] Weiter an Bord: { $names }
}
vehicle_points_lost = { $points } übrig

vehicle_gone = Dieses Fahrzeug ist weg. `/vehicle show` zeigt eines, das noch da ist.
vehicle_none_yet = Hier gibt es noch kein Fahrzeug. `/vehicle add name:UAZ-469` fügt eines hinzu.
vehicle_which = Sag mit der Option `name`, welches Fahrzeug: { $names }.
vehicle_needs_character = Die Fahrzeuge der Gruppe sind für Spielleiter und alle mit einem Charakter. `/create random` erschafft einen.
vehicle_unknown_model = { $has_options ->
   *[false] Kein Paket enthält das Fahrzeug { $typed }. `/vehicle add` listet sie auf, oder gib seine Werte ein: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
    [true] Ich finde in den Paketen kein eindeutiges Fahrzeug { $typed }. Versuch { $options }, oder gib seine Werte ein: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
}
vehicle_no_models = Kein Paket hier enthält dafür ein Fahrzeug. Gib seine Werte ein: `/vehicle add name:Van figures:speed 3/1, diesel, tank 60, use 1.5, seats 1+2`.
vehicle_bad_figure = { $typed } ist zu groß für { $field } oder nicht geschrieben wie `{ $field } { $example }`.
vehicle_unknown_figure = { $typed } kann ich nicht als Wert lesen. Trenne die Werte mit Kommas, etwa `armor 4/3/2, speed 3/2, travel 8/4, diesel, tank 80, use 2, cargo 200, seats 1+6, reliability 5, tracks, radio`.
vehicle_missing_figure = Bei den Werten fehlt { $field }. Ein Fahrzeug braucht ein Tempo, eines mit Motor auch Kraftstoff, Tank und Verbrauch, etwa `speed 3/1, diesel, tank 60, use 1.5`.
vehicle_unknown_weapon = Weder die Ladung noch ein Paket enthält die Waffe { $name }. `/gear weapon` legt sie an, und `/gear give` bringt sie ins Fahrzeug.
vehicle_too_many_weapons = Ein Fahrzeug fasst bis zu { $limit } Waffen.
vehicle_empty_edit = Sag, was sich ändern soll, etwa `/vehicle edit reliability:3`.
vehicle_seat_taken = { $seat ->
   *[passenger] { $vehicle } hat keinen freien Platz. `/vehicle board seat:among the cargo` braucht keinen.
    [driver] { $vehicle } hat schon einen Fahrer, der erst den Platz wechseln oder aussteigen muss.
    [gunner] { $vehicle } hat keinen freien Platz an einer Waffe. `/vehicle show` zeigt, wer wo sitzt.
    [commander] { $vehicle } hat keinen freien Platz für einen Kommandanten. `/vehicle show` zeigt, wer wo sitzt.
}
vehicle_too_few_seats = In { $vehicle } sitzen mehr Leute, als dann Plätze blieben. Lass erst einige mit `/vehicle leave` aussteigen.
vehicle_full = { $vehicle } hat { $limit } Leute an Bord, mehr geht nicht.
vehicle_too_many_in_fight = Ein Kampf fasst bis zu { $limit } Fahrzeuge.
vehicle_not_aboard = { $name } ist nicht an Bord. Einsteigen geht mit `/vehicle board`.
vehicle_too_far = { $name } ist nicht im Feld von { $vehicle }. `/move` führt dorthin.
vehicle_not_driver = { $name } ist an Bord von { $vehicle }, aber nicht am Steuer. Aussteigen geht mit `/vehicle leave`, Platzwechsel mit `/vehicle board seat:driver`.
vehicle_no_driver = { $vehicle } hat keinen Fahrer. `/vehicle board seat:driver` besetzt den Platz.
vehicle_does_not_run = { $cause ->
   *[stuck] { $vehicle } steckt fest. `/vehicle drive` würfelt, um das Fahrzeug zu befreien.
    [wrecked] { $vehicle } ist ein Wrack. `/vehicle repair` schlachtet es aus.
    [broken] { $vehicle } ist liegen geblieben. `/vehicle repair` behebt das, mit einem Ersatzteil.
    [empty] Der Tank von { $vehicle } ist leer. `/vehicle fuel liters:20` füllt etwas ein.
}
vehicle_hidden_as_crew = Nur ein feindliches Fahrzeug lässt sich verbergen, und eines mit Insassen ist verborgen, solange sie es alle sind. `/init hide` und `/init reveal` ändern das.
vehicle_between_targets = Ein Treffer lässt sich nicht zwischen Person und Fahrzeug verschieben. `/undo` nimmt den Angriff zurück.
vehicle_gunner_readies = { $name } ist Richtschütze und bedient die Bordwaffe. `/attack weapon:AKM` nutzt eine andere, und `/vehicle board seat:passenger` verlässt die Bordwaffe.
vehicle_must_move = Auf einer Kampfkarte fährt der Fahrer mit dem Button Bewegen auf der Tafel oder etwa mit `/move to:north`.
vehicle_already_rolled = Dafür wurde Fahren schon gewürfelt. `/vehicle drive` fährt weiter.
vehicle_not_empty = { $vehicle } ist im Kampf, solange jemand an Bord es ist. Entferne erst die Insassen oder lass sie mit `/vehicle leave` aussteigen.
vehicle_above_reliability = Seine Zuverlässigkeit ist höchstens { $most }. Das änderst du etwa mit `/vehicle edit figures:reliability 6`.
vehicle_no_way = Dort kommt ein Fahrzeug nicht durch: Mauern, Türen und Gebäude halten es auf. Versuch ein anderes Feld oder eine andere Richtung.
vehicle_not_on_map = { $vehicle } steht hier auf keiner Karte und zeigt daher in keine Richtung. `/map place` ändert das.
vehicle_no_tank = { $vehicle } hat keinen Motor und braucht keinen Kraftstoff.
vehicle_not_liters = { $typed } kann ich nicht als Liter lesen. Tippe `20` zum Einfüllen, `-5` zum Abzapfen, `=40` oder `full`.
vehicle_tank_room = Das passt nicht zum Tank von { $vehicle }, der { $fuel } von { $tank } Litern enthält.
vehicle_no_fuel_at_hand = { $kind } gibt es weder in der Ladung von { $vehicle } noch im Vorrat. `/vehicle fuel liters:20` füllt Kraftstoff von anderswo ein.
vehicle_nothing_to_repair = An { $vehicle } gibt es nichts zu reparieren.
vehicle_needs_no_job = { $vehicle } braucht diese Arbeit nicht: { $job }. `/vehicle show` zeigt, was beschädigt ist.
vehicle_needs_part = Das braucht ein Ersatzteil, und es gibt keines in der Ladung, im Vorrat oder beim Mechaniker. `/gear add items:Spare parts` fügt eines hinzu.
vehicle_shielded = { $name } ist im Inneren von { $vehicle } und nur durch das Fahrzeug hindurch zu treffen. Nimm das Fahrzeug als Ziel.
vehicle_wrong_target = { $is_vehicle ->
   *[false] Eine Fahrzeugseite oder ein Fahrzeugteil gilt nur beim Angriff auf ein Fahrzeug.
    [true] Das gilt für Treffer an Personen. Bei einem Fahrzeug nimmt `called` ein Teil wie die Räder, und es hat seine eigene Panzerung.
}
vehicle_one_facing = Gib nur eines von front, side und rear an.
vehicle_wheels_need_side = Räder und Ketten sind nur von der Seite zu treffen.

help_vehicles_title = Fahrzeuge
help_vehicles =
    `/vehicle add name:UAZ-469` gibt der Gruppe ein Fahrzeug; mit `/vehicle add` allein wählst oder würfelst du eines. `/vehicle show` ist sein Bogen, mit Buttons für Einstieg, Platzwechsel und Tanken.

    `/gear give` lädt Ausrüstung ein und aus. `/vehicle fuel liters:20` füllt den Tank, `/vehicle repair` würfelt Technik.

    Im Kampf steht es auf der Tafel, sobald ein Insasse beitritt. Der Fahrer nutzt auf einer Karte `/move`, sonst `/vehicle drive`. Der Richtschütze feuert die Bordwaffen mit `/attack`. Ein Angriff darauf berechnet Panzerung, Teile und Insassen, und einmal Anwenden erledigt alles.

    Feindliche ergänzt ein Spielleiter mit `/vehicle add name:BTR-70 enemy:true`.
