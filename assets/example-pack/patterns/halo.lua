-- Rings of three sizes, and a bullet down the middle of every other one.
for wave = 1, 6 do
  for size = 1, 3 do
    spawn(10 * size, function(i)
      return {x = 6 * size, roll = 36 * i / size + 15 * wave, shape = "ring", colour = "green"}
    end)
  end
  aimed{when = wave % 2, colour = "white"}
  wait(0.7)
end
