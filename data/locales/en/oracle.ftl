command_oracle = Ask a yes-or-no question, and let the dice answer
    .question = Such as: Is the bridge guarded?
    .odds = How likely a yes is; even if you leave it out
    .secret = For a referee: only referees learn the answer

command_draw = Deal playing cards from the campaign's deck
    .count = How many, up to 10; one if you leave it out
    .shuffle = Put all the cards back first. Without a count, none is drawn
    .secret = For a referee: only you see the cards

help_solo_title = Playing alone
help_solo =
    In a DM with me, **Join** brings in all your characters, and results apply by themselves.

    `/oracle question:Is it guarded? odds:likely`
    `/table name:Meeting`, or Who, Want, Place, Find, Rumour, Complication
    `/npc random` makes an armed stranger
    `/draw count:2` deals playing cards
    `/crit location:legs` rolls an injury
    `/journal add` keeps a note, and `/journal show` has your notes, answers and fights

    The oracle and the tables are our own. A pack can replace them.

oracle_question = ❓ { $question }{ $odds ->
    [very_unlikely] {" "}(very unlikely)
    [unlikely] {" "}(unlikely)
    [likely] {" "}(likely)
    [very_likely] {" "}(very likely)
   *[even] {""}
    }
oracle_answer = { $is_yes ->
        [true] { $strength ->
            [and] ✅ **Yes, and** it goes further than you asked.
            [but] ✅ **Yes, but** only in part, or with a catch.
           *[plain] ✅ **Yes.**
        }
       *[false] { $strength ->
            [and] ❌ **No, and** it is further from that than you thought.
            [but] ❌ **No, but** not entirely.
           *[plain] ❌ **No.**
        }
    }
oracle_twist = ⚡ **Twist.** { $twist }
oracle_own_twist = ⚡ **Twist.** Something happens that you did not ask about.
oracle_working = d10 → { $face }, and a yes needs { $needed }. This oracle is our own design.
oracle_ignores_odds = The odds were not used, since no pack has a table called Oracle { $odds }.
oracle_question_length = A question takes 1 to { $limit } characters, as in `/oracle question:Is the bridge guarded?`

deck_shuffled = The deck is shuffled.
deck_ran_out = The deck ran out, and was shuffled.
deck_left = { $left ->
        [0] That was the last card. The next draw shuffles the deck.
        [one] 1 card is left.
       *[other] { $left } cards are left.
    }
deck_too_many = One draw takes up to { $limit } cards, as in `/draw count:{ $limit }`. None was drawn.
deck_change = { $kind ->
        [shuffle] { $who }'s shuffling of the deck
       *[draw] { $who }'s draw from the deck
    }
