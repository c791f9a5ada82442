creation_more_options = Fler
creation_type_line = Skriv
creation_type_name = Skriv ett namn
creation_back = Tillbaka
creation_discard = Släng
creation_line_field = Med komma emellan
creation_name_field = Dess namn
creation_yes = Ja
creation_no = Nej

creation_begun = Varje steg sparas. Om du tappar bort meddelandet tar `/create resume` fram det igen.
creation_underway = Du har redan den här på gång. Slutför den eller tryck **Släng** för att börja på en ny.
creation_outdated = Det gällde ett tidigare steg, så inget hände. Här är du nu.
creation_npc = SLP
creation_ask_finish = Lägg till det du vill, och tryck sedan Slutför.
creation_ask_name = Ge rollpersonen ett namn.
creation_details_can_wait = Allt utom namnet kan vänta till `/character edit`.
creation_gear_in_book = Startutrustningen står i din bok under { $heading }.
creation_finish = Slutför
creation_go_on = Fortsätt
creation_discard_for_good = Släng för gott
creation_confirm_discard = Slänga rollpersonen? Det går inte att ångra.
creation_discarded = Slängd. `/create` börjar på en ny.
creation_npc_ready = SLP:n { $name } är klar: { $command }.
creation_ready = Du spelar nu { $name }. Prova `/roll recon`.
creation_why_closed = Stängda karriärer
creation_set_up_weapon = Ange ett vapen
creation_set_up_armor = Ange kroppsskydd
creation_mistyped_gear = Inget paket har { $typed }. Om du menade { $meant } kan du lägga till det och ta bort det här med `/gear`.
creation_morale = Enhetens moral börjar på **{ $morale }**, dess högsta Befälskap.
creation_story_footer = Livshistorien finns i /character sheet full:true
creation_summary_author = { $player } har en ny rollperson
creation_change_begin = en ny rollperson påbörjad av { $who }

creation_none_begun = Du har ingen rollperson på gång i den här kampanjen. `/create lifepath` eller `/create archetype` börjar på en.
creation_over = Den rollpersonen är redan klar eller slängd. `/character sheet` visar din rollperson, och `/create` börjar på en ny.
creation_unnamed = Rollpersonen behöver först ett namn. Tryck **Namn**.
creation_wrong_pick_count = Välj { $count } av alternativen som visas.
creation_name_taken = Du har redan { $name } och kan inte ha den två gånger. Ta valfri annan.
creation_name_length = Ett namn ska ha 1 till { $max } tecken, som i `Brawler`.
creation_not_now = Det är inte vad det här steget frågar efter. `/create resume` visar det.
creation_rolls_are_final = Slagen står fast, så Tillbaka stannar vid det senaste.
creation_detail_not_number = { $field } ska vara ett heltal med högst { $digits } siffror, som `24`.
creation_too_much_gear = Utrustningen får ha högst { $max_items } saker, var och en på egen rad och med högst { $max_chars } tecken, som `Flare x3`.
creation_detail_too_long = { $field } får ha högst { $max } tecken.

creation_form_name = Namn
creation_form_story = Historia
creation_form_rank = Grad
creation_form_gear = Utrustning
creation_detail_name = Namn
creation_detail_nickname = Smeknamn
creation_detail_nationality = Nationalitet
creation_detail_age = Ålder
creation_detail_appearance = Utseende
creation_detail_moral_code = Personlig moral
creation_detail_big_dream = Stor dröm
creation_detail_buddy = Kamrat
creation_detail_how_met = Hur gruppen möttes
creation_detail_branch = Truppslag
creation_detail_rank = Grad
creation_detail_gear = Utrustning
creation_detail_food = Matransoner
creation_detail_water = Vattenransoner
creation_hint_name = Kowalski
creation_hint_buddy = En annan spelares rollperson
creation_hint_gear = En sak per rad, till exempel Flare x3
creation_form_specialties = Specialiteter
creation_form_more_specialties = Specialiteter { $number }

creation_equip_name_hint = Finns det i ett paket räcker namnet
creation_equip_name = Namn
creation_equip_class = Klass
creation_equip_class_hint = rifle, assault rifle, pistol, smg, shotgun, machine gun, melee …
creation_equip_figures = Eldhastighet, skada, krit, skyddsmod.
creation_equip_mag = Patroner per magasin
creation_equip_spares = Reservmagasin
creation_equip_rating = Skyddsnivå
creation_equip_locations = Vad det täcker
creation_equip_locations_hint = Några av head, arms, torso och legs
creation_equip_not_number = { $typed } är inte ett heltal, som `2`.
creation_equip_not_figures = { $typed } är inte fyra värden, som `5 2 3 0`, med `-` för ett som saknas.

