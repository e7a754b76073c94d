-- The first flare: a few sparks, and one that is meant for you.
pattern{duration = 1.5}
aimed{speed = 20, radius = 1.6, shape = "flame", colour = "orange", life = 3}
while true do
  spawn(3 + 6 * rank, function()
    return {angle = rand(6, 30), roll = rand(0, 360), speed = rand(18, 24), radius = 0.8, shape = "flame", life = 2.6}
  end)
  wait(0.25)
end
