from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dados", "0014_drop_first_visitors"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="bet",
            name="dados_one_bet_a_round",
        ),
        migrations.AddField(
            model_name="bet",
            name="counter",
            field=models.PositiveSmallIntegerField(default=1, verbose_name="ficha"),
        ),
        migrations.AddField(
            model_name="table",
            name="level",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Máquina fácil"),
                    ("medium", "Máquina media"),
                    ("perfect", "Máquina perfecta"),
                ],
                max_length=7,
                verbose_name="máquina",
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="pair",
            field=models.JSONField(null=True, verbose_name="caras"),
        ),
        migrations.AddConstraint(
            model_name="bet",
            constraint=models.UniqueConstraint(
                fields=("player", "round", "counter"), name="dados_one_bet_a_counter"
            ),
        ),
    ]
