-- Packs that follow you, crouch, and spring at where you are heading. A step before they turn red is wasted.
pattern{duration = 6}
follow{slack = 4}
local function hunt()
  wait(1)
  change{speed = 0, colour = "orange"}
  local angle, pitch = lead{speed = 24, watch = 0.3}
  change{angle = angle, pitch = pitch, speed = 24, colour = "red", life = 2}
end
for pack = 1, 4 do
  -- The pack runs high, so it springs downwards and leaves room above.
  cone{count = 24, spread = 150, filled = true, roll = rand(0, 360), speed = 17, homing = 70, life = 4,
       radius = 1 + 0.4 * rank, shape = "flame", colour = "yellow", run = hunt}
  spawn{aimed = true, speed = 19, homing = 70, life = 4, radius = 2, damage = 1.5, shape = "flame", colour = "yellow", run = hunt}
  wait(1.55)
end
