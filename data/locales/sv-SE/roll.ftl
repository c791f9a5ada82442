roll_change_name =
    { $kind ->
        [roll] ett slag av { $who }
        [push] en pressning av { $who }
       *[costs] kostnader för ett slag tillämpade av { $who }
    }

roll_default_title = Slag
roll_title_attack = Anfall
roll_title_block = Parering
roll_title_killing_blow = Nådastöt
roll_mark_blind = blint
roll_mark_secret = hemligt
roll_mark_revealed = avslöjat
roll_mark_pushed = pressat
roll_mark_kept = behållet
roll_blind_notice = 🙈 Ett blint slag har slagits. Bara en spelledare kan läsa det.
roll_blind_undone = ~~Ett blint slag har slagits.~~ Det ångrades.
roll_revealed_below = Slaget avslöjas nedan.
roll_costs_wait = ⏳ Andra ser ingen kostnad på bladet förrän du trycker **Avslöja** eller **Tillämpa kostnader**.
roll_push_undone = Pressning ångrad: ~~{ $dice }~~
roll_struck_out = Struket av { $name }
roll_pushed_by = Pressat av { $referee } åt { $roller }
roll_kept_by = Behållet av { $referee } åt { $roller }
roll_latest = Det här är ditt senaste slag här.

roll_button_read = Läs
roll_button_reveal = Avslöja
roll_button_push = Pressa
roll_button_keep = Behåll
roll_button_reload = Ladda om
roll_button_apply_costs = Tillämpa kostnader
roll_menu_placeholder = Välj tärningar att pressa
roll_menu_base_die = d{ $sides } som visar { $face }
roll_menu_ammo_die = Ammotärning { $number } som visar { $face }

roll_hit = ✅ **Träff**
roll_success = ✅ **Lyckat**
roll_miss = ❌ **Miss**
roll_failure = ❌ **Misslyckat**
roll_successes =
    { $count ->
        [one] { $count } lyckat
       *[other] { $count } lyckade
    }
roll_successes_against =
    { $count ->
        [one] { $count } lyckat mot { $theirs }
       *[other] { $count } lyckade mot { $theirs }
    }
roll_ammo_sixes =
    { $count ->
        [one] { $count } ammosexa
       *[other] { $count } ammosexor
    }
roll_location = Träffområde **{ $face }** → { $location }
roll_mishap_blocks_push = ⚠ **Missöde** · spelledaren säger vad som går fel
roll_mishap_optional = ⚠ **Missöde** · en komplikation, om spelledaren vill
roll_single_shot = Enkelskott
roll_ammo_dice = Ammo { $faces }
roll_rounds =
    { $count ->
        [one] { $count } patron
       *[other] { $count } patroner
    }
roll_rounds_suppressing =
    { $count ->
        [one] { $count } patron, nedhållande
       *[other] { $count } patroner, nedhållande
    }
roll_rounds_fewer =
    { $count ->
        [one] { $count } patron färre
       *[other] { $count } patroner färre
    }
roll_cost_damage = { $points } skada
roll_cost_stress = { $points } stress
roll_cost_any = { $points } skada, stress eller pålitlighet
roll_cost_damage_or_stress = { $points } skada eller stress
roll_cost_reliability = pålitlighet −{ $points }
roll_cost_jam = ett vapenstopp
roll_jam = ⚠ **Vapenstopp**
roll_push_free = Pressningen kostade inget
roll_push_costs = ⚠ Pressningen kostar { $costs }
roll_waiting_costs =
    { $audience ->
        [public] ett öppet slag: { $costs }
        [blind] ett blint slag: { $costs }
       *[secret] ett hemligt slag: { $costs }
    }

roll_odds_if_pushed =
    { $all_picked ->
        [true] Om alla pressas: { $chances }
       *[false] Om det pressas: { $chances }
    }
roll_odds_success = lyckat { $percent } %
roll_odds_more_successes = fler lyckade { $percent } %
roll_odds_new_six = ny ammosexa { $percent } %
roll_odds_cost = kostnad { $percent } %
roll_odds_jam = vapenstopp { $percent } %

roll_source_untrained = { $stat } otränad
roll_source_morale = enhetens moral { $rating }
roll_source_modifier = modifierare { $value }
roll_with_item = med { $item }
roll_unnamed_gear = Utrustningen
roll_unnamed_npc = SLP:n
roll_unnamed_patient = Patienten
roll_unseen_helper = någon osedd
roll_unjam_result =
    { $cleared ->
        [true] { $item } fungerar igen
       *[false] { $item } har fortfarande vapenstopp
    }
roll_total_damage = skada { $now }/{ $max }
roll_total_stress = stress { $now }/{ $max }
roll_total_reliability = pålitlighet { $now }/{ $max }
roll_totals = Nu { $totals }
roll_gear_broken = ⚠ { $item } är **sönder**: `/gear repair`
roll_clear_jam = Rensa vapenstoppet med `/gear unjam`
roll_down_by_damage = 🚑 { $who } är oskadliggjord
roll_down_by_stress = 🚑 { $who } är oskadliggjord av stress
roll_down_dead = 🚑 { $who } är död
roll_assisted = Hjälp av { $helpers } +{ $bonus }
roll_death_survived = Håller ut, än så länge
roll_death_if_kept = ⚠ Att behålla misslyckandet innebär döden
roll_death_dead = 💀 **Död**
roll_aid_failed = ⛑ { $patient }: ingen förändring
roll_rallied = 📣 { $patient } fattar mod och blir av med { $points } stress
roll_aid_second_try =
    { $rallies ->
        [true] ⚠ Ett andra försök: var och en får bara ett
       *[false] ⚠ Ett andra försök: det kräver sjukvårdsutrustning
    }
