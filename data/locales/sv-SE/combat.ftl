combat_change = { $kind ->
    [attack] en attack av { $who }
    [resolve] det senaste trycket av { $who } på en attack eller begäran
    [correct] en rättelse av { $who }
    [apply] ett resultat tillämpat av { $who }
    [suppression] ett nedhållningsslag av { $who }
    [request] en begäran från { $who }
    [assist] hjälp från { $who }
    [damage] skada utdelad av { $who }
    [heal] läkning gjord av { $who }
    [injury] en kritisk skada slagen av { $who }
    [standing_block] ett stående svar om blockering från { $who }
   *[death] ett misslyckat dödsslag av { $who }
}

combat_ask_class_of = Attacken beror på vilken klass { $weapon } har. Välj den en gång, så slår jag.
combat_ask_class = Attacken beror på vapnets klass. Välj den, så slår jag. Nästa gång kan du ange den med `class`.
combat_class_placeholder = Vilken klass har vapnet?
combat_class_picked = Klass: { $class }.
combat_reason_range = { $range ->
   *[short] kort avstånd
    [medium] medelavstånd
    [long] långt avstånd
    [extreme] extremt avstånd
}
combat_reason_not_aimed = osiktat
combat_reason_aimed = siktat
combat_reason_scope = kikarsikte
combat_reason_rest = kikarsikte med stöd
combat_reason_full_cover = heltäckande skydd
combat_reason_unsupported = utan stativ eller fäste
combat_reason_called = { $location ->
    [Head] riktat mot huvudet
    [Arms] riktat mot armarna
   *[Torso] riktat mot bålen
    [Legs] riktat mot benen
}
combat_reason_group = { $others } till ur gruppen
combat_spend_damage = +{ $damage } skada
combat_spend_hits = { $hits ->
    [one] { $hits } extra träff
   *[other] { $hits } extra träffar
}
combat_spend_placeholder = Använd ammosexorna
combat_block_explained = Det här är en närstridsattack. Att blockera kostar en snabb handling och bestäms innan tärningarna syns.
combat_cannot_kill = Slaget lyckas, så angriparen förmår inte göra det.
combat_blocked = 🛡 Blockerad
combat_counts_as = { $successes ->
    [one] Det räknas som { $successes } lyckat
   *[other] Det räknas som { $successes } lyckade
}
combat_scatters = { $hexes ->
    [one] Nedslaget hamnar { $hexes } hex fel, men högst halva avståndet, i riktning { $direction }.
   *[other] Nedslaget hamnar { $hexes } hexar fel, men högst halva avståndet, i riktning { $direction }.
}
combat_explodes = 💥 Sprängkraft { $power }.
combat_say_who_is_near = Ange vilka som är nära med `/blast`.
combat_blast_is_unrolled = Den slås när du har angett vilka som är nära.
combat_hurts_no_one = Ingen skadas.

