-- Save this file, and the Pattern Lab shows the change at once.
pattern{lift = "curtain"}
local turn = 0
while true do
  ring{count = 12, angle = turn, speed = 3, colour = "pink"}
  turn = turn + 10
  wait(0.25)
end
