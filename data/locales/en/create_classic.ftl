
# Creating a character in version 2.2 and White Box.

create_classic_name_title = Name
create_classic_name_label = Name
create_classic_name_example = Kowalski
create_classic_button_name = Name
create_classic_button_finish = Finish
create_classic_button_discard = Discard
create_classic_button_later = Later
create_classic_npc = NPC
create_classic_tap_finish = Tap Finish.
create_classic_give_name = Give the character a name.
create_classic_edit_later = `/character edit` changes anything afterwards.
create_classic_npc_ready = The NPC { $name } is ready for `/init add`, and for `as:` in `{ $command }`.
create_classic_now_playing = You now play { $name }.
create_classic_level_gap = ⚠ The party has a character of level { $level }. Levels should lie within two of each other.
create_classic_story_title = Life story
create_classic_story_footer = It is kept in /character sheet full:true
create_classic_summary_author = { $player }'s new character
create_classic_roll_initiative = Roll your initiative and rads.
create_classic_button_roll_initiative = Roll initiative

## White Box: questions

create_owb_next = The class's table and ability bonuses are in your book. Add them, as in { $command }.
create_owb_roll_abilities = Roll your abilities: { $method }.
create_owb_button_roll_abilities = Roll abilities
create_owb_roll_hit_points = Roll your hit points.
create_owb_button_roll_hit_points = Roll hit points
create_owb_roll_rads = Roll your rads.
create_owb_button_roll_rads = Roll rads
create_owb_assign = Which score goes to { $ability }?
create_owb_menu_score = Pick a score
create_owb_top_up =
    { $points ->
        [one] Add { $points } point to bring the total up to { $total }?
       *[other] Add { $points } points to bring the total up to { $total }?
    }
create_owb_top_up_note = This is optional.
create_owb_score =
    { $points ->
        [one] What will { $ability } be? You have { $points } point to add.
       *[other] What will { $ability } be? You have { $points } points to add.
    }
create_owb_origin = Where are you from?
create_owb_class = Pick a class.
create_owb_menu_class = Pick a class
create_owb_class_eastern_note = From the Eastern Bloc you are a Partisan, as Poles usually are, or a Defector. The referee may allow another class, with Soviet Understanding and −5% experience.
create_owb_language = Which language do you know at a basic level?
create_owb_form_language = Basic language
create_owb_language_note = High Intelligence gives more, which `/character edit stats:languages Polish` records.
create_owb_officer = Be an officer?
create_owb_officer_note = This is optional, and takes you no roll. It doubles your money.
create_owb_officer_roll = Roll to be an officer, needing { $needs } on a d6?
create_owb_officer_roll_note = This is optional. It doubles your money.
create_owb_status = How did you come to the war?
create_owb_status_note = Reservists and draftees halve the initiative die.

## White Box: the life story, in plain text

create_owb_story_abilities = Abilities: { $method } gave { $scores }
create_owb_story_aged = Ageing: starting at level { $level } costs 1 Dexterity
create_owb_story_origin = Origin: { $origin }
create_owb_story_officer =
    { $made ->
        [true] Officer: yes
       *[false] Officer: no
    }
create_owb_story_officer_rolled =
    { $made ->
        [true] Officer: yes (d6 { $face })
       *[false] Officer: no (d6 { $face })
    }
create_owb_story_hit_points = Hit points: { $play } d{ $sides } { $faces }
create_owb_story_initiative = Initiative: { $rating } ({ $dice })
create_owb_story_rads = Rads: { $multiplier } × d6 { $face }

## Version 2.2: questions

create_v22_title = Version 2.2
create_v22_next = `/v22 check` rolls from the sheet. Skills that are still missing go in as { $command }.
create_v22_roll_attributes = Roll 2d6−2 for each attribute, in order.
create_v22_button_roll_attributes = Roll attributes
create_v22_roll_terms = Roll for your terms before the war.
create_v22_button_roll_terms = Roll terms
create_v22_roll_promotion = Roll for promotion: d10{ $bonus }, needing { $needs }.
create_v22_roll_ageing = Roll for ageing: a d10 below the attribute lowers it.
create_v22_roll_war = Roll for war: it comes on a d10 of at most this term's number.
create_v22_button_roll_d10 = Roll d10
create_v22_sex = Male or female?
create_v22_sex_note = It sets only the weight.
create_v22_nationality = What nationality?
create_v22_form_nationality = Nationality
create_v22_language = What is your native language?
create_v22_form_language = Native language
create_v22_second_language = Do you have a second native language?
create_v22_form_second_language = Second native language
create_v22_second_language_note = Your book says who may.
create_v22_button_no_language = None
create_v22_raise = What will { $attribute } be?
create_v22_raise_note =
    { $points ->
        [one] You have { $points } point to add toward a total of { $total }, at most 2 to each.
       *[other] You have { $points } points to add toward a total of { $total }, at most 2 to each.
    }