creation_career_combat_arms = Stridande förband
creation_career_combat_support = Understöd
creation_career_combat_service_support = Underhållstjänst
creation_career_special_operations = Specialförband
creation_career_officer = Officer
creation_career_police_officer = Polis
creation_career_detective = Kriminalpolis
creation_career_swat = Insatspolis
creation_career_gang_member = Gängmedlem
creation_career_burglar = Inbrottstjuv
creation_career_hustler = Svindlare
creation_career_prisoner = Fånge
creation_career_agent = Agent
creation_career_assassin = Lönnmördare
creation_career_paramilitary = Paramilitär
creation_career_driver = Chaufför
creation_career_farmer = Bonde
creation_career_mechanic = Mekaniker
creation_career_construction = Byggarbetare
creation_career_liberal_arts = Humaniora
creation_career_sciences = Naturvetenskap
creation_career_doctor = Läkare
creation_career_professor = Professor
creation_career_manager = Chef
creation_group_military = Militär
creation_group_police = Polis
creation_group_crime = Brott
creation_group_intelligence = Underrättelsetjänst
creation_group_blue_collar = Arbetare
creation_group_education = Utbildning
creation_group_white_collar = Tjänsteman
creation_column_military = Militär
creation_column_blue_collar = Arbetare
creation_column_white_collar = Tjänsteman
creation_column_other = Övrigt
creation_closed_career = 🔒 { $career } kräver { $requirements }
creation_needs_at_least = { $attribute } { $rating }+
creation_needs_at_most = { $attribute } { $rating } eller lägre
creation_needs_either = { $one } eller { $other } { $rating }+
creation_needs_no_d = ingen grundegenskap på D
creation_needs_term_as = en period som { $career }
creation_needs_terms =
    { $count ->
        [one] en period inom { $career }
       *[other] { $count } perioder inom { $career }
    }
creation_needs_term_in_group = en period i valfri karriär inom { $group }
creation_needs_no_prison = ingen period i fängelse

creation_keep_to_book = Inget paket listar dem, så håll dig till dem i din bok.
creation_menu_archetype = Arketyp
creation_menu_nationality = Nationalitet
creation_menu_branch = Truppslag
creation_menu_rank = Grad
creation_menu_skill_at = Färdighet på { $rating }
creation_menu_skills = Färdigheter
creation_menu_skill = Färdighet
creation_menu_career = Karriär
creation_menu_area = Område
creation_menu_specialty = Specialitet
creation_menu_two_skills = Två färdigheter
creation_menu_gear = Utrustning
creation_roll = Slå
creation_roll_dice = Slå { $dice }
creation_skip_specialty = Senare
creation_skip_nationality = En annan
creation_ask_roll_rank = Slå fram din grad.
creation_ask_roll_increases = Slå fram dina höjningar av grundegenskaper.
creation_ask_roll_childhood = Slå fram din barndom.
creation_ask_roll_promotion = Slå för befordran.
creation_ask_roll_specialty = Slå fram en specialitet.
creation_ask_roll_years = Slå för åren som går, för åldrande och för krig.
creation_ask_roll_war = Slå för att se om kriget bryter ut.
creation_ask_roll_supplies = Slå fram förnödenheter och strålning.
creation_ask_archetype = Välj en arketyp.
creation_ask_nationality = Välj en nationalitet.
creation_ask_branch = Välj ett truppslag.
creation_ask_rank = Slå fram eller välj en grad.
creation_ask_local = Kommer du från landet där spelet utspelar sig?
creation_ask_trade = Du har { $increases } höjningar av grundegenskaper. Sänka en grundegenskap till D för att få en till?
creation_ask_raise = Höj en grundegenskap: { $left } kvar.
creation_ask_key_skill = Välj en av arketypens nyckelfärdigheter på { $rating }.
creation_ask_skills = { $count ->
    [one] Välj valfri färdighet på { $rating }.
   *[other] Välj { $count } valfria färdigheter på { $rating }.
}
creation_ask_cuf = Vilken Stridsvana (CUF) har arketypen?
creation_ask_childhood_skill = Ta en av den barndomens färdigheter på D.
creation_ask_career = Välj en karriär för period { $term }.
creation_ask_area = Välj officerens tjänsteområde.
creation_ask_train = Höj en färdighet: { $left } steg kvar.
creation_ask_promotion = Slå för befordran, med en färdighet som du höjde.
creation_ask_specialty_table = På vilken tabell vill du slå fram specialiteten?
creation_ask_other_specialty = Välj valfri annan specialitet.
creation_ask_archetype_specialty = Välj en av arketypens specialiteter.
creation_ask_specialty_name = Ange specialitetens namn.
creation_ask_ageing = Åren tar ut sin rätt. Sänk en grundegenskap.
creation_ask_one_war_skill = Höj en färdighet till, vilken du vill.
creation_ask_two_war_skills = Höj två olika valfria färdigheter.
creation_ask_gear = Ta något av det här.
creation_advice_roll = När du har slagit står de tidigare valen fast.
creation_advice_local = En civil från ett annat land kallas in när kriget bryter ut.
creation_advice_trade = Ett D stänger bland annat karriärerna Officer och Polis.
creation_advice_key_attribute = Arketypens nyckelegenskap är { $attribute }.
creation_advice_cuf = Det står i din bok. Behåll D om du är osäker.
creation_advice_career_skills = Inget paket listar karriärens färdigheter, så håll dig till bokens, eller Tålighet, Rörlighet och Fordon.
creation_advice_command = Befälskap är bara för korpraler och uppåt.
creation_advice_promotion = 6 eller mer på någon av tärningarna ger en specialitet. När du har slagit står de tidigare valen fast.
creation_advice_duplicate = Du har redan { $name }.
creation_advice_off_list = En utanför listan kräver spelledarens lov.
creation_advice_childhood_table = Slå upp **{ $face }** bland din barndoms specialiteter. Har du den redan tar du valfri annan.
creation_advice_career_table = Slå upp **{ $face }** bland specialiteterna för { $career } (sidorna 32 till 38). Har du den redan tar du valfri annan.
creation_advice_war_table = Slå upp **{ $face }** i kolumnen { $column } i tabellen At War (sidan 39). Har du den redan tar du valfri annan.
creation_pick_new_rating = { $name } till { $rating }
creation_pick_local = Härifrån
creation_pick_not_local = Från ett annat land
creation_pick_lower_none = Sänk ingen
creation_pick_promotion = 🎲 Slå { $skill } ({ $percent } %)
creation_pick_keep_cuf = Behåll { $rating }
creation_cuf = CUF { $rating }

