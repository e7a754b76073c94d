-- Four pods take up posts round you, and fire in turn.
local roll = rand(0, 360)
for post = 1, 4 do
  spawn{angle = 58, roll = roll + 90 * post, move = dampened(62, 0.35), radius = 2.2, shape = "cog", run = function()
    wait(0.7 + 0.75 * post)
    for burst = 1, 3 do
      cone{count = 22, spread = 13 + 4 * rank, filled = true, aimed = true, roll = 50 * burst, speed = 20,
           radius = 0.7, shape = "star", colour = post % 2 == 0 and "cyan" or "pink", life = 2.8}
      wait(0.15)
    end
    vanish()
  end}
end
