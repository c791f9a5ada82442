travel_change = { $kind ->
    [start_journey] le lancement du voyage par { $who }
    [end_journey] l'arrêt du voyage par { $who }
    [route] l'itinéraire de { $who }
    [travelers] le changement de voyageurs par { $who }
    [surroundings] le changement d'environnement par { $who }
    [hardship] la décision de { $who } sur un état
    [encounter] la gestion d'une rencontre par { $who }
    [shift] un quart du voyage
   *[time] l'avance du temps par { $who }
}

travel_date = { $day ->
    [1] 1er
   *[other] { $day }
    } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
travel_days = Du { $from } au { $to }
travel_shift = { $shift ->
    [morning] matin
    [day] journée
    [evening] soir
   *[night] nuit
}
travel_moment = { $stretches ->
    [0] { $date }, { $shift }
    [one] { $date }, { $shift }, { $stretches } période écoulée
   *[other] { $date }, { $shift }, { $stretches } périodes écoulées
}
travel_weather = { $weather ->
    [fair] Beau temps
    [cloudy] ☁ Nuageux
   *[rain] { $is_winter ->
        [true] 🌨 Forte neige
       *[false] 🌧 Forte pluie
    }
}
travel_light = { $light ->
    [daylight] plein jour
    [dim] pénombre
   *[dark] { $has_moon ->
        [true] obscurité, avec pleine lune
       *[false] obscurité
    }
}
travel_time_now = ⏱ { $clock }. Un MJ avance le temps avec `/time stretches:1`, et le règle avec `/time date:18 July 2000`.
travel_time_set = ⏱ Nous sommes le { $clock }.
travel_time_passes = { $was_cut_short ->
    [true] ⏱ Le temps passe, jusqu'à ce qu'une vie soit en jeu. { $clock }.
   *[false] ⏱ Le temps passe. { $clock }.
}

travel_terrain = { $terrain ->
    [road] route
    [open] plaine
    [woods] bois
    [hills] collines
    [mountains] montagnes
    [water] eau
    [swamp] marais
   *[ruins] ruines
}
travel_road_through = route à travers { $terrain }
travel_task = { $task ->
    [march] marche
    [drive] conduit
    [navigate] guide le groupe
    [watch] fait le guet
    [rest] se repose
    [sleep] dort
    [make_camp] établit le camp
    [forage] cherche de la nourriture
    [find_water] cherche de l'eau
    [hunt] chasse
    [fish] pêche
    [scrounge] fouille
    [cook] cuisine
    [gather] ramasse des plantes
    [distill] s'occupe de l'alambic
    [repair] répare
    [maintain] entretient un véhicule
    [care] soigne les autres
    [rig_still] bricole un alambic
    [rig_fishing_gear] bricole du matériel de pêche
   *[explore] explore
}
travel_task_option = { $task ->
    [march] Marcher
    [drive] Conduire
    [navigate] Guider le groupe
    [watch] Faire le guet
    [rest] Se reposer
    [sleep] Dormir
    [make_camp] Établir le camp
    [forage] Chercher de la nourriture
    [find_water] Chercher de l'eau
    [hunt] Chasser
    [fish] Pêcher
    [scrounge] Fouiller
    [cook] Cuisiner
    [gather] Ramasser des plantes pour l'alambic
    [distill] Distiller de l'alcool
    [repair] Réparer
    [maintain] Entretenir un véhicule
    [care] Soigner blessés et malades
    [rig_still] Bricoler un alambic
    [rig_fishing_gear] Bricoler du matériel de pêche
   *[explore] Explorer
}
travel_task_as_needed = Selon les besoins
travel_task_instead = { $task } ({ $picked } dès que possible)
travel_roll = { $kind ->
    [forced_march] marche forcée ({ $skill })
    [weather_march] marche par mauvais temps ({ $skill })
    [dark_march] marche dans le noir ({ $skill })
    [free_vehicle] désembourbage ({ $skill })
    [navigate] orientation ({ $skill })
    [make_camp] montage du camp ({ $skill })
    [hide_camp] camouflage du camp ({ $skill })
    [bare_ground] sommeil à la dure ({ $skill })
    [forage] recherche de nourriture ({ $skill })
    [find_water] recherche d'eau ({ $skill })
    [track] pistage ({ $skill })
    [stalk] approche ({ $skill })
    [shoot] tir ({ $skill })
    [fish] pêche ({ $skill })
    [scrounge] fouille ({ $skill })
    [gather] ramassage ({ $skill })
    [cook] cuisine ({ $skill })
    [distill] distillation ({ $skill })
    [repair] réparation ({ $skill })
    [maintain] entretien ({ $skill })
    [rig] bricolage ({ $skill })
    [watch] guet ({ $skill })
    [cold] froid ({ $skill })
    [disease] maladie ({ $skill })
    [treat] soins aux malades ({ $skill })
    [radiation] radiations ({ $skill })
    [clean_weapon] nettoyage d'une arme ({ $skill })
   *[drive] { $skill }
}
travel_roll_result = { $successes ->
    [0] ❌ { $dice }
    [1] ✅ { $dice }
   *[other] ✅×{ $successes } { $dice }
}
travel_roll_ruled = { $successes ->
    [0] ❌ sur décision du MJ
    [1] ✅ sur décision du MJ
   *[other] ✅×{ $successes } sur décision du MJ
}
travel_rolls_counted = { $passed ->
    [one] { $passed } jet réussi sur { $count }
   *[other] { $passed } jets réussis sur { $count }
}
travel_hardship = { $hardship ->
    [starving] affamé
    [dehydrated] déshydraté
    [sleep_deprived] privé de sommeil
    [hypothermic] hypothermique
    [sick] malade
   *[radiation_sick] malade des radiations
}

