
# Making a character. The controls of a step, in any game.

creation_more_options = More
creation_type_line = Type
creation_type_name = Type a name
creation_back = Back
creation_discard = Discard
creation_line_field = With commas between
creation_name_field = Its name
creation_yes = Yes
creation_no = No

## The creation's message

creation_begun = Every step is saved. If you lose this message, `/create resume` brings it back.
creation_underway = You already have this one underway. To begin another, finish it or tap **Discard**.
creation_outdated = That was for an earlier step, so it did nothing. This is where you are.
creation_npc = NPC
creation_ask_finish = Add what you like, then tap Finish.
creation_ask_name = Give the character a name.
creation_details_can_wait = All but the name can wait for `/character edit`.
creation_gear_in_book = Your book lists the starting gear under { $heading }.
creation_finish = Finish
creation_go_on = Go on
creation_discard_for_good = Discard for good
creation_confirm_discard = Discard this character? That can't be undone.
creation_discarded = Discarded. `/create` begins another.
creation_npc_ready = The NPC { $name } is ready: { $command }.
creation_ready = You now play { $name }. Try `/roll recon`.
creation_why_closed = Closed careers
creation_set_up_weapon = Set up a weapon
creation_set_up_armor = Set up armor
creation_mistyped_gear = No pack has { $typed }. If you meant { $meant }, `/gear` adds that and removes this.
creation_morale = The unit's morale starts at **{ $morale }**, its best Command.
creation_story_footer = The life story is in /character sheet full:true
creation_summary_author = { $player }'s new character
creation_change_begin = { $who }'s start on another character

## Refusals

creation_none_begun = You have no character underway in this campaign. `/create lifepath` or `/create archetype` begins one.
creation_over = That creation was finished or discarded. `/character sheet` shows your character, and `/create` begins another.
creation_unnamed = The character needs a name first. Tap **Name**.
creation_wrong_pick_count = Pick { $count } of the options shown.
creation_name_taken = You already have { $name }, and can't have it twice. Take any other.
creation_name_length = A name takes 1 to { $max } characters, as in `Brawler`.
creation_not_now = That is not what this step asks. `/create resume` shows it.
creation_rolls_are_final = Rolls are final, so Back stops at the latest one.
creation_detail_not_number = { $field } takes a whole number of up to { $digits } digits, such as `24`.
creation_too_much_gear = Gear takes up to { $max_items } things, each on its own line and of up to { $max_chars } characters, such as `Flare x3`.
creation_detail_too_long = { $field } takes up to { $max } characters.

## The forms of the last step

creation_form_name = Name
creation_form_story = Story
creation_form_rank = Rank
creation_form_gear = Gear
creation_detail_name = Name
creation_detail_nickname = Nickname
creation_detail_nationality = Nationality
creation_detail_age = Age
creation_detail_appearance = Appearance
creation_detail_moral_code = Moral code
creation_detail_big_dream = Big dream
creation_detail_buddy = Buddy
creation_detail_how_met = How the group met
creation_detail_branch = Branch
creation_detail_rank = Rank
creation_detail_gear = Gear
creation_detail_food = Food rations
creation_detail_water = Water rations
creation_hint_name = Kowalski
creation_hint_buddy = Another player's character
creation_hint_gear = One thing on each line, such as Flare x3
creation_form_specialties = Specialties
creation_form_more_specialties = Specialties { $number }

## The forms for a weapon and for armor

creation_equip_name_hint = If a pack has it, the name is enough
creation_equip_name = Name
creation_equip_class = Class
creation_equip_class_hint = rifle, assault rifle, pistol, smg, shotgun, machine gun, melee …
creation_equip_figures = Rate of fire, damage, crit, armor
creation_equip_mag = Rounds in a magazine
creation_equip_spares = Spare magazines
creation_equip_rating = Armor rating
creation_equip_locations = What it covers
creation_equip_locations_hint = Some of head, arms, torso and legs
creation_equip_not_number = { $typed } is not a whole number, such as `2`.
creation_equip_not_figures = { $typed } is not four figures, such as `5 2 3 0`, with `-` for one that it lacks.

## The fourth edition's careers

