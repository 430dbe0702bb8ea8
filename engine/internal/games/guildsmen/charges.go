package guildsmen

import "github.com/fray-engine/fray/engine/internal/core/schema"

// usedField makes a weapon's or an ability's uses into charges, which do not come back between fights (G46).
var usedField = &schema.Field{Name: "used", Key: "guildsmen.field.used", Type: schema.Integer, Advanced: true}
