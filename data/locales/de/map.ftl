map_terrain = { $terrain ->
   *[field] Wiese
    [pavement] Asphalt
    [shrubs] Gebüsch
    [debris] Trümmer
    [forest] Wald
    [foliage] Dickicht
    [swamp] Sumpf
    [shallows] Flachwasser
    [indoors] Gebäude
    [blocked] blockiert
}
map_barrier = { $barrier ->
   *[wall] Mauer
    [low_wall] niedrige Mauer
    [door] Tür
}
map_symbol = { $symbol ->
   *[hill] Hügel
    [smoke] Rauch
    [up] am Zug
    [prone] liegend
    [partial_cover] Teildeckung
    [full_cover] volle Deckung
    [suppressed] niedergehalten
    [overwatch] Überwachen
    [facing] Fahrzeugfront
    [down] außer Gefecht
    [hidden] verborgen
}
map_direction = { $direction ->
   *[north] Norden
    [northeast] Nordosten
    [east] Osten
    [southeast] Südosten
    [south] Süden
    [southwest] Südwesten
    [west] Westen
    [northwest] Nordwesten
}
map_distance = { $hexes ->
    [0] selbes Feld
    [one] { $hexes } Feld
   *[other] { $hexes } Felder
}
map_band = { $range ->
   *[short] kurz
    [medium] mittel −1
    [long] weit −2
    [extreme] extrem −3
}

map_button_whole = Ganze Karte
map_button_next_page = Nächste Seite
map_title = Karte, { $columns } × { $rows } Felder
map_page = Seite { $page } von { $pages }
map_alt_heading = Kampfkarte von { $first } bis { $last }.
map_outside_picture = außerhalb des Bilds
map_watches = überwacht nach { $direction }
map_more = Und { $more } mehr.
map_distances_from = Distanzen und Sicht gelten von { $name } aus.
map_unplaced = Nicht auf der Karte: { $names }
map_mostly = Alles Übrige ist { $terrain }.
map_effect_fire = Beschuss { $value }
map_effect_mobility = Beweglichkeit { $value }
map_effect_wading = Kriechtempo
map_effect_cover = Deckung { $rating }
map_effect_sight = Sicht { $hexes }
map_effect_stealth = Hinterhalt { $value }
map_effect_impassable = unpassierbar

map_made_blank = 🗺️ Eine leere Karte, { $columns } × { $rows } Felder.
map_made_scene = 🗺️ { $scene ->
   *[field] Eine Wiese
    [forest_road] Eine Waldstraße
    [village] Ein Dorf
    [ruins] Ruinen
    [road] Eine Landstraße
    [woods] Wald
    [hills] Hügel
    [mountains] Gebirge
    [swamp] Ein Sumpf
    [shore] Ein Ufer
}, { $columns } × { $rows } Felder, Seed { $seed }.
map_made_saved = 🗺️ { $name }, { $columns } × { $rows } Felder.
map_sides_apart = { $hexes ->
    [0] Die Seiten beginnen im selben Feld.
    [one] Die Seiten beginnen { $hexes } Feld voneinander entfernt.
   *[other] Die Seiten beginnen { $hexes } Felder voneinander entfernt.
}
map_replaced = `/undo` holt die vorige Karte zurück.
map_painted = { $hexes ->
    [one] { $hexes } Feld bemalt: { $what }.
   *[other] { $hexes } Felder bemalt: { $what }.
}
map_unpainted = { $hexes ->
    [one] Von { $hexes } Feld entfernt: { $what }.
   *[other] Von { $hexes } Feldern entfernt: { $what }.
}
map_built = { $hexes ->
    [one] An { $hexes } Feld gebaut: { $what }, { $sides }.
   *[other] An { $hexes } Feldern gebaut: { $what }, { $sides }.
}
map_walls_removed = { $hexes ->
    [one] Mauern und Türen von { $hexes } Feld entfernt, { $sides }.
   *[other] Mauern und Türen von { $hexes } Feldern entfernt, { $sides }.
}
map_wall_side = { $side ->
   *[around] ringsum
    [north] an der Nordseite
    [east] an der Ostseite
    [south] an der Südseite
    [west] an der Westseite
    [northeast] an der Nordostseite
    [southeast] an der Südostseite
    [southwest] an der Südwestseite
    [northwest] an der Nordwestseite
}
map_cleared = { $hexes ->
    [one] { $hexes } Feld geleert.
   *[other] { $hexes } Felder geleert.
}
map_placed = { $name } ist auf { $hexes }.
map_taken_off = { $name } ist nicht mehr auf der Karte.
map_saved = { $name } ist im Hauspaket gespeichert. `/map new` bietet die Karte jetzt als Szene an.
map_how_to_use = `/map new` bietet sie als Szene an. Zum Ändern bemale sie dort und speichere sie erneut.
map_removed = Die Karte ist entfernt. `/undo` holt sie zurück.

