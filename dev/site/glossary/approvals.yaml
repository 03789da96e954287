# The demo's approval policy. Without one, a requester's own confirmation is enough.

approvals:
  large_orders:
    label: { en: a sales manager, id: manajer penjualan }
    actions: [create_quotation, change_quotation, confirm_order, cancel_order]
    above: { IDR: 25000000 }
    unless: [sales_team.group_sale_manager]
    by: [sales_team.group_sale_manager]