travel_camp = { $camp ->
    [hidden] dans un camp caché
   *[open] au camp
}
travel_hotspot = { $hotspot ->
    [weak] ☢ radiations faibles
    [strong] ☢ radiations fortes
   *[extreme] ☢ radiations extrêmes
}
travel_gone = { $hexes ->
    [one] { $hexes } hex parcouru
   *[other] { $hexes } hex parcourus
}
travel_ahead = { $is_begun ->
    [true] À parcourir : { $legs } (premier hex entamé)
   *[false] À parcourir : { $legs }
}
travel_supply_days = { $is_low ->
    [true] ⚠ {""}
   *[false] {""}
}{ $supply ->
    [food] Vivres
   *[water] Eau
} { $days ->
    [0] pour moins d'un jour
    [one] pour { $days } jour
   *[other] pour { $days } jours
}
travel_tank = { $carried ->
    [0] ⛽ { $fuel }/{ $tank } l
   *[other] ⛽ { $fuel }/{ $tank } l, plus { $carried } l d'appoint
}
travel_reliability = fiabilité { $now }/{ $most }
travel_range = Autonomie : { $road } hex sur route, ou { $off_road } hors route
travel_range_off_road = Autonomie : { $off_road } hex hors route
travel_range_short = ⚠ trop peu pour l'itinéraire
travel_no_room_to_ride = Il n'y a pas de place à bord pour tous : le groupe avance donc au pas.
travel_push_or_keep = ⏳ **pousser ou garder ?**
travel_is_dying = 💀 **meurt si le MJ le décide**
travel_over_limit = ⚠ Seuls les { $people } premiers personnages et les { $vehicles } premiers véhicules comptent. `/travel party` permet d'en retirer.
travel_phase_rolling = { $is_stalled ->
    [true] Personne n'a de jet à faire. Un MJ appuie sur **Continuer**.
   *[false] { $activity ->
        [moving] En route, dès que les jets marqués ⏳ sont faits.
       *[camp] Au camp, en attendant les jets marqués ⏳.
    }
}
travel_phase_stragglers = Plus la force de marcher : { $names }. Le MJ décide si tout le monde s'arrête.
travel_phase_encounter = Il y a quelque chose, là-bas. Le MJ a la carte.
travel_phase_halted = { $has_route ->
    [true] { $is_forced ->
        [true] Le MJ fait camper le groupe, ou continue à marche forcée.
       *[false] Le MJ continue, ou fait camper le groupe.
    }
   *[false] Le MJ donne un itinéraire, comme dans `/travel go route:3 road, 2 woods`, ou fait camper le groupe.
}
travel_menu_task = { $shift ->
    [morning] Votre tâche du matin
    [day] Votre tâche de la journée
    [evening] Votre tâche du soir
   *[night] Votre tâche de la nuit
}
travel_menu_deaths = MJ : qui meurt ?
travel_option_dies = { $name } meurt
travel_option_spared = { $name } tient bon
travel_death_settled = { $dies ->
    [true] { $cause ->
        [starving] 💀 { $name } meurt de faim.
        [dehydrated] 💀 { $name } meurt de soif.
        [hypothermic] 💀 { $name } meurt de froid.
        [radiation_sick] 💀 { $name } succombe aux radiations.
       *[sick] 💀 { $name } succombe à la maladie.
    }
   *[false] { $name } tient bon, pour l'instant.
}
travel_button_go = Continuer
travel_button_camp = Camper
travel_button_route = Itinéraire…
travel_button_on_foot = Partir à pied
travel_button_roll = Lancer
travel_button_roll_and_keep = Lancer et garder
travel_button_push = Pousser
travel_button_keep = Garder
travel_button_roll_all = MJ : tout lancer
travel_button_all_stop = Halte pour tous
travel_button_leave = Les laisser là
travel_button_encounter = Rencontre
travel_button_tasks = Tâches…
travel_button_fight = Combat
travel_button_fight_on_map = Combat sur carte
travel_button_no_fight = Pas de combat
travel_button_next_traveler = Ensuite : { $name }
travel_route_title = L'itinéraire à partir d'ici
travel_route_label = Étapes en hex de 10 km, avec des virgules
travel_awaits_roll = { $player } doit faire un jet de voyage pour { $name }
travel_awaits_referee = { $player } doit décider de la suite du voyage
travel_ended = Le voyage s'achève après { $hexes } hex. Désormais, `/time` soigne, et personne n'a plus faim. `/journal show` en retrace les journées.

