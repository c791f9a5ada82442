
campaign_missing_view_channel = ❌ **View Channel** is missing: 🔄 reactions go unseen, and older rolls and boards can't be updated in place.
campaign_missing_embed_links = ❌ **Embed Links** is missing: older rolls and boards can't be updated in place, so a 🔄 push may show only at the next press.
campaign_missing_read_history = ❌ **Read Message History** is missing: I can't offer 🔄, may miss one that comes the instant after a roll, and after a crash may show a roll or a board twice.
campaign_missing_attach_files = ❌ **Attach Files** is missing: a battle map is shown only as text.
campaign_missing_add_reactions = ❌ **Add Reactions** is missing: I can't offer 🔄 under rolls.
campaign_missing_send_messages =
    { $in_thread ->
        [true] ❌ **Send Messages in Threads** is missing: an answer that Discord loses waits for the next command here.
       *[false] ❌ **Send Messages** is missing: an answer that Discord loses waits for the next command here.
    }
campaign_referees_managers = everyone with Manage Server
campaign_referees_you = you
campaign_referees_first_user = whoever first uses a referee's command
campaign_referees = **Referees:** { $referees }
campaign_setting_reaction = **Offer 🔄 under rolls:** { $on ->
        [true] on
       *[false] off
    }
campaign_setting_odds = **Odds under rolls:** { $on ->
        [true] on
       *[false] off
    }
campaign_setting_actions = **Count actions in fights:** { $on ->
        [true] on
       *[false] off
    }
campaign_setting_starter = **Starter pack:** { $extent ->
       *[all] all
        [gear] gear and NPCs, no tables
        [off] off
    }
campaign_setting_language = **Language:** { $language }
campaign_title_own = Campaign: this channel's own
campaign_title = Campaign: { $name }
campaign_rules = **Rules:** { $preset }
campaign_others = **In this server:** { $names }
campaign_footer = Change these with /campaign referee, rules, morale and settings.
campaign_rolls_kept_forever = **Rolls are kept:** until someone erases them
campaign_rolls_kept_by_age = **Rolls are kept:** for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
campaign_rolls_kept_by_size = **Rolls are kept:** until the campaign has { $megabytes } MB of newer ones
campaign_rolls_kept_by_age_and_size = **Rolls are kept:** for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, or until the campaign has { $megabytes } MB of newer ones
campaign_morale = **Unit morale:** { $rating }
campaign_no_morale = **Unit morale:** none
campaign_referees_hint = Name another with `/campaign referee user:@Sam`.
campaign_created = Created the campaign { $name }. Type { $command } in each channel that plays it.
campaign_tied = { $channel } and its threads now play { $name }.
campaign_check_user_installed = I am here only as a user-installed app, so 🔄 reactions don't work, and I can update a message only for { $minutes } minutes or when its button is pressed. Commands and buttons all work.
campaign_check_private_thread = ❌ I am not in this private thread, so 🔄 reactions go unseen, and I can update a message only for { $minutes } minutes or when its button is pressed. Mention me in it, or grant me **Manage Threads**. Commands and buttons work all the same.
campaign_check_fine = ✅ I have every permission that I use in this channel.
campaign_check_grant = Commands and buttons work all the same. Grant these in the channel's or my role's settings.
campaign_full = This campaign's sheets, NPCs and packs have filled its { $megabytes } MB. Rolls still work. A referee can make room with `/pack remove` or `/npc remove`.
campaign_own_campaign = This channel is a campaign of its own. Only a server that has added the bot can have several.
campaign_no_such_value = The option `{ $rule }` has no value { $value }. Its values are { $values }.
campaign_too_many_referees = A campaign can name { $limit } referees. Name a role instead.
campaign_too_many_ties = A server can tie { $limit } channels. Free one with `/campaign use name:Main` there.
campaign_referees_only = Only a referee can do that. `/campaign show` says who they are.
campaign_no_referee = Only a referee can do that, and there is none here yet. Name one with `/campaign referee user:@Sam`.
campaign_managers_only = That takes the Manage Server permission.
campaign_exported = Here is { $name }, for `/campaign import`. Keep it from your players: it has the NPCs, the blind rolls, and everyone's notes, macros and half-made characters. Other people's secret rolls are not in it.
campaign_imported_characters =
    { $count ->
        [one] { $count } player character
       *[other] { $count } player characters
    }
