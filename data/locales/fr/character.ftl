character_change_name =
    { $kind ->
        [create] le nouveau personnage de { $who }
       *[edit] la modification d'une fiche par { $who }
        [import] l'import sur une fiche par { $who }
        [delete] la suppression d'un personnage par { $who }
        [assign] le transfert d'un personnage par { $who }
        [choose] le choix de personnage de { $who }
    }

character_down_damage = hors de combat
character_down_stress = hors de combat (stress)
character_down_dead = sans vie
character_heals_in_days = guérit en { $days } jour(s)
character_healing = guérison : { $time }
character_modifier = { $modifier } { $stat }
character_modifier_to_all = { $modifier } à tout
character_lethal = létale à chaque { $interval }
character_damage = Dégâts { $damage }/{ $capacity }
character_stress = Stress { $stress }/{ $capacity }
character_rads = Rads { $count }
character_permanent_rads = Rads permanents { $count }
character_xp = XP { $count }
character_npc = PNJ
character_sheet_is_cut = La suite : /character sheet full:true

character_chosen = Vous jouez désormais { $name }.
character_created = Vous jouez désormais { $name }. Essayez `/roll recon -1`, et ajoutez de l'équipement avec `/gear add`.
character_created_classic = Vous jouez désormais { $name }, et `{ $command }` lance d'après la fiche. Ce que vous avez omis a une valeur par défaut, que `/character edit` modifie.
character_assumed_ratings = Non précisé, donc fixé pour l'instant : { $ratings }. `/character edit` modifie ces valeurs.
character_edited = Modifié. `/undo` annule.
character_edited_and_added = Modifié. J'ai ajouté { $additions }. `/undo` annule.
character_addition =
    { $kind ->
        [injury] la blessure { $name }
        [condition] l'état { $name }
        [skill] la compétence { $name }
       *[specialty] la spécialité { $name }
    }
character_list_title = Personnages
character_list_active = actif
character_list_empty = Aucun pour l'instant. `/character new` ou `/create` en crée un.
character_left_out_title = Non repris
character_imported =
    { $replaced ->
        [true] J'ai importé { $name } à la place de la fiche du même nom. `/undo` rétablit l'ancienne.
       *[false] J'ai importé { $name }.
    }
character_exported = { $name }, pour `/character import`.
character_assigned = { $name } appartient désormais à { $player }, qui peut choisir ce personnage avec `/character use`.
character_deleted = J'ai supprimé { $names }. `/undo` annule.

character_nothing_to_edit = Dites quoi changer, comme dans `/character edit stats:recon B, xp +2`.
character_stats_example = Une ligne ressemble à `STR B AGL A, ranged combat B, cuf B, specialty Sniper`.
character_stats_either = { $first } ou { $second }
character_stats_ambiguous = { $typed } peut désigner { $options }.
character_stats_unknown = Je ne connais pas { $typed }. Vouliez-vous dire { $meant } ?
character_stats_needs_rating = Il faut un score de A à D après { $name }.
character_stats_needs_number = Il faut un nombre après { $name }, comme dans `xp 3` ou `xp +1`.
character_stats_stray = Je ne vois pas à quoi se rapporte { $word }. Le nom vient en premier.
character_stats_needs_comma = Mettez une virgule entre le nom et les scores dans { $text }.
character_stats_twice = Cela donne deux scores à { $stat }. Gardez-en un.
character_stats_untrained = Il faut à { $stat } un score de A à D : seule une compétence peut être à F.
character_stats_effect = Je ne comprends pas { $text }. Suivez ce modèle : `injury Bad knee -1 mobility lethal stretch`.
character_stats_nothing_to_remove = La fiche n'a ni spécialité, ni blessure, ni état à retirer.
character_stats_not_on_sheet = Je ne vois pas ce que désigne { $typed } sur la fiche. Essayez { $options }.
character_stats_misspelt =
    Vouliez-vous dire { $meant } ? { $kind ->
        [injury] Si { $typed } est une autre blessure, écrivez { $clause }.
        [condition] Si { $typed } est un autre état, écrivez { $clause }.
       *[specialty] Si { $typed } est une autre spécialité, écrivez { $clause }.
    }
character_stats_below_zero = La fiche indique { $keyword } { $has } : je ne peux pas en retirer { $taken }, et n'ai rien changé. `{ $keyword } 0` remet à zéro.

character_cannot_roll_down =
    { $cause ->
       *[damage] Ce personnage est hors de combat, et ne fait aucun jet de compétence.
        [stress] Ce personnage est hors de combat à cause du stress, et ne fait aucun jet de compétence.
        [dead] Ce personnage est mort, et ne fait aucun jet de compétence.
    } Un MJ peut encore lancer pour lui.
character_item_broken = { $item } est hors d'usage. `/gear repair` répare cet objet.
character_weapon_jammed = { $weapon } : arme enrayée. `/gear unjam` tente de la désenrayer.
character_weapon_empty = { $weapon } est vide. `/gear reload` engage un chargeur de rechange.
character_weapon_not_readied = { $weapon } n'est pas en main. Utilisez d'abord { $command }.
character_ammo_dice_over_rof =
    { $weapon } permet au plus { $most ->
        [one] { $most } dé de munitions
       *[other] { $most } dés de munitions
    }, vu sa cadence de tir. Utilisez `ammo:{ $most }`.
character_ammo_dice_over_loaded =
    { $weapon } permet au plus { $most ->
        [one] { $most } dé de munitions
       *[other] { $most } dés de munitions
    }, vu les cartouches chargées. Utilisez `ammo:{ $most }`, ou `/gear reload`.
character_item_none_left = { $item } : il n'en reste plus. `/gear` en ajoute avec `count`.
character_item_not_a_weapon = { $item } ne permet pas de tirer. Omettez `with` pour utiliser l'arme en main.
character_no_ammo_dice = Les dés de munitions vont avec une arme à feu et sa compétence, comme dans `ranged combat ammo:2`.

character_none_active =
    Vous n'avez pas de personnage actif ici. Créez-en un avec `/create random` ou `/character new name:Kowalski stats:STR B AGL A, recon C`, ou choisissez-en un avec `/character use`. { $referee ->
        [true] Comme MJ, vous pouvez aussi nommer celui de n'importe qui. Un jet simple s'en passe : `/roll B C`.
       *[false] Un jet simple s'en passe : `/roll B C`.
    }
character_not_yours = { $name } n'est pas votre personnage. `/character list` dit qui joue qui.
character_name_reserved = { $name } désigne tout le groupe. Choisissez un autre nom.
character_nothing_readied = Aucune arme en main. Nommez-en une, prenez-en une avec `/gear ready`, ou ajoutez-en une avec `/gear add`.
character_gone = Ce personnage a été supprimé.
character_no_such_template = Aucun PNJ, ici ou dans un pack, ne s'appelle { $name }. `/pack list` affiche les packs.
character_no_arrows = { $weapon } n'a pas de projectiles. Ajoutez-en avec { $command }.
character_no_party = Il n'y a ici aucun personnage joueur en vie. `/create random` en crée un.
character_starter_injury = table de départ, résultat { $roll }
character_starter_npc = *PNJ de départ : nos valeurs, pas celles du livre*
character_several_edited = J'ai modifié { $names }. `/undo` annule.
