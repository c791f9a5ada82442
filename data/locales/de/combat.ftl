combat_change = { $kind ->
    [attack] Angriff von { $who }
    [resolve] Letzter Schritt von { $who } bei einem Angriff oder einer Aufforderung
    [correct] Korrektur von { $who }
    [apply] Anwenden eines Ergebnisses durch { $who }
    [suppression] Probe gegen Niederhalten von { $who }
    [request] Aufforderung von { $who }
    [assist] Hilfe von { $who }
    [damage] Schadenseintrag von { $who }
    [heal] Heilung durch { $who }
    [injury] Eintrag einer kritischen Wunde durch { $who }
    [standing_block] Feste Antwort fürs Blocken von { $who }
   *[death] Gescheiterter Todeswurf von { $who }
}

combat_ask_class_of = Dieser Angriff hängt von der Klasse von { $weapon } ab. Wähle sie einmal, dann würfle ich.
combat_ask_class = Dieser Angriff hängt von der Waffenklasse ab. Wähle sie, dann würfle ich. Nächstes Mal kannst du `class` angeben.
combat_class_placeholder = Welche Waffenklasse ist es?
combat_class_picked = Klasse: { $class }.
combat_reason_range = { $range ->
   *[short] kurze Distanz
    [medium] mittlere Distanz
    [long] weite Distanz
    [extreme] extreme Distanz
}
combat_reason_not_aimed = ungezielt
combat_reason_aimed = gezielt
combat_reason_scope = Zielfernrohr
combat_reason_rest = Zielfernrohr, aufgelegt
combat_reason_full_cover = volle Deckung
combat_reason_unsupported = ohne Zweibein, Dreibein oder Lafette
combat_reason_called = { $location ->
    [Head] angesagt auf den Kopf
    [Arms] angesagt auf die Arme
   *[Torso] angesagt auf den Torso
    [Legs] angesagt auf die Beine
}
combat_reason_group = { $others } mehr aus dem Trupp
combat_spend_damage = +{ $damage } Schaden
combat_spend_hits = { $hits ->
    [one] { $hits } Zusatztreffer
   *[other] { $hits } Zusatztreffer
}
combat_spend_placeholder = Munitionssechsen einsetzen
combat_block_explained = Das ist ein Schlag im Nahkampf. Blocken kostet eine schnelle Aktion und wird angesagt, bevor die Würfel zu sehen sind.
combat_cannot_kill = Der Wurf gelingt, also bringt der Angreifer es nicht über sich.
combat_blocked = 🛡 Geblockt
combat_counts_as = { $successes ->
    [one] Zählt als { $successes } Erfolg
   *[other] Zählt als { $successes } Erfolge
}
combat_scatters = { $hexes ->
    [one] Der Einschlag liegt { $hexes } Feld daneben, höchstens aber die halbe Distanz, in Richtung { $direction }.
   *[other] Der Einschlag liegt { $hexes } Felder daneben, höchstens aber die halbe Distanz, in Richtung { $direction }.
}
combat_explodes = 💥 Explosion { $power }.
combat_say_who_is_near = Sag mit `/blast`, wer in der Nähe ist.
combat_blast_is_unrolled = Gewürfelt wird, sobald du sagst, wer in der Nähe ist.
combat_hurts_no_one = Niemand wird verletzt.