travel_plan_title = Les tâches de { $name }
travel_plan_shift = { $shift ->
    [morning] Matin : { $task }
    [day] Journée : { $task }
    [evening] Soir : { $task }
   *[night] Nuit : { $task }
}
travel_plan_repairs = Répare en priorité : { $name }.
travel_plan_rolls = { $mode ->
    [tap] Jets : vous appuyez, et pouvez pousser un échec.
    [always_ask] Jets : vous appuyez, et pouvez pousser tout jet.
    [automatic] Jets : faits pour vous, et jamais poussés.
   *[automatic_push] Jets : faits pour vous, et poussés en cas d'échec.
}
travel_button_mode = { $mode ->
    [tap] Je lance moi-même
    [always_ask] Toujours demander
    [automatic] Jets auto
   *[automatic_push] Jets auto poussés
}
travel_plan_footer = Une tâche vaut chaque jour pour ce quart. Quand elle ne convient pas, comme chasser en pleine marche, j'en choisis une autre.

travel_quiet_shift = Un quart tranquille au camp.
travel_moved = { $is_driven ->
    [true] 🚚 En véhicule : { $legs }.
   *[false] 🥾 À pied : { $legs }.
}
travel_strayed = { $is_left ->
    [true] 🧭 **Le groupe s'égare** dans l'hex à gauche de celui prévu.
   *[false] 🧭 **Le groupe s'égare** dans l'hex à droite de celui prévu.
}
travel_strayed_into = 🧭 **Le groupe s'égare** dans l'hex situé au { $direction }.
travel_party_note = { $note ->
    [partway] Le quart s'achève alors que l'hex suivant est entamé.
    [no_headway] Le groupe ne va pas plus loin.
    [arrived] 🏁 Fin de l'itinéraire.
    [slowed_by_weather] Le mauvais temps coûte un hex.
    [stopped_by_dark] Hors route, personne ne trouve le chemin dans le noir.
    [dug_out] Dégager le véhicule prend tout le quart.
    [out_of_fuel] ⛽ Plus de carburant pour l'hex suivant.
    [at_water] De l'eau droit devant, et rien pour traverser.
    [all_stopped] Personne ne peut plus marcher : tout le monde s'arrête.
    [too_late_for_tasks] Ce quart était entamé à plus de 25 % : aucune tâche ne compte.
    [made_camp] ⛺ Le camp est établi, à la vue de tous.
    [hid_camp] ⛺ Le camp est établi, et caché.
    [encounter] 👁 Une rencontre.
   *[no_room] ⚠ La réserve n'a plus de place pour les trouvailles.
}
travel_person_note = { $note ->
    [left_behind] **reste en arrière**, jusqu'à ce qu'un MJ utilise `/travel party`
    [carried] se fait porter
    [sleepless] ne ferme pas l'œil
    [explored] explore ; le MJ décrit ses découvertes
    [incapacitated] **hors de combat**
    [infected] mange cru, et risque de tomber malade
    [nothing_here] ne trouve rien de tel ici
    [no_weapon] n'a pas d'arme chargée pour chasser
    [no_fishing_gear] n'a pas de matériel de pêche
    [nothing_to_cook] n'a pas de nourriture crue à cuisiner
    [no_still] n'a pas d'alambic
    [no_plant_matter] n'a pas de matière végétale à distiller
    [nothing_to_repair] n'a rien à réparer
    [nothing_to_maintain] n'a aucun véhicule à entretenir
   *[no_spare_part] a besoin d'une pièce de rechange
}
travel_hardship_change = { $change ->
    [began] état **{ $hardship }**
    [ended] fin de l'état { $hardship }
   *[would_kill] 💀 état { $hardship } : **meurt si le MJ le décide**
}
travel_harmed = { $cause ->
    [push] { $points } pour avoir poussé
    [mishap] { $points } à cause de la malchance
    [starving] { $points } à cause de la faim
    [dehydrated] { $points } à cause de la soif
    [sleep_deprived] { $points } par manque de sommeil
    [hypothermic] { $points } à cause du froid
    [radiation_sick] { $points } à cause des radiations
   *[sick] { $points } à cause de la maladie
}
travel_recovered = se remet de { $points }
travel_injury_healed = blessure guérie : { $injury }
travel_rads = { $change ->
    [gained] { $count ->
        [one] ☢ reçoit { $count } rad
       *[other] ☢ reçoit { $count } rads
    }
    [shed] { $count ->
        [one] élimine { $count } rad
       *[other] élimine { $count } rads
    }
   *[turned_permanent] { $count ->
        [one] ☢ { $count } rad devient permanent
       *[other] ☢ { $count } rads deviennent permanents
    }
}
travel_stock_change = { $change ->
    [gained] Mis en réserve : { $items }
    [used] Consommé : { $items }
   *[lost] Perdu : { $items }
}
travel_fuel_change = { $change ->
    [gained] ⛽ { $vehicle } reçoit { $liters } l de carburant.
    [used] ⛽ { $vehicle } consomme { $liters } l.
   *[lost] ⛽ { $vehicle } perd { $liters } l.
}
travel_gear_note = { $note ->
    [worn] 🔧 { $name } perd { $points } en fiabilité.
    [neglected] 🔧 { $name } perd { $points } en fiabilité, faute d'entretien.
    [broken] 🔧 { $name } est **hors d'usage**.
    [stuck] { $name } **s'embourbe**.
    [maintained] 🔧 { $name } : l'entretien de la semaine est fait.
   *[repaired] 🔧 { $name } : réparation faite, avec { $points } succès.
}
travel_table_row = { $table ->
    [driving_mishaps] ⚠ **Malchance** ({ $pick }) : { $text }
    [camp_mishaps] ⚠ **Malchance au camp** ({ $pick }) : { $text }
    [prey] Gibier ({ $pick }) : { $text }
   *[scrap] Récupération ({ $pick }) : { $text }
}
travel_table_missing = { $table ->
    [driving_mishaps] ⚠ **Malchance :** { $pick } sur 2d6. Aucun pack n'a la table, le MJ dit donc ce qui arrive.
    [camp_mishaps] ⚠ **Malchance au camp :** { $pick } sur un d10. Aucun pack n'a la table, le MJ dit donc ce qui arrive.
   *[scrap] Quelque chose à récupérer. Aucun pack n'a la table, le MJ dit donc ce que c'est.
}
travel_running_low = { $supply ->
    [food] { $days ->
        [0] ⚠ **Il n'y a pas assez de vivres pour demain.**
        [one] ⚠ Il reste des vivres pour { $days } jour.
       *[other] ⚠ Il reste des vivres pour { $days } jours.
    }
   *[water] { $days ->
        [0] ⚠ **Il n'y a pas assez d'eau pour demain.**
        [one] ⚠ Il reste de l'eau pour { $days } jour.
       *[other] ⚠ Il reste de l'eau pour { $days } jours.
    }
}
travel_fuel_short = ⚠ { $vehicle } n'a plus de carburant que pour { $hexes } hex de l'itinéraire.

