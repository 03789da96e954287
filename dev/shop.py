"""A small shop with untidy books, for the Odoo versions that the demo company does not run on.

Runs inside `odoo shell` after company.py, with Point of Sale and Delivery installed. It is a company of its own, which
only the login `shopkeeper` sees. Its dates and amounts are fixed, so tests/questions/shop.yaml states its figures.
"""

from collections.abc import Iterable
from typing import Any

from odoo import release

VERSION = release.version_info[0]
Records = Any
shell: Any = globals()["env"]  # given by `odoo shell`

# What the till's app brings along would stand among the sample company's products.
brought = shell["ir.model.data"].search(
    [("model", "=", "product.product"), ("module", "in", ["point_of_sale", "pos_sale", "delivery"])]
)
shell["product.product"].browse(brought.mapped("res_id")).write({"sale_ok": False})

shop = shell["res.company"].create({"name": "Corner Shop", "currency_id": shell.ref("base.USD").id})
QUIET = {"tracking_disable": True, "no_reset_password": True, "generate_pdf": False, "skip_sms": True}
env = shell(context=dict(shell.context, **QUIET, allowed_company_ids=shop.ids, tz="UTC"))
if VERSION >= 17:
    env["account.chart.template"].try_loading("generic_coa", shop, install_demo=False)
else:
    env.ref("l10n_generic_coa.configurable_chart_template").try_loading(company=shop)
shop.write({"fiscalyear_last_month": "4", "fiscalyear_last_day": 30})
GROUPS = [
    "base.group_user",
    "sales_team.group_sale_manager",
    "account.group_account_manager",
    "account.group_account_user",
    "purchase.group_purchase_manager",
    "stock.group_stock_manager",
    "point_of_sale.group_pos_manager",
    "hr.group_hr_manager",
    "hr_holidays.group_hr_holidays_manager",
]
keeper, cashier = (
    env["res.users"].create(
        {
            "name": name,
            "login": login,
            "password": login,
            "tz": "UTC",
            "email": f"{login}@example.com",
            "company_id": shop.id,
            "company_ids": [(6, 0, shop.ids)],
            "groups_id": [(6, 0, [env.ref(group).id for group in groups])],
        }
    )
    for name, login, groups in (
        ("Wilhelmina Quist", "shopkeeper", GROUPS),
        ("Zoltan Ferreira", "cashier", ["base.group_user", "point_of_sale.group_pos_user"]),
    )
)


def lines(values: Iterable[dict[str, Any]]) -> list[tuple[int, int, dict[str, Any]]]:
    return [(0, 0, v) for v in values]


def create(model: str, **values: Any) -> Records:
    return env[model].create(dict(values, company_id=shop.id))


def product(name: str, unit: str, **extra: Any) -> Records:
    uom = env.ref(f"uom.product_uom_{unit}").id
    kind = {"is_storable": True} if VERSION >= 18 else {"type": "product"}
    return create(
        "product.template",
        name=name,
        uom_id=uom,
        uom_po_id=uom,
        taxes_id=[(5,)],
        supplier_taxes_id=[(5,)],
        invoice_policy="order",
        **kind,
        **extra,
    ).product_variant_ids


size = env["product.attribute"].create({"name": "Height", "value_ids": lines({"name": n} for n in ("Low", "Tall"))})
low, tall = product(
    "Zinc Bucket", "unit", attribute_line_ids=lines([{"attribute_id": size.id, "value_ids": size.value_ids.ids}])
)
broom, nails = product("Yard Broom", "unit"), product("Roofing Nails", "kgm")
abbey, bakery, walker, mill = (
    create("res.partner", name=name, is_company=True)
    for name in ("Ashford Abbey", "Brixton Bakery", "Wandering Walker", "Quarry Mill")
)

# Stock: 100 low and 50 tall buckets, 80 brooms and 20.5 kg of nails come in, and 15 brooms go on to the yard's rack
home = env["stock.warehouse"].search([("company_id", "=", shop.id)]) or create("stock.warehouse", name="S", code="S")
home.name = "Front Store"
yard = create("stock.warehouse", name="Back Yard", code="YARD")
rack = create("stock.location", name="Rack", location_id=yard.lot_stock_id.id)