campaign_imported_packs =
    { $count ->
        [one] { $count } pack
       *[other] { $count } packs
    }
campaign_imported_rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
campaign_imported = Imported { $source } into { $target }: { $contents }.
campaign_fights_left_out =
    { $count ->
        [one] Left out: { $count } fight in other channels.
       *[other] Left out: { $count } fights in other channels.
    }
campaign_roles_left_out = Its referee roles are another server's. Name yours with `/campaign referee`.
campaign_erased =
    { $untied ->
        [true] Erased { $name }. Its channels now play the main campaign.
       *[false] Erased { $name }. It starts afresh from here.
    }
campaign_erase_unconfirmed = This would erase all of { $name }, in every channel that plays it: characters, NPCs, packs, fights, rolls, macros, referees and rules. There is no undo, so `/campaign export` it first. To go ahead, type { $command }.
campaign_no_earlier = This channel has no earlier campaign to bring in. `/campaign show` says which it plays.
campaign_too_large = The campaign is too large for one file. `history:False` makes it smaller, and so does `/pack remove`. `/history show:csv` gives the rolls in parts.
campaign_replace_unconfirmed = An import would replace all that { $name } holds, with no undo. To go ahead, send it again with { $option }. To keep both, first make room with `/campaign create` and `/campaign use`.
campaign_option_stepping_smaller_first = a bonus enlarges the smaller die, or gives a lone die a d6
campaign_option_stepping_lone_die_grows = a lone die grows to d12 before it gets a d6
campaign_option_stepping_larger_first = a bonus enlarges the larger die first
campaign_option_push_any = any roll can be pushed, and each 1 costs a point
campaign_option_push_failures_only = only failures are pushed, and failing again costs 1
campaign_option_reroll_all = a push rerolls every 2 to 5
campaign_option_reroll_chosen = the player may pick any dice but 1s to push
campaign_option_mishap_noted = mishaps are pointed out, and change nothing
campaign_option_mishap_no_push = a mishap can't be pushed
campaign_option_mishap_none = there are no mishaps
campaign_option_jam_pushed_ones = two 1s on a pushed shot jam
campaign_option_jam_ammo_dice = only 1s on ammo dice jam
campaign_option_jam_never = weapons never jam
campaign_option_ammo_spent_sum = a burst spends the sum of its ammo dice
campaign_option_ammo_spent_sum_plus_one = a burst spends that sum and one more
campaign_option_ablation_rolled = pierced armor loses a point on a 1 in 6
campaign_option_ablation_always = pierced armor always loses a point
campaign_option_npcs_like_players = NPCs push and roll CUF like players
campaign_option_npcs_simple = NPCs never push, and are suppressed without a roll
campaign_option_creation_released = characters are made as in the released book
campaign_option_creation_alpha = two attribute increases, a skill at A, and ageing by the die of the years
campaign_option_initiative_once = cards last the whole fight
campaign_option_initiative_each_round = cards are dealt again each round
campaign_preset_standard = standard
campaign_preset_alpha = alpha
campaign_preset_primer = primer
campaign_preset_house_rules = house rules
campaign_options_footer = See the choices with /campaign rules option:jam, and add value: to change one.
campaign_options_title = Rules: { $preset }
campaign_option_title = Option: { $rule }
campaign_rules_changed = The rules have changed for new rolls.
campaign_option_value =
    { $is_current ->
        [true] `{ $value }`: { $meaning } **(now)**
       *[false] `{ $value }`: { $meaning }
    }
campaign_value_without_option = A value needs its option. The options are { $options }. For example: `/campaign rules option:jam value:ammo_dice`.
campaign_unknown_option = There is no option { $typed }. The options are { $options }. For example: `/campaign rules option:jam value:ammo_dice`.
campaign_earlier_played = This channel played a campaign of its own before the server added me. Its sheets, fights and rolls are safe, but commands here now use another campaign.
campaign_earlier_ask_manager = Someone with Manage Server can bring it in with `/campaign show` here.
campaign_earlier_question = Shall this channel play it again?
campaign_earlier_bring_in = Bring it in
campaign_earlier_leave = Leave it
campaign_earlier_elsewhere = These channels played campaigns of their own before the server added me: { $mentions }. `/campaign show` there offers to bring each in.
campaign_earlier_left = It stays stored. `/campaign show` here offers it again.
campaign_earlier_brought_in = { $channel } and its threads play their campaign from before again, as { $name }.
campaign_earlier_done = Done.