combat_hit_armor = { $die ->
    [0] kroppsskydd { $rating }
   *[other] kroppsskydd { $rating } (slitagetärning { $die })
}
combat_hit_cover = { $die ->
    [0] skydd { $rating }
   *[other] skydd { $rating } (slitagetärning { $die })
}
combat_hit_secret_armor = kroppsskydd
combat_hit_above_cover = ovanför det partiella skyddet
combat_hit_unrated_cover = { $extent ->
    [full] heltäckande skydd utan skyddsnivå
   *[partial] partiellt skydd utan skyddsnivå
}
combat_hit_weapon = vapen { $modifier }
combat_hit_goes_through = **går igenom**
combat_hit_damage = **{ $damage } skada**
combat_hit_stopped = **stoppas**
combat_critical = { $location ->
    [Head] 🩸 **Kritisk skada**, huvud { $result }
    [Arms] 🩸 **Kritisk skada**, armar { $result }
   *[Torso] 🩸 **Kritisk skada**, bål { $result }
    [Legs] 🩸 **Kritisk skada**, ben { $result }
}
combat_critical_dice = { $count ->
    [one] Skadetärning: { $result }
   *[other] Skadetärningar: { $dice }, och den högsta räknas
}
combat_hit_for = { $location ->
    [head] 🎯 Träff i huvudet, **{ $damage } skada**.
    [arms] 🎯 Träff i en arm, **{ $damage } skada**.
   *[torso] 🎯 Träff i bålen, **{ $damage } skada**.
    [legs] 🎯 Träff i ett ben, **{ $damage } skada**.
}
combat_hit_through_armor = { $location ->
    [head] 🎯 Träff i huvudet, **genom kroppsskyddet**.
    [arms] 🎯 Träff i en arm, **genom kroppsskyddet**.
   *[torso] 🎯 Träff i bålen, **genom kroppsskyddet**.
    [legs] 🎯 Träff i ett ben, **genom kroppsskyddet**.
}
combat_hit_for_nothing = { $location ->
    [head] 🎯 Träff i huvudet, **ingen skada**.
    [arms] 🎯 Träff i en arm, **ingen skada**.
   *[torso] 🎯 Träff i bålen, **ingen skada**.
    [legs] 🎯 Träff i ett ben, **ingen skada**.
}
combat_stopped_all = { $layers ->
   *[armor] Kroppsskyddet stoppade den.
    [cover] Skyddet stoppade den.
    [both] Kroppsskydd och skydd stoppade den.
}
combat_stopped_some = { $layers ->
   *[armor] Kroppsskyddet stoppade { $points }.
    [cover] Skyddet stoppade { $points }.
    [both] Kroppsskydd och skydd stoppade { $points }.
}
combat_worn = { $layer ->
   *[armor] { $left ->
        [0] Kroppsskyddet är förstört.
       *[other] Kroppsskyddet är nere på { $left }.
    }
    [cover] { $left ->
        [0] Skyddet bara skymmer nu.
       *[other] Skyddet är nere på { $left }.
    }
}
combat_above_cover = Den tog ovanför skyddet.
combat_blast_distance = { $hexes ->
    [0] mitten
    [one] { $hexes } hex
   *[other] { $hexes } hexar
}
combat_blast_out_of_reach = utom räckhåll
combat_blast_dice = Sprängtärningar: { $dice }
combat_blast_not_hit = ingen träff
combat_kills = 💀 Attacken dödar och ger angriparen 1 stress
combat_will_fall_and_check = Faller omkull. Ett nedhållningsslag följer.
combat_will_check = Ett nedhållningsslag följer.
combat_corrected_by = Rättat av { $name }
combat_applied_by = Tillämpat av { $name }
combat_down_by_damage = 🚑 { $name } är oskadliggjord
combat_down_by_stress = 🚑 { $name } är oskadliggjord av stress
combat_down_dead = 🚑 { $name } är död
combat_check_due = ⏳ { $name } måste slå CUF eller bli nedhållen
combat_keeps_cool = ✅ { $name } håller huvudet kallt
combat_suppressed = 📌 { $name } är **nedhållen**: kastar sig ned och förlorar nästa tur
combat_suppressed_with_stress = 📌 { $name } är **nedhållen**: kastar sig ned, får 1 stress och förlorar nästa tur
combat_suppressed_and_down = 📌 { $name } är **nedhållen**: kastar sig ned, får 1 stress och blir **oskadliggjord** av den
combat_allies_check = { $has_button ->
    [true] Allierade i samma hex slår också.
   *[false] Allierade i samma hex slår också, med `/cuf`.
}
combat_which_allies = { $has_more ->
    [true] Vilka är i samma hex? Använd `/cuf` för den som inte står med.
   *[false] Vilka är i samma hex?
}
combat_allies_placeholder = Välj dem, så slår jag
combat_who_is_near = { $has_more ->
    [true] Vilka är nära nedslaget? Använd `/blast` för den som inte står med.
   *[false] Vilka är nära nedslaget?
}
combat_blast_has_everyone = Explosionen har slagits mot alla i striden.
combat_blast_placeholder = { $hexes ->
    [0] I samma hex
    [one] { $hexes } hex bort
   *[other] { $hexes } hexar bort
}
combat_extra_action = ⚠ Fler handlingar än { $name } hade kvar