roll_reloaded =
    { $is_fast ->
        [true] Omladdat, som en snabb handling
       *[false] Omladdat, men det kostar den långsamma handlingen
    }
roll_aid_slowed =
    { $interval ->
        [round] ⛑ { $patient }: { $injury } kräver nu ett dödsslag per runda
        [stretch] ⛑ { $patient }: { $injury } kräver nu ett dödsslag per stund
       *[shift] ⛑ { $patient }: { $injury } kräver nu ett dödsslag per skift
    }
roll_aid_stabilized = ⛑ { $patient }: skadan { $injury } är inte längre dödlig
roll_aid_still_stressed = ⛑ { $patient }: läker { $points } poäng, men är fortfarande oskadliggjord av stress
roll_aid_revived = ⛑ { $patient }: på benen igen, läker { $points } poäng
roll_aid_not_needed = ⛑ { $patient }: ingen dödlig skada, och inte oskadliggjord. `/heal` tar bort det spelledaren tillåter

roll_closed_kept = Redan behållet: ett behållet slag kan inte pressas.
roll_closed_struck = Det har ångrats, så det kan inte pressas.
roll_closed_withdrawn = Pressningen har ångrats, och ett slag pressas bara en gång.
roll_closed_overtaken = Avslutat: vapnet eller verktyget har använts eller ändrats sedan dess.
roll_no_push_already_pushed = Redan pressat: ett slag pressas bara en gång.
roll_no_push_unpushable = Kan inte pressas: det här slaget tillåter ingen pressning.
roll_no_push_nothing_to_reroll = Kan inte pressas: ettor och lyckade ligger kvar, så ingen tärning kan slås om.
roll_no_push_succeeded = Kan inte pressas: med de här reglerna går det bara med misslyckade slag.
roll_no_push_mishap = Kan inte pressas: med de här reglerna står ett missöde fast.
roll_no_push_must_choose = Ingen tärning visar 2 till 5, så välj tärningar att pressa i slagets meny.
roll_no_push_bad_choice = De tärningarna kan inte väljas: en etta ligger alltid kvar.

roll_none_here = Du har inget slag att pressa i kanalen. Slå ett först, till exempel `/roll B C`.
roll_gone = Jag har inte kvar det slaget. Slå ett nytt, till exempel `/roll B C`.
roll_sheet_changed_hands = Rollpersonen är inte längre din, så bara en spelledare kan pressa slaget.
roll_too_many_waiting = Kostnaderna för { $limit } hemliga eller blinda slag väntar redan på det här bladet, och det är gränsen. `/status` visar dem för den som kan avslöja eller tillämpa dem.
roll_item_left_stash = { $item } har lämnat förrådet och kan inte ta slitaget. Lägg tillbaka föremålet med `/gear give` och pressa sedan.
roll_item_has_waiting_costs = Ett hemligt eller blint slag med { $item } är inte infört på bladet än. Den som får se det trycker först **Avslöja** eller **Tillämpa kostnader** på det; `/status` hittar det.
roll_is_blind = Slaget är blint: bara en spelledare kan läsa, pressa eller avslöja det.
roll_not_yours = Slaget tillhör { $roller }, och bara hen eller en spelledare kan pressa eller behålla det. `/push` pressar ditt.

roll_parse_too_long = Ett slag får ha högst { $limit } tecken. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_title_too_long = En rubrik får ha högst { $limit } tecken, som i `B C # covering fire`.
roll_parse_no_dice = Där finns inga tärningar. Ange grundegenskapens värde från A till D, och färdighetens om du har den: `B C +1 ammo:3`, eller `B` otränad.
roll_parse_did_you_mean = Jag känner inte till { $word }. Menade du { $nearest }? Ett slag skrivs `B C +1 ammo:3`.
roll_parse_unknown = Jag känner inte till { $word }. Värden går från A till D, och en rubrik står efter `#`: `B C +1 ammo:3 # covering fire`.
roll_parse_either = { $first } eller { $second }
roll_parse_ambiguous = Jag vet inte vad { $word } betyder här. Skriv { $readings }. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_plain_dice = { $word } kan betyda två saker. För bastärningar som stegas av en modifierare, skriv { $ratings }. För vanliga tärningar som summeras, skriv { $command }.
roll_parse_no_such_die = { $word } är ingen bastärning. De är d12, d10, d8 och d6, eller A, B, C och D. Ett slag skrivs `B C +1 ammo:3`. `/dice` slår andra tärningar.
roll_parse_too_many_dice = { $word } ger fler än två bastärningar. Ett slag har en för grundegenskapen och en för färdigheten; ammotärningar skrivs `ammo:3`. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_needs_number = { $word } behöver ett vanligt tal, som i `B C { $example }`.
roll_parse_stray_dash = Jag vet inte vad strecket i { $word } betyder. Sätt mellanslag mellan tärningar, och rubriken efter `#`: `B C # sneak`.
roll_parse_too_much_ammo = { $word } är för många: gränsen är { $limit } ammotärningar. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_two_ammo_counts = Där står både `ammo:{ $first }` och `ammo:{ $second }`. Behåll ett, som i `B C ammo:{ $second }`.
roll_parse_modifier_too_large = Modifierarna blir { $net } tillsammans, och gränsen är ±{ $limit }. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_conflict = Där står både { $first } och { $second }. Behåll ett. Ett slag skrivs `B C +1 ammo:3`.
roll_parse_dice_and_name = Där står både tärningar och `{ $name }`. Slå `{ $name }` från ditt blad, eller gör det till rubrik: `B C # { $name }`.
roll_parse_two_titles = Det har två rubriker. Behåll en, som i `B C # covering fire`.
roll_parse_one_push_only = { $word } går inte: ett slag pressas en gång. Utelämna det, eller förbjud pressning: `B C maxpush:0`.
