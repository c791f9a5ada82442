//! Blind dice, secret dice and hidden NPCs give nothing away.