combat_hit_armor = { $die ->
    [0] Panzerung { $rating }
   *[other] Panzerung { $rating } (Abnutzungswürfel { $die })
}
combat_hit_cover = { $die ->
    [0] Deckung { $rating }
   *[other] Deckung { $rating } (Abnutzungswürfel { $die })
}
combat_hit_secret_armor = Panzerung
combat_hit_above_cover = über der Teildeckung
combat_hit_unrated_cover = { $extent ->
    [full] volle Deckung ohne Wert
   *[partial] Teildeckung ohne Wert
}
combat_hit_weapon = Waffe { $modifier }
combat_hit_goes_through = **geht durch**
combat_hit_damage = **{ $damage } Schaden**
combat_hit_stopped = **abgefangen**
combat_critical = { $location ->
    [Head] 🩸 **Kritische Wunde**, Kopf { $result }
    [Arms] 🩸 **Kritische Wunde**, Arme { $result }
   *[Torso] 🩸 **Kritische Wunde**, Torso { $result }
    [Legs] 🩸 **Kritische Wunde**, Beine { $result }
}
combat_critical_dice = { $count ->
    [one] Wundwürfel: { $result }
   *[other] Wundwürfel: { $dice }, der höchste zählt
}
combat_hit_for = { $location ->
    [head] 🎯 Treffer am Kopf: **{ $damage } Schaden**.
    [arms] 🎯 Treffer am Arm: **{ $damage } Schaden**.
   *[torso] 🎯 Treffer am Torso: **{ $damage } Schaden**.
    [legs] 🎯 Treffer am Bein: **{ $damage } Schaden**.
}
combat_hit_through_armor = { $location ->
    [head] 🎯 Treffer am Kopf, **durch die Panzerung**.
    [arms] 🎯 Treffer am Arm, **durch die Panzerung**.
   *[torso] 🎯 Treffer am Torso, **durch die Panzerung**.
    [legs] 🎯 Treffer am Bein, **durch die Panzerung**.
}
combat_hit_for_nothing = { $location ->
    [head] 🎯 Treffer am Kopf: **kein Schaden**.
    [arms] 🎯 Treffer am Arm: **kein Schaden**.
   *[torso] 🎯 Treffer am Torso: **kein Schaden**.
    [legs] 🎯 Treffer am Bein: **kein Schaden**.
}
combat_stopped_all = { $layers ->
   *[armor] Die Panzerung fängt alles ab.
    [cover] Die Deckung fängt alles ab.
    [both] Panzerung und Deckung fangen alles ab.
}
combat_stopped_some = { $layers ->
   *[armor] Die Panzerung fängt { $points } ab.
    [cover] Die Deckung fängt { $points } ab.
    [both] Panzerung und Deckung fangen { $points } ab.
}
combat_worn = { $layer ->
   *[armor] { $left ->
        [0] Die Panzerung ist zerstört.
       *[other] Die Panzerung sinkt auf { $left }.
    }
    [cover] { $left ->
        [0] Die Deckung ist nur noch Sichtschutz.
       *[other] Die Deckung sinkt auf { $left }.
    }
}
combat_above_cover = Der Treffer lag über der Deckung.
combat_blast_distance = { $hexes ->
    [0] Zentrum
    [one] { $hexes } Feld
   *[other] { $hexes } Felder
}
combat_blast_out_of_reach = außer Reichweite
combat_blast_dice = Explosionswürfel: { $dice }
combat_blast_not_hit = nicht getroffen
combat_kills = 💀 Der Schlag tötet und kostet den Angreifer 1 Stress
combat_will_fall_and_check = Geht zu Boden. Es folgt eine Probe gegen Niederhalten.
combat_will_check = Es folgt eine Probe gegen Niederhalten.
combat_corrected_by = Korrigiert von { $name }
combat_applied_by = Angewendet von { $name }
combat_down_by_damage = 🚑 { $name } ist außer Gefecht
combat_down_by_stress = 🚑 { $name } ist durch Stress außer Gefecht
combat_down_dead = 🚑 { $name } ist tot
combat_check_due = ⏳ { $name } muss Resilienz würfeln oder wird niedergehalten
combat_keeps_cool = ✅ { $name } behält die Nerven
combat_suppressed = 📌 { $name } ist **niedergehalten**: wirft sich hin und verliert den nächsten Zug
combat_suppressed_with_stress = 📌 { $name } ist **niedergehalten**: wirft sich hin, erleidet 1 Stress und verliert den nächsten Zug
combat_suppressed_and_down = 📌 { $name } ist **niedergehalten**: wirft sich hin, erleidet 1 Stress und ist dadurch **außer Gefecht**
combat_allies_check = { $has_button ->
    [true] Verbündete im selben Feld würfeln auch.
   *[false] Verbündete im selben Feld würfeln auch, mit `/cuf`.
}
combat_which_allies = { $has_more ->
    [true] Wer ist im selben Feld? Für alle, die hier fehlen, nutze `/cuf`.
   *[false] Wer ist im selben Feld?
}
combat_allies_placeholder = Wähle sie, dann würfle ich
combat_who_is_near = { $has_more ->
    [true] Wer ist nahe am Einschlag? Für alle, die hier fehlen, nutze `/blast`.
   *[false] Wer ist nahe am Einschlag?
}
combat_blast_has_everyone = Die Explosion wurde gegen alle im Kampf gewürfelt.
combat_blast_placeholder = { $hexes ->
    [0] Im selben Feld
    [one] { $hexes } Feld entfernt
   *[other] { $hexes } Felder entfernt
}
combat_extra_action = ⚠ Mehr Aktionen, als { $name } übrig hatte

