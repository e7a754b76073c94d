-- Spearheads that each watch you for a moment. The yellow fly at where you are, and the red at where you are heading.
follow{slack = 6}
for dart = 1, 8 do
  local leads = dart % 2 == 0
  spawn{speed = 0, radius = 1.3, shape = "gem", colour = "white", run = function()
    local angle, pitch = aim, aim_pitch
    if leads then angle, pitch = lead{speed = 26, watch = 0.2} else wait(0.2) end
    spawn{angle = angle, pitch = pitch, speed = 26, radius = 1.4, damage = 1.5, shape = "gem", colour = "white", life = 3}
    for row = 1, 3 do
      -- The barbs hang below the tip, so the short way out is over it.
      local width = row * (0.8 + 0.4 * rank)
      spawn(5 * row, function(i)
        local around = 72 * i / row + 20 * dart
        return {x = width * cos(around), y = width * (sin(around) - 0.45), z = -2.5 * row, angle = angle, pitch = pitch,
                speed = 26, radius = 0.8, shape = "gem", colour = leads and "red" or "yellow", life = 3}
      end)
    end
    vanish()
  end}
  wait(0.55)
end