creation_career_combat_arms = Combat Arms
creation_career_combat_support = Combat Support
creation_career_combat_service_support = Combat Service Support
creation_career_special_operations = Special Operations
creation_career_officer = Officer
creation_career_police_officer = Police Officer
creation_career_detective = Detective
creation_career_swat = SWAT
creation_career_gang_member = Gang Member
creation_career_burglar = Burglar
creation_career_hustler = Hustler
creation_career_prisoner = Prisoner
creation_career_agent = Agent
creation_career_assassin = Assassin
creation_career_paramilitary = Paramilitary
creation_career_driver = Driver
creation_career_farmer = Farmer
creation_career_mechanic = Mechanic
creation_career_construction = Construction
creation_career_liberal_arts = Liberal Arts
creation_career_sciences = Sciences
creation_career_doctor = Doctor
creation_career_professor = Professor
creation_career_manager = Manager
creation_group_military = Military
creation_group_police = Police
creation_group_crime = Crime
creation_group_intelligence = Intelligence
creation_group_blue_collar = Blue Collar
creation_group_education = Education
creation_group_white_collar = White Collar
creation_column_military = Military
creation_column_blue_collar = Blue Collar
creation_column_white_collar = White Collar
creation_column_other = Other
creation_closed_career = 🔒 { $career } needs { $requirements }
creation_needs_at_least = { $attribute } { $rating }+
creation_needs_at_most = { $attribute } { $rating } or lower
creation_needs_either = { $one } or { $other } { $rating }+
creation_needs_no_d = no attribute at D
creation_needs_term_as = a term as { $career }
creation_needs_terms =
    { $count ->
        [one] a term in { $career }
       *[other] { $count } terms in { $career }
    }
creation_needs_term_in_group = a term in any { $group } career
creation_needs_no_prison = no term in prison

## The fourth edition's steps

creation_keep_to_book = No pack lists them, so keep to those in your book.
creation_menu_archetype = Archetype
creation_menu_nationality = Nationality
creation_menu_branch = Branch
creation_menu_rank = Rank
creation_menu_skill_at = Skill at { $rating }
creation_menu_skills = Skills
creation_menu_skill = Skill
creation_menu_career = Career
creation_menu_area = Area
creation_menu_specialty = Specialty
creation_menu_two_skills = Two skills
creation_menu_gear = Gear
creation_roll = Roll
creation_roll_dice = Roll { $dice }
creation_skip_specialty = Later
creation_skip_nationality = Another
creation_ask_roll_rank = Roll for your rank.
creation_ask_roll_increases = Roll for your attribute increases.
creation_ask_roll_childhood = Roll for your childhood.
creation_ask_roll_promotion = Roll for promotion.
creation_ask_roll_specialty = Roll for a specialty.
creation_ask_roll_years = Roll for the years that pass, for ageing and for war.
creation_ask_roll_war = Roll to see whether the war breaks out.
creation_ask_roll_supplies = Roll for supplies and rads.
creation_ask_archetype = Choose an archetype.
creation_ask_nationality = Choose a nationality.
creation_ask_branch = Choose a branch.
creation_ask_rank = Roll or choose a rank.
creation_ask_local = Are you a local of the country where the game is set?
creation_ask_trade = You have { $increases } attribute increases. Lower one attribute to D for one more?
creation_ask_raise = Raise an attribute: { $left } to go.
creation_ask_key_skill = Choose one of the archetype's key skills at { $rating }.
creation_ask_skills = { $count ->
    [one] Choose any skill at { $rating }.
   *[other] Choose any { $count } skills at { $rating }.
}
creation_ask_cuf = What is the archetype's Coolness Under Fire?
creation_ask_childhood_skill = Take one of that childhood's skills at D.
creation_ask_career = Choose a career for term { $term }.
creation_ask_area = Choose the officer's functional area.
creation_ask_train =
    { $left ->
        [one] Raise a skill: { $left } step to go.
       *[other] Raise a skill: { $left } steps to go.
    }
creation_ask_promotion = Roll for promotion, on a skill that you raised.
creation_ask_specialty_table = Roll the specialty on which table?
creation_ask_other_specialty = Choose any other specialty.
creation_ask_archetype_specialty = Choose one of the archetype's specialties.
creation_ask_specialty_name = Name the specialty.
creation_ask_ageing = The years tell. Lower an attribute.
creation_ask_one_war_skill = Raise one more skill, any you like.
creation_ask_two_war_skills = Raise any two different skills.
creation_ask_gear = Take one of these.
creation_advice_roll = Once you roll, the choices before it stand.
creation_advice_local = A civilian from elsewhere is drafted when the war breaks out.
creation_advice_trade = A D closes Officer and Police Officer, among other careers.
creation_advice_key_attribute = The archetype's key attribute is { $attribute }.
creation_advice_cuf = Your book says. If in doubt, keep D.
creation_advice_career_skills = No pack lists this career's skills, so keep to your book's, or Stamina, Mobility and Driving.
creation_advice_command = Command is only for a Corporal or above.
creation_advice_promotion = A 6 or more on either die earns a specialty. Once you roll, the choices before it stand.
creation_advice_duplicate = You already have { $name }.
creation_advice_off_list = One off its list needs the referee's consent.
creation_advice_childhood_table = Look up **{ $face }** in your childhood's specialties. If you already have it, take any other.
creation_advice_career_table = Look up **{ $face }** in the { $career } specialties (pages 32 to 38). If you already have it, take any other.
creation_advice_war_table = Look up **{ $face }** in the { $column } column of the At War table (page 39). If you already have it, take any other.
creation_pick_new_rating = { $name } to { $rating }
creation_pick_local = Local
creation_pick_not_local = From elsewhere
creation_pick_lower_none = Lower none
creation_pick_promotion = 🎲 Roll { $skill } ({ $percent }%)
creation_pick_keep_cuf = Keep { $rating }
creation_cuf = CUF { $rating }