combat_tally_undone = zurückgenommen
combat_tally_failing = ❌ scheitert: erzwingen, oder behalten und sterben
combat_tally_dead = 💀 tot
combat_tally_pushed = erzwungen
combat_tally_successes = { $successes ->
    [one] { $successes } Erfolg
   *[other] { $successes } Erfolge
}
combat_tally_no_roll = kein Wurf
combat_other_side = **Die Gegenseite**
combat_active_wins = ✅ **{ $name } gewinnt** mit { $margin } Vorsprung
combat_active_loses_tie = ❌ **{ $name } verliert**: Gleichstand reicht nicht
combat_active_loses = ❌ **{ $name } verliert**
combat_opposed_title = Gegenwurf
combat_death_rolls_title = Todeswürfe: Kondition
combat_request_title = Würfle { $dice }
combat_request_with_title = Würfle { $dice } mit { $gear }
combat_request_succeeded = Geschafft: { $passed } von { $rolled }
combat_none_due = Es ist keiner mehr fällig.

combat_blast_title = 💥 Explosion { $power }
combat_suppression_title = Probe gegen Niederhalten
combat_not_applied = Noch nicht angewendet. /correct ändert es.
combat_closed_by = Geschlossen von { $name }
combat_details_refused = Nur ein Spielleiter darf die Werte eines NSC sehen.
combat_details_title = Details
combat_secret_details_title = Für Spielleiter
combat_waiting_for = Warten auf { $list }.
combat_waiting_block = { $who } (blocken oder nicht)
combat_waiting_decide = { $who } (erzwingen oder behalten)
combat_waiting_roll = { $who } (würfeln)
combat_waiting_apply = { $who } (Ergebnis anwenden)
combat_waiting_check = { $who } (Resilienz würfeln)
combat_waiting_blast = { $who } (sagen, wer nahe der Explosion ist)
combat_pick_dice = Es gibt keinen Bogen, also wähle die Würfel.
combat_pick_dice_placeholder = Die Werte
combat_done = Erledigt.
combat_undone = Das wurde zurückgenommen.
combat_automatic_on = Deine Proben gegen Niederhalten werden hier jetzt für dich gewürfelt.
combat_automatic_off = Du wirst vor jeder Probe gegen Niederhalten gefragt.
combat_assists = { $helper } hilft { $helped }: +{ $bonus } auf den nächsten Wurf hier.

combat_button_keep = Behalten
combat_button_block = Blocken
combat_button_no_block = Nicht blocken
combat_button_roll_the_block = Block würfeln
combat_button_roll = Würfeln
combat_button_roll_for_them = Für sie würfeln
combat_button_apply = Anwenden
combat_button_apply_next = Anwenden + Weiter
combat_button_apply_cuf = Anwenden+Resilienz
combat_button_ally_cuf = Resilienz im Feld
combat_button_who_is_near = Wer ist nah?
combat_button_nobody_near = Niemand ist nah
combat_button_roll_cuf = Resilienz würfeln
combat_button_cuf_alone = Resilienz allein
combat_button_next = Weiter
combat_button_details = Details
combat_button_skip = Überspringen
combat_button_show_it = Zeigen
combat_button_show_number = { $number } zeigen

combat_damage_points = { $points } Schaden
combat_stress_points = { $points } Stress
combat_healed_title = Geheilt: { $list }
combat_taken_title = Erlitten: { $list }
combat_status_title = Die Gruppe
combat_status_jammed = { $weapon }, **Störung**
combat_status_suppressed = **niedergehalten**
combat_status_no_sheets = Noch hat niemand einen Bogen. `/character new` erstellt einen.
combat_status_turn = ▶ { $round }: { $name } ist am Zug
combat_status_choosing = ⏳ { $name } muss eine Karte wählen
combat_status_uncharged = ⏳ { $number }. Für andere noch nicht auf dem Bogen von { $name }, aus { $roll }.
combat_status_show_elsewhere = Tippe `/status` in { $channel }, um es zu sehen.