travel_encounter_title = Rencontre : { $pick }
travel_encounter_no_table = Aucun pack n'a la table : cherchez cette carte dans votre livre.
travel_encounter_unmet = Pas de rencontre, car celle-ci exige { $conditions }. `/travel encounter action:draw` en tire une autre.
travel_encounter_is_ours = Du pack de départ, de notre cru
travel_more_encounters = { $count ->
    [one] { $count } autre en attente
   *[other] { $count } autres en attente
}
travel_distance = À { $hexes } hex ({ $meters } m)
travel_lookout = { $has_seen ->
    [true] ✅ La sentinelle donne l'alerte à temps ({ $dice }) : le groupe peut aller au contact ou l'éviter.
   *[false] ❌ La sentinelle ne voit rien venir ({ $dice }) : la rencontre est inévitable.
}
travel_no_lookout = ❌ Personne ne faisait le guet : la rencontre est inévitable.
travel_camp_is_hidden = Le camp est caché : il faut un jet de Reconnaissance pour le trouver.
travel_encounter_passed = La rencontre est terminée.
travel_fight_begins = ⚔ La rencontre tourne au combat.
travel_fight_distance = { $is_nearer ->
    [true] La carte est trop petite pour leur distance réelle de { $hexes } hex.
   *[false] Les camps sont à { $hexes } hex l'un de l'autre.
}

