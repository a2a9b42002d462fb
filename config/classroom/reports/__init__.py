"""What a room's rounds add up to: places, grades, tables and the spreadsheet."""
