-- Waits for the open file's finding, takes its quick fix, and saves.
local function findings()
  return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.WARN })
end

local function wait_until(condition)
  if not vim.wait(300000, condition, 20) then
    vim.cmd("cquit")
  end
end

vim.ui.select = function(choices, _, choose)
  choose(choices[1], 1)
end

wait_until(function() return findings() == 1 end)
vim.diagnostic.goto_next({ float = false })
vim.lsp.buf.code_action()
wait_until(function() return findings() == 0 end)
vim.cmd("wq")