travel_condition_set = États
travel_infection = { $days ->
    [one] infection, premier jet à la fin de ce jour
   *[other] infection, premier jet dans { $days } jours
}
travel_settings_title = Réglages du voyage
travel_settings_light = **light** { $rule ->
    [nordic] `nordic` : la lumière suit la saison
   *[temperate] `temperate` : il fait jour le matin et en journée
}
travel_settings_encounters = **encounters** { $rate ->
    [hex] `hex` : une carte par hex
    [off] `off` : aucune carte en chemin
   *[shift] `shift` : une carte par quart en chemin
}
travel_settings_camp_encounters = **camp_encounters** { $rate ->
    [shift] `shift` : une par quart au camp
    [off] `off` : aucune au camp
   *[day] `day` : une par jour entier au même endroit
}
travel_settings_yields = **prey_yield** `{ $prey }` rations, à défaut de table · **gather_yield** `{ $gather }` unités de plantes par succès
travel_settings_upkeep = { $is_counted ->
    [true] Pris en compte : { $parts }
   *[false] Désactivé : { $parts }
}

travel_no_journey = Aucun voyage n'est en cours. Un MJ en commence un avec `/travel start`.
travel_already_under_way = Un voyage est en cours. `/travel show` affiche son panneau, et `/travel end` y met fin.
travel_no_travelers = Personne ne partirait. Il faut un personnage joueur vivant de la 4e édition, à créer avec `/create random` ou `/character new`.
travel_too_many_travelers = Un voyage accepte jusqu'à { $limit } personnages. Nommez-les, comme dans `/travel start who:Kowalski, Nowak`, ou retirez-en avec `/travel party remove:Nowak`.
travel_too_many_vehicles = Un voyage accepte jusqu'à { $limit } véhicules. Nommez-les, comme dans `/travel start who:party, UAZ-469`, ou retirez-en avec `/travel party remove:UAZ-469`.
travel_not_traveling = { $name } n'est pas du voyage. Un MJ y ajoute un personnage joueur avec `/travel party`.
travel_shift_begun = Ce quart a des jets qui seraient perdus. Terminez-le d'abord, avec **MJ : tout lancer** sur le panneau.
travel_death_undecided = Quelqu'un est sur le point de mourir. Tranchez d'abord, dans le menu de `/travel show`.
travel_parked = 🥾 Laissé sur place, avec sa cargaison : { $vehicles }. Les vivres et l'eau qui s'y trouvaient sont dans la réserve. `/travel party` reprend un véhicule.
travel_outdated = Le voyage a avancé depuis, je n'ai donc rien fait. `/travel show` affiche son panneau.
travel_elsewhere = Le voyage se joue dans { $channel }. Faites-y vos jets.
travel_no_route = Il n'y a pas d'itinéraire à suivre. Donnez-en un, comme dans `/travel go route:3 road, 2 woods`.
travel_nobody_able = Tout le monde est hors de combat : le groupe ne peut pas avancer. `/travel camp` lui permet de se reposer.
travel_vehicle_stopped = { $cause ->
    [empty] { $vehicle } n'a pas de carburant pour l'hex suivant. `/vehicle fuel liters:20` en ajoute.
   *[broken] { $vehicle } est en panne. La réparation peut se faire au camp, avec une pièce de rechange.
} `/travel go on_foot:true` laisse les véhicules sur place.
travel_too_few_drivers = Il y a plus de véhicules que de conducteurs. Retirez-en un, comme dans `/travel party remove:UAZ-469`.
travel_needs_boat = L'hex suivant est de l'eau : il faut des véhicules amphibies pour tous. Avec un bac ou un radeau, comptez-le comme de la plaine : `/travel go route:1 open`.
travel_no_shift_waits = Aucun quart n'attend de jets. Un MJ en commence un avec `/travel go` ou `/travel camp`.
travel_nothing_to_roll = Vous n'avez rien à lancer pour l'instant. Le panneau marque d'un ⏳ ceux qui doivent le faire.
travel_nothing_to_push = Vous n'avez aucun jet en attente de poussée.
travel_task_begun = { $name } a déjà fait le jet de sa tâche : elle ne change plus pour ce quart.
travel_no_encounter = Aucune rencontre n'est en attente. `/travel encounter action:draw` en tire une.
travel_nothing_to_set = Dites quoi définir, comme dans `/travel set place:Kalisz terrain:ruins`.
travel_nobody_named = Dites qui arrive ou qui part, comme dans `/travel party remove:Nowak`.
travel_turned_off = Cette campagne n'en tient pas compte. `/travel settings { $part }:true` l'active.
travel_unknown_terrain = { $typed } n'est pas un terrain. Utilisez route, plaine, bois, collines, montagnes, eau, marais ou ruines, comme dans `/travel set terrain:road through woods`.
travel_not_an_amount = { $typed } n'est ni un nombre ni des dés. Essayez `/travel settings prey_yield:2d6`.
travel_one_way_to_roll = Utilisez une seule option parmi `choice`, `everyone` et `successes`, comme dans `/travel roll as:Kowalski successes:1`.
travel_one_override = Changez une chose à la fois : `/travel condition who:Nowak remove:starving`, `/travel condition who:Nowak add:disease virulence:-1 days:2` ou `/travel condition who:Nowak injury:Bad knee days:5`.
travel_jump_too_long = On avance de { $limit } jours au plus à la fois, comme dans `/time days:30`.
travel_sets_and_passes = Réglez l'horloge, comme dans `/time shift:night`, ou faites passer le temps, comme dans `/time days:2`, mais pas les deux.
travel_route_unknown_word = Je ne comprends pas { $word } dans un itinéraire. Une étape est un nombre d'hex de 10 km et un terrain (route, plaine, bois, collines, montagnes, eau, marais ou ruines), comme dans `/travel go route:N 3 road, NE 2 woods`.
travel_route_no_such_direction = Il n'y a pas d'hex dans la direction { $word }. Les directions sont N, NE, SE, S, SO et NO, et vous pouvez les omettre : `/travel go route:3 road`.
travel_route_unclear_leg = Je ne comprends pas l'étape { $leg }. Donnez à chacune un nombre entier d'hex et un terrain, et séparez-les par des virgules : `/travel go route:3 road, 2 woods`.
travel_route_ambiguous_word = { $word } change de sens selon la langue. Écrivez plutôt l'un de ces mots : { $meanings }.
travel_direction = { $direction ->
    [N] N
    [NE] NE
    [SE] SE
    [S] S
    [SW] SO
   *[NW] NO
    }
