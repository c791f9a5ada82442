campaign_missing_view_channel = ❌ **Kanal ansehen** fehlt: Ich sehe keine 🔄-Reaktionen und kann ältere Würfe und Tafeln nicht aktualisieren.
campaign_missing_embed_links = ❌ **Links einbetten** fehlt: Ich kann ältere Würfe und Tafeln nicht aktualisieren, daher erscheint Erzwingen per 🔄 vielleicht erst beim nächsten Tippen.
campaign_missing_read_history = ❌ **Nachrichtenverlauf anzeigen** fehlt: Ich kann 🔄 nicht anbieten, übersehe es vielleicht direkt nach einem Wurf und zeige nach einem Absturz einen Wurf oder eine Tafel vielleicht doppelt.
campaign_missing_attach_files = ❌ **Dateien anhängen** fehlt: Eine Kampfkarte erscheint nur als Text.
campaign_missing_add_reactions = ❌ **Reaktionen hinzufügen** fehlt: Ich kann 🔄 unter Würfen nicht anbieten.
campaign_missing_send_messages =
    { $in_thread ->
        [true] ❌ **Nachrichten in Threads senden** fehlt: Verliert Discord eine Antwort, kommt sie erst mit dem nächsten Befehl hier.
       *[false] ❌ **Nachrichten senden** fehlt: Verliert Discord eine Antwort, kommt sie erst mit dem nächsten Befehl hier.
    }
campaign_referees_managers = alle mit „Server verwalten“
campaign_referees_you = du
campaign_referees_first_user = wer zuerst einen Spielleiterbefehl nutzt
campaign_referees = **Spielleiter:** { $referees }
campaign_setting_reaction = **🔄 unter Würfen anbieten:** { $on ->
        [true] an
       *[false] aus
    }
campaign_setting_odds = **Chancen unter Würfen:** { $on ->
        [true] an
       *[false] aus
    }
campaign_setting_actions = **Aktionen im Kampf zählen:** { $on ->
        [true] an
       *[false] aus
    }
campaign_setting_starter = **Startpaket:** { $extent ->
       *[all] alles
        [gear] Ausrüstung und NSC, keine Tabellen
        [off] aus
    }