def finish(picking: Records, day: str, *quantities: float) -> None:
    """Validate a transfer, in full unless quantities are given."""
    moves = picking.move_ids if VERSION >= 16 else picking.move_lines
    for move, quantity in zip(moves, quantities or moves.mapped("product_uom_qty")):
        move.write({"quantity": quantity, "picked": True} if VERSION >= 17 else {"quantity_done": quantity})
    picking._action_done()
    moves.filtered(lambda move: move.state == "done").write({"date": day})
    picking.move_line_ids.write({"date": day})


def transfer(day: str, kind: Records, source: Records, target: Records, *items: tuple[Records, float]) -> None:
    route = {"location_id": source.id, "location_dest_id": target.id}
    moves = lines(
        dict(route, name=p.name, product_id=p.id, product_uom=p.uom_id.id, product_uom_qty=q) for p, q in items
    )
    picking = create("stock.picking", picking_type_id=kind.id, **route, **{"move_ids_without_package": moves})
    picking.action_confirm()
    finish(picking, day)


outside = env.ref("stock.stock_location_suppliers")
transfer("2024-02-10", home.in_type_id, outside, home.lot_stock_id, (low, 100), (tall, 50), (broom, 80), (nails, 20.5))
transfer("2024-04-02", home.int_type_id, home.lot_stock_id, rack, (broom, 15))


def sell(day: str, customer: Records, *items: tuple[Records, float, float]) -> Records:
    ordered = lines({"product_id": p.id, "product_uom_qty": q, "price_unit": price} for p, q, price in items)
    order = create("sale.order", partner_id=customer.id, warehouse_id=home.id, order_line=ordered)
    order.action_confirm()
    order.date_order = day
    return order


def post(move: Records, day: str) -> Records:
    move.write({"invoice_date": day, "date": day})
    move.action_post()
    return move


def document(kind: str, day: str, partner: Records, amount: float, **extra: Any) -> Records:
    items = lines([{"product_id": broom.id, "quantity": 1, "price_unit": amount, "tax_ids": [(5,)]}])
    move = create(
        "account.move", move_type=kind, partner_id=partner.id, invoice_date=day, invoice_line_ids=items, **extra
    )
    return post(move, day)


def pay(move: Records, day: str, amount: float) -> None:
    wizard = env["account.payment.register"].with_context(active_model="account.move", active_ids=move.ids)
    wizard.create({"payment_date": day, "amount": amount})._create_payments()


# Orders: 1,600 that are part delivered and have a down payment of 400, and 250 that are not invoiced
order = sell("2024-03-05", abbey, (low, 30, 20), (tall, 20, 20), (broom, 20, 30))
finish(order.picking_ids, "2024-03-20", 30, 20, 12)
carrier = env.ref("delivery.free_delivery_carrier")
order.picking_ids.write({"carrier_id": carrier.id, "carrier_tracking_ref": "TRK-7731"})
order.picking_ids.filtered(lambda picking: picking.state != "done").scheduled_date = "2024-03-25"
wizard = env["sale.advance.payment.inv"].with_context(active_model="sale.order", active_ids=order.ids)
wizard.create({"advance_payment_method": "fixed", "fixed_amount": 400}).create_invoices()
# Up to Odoo 17 that makes a product, which would stand among the sample company's.
order.order_line.filtered("is_downpayment").product_id.sale_ok = False
order.invoice_ids.invoice_line_ids.filtered("tax_ids").with_context(check_move_validity=False).tax_ids = False
pay(post(order.invoice_ids, "2024-03-06"), "2024-03-16", order.invoice_ids.amount_total)
finish(sell("2024-05-14", bakery, (nails, 2.5, 100)).picking_ids, "2024-05-15")

# 1,000 in two instalments, of which 400 fell due in 2024 and 150 of that was paid; and a receipt each way
DAYS = "nb_days" if VERSION >= 17 else "days"
rest = {"value": "percent", "value_amount": 60} if VERSION >= 17 else {"value": "balance"}
terms = create(
    "account.payment.term",
    name="Now and much later",
    line_ids=lines([{"value": "percent", "value_amount": 40, DAYS: 10}, {**rest, DAYS: 20000}]),
)
pay(document("out_invoice", "2024-03-10", abbey, 1000, invoice_payment_term_id=terms.id), "2024-06-03", 150)
document("out_receipt", "2024-05-20", abbey, 70, invoice_date_due="2024-05-20")
document("in_receipt", "2024-05-21", mill, 45)
pay(document("in_invoice", "2024-03-01", mill, 500), "2024-04-10", 200)
plan = {"plan_id": env["account.analytic.plan"].create({"name": "Jobs"}).id} if VERSION >= 16 else {}
job = create("account.analytic.account", name="Yard works", **plan)
column = job.plan_id._column_name() if VERSION >= 17 else "account_id"
for amount in (320, -75):
    create("account.analytic.line", name="Paving", date="2024-04-04", amount=amount, **{column: job.id})

