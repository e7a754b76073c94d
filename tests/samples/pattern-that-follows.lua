pattern{duration = 4}
follow{slack = 12}
snipe{beyond = 10, every = 0.5, colour = "red", damage = 1.5}
local angle, pitch = lead{speed = 20, watch = 0.25}
spawn{angle = angle, pitch = pitch, speed = 20, damage = 2}
for gate = 1, 2 do
  ring{count = 12, speed = 10, damage = 0.5}
  wait(1)
end
laser{warning = 0.5, life = 0.5, damage = 3}
