-- A flat pattern, hung as a curtain: flowers open on their way to you, each turned from the last.
pattern{lift = "curtain", duration = 6}
follow{slack = 3}
-- A curtain's angle 180 is straight up, so the first flower is open at the top.
local turn = rand(-12, 12)
for flower = 1, 4 do
  for petal = 1, 5 do
    loop(now(9), function(row)
      local width = now((7 + 3 * rank) * sin(18 * row))
      loop(now(5), function(i)
        spawn{angle = turn + 72 * petal + width * (i - 3), speed = 1.25 * row, life = 4.5, radius = 0.9,
              colour = flower % 2 == 0 and "red" or "pink"}
      end)
    end)
  end
  spawn{speed = 0, radius = 3, damage = 2, shape = "star", colour = "yellow", life = 4.5}
  turn = turn + 36
  wait(1.1)
end
-- The thorn finds whoever has run from the flowers. It turns only slowly, so a late step beats it.
wait(0.9)
spawn{pitch = 90, speed = 30, homing = 1200, radius = 1.6, shape = "gem", colour = "green", life = 2.2, run = function()
  wait(0.15)
  change{homing = 12}
end}