travel_route_too_long = Un itinéraire compte au plus { $hexes } hex et { $chars } caractères. Donnez-en le début, comme dans `/travel go route:30 road`.
travel_date_unreadable = Je ne lis pas dans { $typed } une date de 1900 à 2999. Écrivez-la comme `18 July 2000` ou `2000-07-18`.
travel_date_ambiguous = Dans { $typed }, chacun des deux nombres pourrait être le mois. Écrivez la date comme `18 July 2000` ou `2000-07-18`.

hazard_fire = 🔥 Feu { $intensity }
hazard_burns_on = 🔥 Le feu brûle encore
hazard_put_out = Le feu est éteint
hazard_fall = { $successes ->
    [0] Une chute de { $meters } m
   *[other] Un saut de { $meters } m, avec { $successes } succès
}
hazard_rads = { $count ->
    [one] ☢ { $count } rad, et un jet d'Endurance
   *[other] ☢ { $count } rads, et un jet d'Endurance pour chacun
}
hazard_harm = { $points ->
    [0] indemne
    [one] subit { $points } dégât
   *[other] subit { $points } dégâts
}
hazard_burning = 🔥 en feu ({ $intensity })
hazard_burning_hint = { $has_buttons ->
    [true] À chacun de ses tours, appuyez sur **Brûle encore**. Un jet de Mobilité (action lente) éteint le feu.
   *[false] À chaque tour d'une personne en feu, utilisez `/damage fire:burns on`. Après un jet de Mobilité réussi (action lente), utilisez `/damage fire:put out`.
}
hazard_button_burn_on = Brûle encore
hazard_button_put_out = Éteindre
hazard_not_burning = { $name } n'est pas en feu. `/damage fire:C` expose quelqu'un aux flammes.
hazard_fire_moved_on = Ses dégâts ont changé depuis ce message, je n'ai donc rien fait. `/damage fire:burns on` refait un jet.
hazard_one_at_a_time = Donnez une seule option parmi `fire`, `fall` et `rads`, sans autres dégâts, comme dans `/damage fire:C` ou `/damage fall:7 jump:1`.

