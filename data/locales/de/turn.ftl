turn_button_attack = Angriff
turn_button_attack_as = Angriff: { $name }
turn_button_again = Nochmal
turn_button_cover = Deckung
turn_button_more = Mehr…
turn_button_reload = Nachladen
turn_button_unjam = Störung beseitigen
turn_button_overwatch = Überwachen: { $name }
turn_button_free_blow = Freier Schlag: { $name }
turn_button_act_as = Handeln: { $name }
turn_button_fire = Feuer
turn_button_strike = Zuschlagen
turn_button_throw = Werfen
turn_button_options = Optionen…
turn_button_back_to_target = Ziel…

turn_action = { $action ->
   *[attack] Angriff
    [aim] Zielen
    [scope_aim] Zielen mit Zielfernrohr
    [overwatch] Überwachen
    [scope_overwatch] Überwachen mit Zielfernrohr
    [block] Blocken
    [reload] Nachladen
    [quick_reload] schnelles Nachladen
    [clear_jam] Störung beseitigen
    [draw] Waffe ziehen
    [unpack] Waffe auspacken
    [pull_pin] Splint ziehen
    [take_cover] Deckung suchen
    [stand] Aufstehen
    [first_aid] Erste Hilfe
    [rally] Aufbauen
    [fast_assist] Helfen
    [slow_assist] Helfen
    [other_fast] eine schnelle Aktion
    [other_slow] eine langsame Aktion
    [run] Rennen
    [crawl] Kriechen
    [wade] Waten
    [cross] Hindernis passieren
    [climb] Klettern
    [drive] Fahren
    [change_seat] Platz einnehmen oder verlassen
    [free_vehicle] Fahrzeug befreien
}
turn_actions_left = { $left ->
   *[both] Übrig: eine langsame und eine schnelle Aktion
    [slow_or_fast] Übrig: eine langsame oder eine schnelle Aktion
    [fast] Übrig: eine schnelle Aktion
    [none] Keine Aktion übrig
    [exceeded] ⚠ Mehr Aktionen, als eine Runde erlaubt
}

turn_next_page = Mehr (Seite { $page } von { $pages })
turn_pick_member = Als jemand anderes handeln, oder alle zusammen
turn_all_together = Alle zusammen

turn_pick_target = Wähle ein Ziel
turn_pick_range = Distanz
turn_pick_weapon = Waffe
turn_pick_aim = Zielen oder Trefferzone ansagen
turn_pick_situation = Situation
turn_pick_modifier = Modifikator
turn_unarmed = Unbewaffnet
turn_ammo_dice = { $dice ->
    [0] Einzelschuss
   *[other] { $dice } Munitionswürfel
}
turn_range = { $range ->
   *[short] Kurze Distanz
    [medium] Mittlere Distanz
    [long] Weite Distanz
    [extreme] Extreme Distanz
}
turn_aim_by_actions = Zielen, soweit die Aktionen reichen
turn_aim_none = Nicht zielen
turn_aim_fast = Gezielt
turn_aim_scope = Mit Zielfernrohr
turn_aim_rest = Zielfernrohr, aufgelegt
turn_called_shot = Angesagt: { $location }
turn_no_called_shot = Keine Ansage
turn_modifier = Modifikator { $value }
turn_no_modifier = Kein Modifikator
turn_helpers = mit Hilfe +{ $bonus }
turn_chance_to_hit = { $percent }% Trefferchance
turn_takes = Kostet: { $actions }
turn_is_free_blow = Ein freier Schlag: Er kostet keine Aktion und lässt sich nicht blocken.
turn_asks_for_class = Die Würfel hängen von der Waffenklasse ab, nach der ich zuerst frage.
turn_no_target = Sonst ist niemand in Sicht. `/attack target:Door` nimmt jeden Namen.
turn_weapon_is_jammed = Beseitige erst die Störung.
turn_weapon_is_empty = { $can_reload ->
    [true] Lade erst nach.
   *[false] Die Waffe ist leer, und es gibt nichts zum Nachladen. Wechsle sie auf der Tafel unter **Mehr…**.
}

turn_list = { $list ->
   *[cover] Deckung…
    [watch] Richtung des Überwachens…
    [ready] Waffe wechseln…
    [throw] Werfen…
    [first_aid] Erste Hilfe… (langsam)
    [rally] Aufbauen… (langsam)
    [assist] Helfen…
    [exchange] Karten tauschen…
    [roll] Fertigkeitswurf…
    [conditions] Licht, Wetter und Distanz…
}
turn_list_placeholder = { $list ->
   *[main] Wähle eine Aktion
    [cover] Deckung suchen (schnell) oder hinlegen
    [watch] Eine andere Richtung überwachen
    [reload] Wähle, wie du nachlädst
    [ready] Wähle eine Waffe
    [throw] Wähle, was du wirfst
    [first_aid] Wähle den Patienten
    [rally] Wähle, wen du aufbaust
    [assist] Wähle, wem du hilfst
    [exchange] Wähle, wessen Karte du nimmst
    [roll] Wähle den Wurf
    [conditions] Gilt für den ganzen Kampf
}
turn_choice_aim = Zielen (schnell)
turn_choice_scope_aim = Zielen mit Zielfernrohr (langsam)
turn_choice_overwatch = Überwachen (schnell)
turn_choice_scope_overwatch = Überwachen mit Zielfernrohr (langsam)
turn_choice_reload = Nachladen (langsam)
turn_choice_quick_reload = Schnell nachladen (mit Wurf)
turn_choice_clear_jam = Störung beseitigen (langsam)
turn_choice_drop = Hinlegen (frei)
turn_choice_stand = Aufstehen (schnell)
turn_choice_other_fast = { $is_on_map ->
    [true] Andere schnelle Aktion
   *[false] Rennen oder andere schnelle Aktion
}
turn_choice_other_slow = Andere langsame Aktion
turn_choice_leave_cover = Deckung verlassen (frei)
turn_choice_cover = { $extent ->
    [full] Volle Deckung { $rating }
   *[partial] Teildeckung { $rating }
}
turn_cover_example = { $rating ->
    [0] nur Sichtschutz
    [1] Gebäude
    [2] Wald
    [3] Trümmer
   *[other] {""}
}
turn_cover_of_hex = in diesem Feld
turn_choice_assist = { $is_slow ->
    [true] { $name }, bei einer langsamen Aktion
   *[false] { $name }, bei einer schnellen Aktion
}
turn_light = Licht: { $light }
turn_daylight = Tageslicht
turn_weather = Wetter: { $weather }
turn_fair = gut

turn_done_aim = { $name } zielt.
turn_done_scope_aim = { $name } zielt mit dem Zielfernrohr.
turn_done_overwatch = { $name } überwacht. Die Tafel bietet den Schuss an, wenn ein Feind handelt.
turn_done_overwatch_toward = { $name } überwacht nach { $direction }. Die Tafel bietet den Schuss an, wenn dort ein Feind in Sicht handelt.
turn_done_drop = { $name } wirft sich hin.
turn_done_stand = { $name } steht auf.
turn_done_cover = { $extent ->
    [none] { $name } verlässt die Deckung.
    [full] { $name } ist in voller Deckung { $rating }.
   *[partial] { $name } ist in Teildeckung { $rating }.
}
turn_done_reload = { $name } lädt nach.
turn_done_ready = { $name } nimmt { $weapon } in die Hand.
turn_done_assist = { $name } hilft { $helped } beim nächsten Wurf.
turn_done_other = { $is_slow ->
    [true] { $name } nutzt eine langsame Aktion.
   *[false] { $name } nutzt eine schnelle Aktion.
}
