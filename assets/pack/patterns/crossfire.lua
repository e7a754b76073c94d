-- Four pods take up posts round you in turn. Each fires at where you are heading, and a little below.
pattern{duration = 6}
follow{slack = 4}
local roll, side = rand(0, 360), 2 * math.floor(rand(0, 2)) - 1
for post = 1, 4 do
  spawn{angle = 45, roll = roll + 90 * post * side, move = dampened(56, 0.25), radius = 2.2, shape = "cog", run = function()
    wait(0.7)
    change{speed = 0}
    local angle, pitch = lead{speed = 36}
    for burst = 1, 3 do
      spawn(now(22), function(i)
        local out, around = (9 + 2 * rank) * math.sqrt(i / 22), 137.5 * i + 50 * burst
        return {angle = angle + out * cos(around), pitch = pitch + out * sin(around) - 2.5, speed = 36,
                radius = 0.7, shape = "star", colour = post % 2 == 0 and "cyan" or "pink", life = 2}
      end)
      wait(0.15)
    end
    vanish()
  end}
  wait(1.4)
end