create_v22_field = Where do you spend the next four years?
create_v22_menu_field = Pick a field
create_v22_option_muster_out = Muster out
create_v22_career = Pick a career.
create_v22_menu_career = Pick a career
create_v22_option_commission = I hold a commission
create_v22_nco_skills = You are now an NCO. Take the NCO skills, instead of one more skill?
create_v22_reserves = Do you join the reserves?
create_v22_reserves_note = A reservist's initiative is better than a draftee's.
create_v22_volunteer = Government agents are exempt from the draft. Do you volunteer?

## Version 2.2: what a field or career needs

create_v22_field_closed = 🔒 { $field } need { $need }
create_v22_career_closed = 🔒 { $career } needs { $needs }
create_v22_officers_closed = 🔒 Officers need INT and EDU 7+, the academy, or a commission already held
create_v22_need_terms =
    { $terms ->
        [1] { $career }
       *[other] { $terms } terms of { $career }
    }
create_v22_need_either = { $first } or { $second }
create_v22_need_language = a foreign Language 2+
create_v22_need_no_prison = no time in prison
create_v22_need_commission = a commission
create_v22_need_conviction = a term of crime just before

## Version 2.2: skills

create_v22_pick_skill =
    { $source ->
        [background] Pick for your background skills: { $left } to go.
        [basic_training] Pick for your basic training: { $left } to go.
        [first_term] Pick for your first-term { $career } skills: { $left } to go.
        [first_term_doubled] Pick for your first-term { $career } skills, doubled in wartime: { $left } to go.
        [career_doubled] Pick for your { $career } skills, doubled in wartime: { $left } to go.
        [promotion] Pick for your promotion's extra skill: { $left } to go.
        [nco] Pick for your NCO skills: { $left } to go.
        [secondary] Pick for your secondary activity: { $left } to go.
       *[career] Pick for your { $career } skills: { $left } to go.
    }
create_v22_menu_skill = Pick a skill
create_v22_type_skills =
    { $source ->
        [background] From your book, type your background skills.
        [basic_training] From your book, type your basic training.
        [first_term] From your book, type your first-term { $career } skills.
        [first_term_doubled] From your book, type your first-term { $career } skills, doubled in wartime.
        [career_doubled] From your book, type your { $career } skills, doubled in wartime.
        [promotion] From your book, type your promotion's extra skill.
        [nco] From your book, type your NCO skills.
        [secondary] From your book, type your secondary activity.
       *[career] From your book, type your { $career } skills.
    }
create_v22_form_skills = Skills
create_v22_typing_background = Four different ones, each at level 2: `{ $example }`.
create_v22_typing_one = One skill, which gains a level: `{ $example }`.
create_v22_typing_one_or_nco = One skill; or for a new NCO, the NCO skills with their levels: `{ $example }`.
create_v22_typing_levels = Each with the levels that it gains: `{ $example }`.
create_v22_typing_levels_in_all = Each with the levels that it gains, { $levels } in all: `{ $example }`.
create_v22_typing_attribute_note = The attribute in brackets is for `/v22 check`, and is needed once.
create_v22_example_background = Swimming (CON), Riding (CON), Tracking, Computer
create_v22_example_one = Swimming (CON)
create_v22_example_one_or_nco = Small Arms (STR)
create_v22_example_levels = Small Arms (STR) 2, Tracking (INT) 1

## Version 2.2: the life story, in plain text. Each event is one item of a list.

create_v22_story_youth = Youth: { $events }
create_v22_story_term = Term { $term }: { $events }
create_v22_story_at_war = At war: { $events }
create_v22_story_no_events = begins
create_v22_story_rolled = rolled { $scores }
create_v22_story_raised = raised to { $scores }
create_v22_story_skills_left =
    { $source ->
        [background] to add: background skills
        [basic_training] to add: basic training
        [first_term] to add: first-term { $career } skills
        [first_term_doubled] to add: first-term { $career } skills, doubled in wartime
        [career_doubled] to add: { $career } skills, doubled in wartime
        [promotion] to add: promotion's extra skill
        [nco] to add: NCO skills
        [secondary] to add: secondary activity
       *[career] to add: { $career } skills
    }
create_v22_story_war_foreseen = war will come after term { $term } ({ $dice })
create_v22_story_commission = holds a commission
create_v22_story_promotion =
    { $promoted ->
        [true] promoted (d10 { $face }{ $bonus })
       *[false] not promoted (d10 { $face }{ $bonus })
    }
create_v22_story_wartime_promotion = promoted in wartime
create_v22_story_specialist = made specialist
create_v22_story_ageing =
    { $lost ->
        [true] { $attribute } −1 (ageing d10 { $face })
       *[false] { $attribute } holds (ageing d10 { $face })
    }
create_v22_story_war =
    { $comes ->
        [true] war breaks out (d10 { $face })
       *[false] no war yet (d10 { $face })
    }
create_v22_story_reserves = joined the reserves
create_v22_story_mustered_out = mustered out
create_v22_story_called_up = called up
create_v22_story_volunteered = volunteered
create_v22_story_initiative = initiative { $rating } ({ $dice })
create_v22_story_rads = rads { $rads }
create_v22_unnamed_rank =
    { $promotions ->
        [one] { $promotions } promotion
       *[other] { $promotions } promotions
    }