combat_tally_undone = ångrat
combat_tally_failing = ❌ misslyckas: pressa, eller behåll och dö
combat_tally_dead = 💀 död
combat_tally_pushed = pressat
combat_tally_successes = { $successes ->
    [one] { $successes } lyckat
   *[other] { $successes } lyckade
}
combat_tally_no_roll = inget slag
combat_other_side = **Motståndaren**
combat_active_wins = ✅ **{ $name } vinner** med { $margin }
combat_active_loses_tie = ❌ **{ $name } förlorar**: oavgjort räcker inte
combat_active_loses = ❌ **{ $name } förlorar**
combat_opposed_title = Motstånd
combat_death_rolls_title = Dödsslag: Tålighet
combat_request_title = Slå { $dice }
combat_request_with_title = Slå { $dice } med { $gear }
combat_request_succeeded = Lyckades: { $passed } av { $rolled }
combat_none_due = Inget behöver slås längre.

combat_blast_title = 💥 Explosion { $power }
combat_suppression_title = Nedhållningsslag
combat_not_applied = Inte tillämpat än. /correct ändrar det.
combat_closed_by = Avslutat av { $name }
combat_details_refused = Bara en spelledare kan se en SLP:s värden.
combat_details_title = Detaljer
combat_secret_details_title = För spelledare
combat_waiting_for = Väntar på { $list }.
combat_waiting_block = { $who } (ska blockera eller avstå)
combat_waiting_decide = { $who } (ska pressa eller behålla)
combat_waiting_roll = { $who } (ska slå)
combat_waiting_apply = { $who } (ska tillämpa ett resultat)
combat_waiting_check = { $who } (ska slå CUF)
combat_waiting_blast = { $who } (ska ange vilka som är nära explosionen)
combat_pick_dice = Det finns inget blad att läsa, så välj tärningarna.
combat_pick_dice_placeholder = Värdena
combat_done = Klart.
combat_undone = Det här har ångrats.
combat_automatic_on = Dina nedhållningsslag här slås nu åt dig.
combat_automatic_off = Du får en fråga före varje nedhållningsslag.
combat_assists = { $helper } hjälper { $helped }, vars nästa slag här får +{ $bonus }.

combat_button_keep = Behåll
combat_button_block = Blockera
combat_button_no_block = Blockera inte
combat_button_roll_the_block = Slå blockeringen
combat_button_roll = Slå
combat_button_roll_for_them = Slå åt dem
combat_button_apply = Tillämpa
combat_button_apply_next = Tillämpa + Nästa
combat_button_apply_cuf = Tillämpa + CUF
combat_button_ally_cuf = Samma hex: CUF
combat_button_who_is_near = Vilka är nära?
combat_button_nobody_near = Ingen är nära
combat_button_roll_cuf = Slå CUF
combat_button_cuf_alone = CUF ensam
combat_button_next = Nästa
combat_button_details = Detaljer
combat_button_skip = Hoppa över
combat_button_show_it = Visa
combat_button_show_number = Visa { $number }

combat_damage_points = { $points } skada
combat_stress_points = { $points } stress
combat_healed_title = Läkt: { $list }
combat_taken_title = Tar: { $list }
combat_status_title = Gruppen
combat_status_jammed = { $weapon }, **vapenstopp**
combat_status_suppressed = **nedhållen**
combat_status_no_sheets = Ingen har ett karaktärsblad än. `/character new` skapar ett.
combat_status_turn = ▶ { $round }: { $name } står på tur
combat_status_choosing = ⏳ { $name } ska välja kort
combat_status_uncharged = ⏳ { $number }. Andra ser det inte än på bladet för { $name }, från { $roll }.
combat_status_show_elsewhere = Skriv `/status` i { $channel } för att visa det.

