-- The Pattern Lab's stress scene: a galaxy of bullets on springs. The rank is their number, in millions.
pattern{duration = 1}

local count = 1e6 * rank
local size = 0.1 + 25 / count ^ 0.5
for arm, colour in ipairs{"cyan", "violet", "pink", "blue", "orange"} do
  for part = 1, 4 do
    loop(count / 20 + 0.5, function()
      local reach = 4 + 46 * rand()
      -- Radians a second. Each bullet keeps to an ellipse, and neighbours' ellipses crowd into arms.
      local pace = 4 / reach ^ 0.5
      spawn{
        x = reach, z = 40 + (rand() + rand() - 1) * 40 / reach ^ 0.5, pitch = 90, roll = 72 * arm + 4 * reach + 25 * rand(),
        move = towards(reach * pace * (0.7 + 0.2 * rand()), {z = 40}, pace * pace), radius = size, colour = colour,
      }
    end)
    wait(1 / 60)
  end
end
