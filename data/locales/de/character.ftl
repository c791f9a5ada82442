character_change_name =
    { $kind ->
        [create] Neuer Charakter von { $who }
       *[edit] Bogenänderung von { $who }
        [import] Import über einen Bogen durch { $who }
        [delete] Löschen eines Charakters durch { $who }
        [assign] Übergabe eines Charakters durch { $who }
        [choose] Charakterwahl von { $who }
    }

character_down_damage = außer Gefecht
character_down_stress = durch Stress außer Gefecht
character_down_dead = tot
character_heals_in_days = heilt in { $days } Tagen
character_healing = Heilung: { $time }
character_modifier = { $modifier } { $stat }
character_modifier_to_all = { $modifier } auf alles
character_lethal = tödlich je { $interval }
character_damage = Schaden { $damage }/{ $capacity }
character_stress = Stress { $stress }/{ $capacity }
character_rads = Rads { $count }
character_permanent_rads = Permanente Rads { $count }
character_xp = EP { $count }
character_npc = NSC
character_sheet_is_cut = Es gibt mehr: /character sheet full:true

character_chosen = Du spielst jetzt { $name }.
character_created = Du spielst jetzt { $name }. Probier `/roll recon -1`, und füge mit `/gear add` Ausrüstung hinzu.
character_created_classic = Du spielst jetzt { $name }, und `{ $command }` würfelt vom Bogen. Was du weggelassen hast, hat vorerst einen Standardwert, den `/character edit` ändert.
character_assumed_ratings = Nicht angegeben, daher vorerst: { $ratings }. `/character edit` ändert das.
character_edited = Geändert. `/undo` nimmt es zurück.
character_edited_and_added = Geändert. Neu: { $additions }. `/undo` nimmt es zurück.
character_addition =
    { $kind ->
        [injury] die Wunde { $name }
        [condition] der Zustand { $name }
        [skill] die Fertigkeit { $name }
       *[specialty] die Spezialisierung { $name }
    }
character_list_title = Charaktere
character_list_active = aktiv
character_list_empty = Noch keine. `/character new` oder `/create` erstellt einen.
character_left_out_title = Ausgelassen
character_imported =
    { $replaced ->
        [true] { $name } ist importiert und ersetzt den Bogen gleichen Namens. `/undo` holt den alten zurück.
       *[false] { $name } ist importiert.
    }
character_exported = { $name }, für `/character import`.
character_assigned = { $name } gehört jetzt { $player } und lässt sich mit `/character use` wählen.
character_deleted = Gelöscht: { $names }. `/undo` nimmt das zurück.

character_nothing_to_edit = Sag, was sich ändern soll, etwa `/character edit stats:recon B, xp +2`.
character_stats_example = Eine Zeile sieht so aus: `STR B AGL A, ranged combat B, cuf B, specialty Sniper`.
character_stats_either = { $first } oder { $second }
character_stats_ambiguous = { $typed } könnte { $options } sein.
character_stats_unknown = { $typed } kenne ich nicht. Meinst du { $meant }?
character_stats_needs_rating = Nach { $name } muss ein Wert von A bis D stehen.
character_stats_needs_number = Nach { $name } muss eine Zahl stehen, etwa `xp 3` oder `xp +1`.
character_stats_stray = Ich weiß nicht, wozu { $word } gehört. Der Name kommt zuerst.
character_stats_needs_comma = Setze in { $text } ein Komma zwischen den Namen und die Werte.
character_stats_twice = So bekommt { $stat } zwei Werte. Behalte einen.
character_stats_untrained = { $stat } braucht einen Wert von A bis D: Nur eine Fertigkeit kann F sein.
character_stats_effect = { $text } kann ich nicht lesen. Schreib es wie `injury Bad knee -1 mobility lethal stretch`.
character_stats_nothing_to_remove = Der Bogen hat keine Spezialisierung, keine Wunde und keinen Zustand zum Entfernen.
character_stats_not_on_sheet = Ich weiß nicht, was auf dem Bogen mit { $typed } gemeint ist. Versuch { $options }.
character_stats_misspelt =
    Meinst du { $meant }? { $kind ->
        [injury] Ist { $typed } eine andere Wunde, schreib { $clause }.
        [condition] Ist { $typed } ein anderer Zustand, schreib { $clause }.
       *[specialty] Ist { $typed } eine andere Spezialisierung, schreib { $clause }.
    }
character_stats_below_zero = Auf dem Bogen steht { $keyword } { $has }. Davon kann ich nicht { $taken } abziehen und habe nichts geändert. `{ $keyword } 0` setzt es auf null.

character_cannot_roll_down =
    { $cause ->
       *[damage] Dieser Charakter ist außer Gefecht und macht keine Fertigkeitswürfe.
        [stress] Dieser Charakter ist durch Stress außer Gefecht und macht keine Fertigkeitswürfe.
        [dead] Dieser Charakter ist tot und macht keine Fertigkeitswürfe.
    } Ein Spielleiter kann trotzdem für ihn würfeln.
character_item_broken = { $item } ist kaputt. `/gear repair` behebt das.
character_weapon_jammed = { $weapon } hat eine Störung. `/gear unjam` würfelt, um sie zu beseitigen.
character_weapon_empty = { $weapon } ist leer. `/gear reload` lädt ein Ersatzmagazin.
character_weapon_not_readied = { $weapon } ist nicht in der Hand. Nutze erst { $command }.
character_ammo_dice_over_rof = { $weapon } erlaubt wegen der Feuerrate höchstens { $most } Munitionswürfel. Nimm `ammo:{ $most }`.
character_ammo_dice_over_loaded = { $weapon } erlaubt mit den geladenen Patronen höchstens { $most } Munitionswürfel. Nimm `ammo:{ $most }` oder `/gear reload`.
character_item_none_left = Von { $item } ist nichts übrig. `/gear` fügt mit `count` mehr hinzu.
character_item_not_a_weapon = Mit { $item } kann man nicht schießen. Lass `with` weg, um die Waffe in der Hand abzufeuern.
character_no_ammo_dice = Munitionswürfel gehören zu einer Schusswaffe und ihrer Fertigkeit, etwa `ranged combat ammo:2`.

character_none_active =
    Du hast hier keinen aktiven Charakter. Erstelle einen mit `/create random` oder `/character new name:Kowalski stats:STR B AGL A, recon C`, oder wähle einen mit `/character use`. { $referee ->
        [true] Als Spielleiter kannst du auch jeden anderen nennen. Bloße Würfel brauchen keinen: `/roll B C`.
       *[false] Bloße Würfel brauchen keinen: `/roll B C`.
    }
character_not_yours = { $name } ist nicht dein Charakter. `/character list` zeigt, wem welcher gehört.
character_name_reserved = { $name } steht für die ganze Gruppe. Wähle einen anderen Namen.
character_nothing_readied = Keine Waffe in der Hand. Nenne eine, nimm eine mit `/gear ready` oder füge mit `/gear add` eine hinzu.
character_gone = Dieser Charakter wurde gelöscht.
character_no_such_template = Kein NSC hier oder in einem Paket heißt { $name }. `/pack list` zeigt die Pakete.
character_no_arrows = Für { $weapon } fehlt Munition. Füge mit { $command } welche hinzu.
character_no_party = Hier gibt es keinen lebenden Spielercharakter. `/create random` erstellt einen.
character_starter_injury = Starttabelle, Wurf { $roll }
character_starter_npc = *NSC aus dem Startpaket: unsere Werte, nicht die des Buchs*
character_several_edited = Geändert: { $names }. `/undo` nimmt es zurück.