move_button = Bewegen
move_button_roll = Weiter per Beweglichkeit
move_button_onward = Weiter nach { $hex }
move_button_cover = In Deckung { $rating }
move_pace = { $is_prone ->
    [true] Kriechen ist eine schnelle Aktion: 1 Feld, oder 2 mit einem Wurf auf Beweglichkeit.
   *[false] Rennen ist eine schnelle Aktion: 2 Felder, oder mehr mit einem Wurf auf Beweglichkeit.
}
move_pick_goal = In Deckung, zu jemandem hin oder weg
move_pick_direction = In eine Richtung
move_pick_successes = Wenn du Beweglichkeit gewürfelt hast
move_choice_onward = Weiter nach { $place } · { $distance }
move_choice_cover = Nächste Deckung: { $place } · { $distance }
move_choice_toward = Hin zu { $name } · { $distance }
move_choice_away = Weg von { $name } · { $distance }
move_choice_direction = { $direction } { $hexes } → { $place }
move_choice_successes = { $successes ->
    [one] { $successes } Erfolg → { $hex }
   *[other] { $successes } Erfolge → { $hex }
}
move_done = { $action ->
   *[run] { $name } rennt nach { $place }.
    [crawl] { $name } kriecht nach { $place }.
    [wade] { $name } watet nach { $place }.
    [drive] { $name } fährt nach { $place }.
    [cross] { $name } wechselt hinüber nach { $place }.
    [climb] { $name } klettert über die Mauer nach { $place }.
}
move_acted_since = Auf diese Bewegung folgte eine weitere Aktion, daher lässt sich ihr Wurf nicht erzwingen. `/undo` nimmt die Aktion zurück.
move_done_further = { $name } erreicht { $place }.
move_done_no_further = { $name } kommt nur bis { $place }.
move_ends_at_barrier = { $barrier ->
   *[wall] Die Mauer voraus kostet eine eigene langsame Aktion.
    [low_wall] Die niedrige Mauer voraus kostet eine eigene schnelle Aktion.
    [door] Die Tür voraus kostet eine eigene schnelle Aktion.
}
move_falls_short = Noch { $distance } bis { $hex }.
move_owes_retreat_roll = ⚠ Das Feld eines Feindes zu verlassen erfordert einen Wurf auf Beweglichkeit. Misslingt er, hat der Feind einen freien Schlag, der sich nicht blocken lässt.
move_backpack = Rucksack { $value }
move_roll_failed = Die Bewegung endet hier.
move_roll_goes_on = Die Bewegung geht weiter.
move_roll_reaches = Die Bewegung geht weiter bis { $hexes }.
move_retreat_result = { $gets_away ->
    [true] Entkommt aus dem Feld des Feindes.
   *[false] Verlässt das Feld des Feindes, aber der hat einen freien Schlag, der sich nicht blocken lässt.
}

map_reason_unknown_range = Reichweite der Waffe nicht gesetzt
map_reason_position = Position
map_brief_out_of_reach = nicht im selben Feld
map_brief_out_of_range = außer Reichweite
map_brief_out_of_sight = außer Sicht
map_not_in_same_hex = Nahkampf geht nur im selben Feld, und das Ziel ist { $distance } entfernt.
map_out_of_range = Außer Reichweite: Das Ziel ist { $distance } entfernt, und die Waffe reicht { $most } weit.
map_beyond_sight = Außer Sicht: Bei diesem Licht und Wetter endet die Sicht nach { $hexes } Feldern.
map_sight_ends_in = Außer Sicht: Die Sicht endet bei { $hex } ({ $terrain }).
map_sight_ends_at_wall = { $is_low ->
    [true] Außer Sicht: Jemand liegt, und eine niedrige Mauer bei { $hex } ist im Weg.
   *[false] Außer Sicht: Eine Mauer bei { $hex } ist im Weg.
}
map_button_attack_anyway = Trotzdem angreifen
map_button_attack_if_allowed = Trotzdem angreifen…
map_button_ask = Spielleiter fragen
map_button_allow = Erlauben
map_asks_to_allow = { $attacker } will { $target } angreifen, doch das Ziel ist { $cause }. Ein Spielleiter kann es erlauben.
map_allowed = { $referee } erlaubt den Angriff, { $player }.
map_was_allowed = Ein Spielleiter hat diesen Angriff erlaubt.
map_friends_in_line = ⚠ In der Schusslinie: { $names }
map_in_line_of_fire = in der Schusslinie
map_stray_dice = { $hits ->
    [true] Verirrte Schüsse, 2d6: { $dice }. Ein Verbündeter wird getroffen.
   *[false] Verirrte Schüsse, 2d6: { $dice }. Kein Verbündeter wird getroffen.
}
map_pick_second = Wer in dem Feld die Zusatztreffer abbekommt
map_extra_hits_go_to = Zusatztreffer gehen an { $name }.
map_lands = { $strays ->
    [true] Das Geschoss weicht ab und landet in { $hex }.
   *[false] Das Geschoss landet in { $hex }.
}
map_lands_off_map = Das Geschoss landet außerhalb der Karte.
map_lands_unseen = Das Geschoss weicht ab.
map_smoke_rises = Rauch füllt das Feld.
map_blast_reaches_more = Die Explosion erfasst mehr Leute, als in eine Nachricht passen. Sag, wer noch in der Nähe ist.
map_blast_reaches_nobody_in_sight = Die Explosion erfasst niemanden in Sicht.
map_blast_reaches_nobody = Die Explosion erfasst niemanden auf der Karte.

