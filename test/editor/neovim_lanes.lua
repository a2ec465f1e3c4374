-- Writes what the hover's window shows, and the hints if this Neovim has them, to shown.txt.
local function wait_for(find)
  local found
  if not vim.wait(300000, function() found = find(); return found ~= nil end, 20) then
    vim.cmd("cquit")
  end
  return found
end

local file = vim.api.nvim_get_current_buf()
wait_for(function() return next((vim.lsp.get_clients or vim.lsp.buf_get_clients)()) end)
vim.fn.search("v, 0x1b")
vim.lsp.buf.hover()
local window = wait_for(function() return vim.api.nvim_list_wins()[2] end)
local shown = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true)

if vim.lsp.inlay_hint then
  wait_for(function() return vim.lsp.inlay_hint.get({ bufnr = file })[1] end)
  for _, each in ipairs(vim.lsp.inlay_hint.get({ bufnr = file })) do
    table.insert(shown, "hint " .. vim.inspect(each.inlay_hint.label))
  end
else
  table.insert(shown, "no hints before 0.10")
end
vim.fn.writefile(shown, "shown.txt")
vim.cmd("qa!")