combat_refusal_gone = Das wurde zurückgenommen, oder ich habe es nicht mehr. `/status` zeigt, was noch offen ist.
combat_refusal_outdated = Dieser Schritt ist schon erledigt. `/status` zeigt, was noch aussteht.
combat_refusal_needs_dice = Es gibt keinen Bogen für die Würfel. Gib die Werte ein, etwa `/cuf dice:B C`, oder `theirs:C D` bei `/opposed`.
combat_refusal_no_weapon = Keine Waffe in der Hand. Nutze `/gear ready` oder `/attack weapon:unarmed`, oder gib `damage:2` an.
combat_refusal_needs_damage = Ein Angriff braucht Würfel und einen Grundschaden. Ohne Bogen tippe `/attack dice:B C damage:2 crit:3`. Auf einem Bogen setzt `/gear weapon` den Schaden. Ist ein NSC am Zug, den du führst, greift er an, sofern `as` niemand anderen nennt.
combat_refusal_needs_cover_rating = Deckung braucht ihren Panzerungswert, etwa `cover:partial cover_rating:2`. Nimm 0 für bloßen Sichtschutz.
combat_refusal_needs_target = Sag, wen es betrifft: `target:Kim`, oder `against:Kim` bei `/opposed`, oder `center:Kim, Guard` bei `/blast`.
combat_refusal_needs_victim = Sag, wen du angreifst, etwa `/attack target:Guard`. Jeder Name geht. Nichts wurde verbraucht.
combat_refusal_question_is_over = Dieser Angriff ist schon erfolgt, oder der Zug ist vorbei. Tippe `/attack` erneut.
combat_refusal_needs_power = Gib die Sprengkraft an, etwa `/blast power:C center:Guard`.
combat_refusal_not_a_group = Nur ein Trupp im Kampf greift gemeinsam an, etwa `/attack as:Soldiers`.
combat_refusal_must_be_public = Das wird offen gespielt. Für einen geheimen Wurf nutze `/roll B C secret`.
combat_refusal_scope_with_ammo_dice = Ein Schuss mit Zielfernrohr erlaubt keine Munitionswürfel. Lass `ammo` weg oder nimm `aim:aimed`.
combat_refusal_heavy_unaimed = Mit einer schweren Waffe musst du zielen. Nimm `aim:aimed`.
combat_refusal_needs_tripod = Ein schweres MG feuert nur von Dreibein oder Lafette. Ergänze `situation:tripod` oder markiere den Schützen per `/init mark` mit `tripod`.
combat_refusal_one_handed = Eine Hand reicht für Pistole, MP oder Karabiner, auf kurze Distanz auch für ein Sturmgewehr. Um es trotzdem zu erlauben, nimm `modifier:-3`.
combat_refusal_nothing_to_correct = In diesem Kanal gibt es kein solches Ergebnis, das sich noch korrigieren lässt. Ein angewendetes nimmt `/undo` zurück.
combat_refusal_awaiting_opponent = Die Gegenseite muss noch würfeln. Danach entscheidest du, ob du erzwingst.
combat_refusal_asks_hidden = Eine Aufforderung ist öffentlich und würde einen verborgenen NSC verraten. Lass ihn weg und würfle für ihn geheim mit `/roll recon as:Sniper`.
combat_refusal_nobody_asked = Damit ist niemand genannt. `/character list` zeigt die Gruppe.
combat_refusal_already_answered = Du hast hier nichts mehr zu würfeln. Für andere würfelt ein Spielleiter mit **Für sie würfeln**.
combat_refusal_helping_self = Niemand hilft sich selbst. Sag, wem du hilfst, etwa `/assist target:Kim`.
combat_refusal_empty_correction = Sag, was sich ändern soll, etwa `/correct cover:partial cover_rating:2` oder `/correct damage:1`.
combat_refusal_needs_healing_or_aid = Nenne entweder Punkte, etwa `/heal damage:1 target:party`, oder einen Patienten: `/heal target:Kim aid:true`.
combat_refusal_needs_damage_amount = Sag, wie viel, etwa `/damage damage:2 target:Kim` oder `/damage stress:1 target:party`.
combat_unnamed = Unbekannt
combat_refusal_not_yours = Das darf nur, wer { $name } spielt, oder ein Spielleiter.
combat_refusal_target_is_gear = { $name } ist Ausrüstung, und Treffer berechne ich nur für Personen und Fahrzeuge. `/vehicle add name:UAZ-469` erstellt ein Fahrzeug. Bei anderer Ausrüstung würfle `/roll heavy weapons` und senke ihre Zuverlässigkeit mit `/gear item`.
combat_refusal_needs_sheet = { $name } hat keinen Bogen, um das einzutragen. `/character new` oder `/npc add` erstellt einen.
combat_refusal_not_down = Für einen Todesstoß muss das Ziel außer Gefecht sein, und { $name } ist es nicht. `/attack` ohne `kill` ist ein normaler Angriff.
combat_refusal_patient_is_dead = Medizin kommt zu spät: { $name } ist tot.
combat_refusal_patient_is_stressed = { $name } ist durch Stress außer Gefecht, da hilft Medizin nicht. Aufbauen geht mit Führung: `/heal target:Kim rally:true`.
combat_refusal_not_stressed = Aufbauen hilft nur, wenn jemand durch Stress außer Gefecht ist, und { $name } ist es nicht. `/heal stress:1` entfernt einen Punkt.
combat_refusal_no_ally_to_check = Du spielst niemanden, der hier noch würfeln muss.
combat_refusal_not_in_fight = { $name } ist nicht in diesem Kampf. Tippe auf der Tafel auf **Beitreten** oder nenne mit `as` einen Kämpfer.
combat_refusal_no_attack_to_repeat = Es gibt keinen Angriff zum Wiederholen. Tippe auf der Tafel auf **Angriff** oder nutze `/attack target:Guard`.
combat_refusal_rating_without_cover = `rating` gilt nur für Deckung, etwa `/act action:partial cover rating:2`. Lass es weg.
combat_refusal_action_needs_rating = Deckung braucht ihren Panzerungswert, etwa `/act action:partial cover rating:2`. Nimm 0 für bloßen Sichtschutz.
combat_refusal_lacks_gear = { $gear } gibt es weder bei { $name } noch im Vorrat. `/gear list as:stash` zeigt, was die Gruppe hat.
combat_refusal_irrelevant = `{ $circumstance }` hat für diese Art Angriff keinen Modifikator. Mit `modifier:-1` gibst du einen.
combat_refusal_circumstance = Ich weiß nicht, was { $typed } ist. Versuch { $options }, etwa `situation:moving, dim`.
combat_either_option = { $first } oder { $second }
combat_refusal_twice = So würde { $name } doppelt zählen. Nenne alle nur einmal.
combat_refusal_too_many_death_rolls = So viel Zeit würde mehr als { $limit } Todeswürfe verlangen. Behandle erst die tödlichen Wunden mit `/heal aid:true`, oder lass weniger Zeit vergehen, etwa `/time shifts:1`.
combat_refusal_too_many_targets = Es gehen höchstens { $limit } auf einmal. Mach kleinere Schritte.
combat_refusal_which_target = Sag mit `of:`, wessen Ergebnis du meinst. Zur Wahl: { $names }.
combat_refusal_no_such_hit = Dieses Ergebnis hat bisher { $hits } Treffer. Ein Wurf hat seine Treffer, sobald er erzwungen oder behalten ist.
combat_refusal_enough_help = { $limit ->
    [3] Es helfen schon drei, und mehr zählen nicht.
   *[other] Es helfen schon { $limit }, und mehr zählen nicht.
}

command_crit = Würfle eine kritische Wunde außerhalb eines Angriffs
    .target = Auf wessen Bogen sie kommt; ohne Angabe wird sie nur gezeigt
    .location = Wird ohne Angabe gewürfelt
    .dice = Wie viele d10; der höchste zählt
combat_injury_is_on_sheet = Sie steht auf dem Bogen von { $name }. `/undo` entfernt sie.
combat_injury_is_on_no_sheet = Sie steht auf keinem Bogen, da du kein `target` genannt hast.