campaign_setting_language = **Sprache:** { $language }
campaign_title_own = Kampagne: die eigene dieses Kanals
campaign_title = Kampagne: { $name }
campaign_rules = **Regeln:** { $preset }
campaign_others = **Auf diesem Server:** { $names }
campaign_footer = Ändern mit /campaign referee, rules, morale und settings.
campaign_rolls_kept_forever = **Würfe bleiben gespeichert:** bis jemand sie löscht
campaign_rolls_kept_by_age = **Würfe bleiben gespeichert:** { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
campaign_rolls_kept_by_size = **Würfe bleiben gespeichert:** bis die Kampagne { $megabytes } MB neuere hat
campaign_rolls_kept_by_age_and_size = **Würfe bleiben gespeichert:** { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } oder bis die Kampagne { $megabytes } MB neuere hat
campaign_morale = **Einheitsmoral:** { $rating }
campaign_no_morale = **Einheitsmoral:** keine
campaign_referees_hint = Ernenne weitere mit `/campaign referee user:@Sam`.
campaign_created = Die Kampagne { $name } ist angelegt. Tippe { $command } in jedem Kanal, der sie spielt.
campaign_tied = { $channel } und die Threads darin spielen jetzt { $name }.
campaign_check_user_installed = Ich bin hier nur als App eines Nutzers installiert. Daher gehen 🔄-Reaktionen nicht, und ich kann eine Nachricht nur { $minutes } Minuten lang aktualisieren oder wenn jemand ihren Button drückt. Alle Befehle und Buttons funktionieren.
campaign_check_private_thread = ❌ Ich bin nicht in diesem privaten Thread. Daher sehe ich keine 🔄-Reaktionen und kann eine Nachricht nur { $minutes } Minuten lang aktualisieren oder wenn jemand ihren Button drückt. Erwähne mich darin oder gib mir **Threads verwalten**. Befehle und Buttons funktionieren trotzdem.
campaign_check_fine = ✅ Ich habe in diesem Kanal alle Berechtigungen, die ich brauche.
campaign_check_grant = Befehle und Buttons funktionieren trotzdem. Erteile die Berechtigungen in den Einstellungen des Kanals oder meiner Rolle.
campaign_full = Bögen, NSC und Pakete füllen die { $megabytes } MB dieser Kampagne. Würfeln geht weiterhin. Ein Spielleiter schafft mit `/pack remove` oder `/npc remove` Platz.
campaign_own_campaign = Dieser Kanal ist eine eigene Kampagne. Nur ein Server, der den Bot hinzugefügt hat, kann mehrere haben.
campaign_no_such_value = Die Option `{ $rule }` hat keinen Wert { $value }. Ihre Werte sind { $values }.
campaign_too_many_referees = Eine Kampagne kann { $limit } Spielleiter ernennen. Nimm stattdessen eine Rolle.
campaign_too_many_ties = Ein Server kann { $limit } Kanäle verknüpfen. Gib einen frei, indem du dort `/campaign use name:Main` nutzt.
campaign_referees_only = Das darf nur ein Spielleiter. `/campaign show` zeigt, wer das ist.
campaign_no_referee = Das darf nur ein Spielleiter, und hier gibt es noch keinen. Ernenne einen mit `/campaign referee user:@Sam`.
campaign_managers_only = Dafür brauchst du die Berechtigung „Server verwalten“.
campaign_exported = Hier ist { $name }, für `/campaign import`. Zeig die Datei nicht deinen Spielern: Sie enthält die NSC, die blinden Würfe und von allen die Notizen, Makros und halb fertigen Charaktere. Geheime Würfe anderer sind nicht darin.
campaign_imported_characters =
    { $count ->
        [one] { $count } Spielercharakter
       *[other] { $count } Spielercharaktere
    }
campaign_imported_packs =
    { $count ->
        [one] { $count } Paket
       *[other] { $count } Pakete
    }
campaign_imported_rolls =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
campaign_imported = { $source } wurde in { $target } importiert: { $contents }.
campaign_fights_left_out =
    { $count ->
        [one] Ausgelassen: { $count } Kampf in anderen Kanälen.
       *[other] Ausgelassen: { $count } Kämpfe in anderen Kanälen.
    }
campaign_roles_left_out = Ihre Spielleiterrollen gehören zu einem anderen Server. Ernenne deine mit `/campaign referee`.
campaign_erased =
    { $untied ->
        [true] { $name } ist gelöscht. Die Kanäle spielen jetzt die Hauptkampagne.
       *[false] { $name } ist gelöscht und beginnt ab hier von vorn.
    }
campaign_erase_unconfirmed = Das würde die Kampagne { $name } ganz löschen, in jedem Kanal, der sie spielt: Charaktere, NSC, Pakete, Kämpfe, Würfe, Makros, Spielleiter und Regeln. Das ist endgültig, also sichere sie erst mit `/campaign export`. Zum Fortfahren tippe { $command }.
campaign_no_earlier = Dieser Kanal hat keine frühere Kampagne zum Übernehmen. `/campaign show` zeigt, welche er spielt.
campaign_too_large = Die Kampagne ist zu groß für eine Datei. `history:False` macht sie kleiner, `/pack remove` auch. `/history show:csv` liefert die Würfe in Teilen.
campaign_replace_unconfirmed = Ein Import würde alles in { $name } endgültig ersetzen. Zum Fortfahren sende ihn erneut mit { $option }. Um beides zu behalten, schaffe erst mit `/campaign create` und `/campaign use` Platz.
campaign_option_stepping_smaller_first = ein Bonus vergrößert den kleineren Würfel oder gibt einem einzelnen einen d6 dazu
campaign_option_stepping_lone_die_grows = ein einzelner Würfel wächst bis d12, bevor ein d6 dazukommt
campaign_option_stepping_larger_first = ein Bonus vergrößert zuerst den größeren Würfel
campaign_option_push_any = jeder Wurf lässt sich erzwingen, und jede 1 kostet einen Punkt
campaign_option_push_failures_only = nur Misserfolge werden erzwungen, und erneutes Scheitern kostet 1
campaign_option_reroll_all = Erzwingen würfelt jede 2 bis 5 neu
campaign_option_reroll_chosen = der Spieler wählt zum Erzwingen beliebige Würfel außer Einsen
campaign_option_mishap_noted = Missgeschicke werden angezeigt und ändern nichts
campaign_option_mishap_no_push = ein Missgeschick lässt sich nicht erzwingen
campaign_option_mishap_none = es gibt keine Missgeschicke
campaign_option_jam_pushed_ones = zwei Einsen bei einem erzwungenen Schuss sind eine Störung
campaign_option_jam_ammo_dice = nur Einsen auf Munitionswürfeln führen zu Störungen
campaign_option_jam_never = Waffen haben nie Störungen
campaign_option_ammo_spent_sum = ein Feuerstoß verbraucht die Summe seiner Munitionswürfel
campaign_option_ammo_spent_sum_plus_one = ein Feuerstoß verbraucht diese Summe plus eins
campaign_option_ablation_rolled = durchschlagene Panzerung verliert bei einer 1 auf d6 einen Punkt
campaign_option_ablation_always = durchschlagene Panzerung verliert immer einen Punkt
campaign_option_npcs_like_players = NSC erzwingen und würfeln Resilienz wie Spieler
campaign_option_npcs_simple = NSC erzwingen nie und werden ohne Wurf niedergehalten
campaign_option_creation_released = Charaktere entstehen wie im veröffentlichten Buch
campaign_option_creation_alpha = zwei Attributssteigerungen, eine Fertigkeit auf A und Altern nach dem Würfel der Jahre
campaign_option_initiative_once = Karten gelten den ganzen Kampf
campaign_option_initiative_each_round = Karten werden jede Runde neu ausgeteilt
campaign_preset_standard = Standard
campaign_preset_alpha = Alpha
campaign_preset_primer = Primer
campaign_preset_house_rules = Hausregeln
campaign_options_footer = /campaign rules option:jam zeigt die Auswahl; mit value: änderst du sie.
campaign_options_title = Regeln: { $preset }
campaign_option_title = Option: { $rule }
campaign_rules_changed = Für neue Würfe gelten geänderte Regeln.
campaign_option_value =
    { $is_current ->
        [true] `{ $value }`: { $meaning } **(aktuell)**
       *[false] `{ $value }`: { $meaning }
    }
campaign_value_without_option = Ein Wert braucht seine Option. Die Optionen sind { $options }. Zum Beispiel: `/campaign rules option:jam value:ammo_dice`.
campaign_unknown_option = Es gibt keine Option { $typed }. Die Optionen sind { $options }. Zum Beispiel: `/campaign rules option:jam value:ammo_dice`.
campaign_earlier_played = Dieser Kanal hatte eine eigene Kampagne, bevor der Server mich hinzugefügt hat. Ihre Bögen, Kämpfe und Würfe sind sicher, aber Befehle hier nutzen jetzt eine andere Kampagne.
campaign_earlier_ask_manager = Jemand mit „Server verwalten“ kann sie hier mit `/campaign show` übernehmen.
campaign_earlier_question = Soll dieser Kanal sie wieder spielen?
campaign_earlier_bring_in = Übernehmen
campaign_earlier_leave = Ruhen lassen
campaign_earlier_elsewhere = Diese Kanäle hatten eigene Kampagnen, bevor der Server mich hinzugefügt hat: { $mentions }. `/campaign show` bietet dort jeweils die Übernahme an.
campaign_earlier_left = Sie bleibt gespeichert. `/campaign show` bietet sie hier wieder an.
campaign_earlier_brought_in = { $channel } und die Threads darin spielen wieder ihre frühere Kampagne, als { $name }.
campaign_earlier_done = Erledigt.
