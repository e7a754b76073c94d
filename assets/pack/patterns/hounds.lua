-- Packs that follow you, crouch, and spring at where you are heading. A step before they turn red is wasted.
pattern{duration = 6}
follow{slack = 4}
local function hunt(scatter)
  return function()
    wait(1)
    change{speed = 0, colour = "orange"}
    local angle, pitch = lead{speed = 33, watch = 0.3}
    -- They spring a little low, so the short way out is over them.
    change{angle = angle + scatter * rand(-1, 1), pitch = pitch + scatter * rand(-1, 0.5), speed = 33, colour = "red", life = 2}
  end
end
for pack = 1, 4 do
  cone{count = 24, spread = 150, filled = true, roll = rand(0, 360), speed = 17, homing = 70, life = 4,
       radius = 1 + 0.4 * rank, shape = "flame", colour = "yellow", run = hunt(13)}
  spawn{aimed = true, speed = 19, homing = 70, life = 4, radius = 2, damage = 1.5, shape = "flame", colour = "yellow", run = hunt(0)}
  wait(1.55)
end