combat_refusal_gone = Det har ångrats, eller så har jag det inte kvar. `/status` visar vad som är öppet.
combat_refusal_outdated = Det steget är redan klart. `/status` visar vad som väntar.
combat_refusal_needs_dice = Det finns inget blad att läsa tärningarna från. Skriv värdena, som i `/cuf dice:B C`, eller `theirs:C D` i `/opposed`.
combat_refusal_no_weapon = Inget vapen är i handen. Använd `/gear ready` eller `/attack weapon:unarmed`, eller skriv `damage:2`.
combat_refusal_needs_damage = En attack behöver tärningar och en grundskada. Utan blad skriver du `/attack dice:B C damage:2 crit:3`. På ett blad anger `/gear weapon` skadan. När en SLP som du styr står på tur är det den som attackerar, om inte `as` anger någon annan.
combat_refusal_needs_cover_rating = Ett skydd behöver en skyddsnivå, som i `cover:partial cover_rating:2`. Använd 0 om det bara skymmer.
combat_refusal_needs_target = Ange vem: `target:Kim`, eller `against:Kim` i `/opposed`, eller `center:Kim, Guard` i `/blast`.
combat_refusal_needs_victim = Ange vem du attackerar, som i `/attack target:Guard`. Vilket namn som helst duger. Inget förbrukades.
combat_refusal_question_is_over = Attacken är redan gjord, eller så har turen gått vidare. Skriv `/attack` igen.
combat_refusal_needs_power = Ange sprängkraften, som i `/blast power:C center:Guard`.
combat_refusal_not_a_group = Bara en grupp i striden attackerar gemensamt, som i `/attack as:Soldiers`.
combat_refusal_must_be_public = Det spelas öppet. Använd `/roll B C secret` för ett hemligt slag.
combat_refusal_scope_with_ammo_dice = Ett skott med kikarsikte har inga ammotärningar. Utelämna `ammo`, eller använd `aim:aimed`.
combat_refusal_heavy_unaimed = Med ett tungt vapen måste du sikta. Använd `aim:aimed`.
combat_refusal_needs_tripod = En tung kulspruta skjuter bara från trebensstativ eller fäste. Lägg till `situation:tripod`, eller markera skytten med `tripod` i `/init mark`.
combat_refusal_one_handed = En hand räcker för pistol, kpist eller karbin, och på kort avstånd automatkarbin. Använd `modifier:-3` för att tillåta det ändå.
combat_refusal_nothing_to_correct = Kanalen har inget sådant resultat som fortfarande går att rätta. `/undo` ångrar ett som någon har tillämpat.
combat_refusal_awaiting_opponent = Motståndaren har inte slagit än. Du väljer om du pressar när du har sett slaget.
combat_refusal_asks_hidden = En begäran är öppen och skulle avslöja en dold SLP. Utelämna SLP:n, och slå för den i hemlighet med `/roll recon as:Sniper`.
combat_refusal_nobody_asked = Det pekar inte ut någon. `/character list` visar gruppen.
combat_refusal_already_answered = Du har inget mer att slå här. En spelledare slår åt andra med **Slå åt dem**.
combat_refusal_helping_self = Ingen kan hjälpa sig själv. Ange vem du hjälper, som i `/assist target:Kim`.
combat_refusal_empty_correction = Ange vad som ska ändras, som i `/correct cover:partial cover_rating:2` eller `/correct damage:1`.
combat_refusal_needs_healing_or_aid = Ange antingen poäng, som i `/heal damage:1 target:party`, eller en patient: `/heal target:Kim aid:true`.
combat_refusal_needs_damage_amount = Ange hur mycket, som i `/damage damage:2 target:Kim` eller `/damage stress:1 target:party`.
combat_unnamed = den personen
combat_refusal_not_yours = Bara den som spelar { $name } eller en spelledare kan göra det.
combat_refusal_target_is_gear = { $name } är utrustning, och jag räknar bara ut träffar på personer och fordon. `/vehicle add name:UAZ-469` skapar ett fordon. För annan utrustning slår du med `/roll heavy weapons` och sänker pålitligheten med `/gear item`.
combat_refusal_needs_sheet = Det finns inget blad för { $name } att föra in det på. `/character new` eller `/npc add` skapar ett.
combat_refusal_not_down = En dödsstöt kräver ett oskadliggjort mål, och det är inte { $name }. `/attack` utan `kill` är en vanlig attack.
combat_refusal_patient_is_dead = Vården kommer för sent: { $name } är död.
combat_refusal_patient_is_stressed = Vård hjälper inte, för { $name } är oskadliggjord av stress. Ingjut mod med Befälskap: `/heal target:Kim rally:true`.
combat_refusal_not_stressed = Mod ingjuter du i den som är oskadliggjord av stress, och det är inte { $name }. `/heal stress:1` tar bort en poäng.
combat_refusal_no_ally_to_check = Du spelar ingen som har ett slag kvar här.
combat_refusal_not_in_fight = I den här striden är { $name } inte med. Tryck **Gå med** på tavlan, eller ange en stridande med `as`.
combat_refusal_no_attack_to_repeat = Det finns ingen attack att upprepa. Tryck **Attackera** på tavlan, eller använd `/attack target:Guard`.
combat_refusal_rating_without_cover = `rating` gäller bara skydd, som i `/act action:partial cover rating:2`. Utelämna det.
combat_refusal_action_needs_rating = Ett skydd behöver en skyddsnivå, som i `/act action:partial cover rating:2`. Använd 0 om det bara skymmer.
combat_refusal_lacks_gear = Varken { $name } eller förrådet har { $gear }. `/gear list as:stash` visar vad gruppen har.
combat_refusal_irrelevant = `{ $circumstance }` har ingen modifierare för den här sortens attack. Använd `modifier:-1` för att ge en.
combat_refusal_circumstance = Jag förstår inte vad { $typed } är. Prova { $options }, som i `situation:moving, dim`.
combat_either_option = { $first } eller { $second }
combat_refusal_twice = Då skulle { $name } räknas två gånger. Ange var och en bara en gång.
combat_refusal_too_many_death_rolls = Så lång tid skulle kräva fler än { $limit } dödsslag. Behandla först de dödliga skadorna med `/heal aid:true`, eller låt mindre tid gå, som i `/time shifts:1`.
combat_refusal_too_many_targets = Gränsen är { $limit } åt gången. Gör det i mindre steg.
combat_refusal_which_target = Ange vems resultat med `of:`. Det finns { $names }.
combat_refusal_no_such_hit = { $hits ->
    [one] Resultatet har { $hits } träff hittills. Ett slag får sina träffar när det har pressats eller behållits.
   *[other] Resultatet har { $hits } träffar hittills. Ett slag får sina träffar när det har pressats eller behållits.
}
combat_refusal_enough_help = { $limit ->
    [3] Hen har redan tre hjälpare, och fler räknas inte.
   *[other] Hen har redan { $limit } hjälpare, och fler räknas inte.
}

command_crit = Slå fram en kritisk skada utanför en attack
    .target = Vems blad den förs in på; annars visas den bara
    .location = Slås fram om du utelämnar det
    .dice = Hur många d10 som slås; den högsta räknas
combat_injury_is_on_sheet = Den står på bladet för { $name }. `/undo` tar bort den.
combat_injury_is_on_no_sheet = Den står inte på något blad, eftersom du inte angav `target`.