help_travel_title = Le voyage
help_travel =
    Un MJ tape `/travel start`, et un panneau affiche la date, les provisions et la tâche de chacun.
    `/travel go route:3 road, 2 woods` fait voyager jusqu'au soir, et `/travel camp` fait passer la nuit.

    Les joueurs choisissent une tâche dans le menu, et appuient sur **Lancer** quand le panneau affiche ⏳. **Tâches…** fixe la tâche de chaque quart, et peut lancer pour vous.
    Vivres, eau, carburant, sommeil et guérison sont comptés pour vous. `/gear add items:6 rations, 6 water` ajoute des provisions.

    Pour un MJ :
    `/time days:3` fait passer des jours de repos
    `/travel settings` désactive ce que vous voulez
    `/undo` annule un quart

command_time = Afficher la date et la météo ou, si vous êtes MJ, les régler ou faire passer le temps
    .stretches = Périodes écoulées
    .shifts = Quarts écoulés
    .rounds = Rounds écoulés hors combat
    .days = Jours écoulés
    .rest = En voyage : si le groupe se repose à l'abri pendant ce temps ; oui par défaut
    .date = Fixer la date, par exemple 18 juillet 2000
    .shift = Fixer le quart
    .weather = Fixer la météo de ce quart

command_travel = Un voyage : marche, conduite, camp et provisions
command_travel_start = Commencer un voyage, et afficher son panneau
    .date = Par exemple 18 juillet 2000 ; la date de la campagne par défaut
    .who = Personnages et véhicules séparés par des virgules ; tous ceux du groupe par défaut
