v22_attribute_str = STR
v22_attribute_agl = AGL
v22_attribute_con = CON
v22_attribute_int = INT
v22_attribute_edu = EDU
v22_attribute_chr = CHR

v22_category_animals = Djur
v22_category_food = Mat
v22_category_fuel = Bränsle
v22_category_tools = Verktyg
v22_category_civilian_ammunition = Civil ammunition
v22_category_military_ammunition = Militär ammunition
v22_category_support_weapons = Understödsvapen
v22_category_civilian_vehicles = Civila fordon
v22_category_military_vehicles = Militära fordon

v22_detail_training = Träning
v22_detail_type = Typ
v22_detail_weapon = Vapen

v22_difficulty_easy = Lätt
v22_difficulty_average = Normalt
v22_difficulty_difficult = Svårt
v22_difficulty_formidable = Mycket svårt
v22_difficulty_impossible = Omöjligt

v22_field_education = Utbildning
v22_field_civilian = Civilt
v22_field_army = Armén
v22_field_marines = Marinkåren
v22_field_navy = Flottan
v22_field_air_force = Flygvapnet

v22_sex_male = Man
v22_sex_female = Kvinna

v22_status_regular = Yrkessoldat
v22_status_reservist = Reservist
v22_status_draftee = Inkallad

v22_wound_none = inget
v22_wound_slight = lätt
v22_wound_serious = allvarligt
v22_wound_critical = kritiskt

v22_task_title = Färdighetsslag
v22_task_outstanding = Enastående lyckat
v22_task_success = Lyckat
v22_task_failure = Misslyckat
v22_task_catastrophic = Katastrofalt misslyckat
v22_task_always_succeeds = 1 lyckas alltid.
v22_task_direct_fire_misses = Direkt eld missar alltid på 17 till 20.
v22_task_always_fails = 20 misslyckas alltid.
v22_task_target = värde { $asset } kräver { $target } eller lägre

v22_war_title = När kriget bryter ut
v22_war_fixed = bestämt
v22_war_range = { $least } till { $most }: d{ $sides } { $faces }
v22_war_single_d10 = en enda d10 { $faces }
v22_war_verdict = { $comes ->
        [true] **Krig** efter period { $term }
       *[false] **Inget krig** efter period { $term }
    }
v22_war_term_follows = En krigsperiod följer.

v22_pool = { $military ->
        [one] { $military } militär
       *[other] { $military } militära
    } och { $other ->
        [one] { $other } annan tärning
       *[other] { $other } andra tärningar
    }
v22_pool_title = Utrustningstärningar
v22_pool_footer = /v22 equipment använder tärningar; as:party använder gruppens
v22_pool_party = **Gruppen**: { $pool }
v22_pool_earned = De perioderna ger { $pool }.
v22_equipment_title = Gruppens utrustning
v22_equipment_rounds = { $rounds } patroner, i partier om { $lot }
v22_equipment_full_tank = Full tank
v22_equipment_full_tank_and_ammunition = Full tank och ammunition
v22_equipment_wear = slitage { $wear }
v22_equipment_left = Kvar: { $pool }
v22_vehicles_title = Startfordon
v22_vehicles_look_up = Slå upp vart och ett i din tabell över startfordon.

v22_sheet_game = Version 2.2
v22_sheet_terms = { $terms ->
        [one] { $terms } period
       *[other] { $terms } perioder
    }, { $military } i det militära
v22_sheet_wound = 🩸 { $wound } sår: nu { $initiative }
v22_sheet_variants = Varianter: modifierare { $modifier } · stridsvana { $coolness } · efter smidighet { $by_agility } · efter perioder { $by_terms }
v22_sheet_hit_capacity = Skadekapacitet: huvud { $head } · bröst { $chest } · buk och varje arm och ben { $other }
v22_sheet_load = Bärförmåga { $normal } kg · belastad { $burdened } · hårt arbete { $hard }
v22_sheet_body = Vikt { $weight } kg · Kast { $throw } m · Obeväpnad skada { $damage }
v22_sheet_equipment = Utrustning: { $pool }