map_none = Dieser Kampf hat keine Kampfkarte. `/map new scene:village` erstellt eine.
map_is_referees = Ein Spielleiter hat diese Karte erstellt, also darf nur ein Spielleiter sie ändern.
map_not_a_hex = { $typed } ist kein Feld. Ein Feld besteht aus Spalte und Reihe, etwa C4. C4-F4 ist eine Linie, C4:F8 eine Fläche.
map_off_map = { $hex } liegt außerhalb der Karte, die von A1 bis { $last } reicht.
map_not_a_size = { $typed } ist keine mögliche Kartengröße: von { $least } × { $least } bis { $columns } × { $rows }. Versuch `/map new size:20x14`.
map_unknown_terrain = { $typed } ist kein Gelände. Nimm eines davon: { $options }. Zum Beispiel `/map paint hexes:C4-F4 terrain:forest`.
map_side_without_barrier = Nur eine Mauer oder Tür hat eine Seite, etwa `/map paint hexes:C4-F4 terrain:wall side:south`.
map_door_needs_side = Sag, an welcher Seite die Tür ist, etwa `/map paint hexes:C4 terrain:door side:south`.
map_barrier_on_edge = Eine Mauer steht zwischen zwei Feldern, und diese Seite ist der Kartenrand. Wähle eine andere Seite.
map_too_many_barriers = Mehr als { $limit } Feldseiten mit Mauer oder Tür gehen nicht.
map_uneven_rows = Eine Karte hat { $least } bis { $rows } gleich lange Reihen mit { $least } bis { $columns } Buchstaben.
map_unknown_letter = { $letter } steht für kein Gelände. Nimm o, p, s, d, f, t, m, w, i oder x.
map_not_a_side = { $typed } ist kein Feld mit Seite wie C4 NE.
map_unknown_scene = Ich weiß nicht, welche Szene oder gespeicherte Karte { $typed } ist. Versuch { $options }.
map_not_for_saved = Eine gespeicherte Karte kommt, wie sie gespeichert wurde, also lass `{ $option }` weg.
map_name_of_scene = { $name } ist der Name einer erzeugten Szene. Wähle einen anderen, etwa `/map save name:Toll bridge`.
map_must_move = Der Kampf läuft, also bewegt sich { $name } nach den Regeln: `/move to:D5`. Ein Spielleiter kann jeden überallhin setzen.
map_not_placed = { $name } ist nicht auf der Karte. Erst platzieren, etwa mit `/map place name:Kowalski at:C4`.
map_needs_hex = Vor der ersten Runde und in älteren Spielen braucht eine Bewegung ein Feld: `/move to:D5`.
map_unknown_goal = Ich weiß nicht, wo { $typed } ist. Nenne ein Feld, eine Richtung, Deckung oder einen Namen: `/move to:D5`, `/move to:northeast 2`, `/move to:cover`, `/move to:away from Guard`.
map_hex_or_direction = Das kann ein Feld oder eine Richtung sein. Tippe `{ $hex }` für das Feld, sonst `{ $direction } { $hexes }`.
map_already_there = Das ist { $hex }, wo die Bewegung beginnen würde. Wähle ein anderes Feld.
map_blocked = { $hex } ist blockiert, niemand kann es betreten. Wähle ein Feld daneben.
map_no_route = Blockierte Felder versperren jeden Weg nach { $hex }. Ein Spielleiter kann mit `/map place` jeden überallhin setzen.
map_no_step = Der Kartenrand oder ein blockiertes Feld ist im Weg. Wähle eine andere Richtung.
map_no_cover = Kein anderes erreichbares Feld bietet Deckung. Die gibt es in Wald, Trümmern und Gebäuden.
map_roll_and_successes = Gib `roll` an, damit ich Beweglichkeit würfle, oder `successes`, wenn du selbst gewürfelt hast, aber nicht beides.
map_direction_without_overwatch = Nur Überwachen hat eine Richtung: `/act action:overwatch direction:north`.
map_hex_and_names = Nenne ein Feld oder Namen, aber nicht beides: `/blast power:C at:D5`.

help_map_title = Die Kampfkarte
help_map =
    `/map new scene:village` gibt dem Kampf eine Karte, die Tafel zeigt sie. **Ganze Karte** zeigt alles, auch als Text.
    Tippe auf der Tafel auf **Bewegen**, oder nutze `/move to:D5`, `/move to:cover` oder `/move to:away from Guard`.

    Angriffe kennen dann Distanz, Gelände und Hindernisse. Was du eingibst, geht vor.
    `/attack weapon:grenade target:D5` wirft auf ein Feld.

    Für alle, die den Kampf leiten:
    `/map paint hexes:C4-F4, G7 terrain:forest`
    `/map paint hexes:C6:E8 terrain:wall`
    `/map place name:Kowalski at:C4`
    `/map save name:Toll bridge`