bought = lines([{"product_id": nails.id, "product_qty": 10, "price_unit": 40}])
purchase = create("purchase.order", partner_id=mill.id, picking_type_id=home.in_type_id.id, order_line=bought)
purchase.button_confirm()
purchase.write({"date_order": "2024-02-27", "date_approve": "2024-03-04"})
finish(purchase.picking_ids, "2024-06-10", 4)

# The till: 60 + 90 - 30 in March; in May 120 that are invoiced, and 80 in a currency that is worth half
journal = env["account.journal"].search([("company_id", "=", shop.id), ("type", "=", "sale")], limit=1)
till = create("pos.config", name="Counter", journal_id=journal.id, invoice_journal_id=journal.id, payment_method_ids=[])
session = env["pos.session"].create({"config_id": till.id, "user_id": cashier.id})


def ring(day: str, state: str, item: Records, quantity: int, price: float, **extra: Any) -> Records:
    total = quantity * price
    line = {"product_id": item.id, "qty": quantity, "price_unit": price}
    order = create(
        "pos.order",
        name=f"Counter/{day}",
        session_id=session.id,
        user_id=cashier.id,
        date_order=day,
        lines=lines([dict(line, name=item.name, price_subtotal=total, price_subtotal_incl=total)]),
        **{"amount_total": total, "amount_paid": total, "amount_tax": 0, "amount_return": 0, **extra},
    )
    order.state = state
    return order


ring("2024-03-08", "done", tall, 3, 20)
ring("2024-03-09", "paid", broom, 3, 30, partner_id=walker.id)
ring("2024-03-11", "paid", broom, -1, 30)
ring("2024-03-12", "draft", broom, 7, 30)
ring("2024-03-13", "cancel", broom, 9, 30)
invoice = document("out_invoice", "2024-05-02", abbey, 120)
pay(invoice, "2024-05-02", 120)
ring("2024-05-02", "invoiced", broom, 4, 30, partner_id=abbey.id, account_move=invoice.id)
ring("2024-05-03", "paid", low, 2, 40).currency_rate = 2

# Time off: 10 days that have expired, and 12 that hold. Two were taken from each.
employee = create("hr.employee", name=keeper.name, user_id=keeper.id)
annual = None
for days, first, last, away in ((10, "2023-01-01", "2023-12-31", "2023-06"), (12, "2024-01-01", False, "2024-08")):
    if VERSION == 14 or not annual:
        kind = (
            {"allocation_type": "fixed", "validity_start": first} if VERSION == 14 else {"requires_allocation": "yes"}
        )
        annual = create("hr.leave.type", name="Shop Holiday", leave_validation_type="hr", request_unit="day", **kind)
    valid = {} if VERSION == 14 else {"date_from": first, "date_to": last}
    allocation = env["hr.leave.allocation"].create(
        dict(valid, name="Allowance", employee_id=employee.id, holiday_status_id=annual.id, number_of_days=days)
    )
    leave = {"employee_id": employee.id, "holiday_status_id": annual.id, "number_of_days": 2}
    leave |= {"request_date_from": f"{away}-05", "request_date_to": f"{away}-06"}
    leave |= {} if VERSION >= 17 else {"date_from": f"{away}-05 00:00:00", "date_to": f"{away}-06 23:00:00"}
    env.cr.execute("update hr_leave_allocation set state = 'validate' where id = %s", allocation.ids)
    allocation.invalidate_recordset() if VERSION >= 16 else allocation.invalidate_cache()
    env["hr.leave"].create(leave).action_validate()
    if VERSION == 14 and last:
        annual.write({"name": "Shop Holiday 2023", "validity_stop": last})

env.flush_all() if VERSION >= 16 else env["base"].flush()
env.cr.commit()
print("shop ready")