## The character so far, and the notes on the finished sheet

creation_method_archetype = Archetype
creation_method_lifepath = Life path
creation_promotions =
    { $count ->
        [one] { $count } military promotion
       *[other] { $count } military promotions
    }
creation_age = Age { $age }
creation_local = local
creation_specialty_off_list = { $name } (off list)
creation_specialty_unnamed = unnamed ({ $source })
creation_capacities = Hit capacity { $hit } · Stress capacity { $stress }
creation_drafted = drafted
creation_list_languages = Languages: { $list }
creation_list_missing_gear = Starting gear to add: { $list }
creation_list_open_specialties = Specialties left open at creation: { $list }
creation_list_gear = Gear: { $list }
creation_list_careers = Careers: { $list }
creation_list_specialties = Specialties: { $list }

## The life story

creation_stage_archetype = Background
creation_stage_youth = Youth
creation_stage_term = Term { $number }, { $career }
creation_stage_war = At War
creation_table_archetype = archetype
creation_table_childhood = childhood
creation_table_war = At War { $column }
creation_food =
    { $count ->
        [one] { $count } food ration
       *[other] { $count } food rations
    }
creation_water =
    { $count ->
        [one] { $count } water ration
       *[other] { $count } water rations
    }
creation_ammo =
    { $count ->
        [one] { $count } round for trade
       *[other] { $count } rounds for trade
    }
creation_specialty_not_named = not named
creation_event_specialty_chosen = Specialty: { $name }
creation_event_specialty_rolled = Specialty d6 { $face }: { $name }
creation_event_specialty_duplicate = Specialty d6 { $face } ({ $duplicate } again): { $name }
creation_event_rolled = { $result } (rolled { $faces })
creation_event_rolled_and_added = { $result } (rolled { $faces }, then { $added })
creation_event_increases = 2d3 { $one } + { $other }: { $total } increases
creation_event_traded = { $attribute } lowered to D
creation_event_childhood = Childhood d6 { $face }
creation_event_named_childhood = Childhood d6 { $face }: { $name }
creation_event_area = Serves in { $area }
creation_event_basic_training = Ranged Combat { $rating } from basic training
creation_event_promotion =
    { $won ->
        [true] { $skill } roll { $attribute_die } and { $skill_die }: promoted
       *[false] { $skill } roll { $attribute_die } and { $skill_die }: no promotion
    }
creation_event_rank = Rank: { $title }
creation_event_rank_rolled = Rank d6 { $face }: { $title }
creation_event_years = Years d6 { $face }: age { $age }
creation_event_ageing =
    { $lowers_attribute ->
        [true] Ageing d{ $sides } { $face }: the years tell
       *[false] Ageing d{ $sides } { $face }: no effect
    }
creation_event_war_years = Three years pass: age { $age }
creation_event_aged = { $attribute } drops to { $rating }
creation_event_war =
    { $breaks_out ->
        [true] War d8 { $face }: it breaks out
       *[false] War d8 { $face }: not yet
    }
creation_event_prison =
    { $jailed ->
        [true] Prison d6 { $face }: caught
       *[false] Prison d6 { $face }: not caught
    }
creation_event_drafted = Drafted
creation_event_rads =
    { $count ->
        [one] { $count } permanent rad
       *[other] { $count } permanent rads
    }
creation_button_random = Make a random character
creation_has_character = You have a character by now. `/character sheet` shows it.
creation_starter_footer = Starter tables: ours, not the book's
creation_menu_surname = Pick a name
creation_armed_with = Armed with: { $weapon }
creation_group_gear = The group's gear is in the stash: `/gear list as:stash`.
