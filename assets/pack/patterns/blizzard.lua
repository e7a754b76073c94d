-- No path is laid out: flakes of all speeds, thinnest at the top, and hail that is aimed at where you are heading.
pattern{duration = 6}
follow{slack = 6}
for flurry = 1, 25 do
  spawn(14 + 10 * rank, function()
    local out, around = 24 * math.sqrt(rand()), rand(0, 360)
    return {x = out * cos(around), y = out * sin(around) - 10 * rand(), speed = rand(14, 19), radius = 0.7,
            shape = "star", colour = "cyan", life = 4.2}
  end)
  if flurry % 6 == 1 then
    spawn{speed = 0, radius = 2.2, damage = 1.5, shape = "star", colour = "white", run = function()
      local angle, pitch = lead{speed = 20}
      change{angle = angle, pitch = pitch, speed = 20, life = 3.6}
    end}
  end
  wait(0.2)
end
