create_classic_name_title = Namn
create_classic_name_label = Namn
create_classic_name_example = Kowalski
create_classic_button_name = Namn
create_classic_button_finish = Slutför
create_classic_button_discard = Släng
create_classic_button_later = Senare
create_classic_npc = SLP
create_classic_tap_finish = Tryck Slutför.
create_classic_give_name = Ge rollpersonen ett namn.
create_classic_edit_later = Allt går att ändra efteråt med `/character edit`.
create_classic_npc_ready = SLP:n { $name } är redo för `/init add`, och för `as:` i `{ $command }`.
create_classic_now_playing = Du spelar nu { $name }.
create_classic_level_gap = ⚠ Gruppen har en rollperson på nivå { $level }. Det bör skilja högst två nivåer.
create_classic_story_title = Livshistoria
create_classic_story_footer = Den finns kvar i /character sheet full:true
create_classic_summary_author = { $player } har en ny rollperson
create_classic_roll_initiative = Slå fram initiativ och strålning.
create_classic_button_roll_initiative = Slå initiativ

create_owb_next = Klasstabellen och egenskapsbonusarna står i din bok. Lägg till dem, som i { $command }.
create_owb_roll_abilities = Slå fram dina grundegenskaper: { $method }.
create_owb_button_roll_abilities = Slå egenskaper
create_owb_roll_hit_points = Slå fram dina kroppspoäng.
create_owb_button_roll_hit_points = Slå kroppspoäng
create_owb_roll_rads = Slå fram din strålning.
create_owb_button_roll_rads = Slå strålning
create_owb_assign = Vilket värde får { $ability }?
create_owb_menu_score = Välj ett värde
create_owb_top_up = Lägga till { $points } poäng så att summan blir { $total }?
create_owb_top_up_note = Det är frivilligt.
create_owb_score = Vad ska { $ability } bli? Du har { $points } poäng att lägga till.
create_owb_origin = Var kommer du ifrån?
create_owb_class = Välj en klass.
create_owb_menu_class = Välj en klass
create_owb_class_eastern_note = Från östblocket är du Partisan, som polacker oftast är, eller Avhoppare. Spelledaren kan tillåta en annan klass, med Sovjetkännedom och −5 % erfarenhet.
create_owb_language = Vilket språk kan du grunderna i?
create_owb_form_language = Språk på grundnivå
create_owb_language_note = Hög Intelligens ger fler, som du för in med `/character edit stats:languages Polish`.
create_owb_officer = Vill du vara officer?
create_owb_officer_note = Det är frivilligt och kräver inget slag för dig. Det dubblar dina pengar.
create_owb_officer_roll = Slå för att bli officer? Det kräver { $needs } på en d6.
create_owb_officer_roll_note = Det är frivilligt. Det dubblar dina pengar.
create_owb_status = Hur hamnade du i kriget?
create_owb_status_note = Reservister och inkallade halverar initiativtärningen.

create_owb_story_abilities = Grundegenskaper: { $method } gav { $scores }
create_owb_story_aged = Åldrande: att börja på nivå { $level } kostar 1 Smidighet
create_owb_story_origin = Ursprung: { $origin }
create_owb_story_officer =
    { $made ->
        [true] Officer: ja
       *[false] Officer: nej
    }
create_owb_story_officer_rolled =
    { $made ->
        [true] Officer: ja (d6 { $face })
       *[false] Officer: nej (d6 { $face })
    }
create_owb_story_hit_points = Kroppspoäng: { $play } d{ $sides } { $faces }
create_owb_story_initiative = Initiativ: { $rating } ({ $dice })
create_owb_story_rads = Strålning: { $multiplier } × d6 { $face }

create_v22_title = Version 2.2
create_v22_next = `/v22 check` slår från bladet. Färdigheter som saknas för du in med { $command }.
create_v22_roll_attributes = Slå 2d6−2 för varje grundegenskap, i ordning.
create_v22_button_roll_attributes = Slå egenskaper
create_v22_roll_terms = Slå fram dina perioder före kriget.
create_v22_button_roll_terms = Slå perioder
create_v22_roll_promotion = Slå för befordran: d10{ $bonus }, det kräver { $needs }.
create_v22_roll_ageing = Slå för åldrande: en d10 under grundegenskapen sänker den.
create_v22_roll_war = Slå för krig: det kommer om en d10 visar högst periodens nummer.
create_v22_button_roll_d10 = Slå d10
create_v22_sex = Man eller kvinna?
create_v22_sex_note = Det påverkar bara vikten.
create_v22_nationality = Vilken nationalitet?
create_v22_form_nationality = Nationalitet
create_v22_language = Vilket är ditt modersmål?
create_v22_form_language = Modersmål
create_v22_second_language = Har du ett andra modersmål?
create_v22_form_second_language = Andra modersmål
create_v22_second_language_note = Din bok säger vem som får ha det.
create_v22_button_no_language = Inget
create_v22_raise = Vad ska { $attribute } bli?
create_v22_raise_note = Du har { $points } poäng att lägga till upp till summan { $total }, högst 2 på varje.
create_v22_field = Var tillbringar du de kommande fyra åren?
create_v22_menu_field = Välj ett område
create_v22_option_muster_out = Ta avsked
create_v22_career = Välj en karriär.
create_v22_menu_career = Välj en karriär
create_v22_option_commission = Jag har officersfullmakt
create_v22_nco_skills = Du är nu underofficer. Ta underofficersfärdigheterna i stället för en färdighet till?
create_v22_reserves = Går du med i reserven?
create_v22_reserves_note = En reservist har bättre initiativ än en inkallad.
create_v22_volunteer = Statliga agenter kallas inte in. Anmäler du dig frivilligt?

