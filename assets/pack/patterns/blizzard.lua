-- No path is laid out: flakes of all speeds, and a gust that is aimed at you.
for flurry = 1, 20 do
  spawn(14 + 10 * rank, function()
    local out = 27 * math.sqrt(rand())
    return {x = out, roll = rand(0, 360), speed = rand(14, 19), radius = 0.7, shape = "star", colour = "cyan", life = 4.2}
  end)
  if flurry % 6 == 1 then
    cone{count = 7, spread = 7, filled = true, aimed = true, shape = "star", colour = "white", life = 4.2}
  end
  wait(0.2)
end