command_travel_go = Voyager jusqu'au soir, ou jusqu'à ce qu'une décision s'impose
    .route = Par exemple 3 route, 2 bois ; la suite du dernier itinéraire par défaut
    .shifts = Nombre de quarts de voyage
    .on_foot = Laisser les véhicules sur place
    .leave = Qui rate une marche forcée reste en arrière
command_travel_camp = Rester ici jusqu'au matin, chacun à sa tâche
    .shifts = Nombre de quarts sur place
command_travel_task = Afficher ou changer vos tâches habituelles, et la façon de faire vos jets
    .task = Ce que vous faites chaque jour pendant ce quart
    .shift = Le quart en cours par défaut
    .as = La tâche de qui ; votre personnage par défaut
    .rolls = Si vous appuyez pour lancer, ou si je lance pour vous
    .repair = Le véhicule ou l'objet à réparer en priorité
command_travel_roll = Faire, pousser ou garder vos jets de ce quart
    .choice = Lancer, par défaut
    .as = Les jets de qui ; vos personnages par défaut
    .everyone = MJ : lancer et garder pour tous ceux qui ne l'ont pas fait
    .successes = MJ : donner ce nombre de succès à chacun de ses jets de ce quart
command_travel_show = Afficher de nouveau le panneau du voyage
command_travel_end = Terminer le voyage, et ne plus compter les vivres, l'eau et le sommeil
command_travel_party = MJ : changer les personnages et les véhicules qui voyagent
    .add = Noms séparés par des virgules
    .remove = Noms séparés par des virgules
command_travel_set = MJ : dire où se trouve le groupe, et dans quelles conditions
    .place = Le nom du lieu, jusqu'à ce que le groupe reparte
    .terrain = Par exemple ruines, ou route à travers bois
    .route = L'itinéraire à suivre, sans se mettre en route
    .camp = Si le camp est établi
    .cold = La fréquence des jets contre le froid, pour qui n'est pas protégé
    .radiation = Une zone irradiée, jusqu'à ce que le groupe reparte
command_travel_condition = MJ : infliger ou lever un état, ou fixer le temps de guérison d'une blessure
    .who = Noms séparés par des virgules, ou party
    .add = Un état qui commence
    .remove = Un état qui prend fin
    .virulence = Pour une maladie : le modificateur de ses jets
    .virus = Pour une maladie : les antibiotiques sont sans effet
    .injury = La blessure dont vous fixez le temps de guérison
    .days = Le temps de guérison de la blessure, ou l'incubation de la maladie
command_travel_encounter = MJ : voir la dernière rencontre, en tirer une, ou lancer son combat
    .action = Par défaut, elle est seulement affichée
command_travel_settings = Afficher les réglages du voyage ou, si vous êtes MJ, les changer
    .light = Les quarts où il fait jour
    .encounters = À quelle fréquence tirer une carte en chemin
    .camp_encounters = À quelle fréquence au camp
    .prey_yield = Les rations tirées d'un animal qu'aucune table ne décrit, par exemple d6
    .gather_yield = Les unités de matière végétale par succès
    .food = Compter les vivres et la faim
    .water = Compter l'eau et la soif
    .sleep = Compter le manque de sommeil
    .cold = Faire les jets contre le froid
    .disease = Faire les jets contre la maladie, et pour la nourriture crue
    .rads = Compter les radiations au fil du temps
    .recovery = Le repos soigne les dégâts et le stress
    .injuries = Décompter le temps de guérison des blessures
    .maintenance = Véhicules et armes à feu exigent un entretien hebdomadaire
    .fuel = Compter le carburant