create_v22_field_closed = 🔒 { $field } kräver { $need }
create_v22_career_closed = 🔒 { $career } kräver { $needs }
create_v22_officers_closed = 🔒 Officerare behöver INT och EDU 7+, militärakademin eller en tidigare officersfullmakt
create_v22_need_terms =
    { $terms ->
        [1] { $career }
       *[other] { $terms } perioder av { $career }
    }
create_v22_need_either = { $first } eller { $second }
create_v22_need_language = ett främmande språk 2+
create_v22_need_no_prison = att du inte har suttit i fängelse
create_v22_need_commission = officersfullmakt
create_v22_need_conviction = en brottslig period precis före

create_v22_pick_skill =
    { $source ->
        [background] Välj bakgrundsfärdigheter: { $left } kvar.
        [basic_training] Välj för din grundutbildning: { $left } kvar.
        [first_term] Välj första periodens färdigheter för { $career }: { $left } kvar.
        [first_term_doubled] Välj första periodens färdigheter för { $career }, dubblade i krigstid: { $left } kvar.
        [career_doubled] Välj färdigheter för { $career }, dubblade i krigstid: { $left } kvar.
        [promotion] Välj extra färdighet för din befordran: { $left } kvar.
        [nco] Välj underofficersfärdigheter: { $left } kvar.
        [secondary] Välj för din bisyssla: { $left } kvar.
       *[career] Välj färdigheter för { $career }: { $left } kvar.
    }
create_v22_menu_skill = Välj en färdighet
create_v22_type_skills =
    { $source ->
        [background] Skriv in dina bakgrundsfärdigheter ur boken.
        [basic_training] Skriv in din grundutbildning ur boken.
        [first_term] Skriv in första periodens färdigheter för { $career } ur boken.
        [first_term_doubled] Skriv in första periodens färdigheter för { $career } ur boken, dubblade i krigstid.
        [career_doubled] Skriv in färdigheterna för { $career } ur boken, dubblade i krigstid.
        [promotion] Skriv in den extra färdigheten för din befordran ur boken.
        [nco] Skriv in dina underofficersfärdigheter ur boken.
        [secondary] Skriv in din bisyssla ur boken.
       *[career] Skriv in färdigheterna för { $career } ur boken.
    }
create_v22_form_skills = Färdigheter
create_v22_typing_background = Fyra olika, var och en på nivå 2: `{ $example }`.
create_v22_typing_one = En färdighet, som ökar en nivå: `{ $example }`.
create_v22_typing_one_or_nco = En färdighet; eller för en ny underofficer, underofficersfärdigheterna med nivåer: `{ $example }`.
create_v22_typing_levels = Var och en med nivåerna den ökar: `{ $example }`.
create_v22_typing_levels_in_all = Var och en med nivåerna den ökar, { $levels } totalt: `{ $example }`.
create_v22_typing_attribute_note = Grundegenskapen inom parentes är till för `/v22 check` och behövs bara en gång.
create_v22_example_background = Swimming (CON), Riding (CON), Tracking, Computer
create_v22_example_one = Swimming (CON)
create_v22_example_one_or_nco = Small Arms (STR)
create_v22_example_levels = Small Arms (STR) 2, Tracking (INT) 1

create_v22_story_youth = Ungdom: { $events }
create_v22_story_term = Period { $term }: { $events }
create_v22_story_at_war = I krig: { $events }
create_v22_story_no_events = börjar
create_v22_story_rolled = slog { $scores }
create_v22_story_raised = höjde till { $scores }
create_v22_story_skills_left =
    { $source ->
        [background] att lägga till: bakgrundsfärdigheter
        [basic_training] att lägga till: grundutbildning
        [first_term] att lägga till: första periodens färdigheter för { $career }
        [first_term_doubled] att lägga till: första periodens färdigheter för { $career }, dubblade i krigstid
        [career_doubled] att lägga till: färdigheter för { $career }, dubblade i krigstid
        [promotion] att lägga till: extra färdighet för befordran
        [nco] att lägga till: underofficersfärdigheter
        [secondary] att lägga till: bisyssla
       *[career] att lägga till: färdigheter för { $career }
    }
create_v22_story_war_foreseen = kriget kommer efter period { $term } ({ $dice })
create_v22_story_commission = har officersfullmakt
create_v22_story_promotion =
    { $promoted ->
        [true] befordrad (d10 { $face }{ $bonus })
       *[false] inte befordrad (d10 { $face }{ $bonus })
    }
create_v22_story_wartime_promotion = befordrad i krigstid
create_v22_story_specialist = blev specialist
create_v22_story_ageing =
    { $lost ->
        [true] { $attribute } −1 (åldrande d10 { $face })
       *[false] { $attribute } står sig (åldrande d10 { $face })
    }
create_v22_story_war =
    { $comes ->
        [true] kriget bryter ut (d10 { $face })
       *[false] inget krig än (d10 { $face })
    }
create_v22_story_reserves = gick med i reserven
create_v22_story_mustered_out = tog avsked
create_v22_story_called_up = inkallad
create_v22_story_volunteered = anmälde sig frivilligt
create_v22_story_initiative = initiativ { $rating } ({ $dice })
create_v22_story_rads = strålning { $rads }
create_v22_unnamed_rank =
    { $promotions ->
        [one] { $promotions } befordran
       *[other] { $promotions } befordringar
    }
