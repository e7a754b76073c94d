-- Packs that follow you until they turn red. A step before then is wasted.
for pack = 1, 3 do
  cone{count = 30, spread = 190, filled = true, roll = rand(0, 360), speed = 17, homing = 70, life = 4,
       radius = 1 + 0.4 * rank, shape = "flame", colour = "yellow", run = function()
    wait(1.7)
    change{speed = 14, colour = "red"}
  end}
  wait(1.7)
end