creation_method_archetype = Arketyp
creation_method_lifepath = Livsbana
creation_promotions =
    { $count ->
        [one] { $count } militär befordran
       *[other] { $count } militära befordringar
    }
creation_age = { $age } år
creation_local = härifrån
creation_specialty_off_list = { $name } (utanför listan)
creation_specialty_unnamed = namnlös ({ $source })
creation_capacities = Skadekapacitet { $hit } · Stresskapacitet { $stress }
creation_drafted = inkallad
creation_list_languages = Språk: { $list }
creation_list_missing_gear = Startutrustning att lägga till: { $list }
creation_list_open_specialties = Specialiteter som lämnades öppna från början: { $list }
creation_list_gear = Utrustning: { $list }
creation_list_careers = Karriärer: { $list }
creation_list_specialties = Specialiteter: { $list }

creation_stage_archetype = Bakgrund
creation_stage_youth = Ungdom
creation_stage_term = Period { $number }, { $career }
creation_stage_war = I krig
creation_table_archetype = arketyp
creation_table_childhood = barndom
creation_table_war = I krig, { $column }
creation_food =
    { $count ->
        [one] { $count } matranson
       *[other] { $count } matransoner
    }
creation_water =
    { $count ->
        [one] { $count } vattenranson
       *[other] { $count } vattenransoner
    }
creation_ammo =
    { $count ->
        [one] { $count } bytespatron
       *[other] { $count } bytespatroner
    }
creation_specialty_not_named = inte namngiven
creation_event_specialty_chosen = Specialitet: { $name }
creation_event_specialty_rolled = Specialitet d6 { $face }: { $name }
creation_event_specialty_duplicate = Specialitet d6 { $face } ({ $duplicate } igen): { $name }
creation_event_rolled = { $result } (slog { $faces })
creation_event_rolled_and_added = { $result } (slog { $faces }, sedan { $added })
creation_event_increases = 2d3 { $one } + { $other }: { $total } höjningar
creation_event_traded = { $attribute } sänks till D
creation_event_childhood = Barndom d6 { $face }
creation_event_named_childhood = Barndom d6 { $face }: { $name }
creation_event_area = Tjänstgör inom { $area }
creation_event_basic_training = Skytte { $rating } från grundutbildningen
creation_event_promotion =
    { $won ->
        [true] Slag för { $skill }, { $attribute_die } och { $skill_die }: befordrad
       *[false] Slag för { $skill }, { $attribute_die } och { $skill_die }: ingen befordran
    }
creation_event_rank = Grad: { $title }
creation_event_rank_rolled = Grad d6 { $face }: { $title }
creation_event_years = År d6 { $face }: ålder { $age }
creation_event_ageing =
    { $lowers_attribute ->
        [true] Åldrande d{ $sides } { $face }: åren tar ut sin rätt
       *[false] Åldrande d{ $sides } { $face }: ingen effekt
    }
creation_event_war_years = Tre år går: ålder { $age }
creation_event_aged = { $attribute } sjunker till { $rating }
creation_event_war =
    { $breaks_out ->
        [true] Krig d8 { $face }: det bryter ut
       *[false] Krig d8 { $face }: inte än
    }
creation_event_prison =
    { $jailed ->
        [true] Fängelse d6 { $face }: åker fast
       *[false] Fängelse d6 { $face }: kommer undan
    }
creation_event_drafted = Inkallad
creation_event_rads = Permanent strålning { $count }
creation_button_random = Slumpa en rollperson
creation_has_character = Du har redan en rollperson. `/character sheet` visar den.
creation_starter_footer = Starttabeller: våra, inte bokens
creation_menu_surname = Välj ett namn
creation_armed_with = Beväpning: { $weapon }
creation_group_gear = Gruppens utrustning ligger i förrådet: `/gear list as:stash`.