v22_terms_need_modern = `terms` hör bara till metoden modern, som i `terms:3-5`.
v22_after_term_needs_classic = `after_term` hör bara till metoden classic, som i `/v22 war after_term:2`.
v22_bad_terms = Metoden modern behöver `terms`: ett tal eller ett intervall från 1 till { $most }, som i `terms:4` eller `terms:3-5`.
v22_needs_asset = Du har ingen aktiv rollperson för version 2.2 här, så ange värdet som ett tal: `/v22 check asset:11 difficulty:average`. `/v22 create` skapar ett blad.
v22_needs_giver = Du har ingen aktiv rollperson för version 2.2 här som kan ge tärningar. `/v22 create` skapar en.
v22_ambiguous_skill = Mer än en färdighet börjar på { $typed }.
v22_no_such_skill = Bladet har ingen färdighet { $typed }.
v22_untrained_advice = För en otränad färdighet lägger du till `attribute`, eller slår bara för grundegenskapen: `asset:STR`.
v22_needs_attribute = Jag vet inte vilken grundegenskap { $skill } hör till. Ange den en gång, så minns jag: lägg till `attribute:STR` i `/v22 check`, eller skriv { $command }.
v22_bad_asset = Värdet är en färdighet, en grundegenskap eller ett heltal från 0 till { $most }, som i `asset:11`.
v22_too_many_dice = Ett slag för { $category } tar högst { $most ->
        [one] { $most } tärning
       *[other] { $most } tärningar
    }. Du får slå för det igen.
v22_pool_too_small = Potten har { $pool } kvar, och det räcker inte.
v22_only_military_dice = Ett slag för { $category } tar bara militära tärningar.
v22_pool_advice = `/v22 pool` visar allas, och `/character edit stats:military dice 3` anger dem på ett blad.

v22_damage_at = { $location ->
    [head] huvud
   *[chest] bröst
    [abdomen] buk
    [right_arm] höger arm
    [left_arm] vänster arm
    [right_leg] höger ben
    [left_leg] vänster ben
} **{ $damage }**/{ $capacity }
v22_needs_location = Version 2.2 räknar skada per träffområde. Lägg till ett, som i `/damage damage:6 location:chest`.
v22_lacks_thresholds = Jag har inte bokens sårgränser, så det blir inget sår än. En spelledare anger dem en gång med `/v22 wounds`. Eller använd bottens: all skada är lätt, mer än skadekapaciteten allvarlig, och mer än det dubbla kritisk.
v22_button_our_thresholds = Använd bottens
v22_thresholds_set = Ett sår är nu lätt över { $slight } % av ett områdes skadekapacitet, allvarligt över { $serious } % och kritiskt över { $critical } %. `/v22 wounds` ändrar det.
v22_falling_thresholds = Varje gräns måste vara högre än den förra, som i `/v22 wounds slight:0 serious:100 critical:200`.
v22_equipment_stored = Det finns nu i `/gear list`.
v22_sheet_initiative_xp = Initiativ-EP { $xp }
v22_initiative_xp_title = Erfarenhet för initiativ
v22_needs_cost = Jag har inte bokens kostnader. Ange stegets kostnad, som i `/xp spend on:Small Arms cost:4`.
v22_cannot_afford = { $is_initiative ->
    [true] Det kostar { $cost }, och bladet har { $has } EP för initiativ. En spelledare ger sådana med `/xp award amount:1 initiative:true`.
   *[false] Det kostar { $cost }, och bladet har { $has } EP.
}
v22_raised = { $character } höjer { $name } till { $to } för { $cost } EP och har { $left } kvar.
v22_turn_checks = { $name } slår för { $asset }.
v22_turn_pick_difficulty = Välj svårighet
v22_not_hurt_there = Där finns ingen skada att läka. `/status` visar var den sitter.
v22_thresholds_are_set = Kampanjen har redan sina sårgränser. `/v22 wounds` ändrar dem.
v22_request_needs_attribute = Jag vet inte vilken grundegenskap { $skill } hör till. Kontrollera stavningen, eller lägg till grundegenskapen, som i `/request dice:Observation (INT) average`.
